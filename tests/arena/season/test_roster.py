"""A league remembers its members and settings, and a stranger's league brings no code."""

import json
import shutil

import pytest

from tests.support import ROOT, plugin

pytestmark = pytest.mark.usefixtures("no_pages")

SHORT = "--games", 2, "--systems", 4, "--max-cycles", 3


def test_out_alone_repeats_the_last_command_from_any_folder(season, tmp_path, monkeypatch):
    plugin(tmp_path, "open('data').read()")
    (tmp_path / "data").touch()
    first = season.go_on("mine.py", "captain:greed=2", *SHORT, "--no-fair", "--memory-limit", 900)
    monkeypatch.chdir(season.uploads)
    season.folder = season.folder.rename(tmp_path / "moved")
    assert season.go_on() == first


def test_a_flag_is_noted_among_the_organisers_own_edits(season):
    season.go_on("random", "original", *SHORT)
    text = (
        season.roster.read_text().replace('"original"]', '"aggressive"]  # for Ann').replace("games = 2", "Games = 2")
    )
    season.roster.write_bytes(text.replace("Starclash league", "Café cup").encode("utf-16"))
    table = season.go_on("--games", 4)
    assert table.title == "Café cup" and {row.name for row in table.members} == {"random", "aggressive"}
    assert "# for Ann" in season.roster.read_text() and "Games = 4" in season.roster.read_text()


@pytest.mark.parametrize(
    ("edit", "complaint"),
    [
        ({"gmaes": 4}, "gmaes: unknown key: did you mean 'games'?"),
        ({"systems": [4, 30]}, "systems: "),
        ({"systems": [4, 5]}, "games: must be at least 4"),
        ({"time_limit": -1}, "time_limit: must be a number above 0"),
        ({"members": ["random", "orignal"]}, "did you mean original"),
        ({"entries": "league/in"}, "keep the uploads outside it"),
        ({"entries": "nowhere"}, "entries: there is no folder"),
        ({"run": {"sandbox": "bwrap"}}, "sandbox has slipped under a table"),
        ({"sandbox": "'open"}, "sandbox: is not a command"),
    ],
)
def test_a_mistake_is_named_with_the_roster(season, edit, complaint):
    season.go_on("random", *SHORT)
    season.edit(**edit)
    assert complaint in (error := season.refusal()) and str(season.roster) in error


def test_a_folder_that_is_no_league_is_not_made_one_and_a_season_is_not_replaced_by_a_match(season):
    assert "no league here yet" in season.refusal() and not season.folder.exists()
    season.upload("alice")
    season.begin()
    assert "this league takes uploads" in season.refusal("random", "original")


@pytest.mark.parametrize("name", ["mine", "mine.py", "exec:touch ran"])
def test_a_strangers_league_runs_none_of_its_code_until_the_user_names_it(season, tmp_path, monkeypatch, name):
    path = plugin(tmp_path, before="open('ran', 'w')")
    season.go_on("mine.py", "random", *SHORT)
    shutil.copy(season.roster, season.folder)
    stored = json.loads((season.folder / "tournament.json").read_text())
    stored["members"][0] |= {"name": name, "spec": name}
    (season.folder / "tournament.json").write_text(json.dumps(stored))
    (tmp_path / "ran").unlink()
    monkeypatch.setenv("STARCLASH_HOME", str(tmp_path / "elsewhere"))
    assert "name its members" in season.refusal() and not (tmp_path / "ran").exists()
    assert len(season.go_on(path, "random", *SHORT).games) == (2 if name == "mine" else 4)


def test_a_season_goes_on_without_its_private_folder_once_its_uploads_are_given_again(season, home):
    season.upload("alice")
    table = season.begin()
    shutil.rmtree(home / "leagues")
    assert "give --entries" in season.refusal()
    assert season.go_on("--entries", "uploads") == table


def test_a_released_league_of_built_in_opponents_goes_on_alone(season):
    shutil.copytree(ROOT / "tests" / "storage" / "samples" / "v1-arena", season.folder)
    assert len(season.go_on().games) == 2 and season.summary["seed"] == "3"


def test_a_link_in_a_leagues_folder_is_never_written_through(season, tmp_path):
    season.go_on("random", *SHORT)
    (season.folder / "results.jsonl").rename(tmp_path / "precious")
    (season.folder / "results.jsonl").symlink_to(tmp_path / "precious")
    assert "must hold no links" in season.refusal()
