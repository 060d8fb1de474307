import math
import random
import re
import tomllib

import pytest

from starclash import new_game
from starclash.editor.document import Document
from starclash.editor.sketch import Sketch
from starclash.editor.what_to_open import opened
from starclash.snapshot.snapshot import Snapshot
from starclash.storage import drafts
from starclash.storage.files import read_snapshot
from starclash.storage.library import pack_named, read_any_pack
from starclash.storage.saves import saved_games
from starclash.storage.toml_writer import to_toml
from starclash.ui.editor.editor_menu import editor_for
from starclash.ui.editor.held_chart import HeldChart
from tests.editor.siege import SIEGE, SOLVED
from tests.terminals import Pty, drive, menu


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "siege.toml").write_text(SIEGE)
    return tmp_path / "siege.toml"


def edit(target, keys, size=(80, 24)):
    return drive(lambda games: editor_for(opened(str(target), print), games.console, games.runner), keys, size)


def values_in(path):
    return tomllib.loads(path.read_text())


def test_the_trips_change_as_a_system_moves(file):
    assert " 2  A" in edit(file, "b").text
    assert " 3  A S" in edit(file, "b RIGHT RIGHT RIGHT PAGE_DOWN PAGE_DOWN").text


def test_the_mouse_selects_and_moves(file):
    edit(file, "v @Brenn @←12 w")
    x, y, z = values_in(file)["systems"][1]["position"]
    assert 28 < x < 42 and 22 < y < 32 and z == 0


def test_from_the_side_the_arrows_change_the_depth(file):
    edit(file, "v v z DOWN PAGE_DOWN PAGE_DOWN w")
    assert values_in(file)["systems"][0]["position"] == [10, 22, 1]


def test_a_system_is_moved_on_the_map_that_is_played(file):
    moved = edit(file, "RIGHT").text
    assert "as played" in moved and "♥Argol" in moved
    edit(file, "b @←12 w")
    x, y, z = values_in(file)["systems"][1]["position"]
    assert 28 < x < 42 and 20 < y < 32 and z == 0


@pytest.mark.parametrize(("key", "across", "down"), [("LEFT", -1, 0), ("RIGHT", 1, 0), ("UP", 0, -1), ("DOWN", 0, 1)])
def test_in_a_deep_sector_a_system_goes_the_way_of_the_arrow_and_the_rest_stay_put(key, across, down):
    sketch = Sketch(Document.parse(to_toml(Snapshot(new_game(8, seed=2)))))
    star = min(sketch.stars, key=lambda star: math.dist(star.point, (28, 28, 28)))
    chart = HeldChart.of(sketch, star, 118, 45)
    moved = star._replace(point=chart.bearings.moved(star.point, 6 * across, 6 * down))
    steps = [(x - a, y - b) for (a, b), (x, y) in zip(chart.grid.cells, chart.grid_with(moved).cells)]
    x, y = steps.pop(star.id)
    assert x * across + y * down >= 2 and abs(x * down + y * across) <= 1 and set(steps) == {(0, 0)}


def test_a_deep_sector_is_laid_out_again_once_the_system_has_stopped(file):
    assert "moving" in edit(file, "b PAGE_DOWN RIGHT").text and "as played" in edit(file, "b PAGE_DOWN RIGHT a").text


def test_a_table_of_trips_that_take_no_time_is_a_mistake_and_still_has_a_map(file):
    count = len(values_in(file)["systems"])
    file.write_text(f"travel = {[[0] * count] * count}\n{file.read_text()}")
    shown = edit(file, "").text
    assert "♥Argol" in shown and "mistakes" in shown


def test_a_large_terminal_has_both_views(file):
    text = edit(file, "v", (160, 45)).text
    assert "from above" in text and "from the side" in text


def test_a_mistake_shows_at_once_and_leads_to_its_field(file):
    assert "F4 fleets[1].arrives" in edit(file, "s LEFT LEFT LEFT LEFT").text
    assert "► Arrives in cycle    ! 4" in edit(file, "F4 ENTER").text
    assert "Mend 1 mistake first" in edit(file, "F5").text


def test_a_key_that_has_slipped_under_a_table_can_be_cleared(file):
    file.write_text(SOLVED + "par = 6\n")
    edit(file, "F4 ENTER DELETE ESC w")
    assert file.read_text() == SOLVED


def test_discarding_after_an_undone_removal_leaves_a_sound_pack(file):
    edit("mine/", "+ n one ENTER ESC + n two ENTER ESC HOME DELETE r u u u ESC d")
    assert [entry.name for entry in read_any_pack(file.with_name("mine")).entries] == ["one", "two"]


def test_an_eclipse_shows_at_once(file):
    assert "Argol and Brenn may eclipse" in edit(file, "b LEFT UP UP UP UP UP").text


def test_a_refused_answer_stays_to_be_mended(file):
    assert "has the initial A too" in edit(file, "b ENTER alt ENTER").text


def test_a_briefing_is_typed_with_a_cursor(file):
    edit(file, "F1 DOWN Hod LEFT l END _it? ENTER x BACKSPACE Go UP HOME DELETE h ESC ESC w")
    assert values_in(file)["briefing"] == "hold it?\nGo"


def test_fleets_and_hints_are_added_ordered_and_removed(file):
    edit(file, "b F2 + DOWN 7 ENTER ESC UP DELETE ESC F3 + Go ESC ESC LEFT ESC w")
    values = values_in(file)
    assert values["fleets"] == [{"side": "Argol", "from": "B", "to": "S", "units": 7, "arrives": 4}]
    assert [hint["text"] for hint in values["hints"]] == ["Go", "{Move 30 b a}."]


def test_a_win_is_kept_as_the_solution_and_leaves_no_save(file, home):
    device = edit(file, "F5 =ba F10 y F10 y F10 y _ F10 y F10 y _ ENTER k w")
    scenario = read_snapshot(file).scenario
    assert scenario.par == 6 and values_in(file)["solution"] == {"1": "30 B A"}, device.text
    assert not saved_games() and not (home / "records").exists()


def test_the_assessment_runs_in_the_background_until_the_map_changes(file):
    device = edit(file, "F6 ESC RIGHT")
    assert re.search(r"F6 \w+\. Doing nothing fails\.", device.everything()) and "Doing nothing" not in device.text


def test_a_solution_is_found_and_kept(file):
    edit(file, "F7 ENTER w")
    scenario = read_snapshot(file).scenario
    assert scenario.solution and scenario.par <= 6


def test_leaving_asks_about_unsaved_work(file):
    assert not edit(file, "RIGHT ESC ESC").ended
    assert edit(file, "ESC k").ended and list(drafts.all_kept())
    assert edit(file, "ESC d").ended and not list(drafts.all_kept()) and file.read_text() == SIEGE


def test_a_new_scenario_replaces_a_file_only_on_request(file):
    assert "exists already" in drive(menu, "e n + w siege ENTER ENTER").everything()
    assert file.read_text() == SIEGE
    drive(menu, "e ENTER w siege ENTER r")
    assert len(values_in(file)["systems"]) == 3 and "fleets" not in values_in(file)


def test_a_pack_is_made_built_installed_and_removed_without_leaving(file):
    making = "e p mine ENTER + f ENTER fair ENTER ESC + o siege.toml ENTER ENTER ESC LEFT F1 Ours ENTER ESC F5 F6"
    drive(menu, making)
    pack = pack_named("mine")
    assert (pack.title, [entry.name for entry in pack.entries]) == ("Ours", ["siege", "fair"])
    assert file.with_name("mine.clashpack").read_bytes() == pack.path.read_bytes()
    assert "Ours" in drive(menu, "s END DELETE ENTER").text
    assert "Ours" not in drive(menu, "s END DELETE r").text


def test_a_pack_and_its_scenarios_are_named_after_their_titles(file):
    drive(menu, "e p Ada's_Wars ENTER" + " + n Last_Stand! ENTER ESC" * 2 + " + n pack ENTER ESC")
    pack = read_any_pack(file.with_name("adas-wars"))
    assert pack.title == "Ada's Wars" and pack.entries[0].title == "Last Stand!"
    assert [entry.name for entry in pack.entries][:2] == ["last-stand", "last-stand-2"] and len(pack.entries) == 3


def test_a_kill_loses_no_work_and_a_change_on_disk_is_noticed(file):
    with Pty("edit", file) as editor:
        editor.see("Trips")
        file.write_text(theirs := SIEGE.replace("Brenn", "Bravo"))
        editor.see("has been loaded")
        editor.send("+").see("Added")
    with Pty("edit", file) as editor:
        editor.see("Your unsaved work is back")
        file.write_text(theirs := theirs + "# more\n")
        editor.see("CHANGED ON DISK")
        editor.send("ENTER", "w").see("REPLACE IT?")
        assert file.read_text() == theirs
        editor.send("r").see("Saved")
    assert [system.get("name") for system in values_in(file)["systems"]][:2] == ["Argol", "Bravo"]
    assert len(values_in(file)["systems"]) == 4


@pytest.mark.parametrize("seed", range(4))
def test_no_keys_break_it_and_all_can_be_undone(file, seed):
    pool = "a b c s 0 7 99 + + _ x v z u y = ENTER ENTER ENTER ESC ESC DELETE LEFT RIGHT UP DOWN DOWN DOWN TAB END"
    keys = random.Random(seed).choices(f"{pool} F1 F2 F3 F4 F8 F9".split(), k=400)

    def editor(games):
        root = editor_for(draft, games.console, games.runner)
        root.tools = [tool for tool in root.tools if tool.key != "ESC"] + [root.tools[-1]._replace(use=lambda: None)]
        return root

    draft = opened(str(file), print)
    drive(editor, " ".join(keys))
    assert tomllib.loads(draft.document.text) == draft.document.values
    assert sum(iter(draft.undo, False)) and draft.document.text == SIEGE


def test_a_paste_that_is_too_long_for_its_field_is_refused_aloud(file):
    assert "it has 401 characters, and 400 fit" in edit(file, f"F1 PASTE:{'X' * 401}").text
    edit(file, f"F1 PASTE:{'X' * 400} ENTER ESC w")
    assert values_in(file)["title"] == "X" * 400
