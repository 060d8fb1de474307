"""Nothing in a league's folder gives away a path or an entrant's code."""

import json
import shutil
from dataclasses import replace

import pytest

from starclash.arena.games.discretion import public_cause, without_paths
from starclash.arena.league.tabulation import table_of
from starclash.snapshot.seats import LogEntry
from starclash.storage.files import read_snapshot, write_snapshot
from tests.support import ROOT, plugin

TALKER = """
import warnings
print('plain words'); self.notes = [__file__]; self.memory = os.getcwd()
warnings.warn('careful', stacklevel=1)  # SECRET
assert view.cycle < 2, 'SECRET'
"""


def all_in(folder):
    """As text, with the names of its files."""
    files = [path for path in folder.rglob("*") if path.is_file()]
    replays = [read_snapshot(path) for path in files if path.suffix == ".clash"]
    texts = [path.read_text() for path in files if path.suffix != ".clash"]
    return repr([[path.name for path in files], [(each.title, each.seats) for each in replays], texts])


def test_the_organiser_sees_a_traceback_and_the_public_only_its_cause(season, tmp_path):
    talker, namesake = plugin(tmp_path / "SECRET", TALKER), plugin(tmp_path / "other")
    for _ in range(2):  # as they are played, and as they are read again
        table = season.go_on(talker, namesake, "--games", 2, "--systems", 4)
        public, loser = all_in(season.folder), season.summary["ratings"][-1]
        assert "SECRET" not in public + repr(table) and tmp_path.name not in public + repr(table)
        assert "plain words" in public and "Forfeits: it raised AssertionError" in public
        assert "SECRET" in loser["first_fault"]
        assert "SECRET" in read_snapshot(tmp_path / loser["first_fault_replay"]).seats[0].log[-1].text


def test_a_released_league_is_made_fit_to_publish_and_loses_nothing(season):
    shutil.copytree(ROOT / "tests" / "storage" / "samples" / "v1-arena", season.folder)
    traceback = 'raised KeyError: 1\n  File "/home/SECRET/bot.py", line 3'
    stored = json.loads((season.folder / "tournament.json").read_text())
    stored["opponents"] += [["/home/SECRET/bot.py", "0" * 16]]
    (season.folder / "tournament.json").write_text(json.dumps(stored))
    line = json.loads((season.folder / "results.jsonl").read_text().splitlines()[0])
    line |= {"fixture": [2, 1, 0], "winner": 1}
    line["showings"][0] |= {"forfeit": "exception", "complaint": traceback}
    with (season.folder / "results.jsonl").open("a") as results:
        print(json.dumps(line), file=results)
    replay = read_snapshot(season.folder / "1original-2aggressive-0001.clash")
    replay = replace(replay, title="/home/SECRET/bot.py against aggressive")
    replay = replay.with_seat(0, replace(replay.seats[0], log=(LogEntry(1, traceback),)))
    write_snapshot(replay, season.folder / "3_home_SECRET_bot_py-2aggressive-0001.clash")

    table = season.go_on("original", "aggressive", "--games", 2, "--systems", 4)
    assert "SECRET" not in all_in(season.folder) and "SECRET" in all_in(season.roster.parent / "games")
    assert len(table.games) == 3 and all((season.folder / game.replay).exists() for game in table.games)


@pytest.mark.parametrize(
    "path", ["/home/ann/x", "'/srv/bots'", r"C:\Users\ann", "~/bots", "file:///a/b", r"\\nas\bots"]
)
def test_a_line_with_a_path_is_withheld_with_the_code_under_it(path):
    text = f"odds 3/4/5 and/or\nsee {path}\n  code()\n{path}\nplain\n  indented"
    assert without_paths(text) == "odds 3/4/5 and/or\n[a line that named a file]\nplain\n  indented"


@pytest.mark.parametrize(
    ("kind", "complaint", "cause"),
    [
        ("exception", "raised KeyError: 'plan' (bot.py, line 3)\nTraceback", "raised KeyError"),
        ("exception", "raised CunningPlanFailed", "raised an exception"),
        ("exit", "exited with status 3 on starting\nlast words", "exited with status 3"),
        ("exit", "cannot be started: /opt/bot: permission denied", "exited"),
        ("protocol", "wrote 'my secret' to stdout", "broke the protocol"),
        ("timeout", "passed the time limit of 5 s\nits prints", "passed the time limit of 5 s"),
    ],
)
def test_a_cause_is_in_our_own_words(kind, complaint, cause):
    assert public_cause(kind, complaint) == public_cause(kind, cause) == cause


def test_an_upset_is_a_win_by_the_lower_rated(season):
    season.go_on("original", "random", "--games", 4, "--max-cycles", 1)
    results = season.folder / "results.jsonl"
    lines = zip(results.read_text().splitlines(), [0, 0, 0, 1])
    results.write_text("".join(json.dumps(json.loads(line) | {"winner": winner}) + "\n" for line, winner in lines))
    table = table_of(season.folder)
    lead = table.members[0].elo - table.members[1].elo
    assert [game.upset for game in table.games] == [0, 0, 0, pytest.approx(lead)] and lead > 0
    assert [game.names[game.winner] for game in table.games] == ["original", "original", "original", "random"]
