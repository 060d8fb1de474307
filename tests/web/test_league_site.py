import csv
import io
import os
import re

import pytest

from starclash.web.league_site import write_site
from starclash.web.spreadsheet import spreadsheet_of
from tests.web.made_up import HOSTILE, film_in, league_in


@pytest.fixture
def table(tmp_path):
    return league_in(tmp_path)


def rows_of(table):
    return list(csv.DictReader(io.StringIO(spreadsheet_of(table).decode("utf-8-sig"))))


def test_the_replays_share_one_viewer_and_nothing_names_the_folder(table, tmp_path):
    write_site(tmp_path, table, pytest.fail)
    pages = list(tmp_path.glob("replays/*.html"))
    assert len(pages) == 4 and all(page.stat().st_size < 4000 for page in pages)
    assert len(list(tmp_path.glob("replays/viewer-*"))) == 2
    assert not any(tmp_path.name in path.read_text("utf-8") for path in [*pages, tmp_path / "index.html"])


def test_only_a_game_that_was_played_again_is_written_again(table, tmp_path):
    for game in table.games:
        os.utime(tmp_path / game.replay, (0, 0))
    write_site(tmp_path, table, pytest.fail)
    os.utime(tmp_path / "one.clash", (1, 1))
    os.utime(tmp_path / "replays" / "one.html", (0, 0))
    due = []
    write_site(tmp_path, table, pytest.fail, lambda games: due.extend(games) or games)
    assert due == table.games[:1]


def test_a_damaged_or_deleted_replay_costs_only_its_link(table, tmp_path):
    (tmp_path / "one.clash").write_bytes(b"junk")
    (tmp_path / "round-2" / "one.clash").unlink()
    told = []
    write_site(tmp_path, table, told.append)
    index = (tmp_path / "index.html").read_text("utf-8")
    assert len(told) == 1 and "one.clash" in told[0] and "one.html" not in index and "two.html" in index


def test_the_spreadsheet_has_each_members_figures(table):
    first, second = rows_of(table)
    assert (first["rank"], first["name"], first["score"]) == ("1", HOSTILE, "0.6667")
    assert [second[column] for column in ("elo", "low", "high", "forfeits")] == ["-60", "-150", "30", "1"]
    assert (second["causes"], second["refused"]) == ("raised KeyError (1)", "The upload has a syntax error")


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("+x", "'+x"),
        ("-x", "'-x"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("\t=x", "' =x"),
        ("a;=x", "a;'=x"),
        ("007", "'007"),
        ('Zoë, "2fast"', 'Zoë, "2fast"'),
    ],
)
def test_a_name_stays_text_in_a_spreadsheet(table, name, cell):
    assert rows_of(table._replace(members=[table.members[0]._replace(name=name)]))[0]["name"] == cell


def test_the_arena_publishes_its_league_and_keeps_it_up_to_date(cli, tmp_path):
    words = "arena", "original", "random", "--out", "league", "--systems", 4, "--seed", 1, "--jobs", 1, "--adjudicate"
    for games in (2, 4):
        assert cli(*words, "--games", games)[0] == 0
        links = set(re.findall(r'href="(replays/[^"]+)"', (tmp_path / "league" / "index.html").read_text("utf-8")))
        endings = [film_in((tmp_path / "league" / link).read_bytes())["ending"] for link in links]
        assert len(endings) == games and all(" wins: " in ending for ending in endings)
    assert "original" in (tmp_path / "league" / "standings.csv").read_text("utf-8")
