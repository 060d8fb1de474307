"""A season, as its organiser runs it."""

import shlex
import sys
from unittest.mock import Mock

import pytest

from starclash.arena.league.table import Score
from starclash.storage.files import read_snapshot
from tests.support import plugin

pytestmark = pytest.mark.usefixtures("no_pages")

IN_THE_LEAGUE = "if len(view.systems) != 6: "  # and not in the trial game
PROGRAM = """import json, sys
for line in sys.stdin:
    print(line if 'hello' in line else json.dumps({'type': 'orders', 'orders': [], 'notes': sys.argv[1:]}), flush=True)
"""


def versions(table):
    return {row.name: row.version for row in table.members}


def replays(season, table, number):
    return [read_snapshot(season.folder / game.replay) for game in table.games if game.round == number]


def test_three_rounds_with_a_newcomer_a_resubmission_and_a_broken_upload(season):
    season.upload("alice")
    assert versions(season.begin()) == {"random": 1, "alice": 1}
    assert len(season.go_on().games) == 2

    season.upload("bob")
    season.go_on()
    season.upload("alice", IN_THE_LEAGUE + "{}['key']")
    season.upload("bob", before="import nothing_such")
    table = season.go_on()

    assert versions(table) == {"random": 1, "alice": 2, "bob": 1} and "nothing_such" in season.summary["refused"]["bob"]
    assert [(each.games, each.is_complete) for each in table.rounds] == [(2, True), (6, True), (6, True)]
    (refusal,) = table.refusals
    assert refusal._replace(date="") == ("bob", "", "could not be started: it raised ModuleNotFoundError", True, 1)
    alice = table.members[-1]
    assert alice.forfeits == {"raised KeyError": 4} and alice.against == dict.fromkeys(
        ["random", "bob"], Score(0, 2, 0)
    )
    assert [(each.round, each.version) for each in alice.history] == [(1, 1), (2, 1), (3, 2)]
    assert [(row.name, row.elo, row.low, row.bound) for row in table.members] == [
        (row["name"], row["elo"], row["low"], row["bound"]) for row in season.summary["ratings"]
    ]
    seeds = [{replay.game.seed for replay in replays(season, table, number)} for number in (1, 2, 3)]
    assert len(set.union(*seeds)) == 7

    season.upload("bob")
    mended = season.go_on()
    assert len(mended.rounds) == 3 and not mended.refusals[0].is_current


def test_only_the_first_round_follows_a_seed_and_only_a_change_of_the_games_begins_another(season):
    season.upload("alice")
    season.upload("bob")
    season.begin("--seed", 1)
    (season.uploads / "bob.py").unlink()
    table = season.go_on("--games", 4, "--time-limit", 50)
    assert len(table.rounds) == 1 and season.summary["seed"] == "1" and table.members[0].score.games == 4
    assert len(season.go_on("--new-round", "--seed", 1).rounds) == 2 and season.summary["seed"] != "1"
    season.edit(systems=[3, 5])
    table = season.go_on()
    played = [len(replay.game.sector.names) for replay in replays(season, table, 3)]
    assert played == [game.systems for game in table.games[-4:]] == [3, 3, 5, 5]


def test_an_interrupted_round_keeps_its_seed_private_and_is_finished_first(season, cli, monkeypatch):
    season.upload("alice")
    season.begin()
    with monkeypatch.context() as patch:
        patch.setattr("starclash.cli.tournaments.Progress.game_ended", Mock(side_effect=KeyboardInterrupt))
        assert cli("arena", "--out", "league", "--jobs", 1, "--new-round")[0] == 130
    meanwhile = (season.folder / "tournament.json").read_text()
    assert [each.games for each in season.go_on("--new-round").rounds] == [2, 2]
    assert season.summary["seed"] not in meanwhile
    assert season.summary["seed"] in (season.folder / "tournament.json").read_text()


def test_each_kind_of_upload_plays_under_its_own_name_and_the_rest_are_told_why(season):
    plugin(season.uploads / "package", file="__init__", before="from . import part")
    (season.uploads / "package" / "part.py").touch()
    learner = "count = open('count').read()\nopen('count', 'w').write(count + '.')"
    plugin(season.uploads / "learner", learner, file="main")
    (season.uploads / "learner" / "count").touch()
    for name in ("twice", "random", "_helper", "x" * 33):
        season.upload(name)
    season.upload("crasher", "1 / 0")
    (season.uploads / "twice.js").touch()
    (season.uploads / "packed.zip").touch()
    (season.uploads / "hookless.py").touch()
    (season.uploads / "empty").mkdir()
    (season.uploads / "copycat.py").symlink_to(season.uploads / "_helper.py")
    table = season.begin()
    assert {seat.name for replay in replays(season, table, 1) for seat in replay.seats} == set(versions(table))
    assert set(versions(table)) == {"random", "package", "learner"} and not any(row.forfeits for row in table.members)
    assert {each.name: each.cause[:43] for each in table.refusals} == {
        "copycat": "is a link, or holds one",
        "crasher": "failed its trial game: it raised ZeroDivisi",
        "empty": "has no main file, such as main.py, that thi",
        "hookless": "could not be started: it has no hook that o",
        "packed": "is a kind of file that this league has no c",
        "random": "has the name of another member",
        "twice": "shares its name with another file there",
        "x" * 33: "needs another name: 1 to 32 characters, wit",
    }


def test_an_upload_runs_only_by_the_rosters_commands_even_as_an_old_version(season, cli):
    season.refusal("--entries", "uploads", "random", "--games", 2, "--max-cycles", 1)
    (season.uploads / "carol.bot").write_text(PROGRAM)
    season.edit(sandbox="env FOLDER={folder}", run={"bot": f"{shlex.quote(sys.executable)} -S {{file}} noted"})
    assert replays(season, season.go_on("--trust"), 1)[0].seats[1].log[0].text == "noted"
    season.edit(sandbox="no-such-jail")
    assert "no-such-jail, and there is no such program" in season.refusal()
    assert "no-such-jail" in cli("arena", "league/carol@1", "random")[2]


@pytest.mark.parametrize("folder", ["uploads", "own"])
def test_an_old_version_plays_again_and_stands_in_for_a_broken_one(season, cli, tmp_path, monkeypatch, folder):
    def write(body):
        plugin(tmp_path / folder / "mine", body, file="__init__", before="here = os.path.dirname(__file__)")

    write(IN_THE_LEAGUE + "open(here + '/late').read()")
    (tmp_path / folder / "mine" / "late").touch()
    monkeypatch.setattr("starclash.arena.league.members.today", lambda: "2001-01-01")
    season.begin(members=["own/mine"] if folder == "own" else [])
    write("1 / 0")
    (tmp_path / folder / "mine" / "late").unlink()
    table = season.go_on()
    assert len(table.rounds) == 1 and table.refusals[0].playing == 1

    write(IN_THE_LEAGUE + "1 / 0")
    monkeypatch.setattr("starclash.arena.league.members.today", lambda: "2001-01-08")
    assert season.go_on().members[-1].versions == [(1, "2001-01-01"), (2, "2001-01-08")]
    out = cli("arena", "league/mine@2001-01-07", "league/mine", "--games", 2, "--systems", 4, "--jobs", 1)[1]
    assert "mine@1 against mine@2: 100.0%" in out
    assert "its versions are 1 of 2001-01-01, 2 of 2001-01-08" in cli("opponents", "check", "league/mine@3")[2]
