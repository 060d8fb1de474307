import json
import shutil
from dataclasses import replace

import pytest

from starclash.storage.envelope import PACK, seal
from starclash.storage.files import read_snapshot
from starclash.storage.packs import entry_of, read_pack
from tests.editor.siege import SIEGE, SOLVED
from tests.storage.everything import everything


@pytest.fixture
def file(tmp_path):
    (tmp_path / "siege.toml").write_text(SIEGE)
    return tmp_path / "siege.toml"


@pytest.fixture
def installed(cli, file, home):
    assert cli("scenarios", "add", file)[0] == 0
    return home / "scenarios" / "siege.clashpack"


def test_show_draws_the_map_and_the_trips(cli, file):
    out = cli("show", file)[1]
    assert "Argol       -  2  4" in out and out.index("|            Argol") < out.index("Brenn   ", out.index("+--"))
    assert json.loads(cli("show", file, "--json")[1])["travel"] == [[0, 2, 4], [2, 0, 4], [4, 4, 0]]


def test_a_check_gives_its_three_verdicts(cli, file):
    file.write_text(SOLVED)
    status, out, _ = cli("scenarios", "check", file)
    assert status == 0 and "the solution   wins in cycle 6; wins 5 of 5" in out
    assert "the weakest opponent that mostly wins it" in out and "Doing nothing fails." in out and "  Luck " in out


def test_a_check_says_when_doing_nothing_wins(cli, file):
    file.write_text(SIEGE.replace("cycle = 6", "cycle = 3"))
    assert "Doing nothing wins.\n  Luck does not matter" in cli("scenarios", "check", file)[1]


def test_a_check_says_when_luck_decides(cli, file):
    even = SIEGE.replace("cycle = 6", "cycle = 4").replace("[18, 36, 0]", "[57, 57, 57]")
    file.write_text(even.replace("productivity = 1\n", "productivity = 1\nunits = [3, 0]\n", 1))
    assert "Luck decides it" in cli("scenarios", "check", file)[1]


def test_solving_writes_a_solution_and_par_and_keeps_the_rest(cli, file):
    assert cli("scenarios", "solve", file, "--tries", 3)[0] == 0
    scenario = read_snapshot(file).scenario
    assert scenario.par <= 6 and scenario.solution
    assert file.read_text().replace(f"par = {scenario.par}\n", "").startswith(SIEGE)


def test_a_file_that_cannot_be_solved_is_left_alone(cli, file):
    file.write_text(hopeless := SIEGE.replace("units = 12", "units = 999"))
    status, _, error = cli("scenarios", "solve", file, "--tries", 1)
    assert status == 1 and "no win was found" in error and file.read_text() == hopeless


def test_the_plain_editor_shows_and_checks(cli, file):
    status, out, _ = cli("edit", file, "--plain")
    assert status == 0 and "Trips to" in out and "Doing nothing fails." in out


def test_a_pack_is_removed_only_on_request_and_its_records_stay(cli, installed, home):
    record = home / "records" / "best.clash"
    record.parent.mkdir()
    record.write_text("kept")
    assert "--force" in cli("scenarios", "remove", "siege")[2] and installed.exists()
    assert cli("scenarios", "remove", "SIEGE", "--force")[0] == 0
    assert "siege:" not in cli("scenarios")[1] and record.exists() and (home / "removed" / installed.name).exists()


def test_a_built_in_pack_cannot_be_removed(cli):
    assert "is built in" in cli("scenarios", "remove", "academy", "--force")[2]


def test_a_name_that_could_mean_two_packs_says_which_was_used(cli, installed, tmp_path):
    (tmp_path / "siege").mkdir()
    assert "Using the installed pack" in cli("show", "siege:1")[2]
    (tmp_path / "siege" / "other.toml").write_text(SIEGE)
    assert "Using the folder" in cli("show", "siege:1")[2]


@pytest.mark.parametrize("name", ["rim-1.1", "st.ives", "1.0.2"])
def test_a_packs_name_may_hold_a_dot(cli, home, tmp_path, name):
    assert cli("scenarios", "new", name)[0] == cli("scenarios", "add", name)[0] == 0
    (tmp_path / name).rename(home / "source")
    assert cli("show", name)[0] == cli("show", f"{name}:first")[0] == cli("convert", name, f"{name}/")[0] == 0
    for _ in range(2):
        shutil.copytree(tmp_path / name, home / "scenarios" / f"my.{name}")
        assert cli("scenarios", "remove", f"my.{name}", "--force")[0] == 0
    assert sorted(path.name for path in (home / "removed").iterdir()) == [f"my.{name}", f"my.{name}-2"]


def test_a_version_number_is_no_ending(cli, tmp_path):
    assert cli("convert", "academy:1", "rim-2.0")[0] == 0 and (tmp_path / "rim-2.0" / "pack.toml").exists()
    assert "did you mean academy?" in cli("show", "academy.2")[2]


@pytest.mark.parametrize("name", ["rim.", ".rim", "rim..2", "con.2", "rim.toml", "rim.clashpack"])
def test_a_pack_is_not_given_a_name_that_would_hide_it(cli, name):
    assert "cannot be a pack's name" in cli("scenarios", "new", name)[2]


def test_a_new_pack_checks_converts_both_ways_and_installs(cli, pack, tmp_path):
    status, out, _ = cli("scenarios", "check", "mine")
    assert status == 0 and "the solution   wins" in out and "no orders      fails" in out and "aggressive" in out
    for source, target in [("mine", "a.clashpack"), ("a.clashpack", "again"), ("again", "b.clashpack")]:
        assert cli("convert", source, target)[0] == 0
    assert (tmp_path / "a.clashpack").read_bytes() == (tmp_path / "b.clashpack").read_bytes()
    assert cli("scenarios", "add", "mine")[0] == 0 and "mine:first" in cli("scenarios")[1]


def test_adding_again_offers_to_replace_and_names_a_missing_opponent(cli, pack):
    cli("scenarios", "add", "mine")
    (pack / "first.toml").write_text((pack / "first.toml").read_text().replace('"original"', '"stranger"'))
    assert "exists already" in cli("scenarios", "add", "mine")[2]
    assert "not installed: stranger" in cli("scenarios", "add", "mine", "--force")[2]


def test_a_broken_pack_is_skipped_and_a_packs_names_and_texts_stay_text(cli, home, tmp_path):
    (home / "scenarios").mkdir(parents=True)
    noisy = replace(everything(), title="\x1b]0;owned\x07")
    for name, scenario in [("escape", "../../out"), ("noisy", "fine")]:
        body = {"title": "\x9b2J", "author": "", "description": "", "entries": [entry_of(scenario, noisy)]}
        (home / "scenarios" / f"{name}.clashpack").write_bytes(seal(PACK, body))
    status, out, error = cli("scenarios")
    assert status == 0 and "noisy:fine" in out and "escape.clashpack: the pack is damaged" in error
    assert not set(out + cli("show", "noisy:fine")[1]) & set("\x1b\x07\x9b")
    assert cli("convert", "escape", "folder")[0] == 1 and not list(tmp_path.rglob("out*"))
    assert read_pack(home / "scenarios" / "noisy.clashpack").title == "\x9b2J"


def test_a_check_suggests_the_opponent_that_was_meant(cli, pack):
    (pack / "first.toml").write_text((pack / "first.toml").read_text().replace('"original"', '"orignal"'))
    status, out, error = cli("scenarios", "check", pack)
    assert "no opponent named 'orignal': did you mean original?" in out
    assert status == 1 and "the opponent cannot be found in: first" in error
