"""`starclash train`, with a recipe small enough to run in seconds."""

import json
from random import Random

import pytest

import starclash
from starclash.learn.pupil import Pupil
from starclash.learn.training import measuring, processors
from starclash.learn.training.checkpoints import first_checkpoint, learner_in
from starclash.learn.training.curriculum import varied_start
from starclash.learn.training.measuring import rating_by
from starclash.learn.training.recipe import Recipe, recipe_with
from starclash.learn.training.trainer import Trainer
from starclash.neural.architecture import Shape
from starclash.snapshot.snapshot import Snapshot
from starclash.storage import nets
from starclash.storage.nets import Measurement, Tally
from starclash.storage.validate import flaws
from tests.support import ROOT, played, plugin

TINY = Shape(8, 1, 4)
QUICK = "--set", "width=8", "blocks=1", "route_width=4", "cycles=3", "seats=4", "scripted_seats=4", "tables=2"
QUICK += (
    "systems=4",
    "league_share=0.4",
    "idle_share=0.2",
    "enrol_every=1",
    "hunt_every=4",
    "hunt_for=2",
    "league_size=3",
)


@pytest.fixture(autouse=True)
def quickly(monkeypatch):
    """Each further process would have to compile for itself."""
    monkeypatch.setattr(processors, "cores", lambda: 1)
    monkeypatch.setattr(measuring, "_GAMES", {"aggressive": 1})


def checkpoint_of(name):
    return Pupil(name).last_checkpoint()


def interrupted_after_a_round(run):
    def interrupted(trainer):
        yield next(run(trainer))
        raise KeyboardInterrupt

    return interrupted


def test_it_trains_resumes_hunts_and_plays(cli, monkeypatch, tmp_path):
    """One test, because each process that trains must compile first."""
    status, out, _ = cli("train", "pupil", "--rounds", 3, "--seed", 5, *QUICK)
    first = checkpoint_of("pupil")
    assert status == 0 and "original" in out and "*" in out and "play --opponent pupil" in out
    assert first.rounds == 3 and first.hunter and first.net != first_checkpoint(5, TINY).net
    assert first.curve[0].seconds == 0

    _, out, err = cli("train", "pupil", "--rounds", 5, "--seed", 6)
    assert "Going on with pupil" in out and "the seed that it began with, 5" in err
    lines = cli("train", "unbroken", "--rounds", 5, "--seed", 5, "--json", *QUICK)[1].splitlines()
    resumed, unbroken = checkpoint_of("pupil"), checkpoint_of("unbroken")
    assert (resumed.learner, resumed.league) == (unbroken.learner, unbroken.league) and len(resumed.league) == 3
    figures = [json.loads(line) for line in lines]
    assert [(each["round"], each["hunting"]) for each in figures] == list(enumerate([0, 0, 1, 1, 0], 1))
    assert all(each["entropy"] > 0 < each["critic_loss"] for each in figures)

    assert cli("train", "hunter", "--against", "pupil", "--minutes", 0.0001, *QUICK)[0] == 0
    assert checkpoint_of("hunter").league == (resumed.net,)
    noisy = plugin(tmp_path, "print('noise'); open('met', 'w')")
    out = cli("train", "own", "--against", noisy, "--rounds", 1, "--json", *QUICK)[1]
    assert json.loads(out)["round"] == 1 and (tmp_path / "met").exists()

    monkeypatch.setattr(Trainer, "run", interrupted_after_a_round(Trainer.run))
    _, out, _ = cli("train", "pupil")
    assert "has trained for" in out and checkpoint_of("pupil").rounds == 6
    assert "keeps the shape" in cli("train", "pupil", "--set", "width=9")[2]
    assert played(5, names=("pupil", "original"), systems=5).turns


def test_a_checkpoint_without_a_critic_gets_a_copy_of_its_policy():
    released = nets.read_checkpoint(ROOT / "tests" / "storage" / "samples" / "v1.clashtrain")
    policy, critic = learner_in(released, Recipe(), "the sample").nets
    assert b"".join(array.tobytes() for array in policy.values()) == released.exploring and critic is policy


def test_every_start_is_one_that_a_file_could_hold_and_all_kinds_occur():
    rng = Random(1)
    starts = [varied_start(rng.choice([2, 3, 6]), 24, 0.6, rng) for _ in range(300)]
    assert [flaw for start in starts for flaw in flaws(Snapshot(start))] == []
    longest_trips = {max(map(max, start.sector.travel)) for start in starts}
    assert 1 in longest_trips and max(longest_trips) > 15
    assert any(start.goal for start in starts) and any(start.position.fleets[1] for start in starts)


def test_a_setting_takes_the_type_of_its_default():
    recipe = recipe_with({"seats": "8", "systems": "5", "learning_rate": "3e-4", "entropy": "0.1,0", "settling": "10"})
    assert (recipe.seats, recipe.systems, recipe.learning_rate) == (8, (5,), (3e-4, 3e-4))
    assert [recipe.scheduled(recipe.entropy, rounds) for rounds in (0, 10, 30)] == [0.1, 0.05, 0.025]


def test_a_kill_between_the_checkpoint_and_the_other_files_is_mended(home):
    older, newer = first_checkpoint(1, TINY), first_checkpoint(2, TINY)
    pupil = Pupil("pupil")
    pupil.keep(older)
    nets.write_checkpoint(
        nets.Checkpoint("2", 1, 1, newer.net, older.net, newer.exploring, (), ()), pupil.checkpoint_file
    )
    (pupil.folder / "__init__.py").unlink()

    pupil.keep(pupil.last_checkpoint())
    assert nets.read_net(starclash.find_opponent("pupil").net) == newer.net


def test_it_leaves_a_net_and_a_plugin_that_it_did_not_write(cli):
    pupil, foreign = Pupil("pupil"), first_checkpoint(2, TINY).net
    pupil.keep(first_checkpoint(1, TINY))
    (pupil.folder / "__init__.py").write_text("# mine")
    nets.write_net(foreign, pupil.folder / "net.clashnet")

    status, _, err = cli("train", "pupil", "--rounds", 1)
    assert status == 1 and "not the net that pupil's training wrote" in err
    assert nets.read_net(pupil.folder / "net.clashnet") == foreign
    assert (pupil.folder / "__init__.py").read_text() == "# mine"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["mine"], "mine.py exists already"),
        (["notes"], "notes exists already"),
        (["inner"], "opponent named inner already"),
        (["Admiral"], "opponent named admiral already"),
        (["../escape"], "cannot be an opponent's name"),
        (["new", "--from", "original"], "takes a trained opponent"),
        (["new", "--set", "seets=8"], "did you mean seats"),
        (["new", "--set", "seats=0"], ">= 2"),
        (["new", "--set", "clip=nan"], "The default is 0.2"),
        (["new", "--seed", "-1"], "seed"),
        (["new", "--minutes", "0"], "minutes"),
    ],
)
def test_a_bad_request_is_refused_before_anything_is_written(cli, home, words, cause):
    plugin(home / "opponents")
    plugin(home / "opponents", name="inner", file="outer")
    (home / "opponents" / "notes").mkdir()
    (home / "opponents" / "notes" / "plans.txt").write_text("mine")
    status, _, err = cli("train", *words)
    assert status and cause in err
    assert {path.name for path in (home / "opponents").iterdir()} - {"__pycache__"} == {"mine.py", "outer.py", "notes"}


def test_a_second_trainer_is_kept_out(cli):
    with Pupil("pupil").reserved():
        status, _, err = cli("train", "pupil")
    assert status == 1 and "being trained already" in err


def test_a_damaged_checkpoint_is_refused_and_kept(cli):
    pupil = Pupil("pupil")
    pupil.keep(first_checkpoint(1, TINY))
    damaged = pupil.checkpoint_file.read_bytes()[:-9]
    pupil.checkpoint_file.write_bytes(damaged)
    status, _, err = cli("train", "pupil")
    assert status == 1 and "cut short" in err and pupil.checkpoint_file.read_bytes() == damaged


def test_the_curves_rating_is_the_one_that_explains_the_points():
    def rating(*tallies):
        return rating_by([Measurement(0, tallies)])

    assert rating(Tally("a", 1000, 11, 10)) == 1400
    assert rating(Tally("a", 500, 11, 10), Tally("b", 1500, 11, 1)) == 1000
    assert rating(Tally("original", 123, 10, 5)) == 750
