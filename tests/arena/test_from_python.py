"""`starclash.tournament`."""

import json
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import starclash
from tests.arena.short_games import SMALL
from tests.support import plugin


def test_classes_of_one_name_are_told_apart_and_their_crashes_can_be_reproduced(cli):
    class Clumsy:
        name = "clumsy"

        def orders(self, view):
            raise ValueError("dropped it")

    summary = starclash.tournament([Clumsy, Clumsy], games=1, jobs=1)
    assert {rating["name"] for rating in summary["ratings"]} == {"clumsy", "clumsy#2"}
    assert "dropped it" in cli(*shlex.split(summary["crashes"][0]["command"])[1:])[1]


def without_times(summary):
    return {key: value for key, value in summary.items() if key != "ms_per_cycle"}


def test_a_tournament_from_a_thread_returns_what_the_command_prints(cli):
    with ThreadPoolExecutor() as pool:
        summary = pool.submit(starclash.tournament, ["original", "random"], 2, 1, systems=4, jobs=2).result()
    assert without_times(summary) == without_times(json.loads(cli("arena", "original", "random", *SMALL, "--json")[1]))
    with pytest.raises(starclash.StarclashError, match="did you mean original"):
        starclash.tournament(["orignal", "random"])


def test_a_script_without_a_guard_may_enter_its_own_class_and_one_from_a_file(tmp_path):
    plugin(tmp_path)
    (tmp_path / "script.py").write_text(
        "import functools, starclash\n"
        "@functools.cache\ndef count(n):\n    return n and 1 + count(n - 1)\n"
        "class Heir(starclash.find_opponent('original')):\n    name = 'heir'\n"
        "    def orders(self, view):\n        return count(3) and super().orders(view)\n"
        "idle = starclash.find_opponent('mine.py')\n"
        "print(starclash.tournament([Heir, idle], games=2, seed=1, systems=4, jobs=2)['pairings'])"
    )
    out = subprocess.run([sys.executable, "script.py"], cwd=tmp_path, capture_output=True, text=True, check=True).stdout
    assert "'a': 'heir', 'b': 'mine', 'games': 2, 'wins': 2" in out
