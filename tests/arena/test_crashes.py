"""An opponent's crash costs it one game, and leads its author to the cause."""

import json
import re
import shlex

import pytest

import starclash
from tests.arena.short_games import SHORT, SMALL, entrants_after
from tests.support import plugin

pytestmark = pytest.mark.usefixtures("few_draws", "no_pages")

COUNTS = "self.memory = (self.memory or 0) + 1\n"


def test_the_replay_under_a_traceback_is_that_game(cli, tmp_path):
    path = plugin(tmp_path, "assert view.side == 0, 'second seat'")
    out = cli("arena", path, "aggressive", *SHORT, "--max-cycles", 300)[1]
    (offered,) = re.findall("second seat.*?starclash replay (\\S+)", out, re.DOTALL)
    assert starclash.load(offered).outcome == (0, "forfeit")


@pytest.mark.parametrize("trust", [[], ["--trust"]])
@pytest.mark.parametrize("raised", ["ValueError('caf\\udce9')", "GeneratorExit('caf\\udce9')"])
def test_an_odd_exception_costs_one_game_and_no_more(cli, tmp_path, raised, trust):
    rating = entrants_after(cli, plugin(tmp_path, f"raise {raised}"), "random", "--out", "run", *trust)["mine"]
    assert rating["forfeits"] == {"exception": 2} and "caf" in rating["first_fault"]


def test_each_crash_is_kept_with_the_command_that_reproduces_it(cli, tmp_path):
    plugin(tmp_path, COUNTS + "assert self.memory < 4 + view.side, f'remembers {self.memory}'")
    crashes = json.loads(cli("arena", "mine.py", "random", *SMALL, "--json")[1])["crashes"]
    assert [crash["cycle"] for crash in crashes] == [4, 5]
    for crash in crashes:
        status, out, _ = cli(*shlex.split(crash["command"])[1:])
        assert status == 1 and f"remembers {crash['cycle']}" in out
    assert f"To reproduce it: {crashes[0]['command']}" in cli("arena", "mine.py", "random", *SMALL)[1]


def test_an_exception_forfeits_and_the_summary_leads_to_a_replay_with_the_prints(cli, tmp_path):
    plugin(tmp_path, file="new", body="print('at', view.cycle)\nassert view.cycle < 3\nreturn [Order(0, 0, 1)]")
    plugin(tmp_path, file="old")
    status, out, _ = cli("arena", "old.py", "new.py", "--games", 2, "--jobs", 1)
    assert status == 0 and "old.py against new.py: 100.0%" in out and "assert view.cycle < 3" in out
    command = shlex.split(out.partition("To watch new.py lose: ")[2])
    assert starclash.load(command[2]).outcome == (0, "forfeit")
    assert "at 2\nIllegal order dropped" in cli(*command[1:], "--plain")[1]
