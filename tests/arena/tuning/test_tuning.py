"""`starclash tune`."""

import json
from types import SimpleNamespace

import pytest

import starclash
from starclash.arena.listener import Listener
from starclash.arena.settings import GameSettings
from starclash.arena.tuning.ranges import Range
from starclash.arena.tuning.search import Search
from starclash.arena.tuning.stored_tuning import StoredTuning, Trial, read_tuning
from starclash.arena.tuning.tuning import tuning_of
from tests.arena.short_games import SMALL
from tests.support import ROOT

BOLD = """
from starclash import find_opponent, hookimpl

class Bold(find_opponent("original")):
    name = "bold"
    nerve = 0.0
    wakes = 1
    mood = "calm"

    def orders(self, view):
        return super().orders(view) if self.nerve > 0.5 and view.cycle >= self.wakes else []

@hookimpl
def starclash_opponents():
    return [Bold]
"""


@pytest.fixture
def tune(cli, tmp_path):
    (tmp_path / "bold.py").write_text(BOLD)

    def run(*words, opponent="bold.py"):
        flags = *SMALL, "--games", 8, "--max-cycles", 40, "--adjudicate", "--trust"
        run.status, out, run.error = cli("tune", opponent, *words, "--against", "random", *flags, "--json")
        return json.loads(out) if out else None

    return run


def test_tuning_finds_the_better_values_drops_hopeless_trials_and_proves_the_gain_afresh(tune):
    found = tune("nerve=0:1", "mood=calm:wild", "--trials", 14, opponent="bold.py:wakes=2")
    assert found["best"]["nerve"] > 0.5 and found["gain"]["low"] > 0 and found["games"] == 32
    assert found["trials"][0]["values"] == found["start"]["values"] == {"mood": "calm", "nerve": 0}
    assert any(trial["dropped"] for trial in found["trials"]) and "Trial  14 of 14" in tune.error
    assert starclash.find_opponent(found["opponent"])().wakes == 2


def test_a_tuning_that_is_resumed_comes_to_the_same_end_and_a_changed_opponent_starts_anew(tune, home, tmp_path):
    ranges = "nerve=0:1", "wakes=1:20"
    whole = tune(*ranges, "--trials", 10)
    next((home / "tuning").iterdir()).unlink()
    tune(*ranges, "--trials", 5)
    assert tune(*ranges, "--trials", 10) == whole and "Going on after 5 trials" in tune.error
    (tmp_path / "bold.py").write_text(BOLD + "# edited")
    assert len(tune(*ranges, "--trials", 1)["trials"]) == 1
    (tmp_path / "bold.py").write_text(BOLD)
    assert tune(*ranges, "--trials", 10) == whole


def test_no_values_are_tried_twice_and_present_ones_outside_the_ranges_are_named(tune):
    found = tune("wakes=2:4", "mood=calm:wild", "--trials", 9, "--games", 2, "--max-cycles", 1)
    assert len({tuple(trial["values"].values()) for trial in found["trials"]}) == len(found["trials"]) == 6
    assert found["start"]["outside"] == ["wakes"] and "present wakes=1 lies outside" in tune.error


def test_a_trial_is_dropped_by_its_latest_score_and_not_by_its_best():
    class Fading:
        gauntlet = SimpleNamespace(games=8)

        def scores(self, values, seed, sectors):
            return [[0.6, 0.5, 0.2, 1][sectors.start]]

    record = StoredTuning(2, "1", [], trials=[Trial({"x": x}, [0.5] * 4, False) for x in range(4)])
    trial = Search([Range("x", (0, 9))], {"x": 0}, record).play_trial(Fading())
    assert trial.dropped and trial.scores == pytest.approx([0.6, 0.55, 1.3 / 3])


def test_a_tuning_that_is_running_is_not_run_beside_itself(tune, tmp_path):
    settings = GameSettings(games=8, seed=1, jobs=1, systems=4, max_cycles=40, adjudicate=True, trust=True)
    with tuning_of(["bold.py", "random"], ["nerve=0:1"], settings, Listener()):
        assert tune("nerve=0:1") is None and "running already" in tune.error


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("nerv=0:1", "did you mean nerve"),
        ("nerve=1:0", "the lower first"),
        ("nerve=1", "KEY=LOW:HIGH"),
        ("wakes=1:2.5", "whole"),
    ],
)
def test_a_wrong_range_is_explained(tune, words, complaint):
    assert tune(words) is None and tune.status == 1 and complaint in tune.error


def test_a_resumed_tuning_still_tells_of_its_forfeits(tune, tmp_path):
    (tmp_path / "bold.py").write_text(BOLD.replace("self.nerve > 0.5", "1 / 0"))
    assert all("ZeroDivisionError" in tune("nerve=0:1", "--trials", 1)["first_fault"] for _ in range(2))


def test_a_released_tuning_still_opens():
    record = read_tuning(ROOT / "tests" / "storage" / "samples" / "v1-tuning.json")
    assert len(record.trials) == 3 and set(record.best.values) == {"lapses"}
