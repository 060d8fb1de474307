"""Checking an opponent in a recorded game, and rerunning one of its decisions."""

import subprocess
import sys

import pytest

import starclash
from starclash.storage import autosave
from tests.arena.short_games import SMALL
from tests.support import played, plugin

COUNTS = "self.memory = (self.memory or 0) + 1\n"


@pytest.mark.parametrize("cycle", [7, 12])
def test_a_check_from_a_file_asks_about_its_position_and_its_history(cli, tmp_path, cycle):
    starclash.save(played(11, ("original", "original"), fair=True), "given.clash")
    path = plugin(tmp_path, f"return [1 / 0] if view.cycle == {cycle} and view.my_fleets else []")
    assert "ZeroDivisionError" in cli("opponents", "check", path, "--from", "given.clash", "--trust")[1]


def test_a_decision_is_rerun_with_the_memory_of_its_time_and_only_its_breakpoint_stops(cli, tmp_path):
    sends = "return [Order(view.my_home, view.enemy_home, 1)]"
    plugin(tmp_path, COUNTS + sends)
    cli("arena", "random", "mine.py", *SMALL, "--max-cycles", 6, "--out", "run")
    words = ["opponents", "check", "mine.py", "--from", str(min((tmp_path / "run").glob("*.clash"))), "--cycle", "4"]
    assert "(side 1), in cycle 4" in (out := cli(*words)[1]) and "Orders then: the same" in out
    plugin(tmp_path, COUNTS + "breakpoint()\n" + sends)
    command = [sys.executable, "-m", "starclash", *words, "--trust"]
    done = subprocess.run(command, input="p 'seen', view.cycle, self.memory\nc\n", capture_output=True, text=True)
    assert "('seen', 4, 4)" in done.stderr and "Orders then: the same" in done.stdout
    plugin(tmp_path)
    assert "first differ from the record's in cycle 1" in (out := cli(*words)[1]) and "Orders now:  none" in out


def test_a_rerun_does_not_show_an_open_games_orders(cli, typed):
    typed("done")
    cli("play", "--plain")
    out = cli("opponents", "check", "original", "--from", autosave.to_continue().path, "--cycle", 1)[1]
    assert "still open" in out and "Orders now" not in out
