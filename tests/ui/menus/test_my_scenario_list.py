"""A scenario from its first save to My scenarios, as a newcomer would make it."""

import pytest

from starclash.editor.file_names import name_from
from starclash.storage import my_scenarios
from starclash.storage.packs import is_scenario_name
from tests.editor.siege import SIEGE
from tests.terminals import drive, menu

MAKING = "e n F1 The_Rim ENTER ESC w"


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def siege(tmp_path):
    (path := tmp_path / "siege.toml").write_text(SIEGE)
    my_scenarios.add(path)
    return path


def paths():
    return [scenario.path for scenario in my_scenarios.listed()]


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Ada's Last Stand!", "adas-last-stand"),
        ("../up/and - over", "up-and-over"),
        ("❤️ Über 🚀", "über"),
        ("❤️🚀", ""),
        ("", ""),
        ("Pack", "my-pack"),
        ("long " * 20, "long-long-long-long-long-long-long-l"),
    ],
)
def test_a_files_name_comes_from_the_title(title, name):
    assert name_from(title) == name
    assert not name or is_scenario_name(f"{name}-999")


def test_the_name_on_offer_is_never_one_that_is_taken(tmp_path):
    assert "listed under My scenarios" in drive(menu, f"{MAKING} ENTER").text
    assert "> the-rim-2.toml" in drive(menu, MAKING).text
    assert paths() == [tmp_path / "the-rim.toml"]


def test_a_scenario_cannot_take_the_name_of_a_packs_index():
    assert "a pack's own file" in drive(menu, "e n w pack ENTER").text


def test_it_is_listed_to_play_and_to_edit_wherever_it_was_saved(tmp_path, monkeypatch, cli):
    drive(menu, f"{MAKING} far/away ENTER")
    monkeypatch.chdir(tmp_path / "far")
    for playing in ("s ENTER ENTER", "e m p"):
        assert drive(menu, playing).snapshot.title == "The Rim"
    for editing in ("s ENTER e", "e m ENTER"):
        assert "─ away.toml ─" in drive(menu, editing).text
    assert f"My scenarios\n  {tmp_path / 'far' / 'away.toml'}  The Rim\n" in cli("scenarios")[1]


def test_one_that_has_moved_is_marked_and_can_be_found_again(siege, tmp_path, cli):
    (tmp_path / "attic").mkdir()
    moved = siege.rename(tmp_path / "attic" / siege.name)
    assert "missing" in drive(menu, "s ENTER").text and "(missing)" in cli("scenarios")[1]
    assert "There is no file cellar" in drive(menu, "e m ENTER cellar ENTER").text
    assert "not yet played" in drive(menu, "e m ENTER attic ENTER").text
    assert paths() == [moved] and not siege.exists()


@pytest.mark.parametrize(("text", "cause"), [("title = = 3\n", "line"), (SIEGE + "[[fleets]]\n", "fleets[2]")])
def test_one_that_is_broken_says_why(siege, cli, text, cause):
    siege.write_text(text)
    refused = drive(menu, "s ENTER ENTER")
    assert "broken" in refused.everything() and cause in refused.text and not refused.snapshot
    assert "(broken)" in cli("scenarios")[1]


def test_taking_one_off_the_list_leaves_its_file(siege, cli):
    assert "My scenarios" not in drive(menu, "s ENTER DELETE r").text
    my_scenarios.add(siege)
    assert cli("scenarios", "remove", siege.name)[0] == 0
    assert not paths() and siege.read_text() == SIEGE


def test_a_packs_scenarios_are_listed_while_they_are_in_it(tmp_path):
    drive(menu, "e p mine ENTER + n one ENTER ESC + n two ENTER ESC DELETE r")
    assert paths() == [tmp_path / "mine" / "one.toml"]


def test_a_list_that_cannot_be_written_does_not_stop_a_save(home, tmp_path):
    home.mkdir()
    (home / "my-scenarios").write_text("a file in the way")
    assert "My scenarios" not in drive(menu, f"{MAKING} ENTER").text and (tmp_path / "the-rim.toml").exists()
