import shutil
from contextlib import closing

import pytest

import starclash
from starclash import StarclashError
from starclash.editor.document import TOP, Document
from starclash.editor.draft import Draft
from starclash.editor.pack_draft import PackDraft
from starclash.editor.sketch import Sketch
from starclash.editor.what_to_open import opened
from starclash.snapshot.snapshot import Snapshot
from starclash.storage import drafts
from starclash.storage.files import write_snapshot
from tests.editor.siege import SIEGE, SOLVED
from tests.support import ROOT, played


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "siege.toml").write_text(SIEGE)
    return tmp_path / "siege.toml"


def retitled(draft, title, gesture=None):
    draft.change(draft.document.with_values(TOP, {"title": title}), gesture)
    return draft


def test_undo_and_redo_have_no_limit(file):
    draft = Draft.open(file)
    for number in range(150):
        retitled(draft, str(number))
    assert sum(iter(draft.undo, False)) == 150 and draft.is_saved and not list(drafts.all_kept())
    assert sum(iter(draft.redo, False)) == 150 and draft.document.get("title") == "149"


def test_one_gesture_is_undone_at_once(file):
    draft = retitled(retitled(Draft.open(file), "a", "typing"), "ab", "typing")
    assert draft.undo() and draft.document.text == SIEGE


def test_unsaved_work_comes_back_and_the_file_is_untouched(file):
    retitled(Draft.open(file), "Unsaved").close()
    again = Draft.open(file)
    assert again.is_recovered and again.document.get("title") == "Unsaved" and file.read_text() == SIEGE
    again.save()
    assert not list(drafts.all_kept()) and "# working title" in file.read_text()


def test_a_change_on_disk_is_noticed_even_after_a_kill(file):
    retitled(Draft.open(file), "Unsaved").close()
    file.write_text(SIEGE + "# more\n")
    assert Draft.open(file).on_disk


def test_two_editors_do_not_write_over_each_others_work(file):
    with closing(retitled(Draft.open(file), "First")), pytest.raises(StarclashError, match="another editor"):
        retitled(Draft.open(file), "Second")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_saved_as_utf_8_and_keeps_its_line_ends(file, encoding):
    text = f"# Zoë’s\n{SIEGE}".replace("\n", "\r\n")
    file.write_bytes(text.encode(encoding))
    retitled(Draft.open(file), "€5").save()
    assert file.read_bytes() == text.replace("'The siege'", '"€5"').encode()


def test_saving_keeps_a_files_permissions_and_spares_a_read_only_one(file):
    file.chmod(0o600)
    retitled(draft := Draft.open(file), "New").save()
    assert file.stat().st_mode & 0o777 == 0o600
    file.chmod(0o444)
    with pytest.raises(StarclashError, match="read-only"):
        retitled(draft, "Newer").save()


def test_a_file_that_is_deleted_becomes_unsaved_work(file):
    draft = Draft.open(file)
    file.unlink()
    assert draft.notice_any_loss() and draft.has_unsaved_work and drafts.kept_for(file).text == SIEGE


def test_the_sample_of_a_draft_still_opens(home):
    shutil.copytree(ROOT / "tests" / "storage" / "samples" / "v1-drafts", home / "drafts")
    (kept,) = drafts.all_kept()
    assert (kept.path, kept.text, kept.is_named) == ("/scenarios/siege.toml", 'title = "The siege"\n', True)


def test_a_built_in_scenario_opens_as_a_copy(file):
    draft = opened("problems:bait", print)
    assert not draft.is_named and draft.path == file.with_name("bait.toml") and not Sketch(draft.document).mistakes


def test_a_built_pack_is_copied_to_a_new_folder(file):
    notes = []
    pack = opened("stratagems", notes.append)
    assert len(pack.members()) == 6 and pack.folder == file.with_name("my-stratagems") and "copied" in notes[0]


@pytest.mark.parametrize("name", ["game.clash", "game.toml"])
def test_any_cycle_of_a_finished_game_opens(file, name):
    game = played(systems=4, seed=3)
    starclash.save(game, name)
    draft = opened(name, print, 5)
    assert Sketch(draft.document).snapshot.game.position.units == game.at(5).position.units and not draft.is_named


def test_an_open_game_keeps_its_secrets(file):
    write_snapshot(Snapshot(played(5, systems=6, seed=3)), file.with_name("open.clash"))
    with pytest.raises(StarclashError, match="only a finished game"):
        opened("open.clash", print)


@pytest.fixture
def pack(tmp_path):
    pack = PackDraft(tmp_path / "mine")
    for name in ("one", "two", "three"):
        pack.add(name, Document.parse(SIEGE))
    pack.index.save()
    return pack


def names_in(pack):
    return [member.name for member in pack.members()]


def test_a_pack_is_built_in_the_order_that_was_set(pack):
    assert pack.move(2, -1) == 1
    pack.index.save()
    assert [entry.name for entry in pack.built().entries] == ["one", "three", "two"]


def test_a_removal_is_undone_and_redone_with_its_file(pack):
    pack.remove(pack.members()[1])
    assert (pack.folder / "removed" / "two.toml").read_text() == SIEGE and names_in(pack) == ["one", "three"]
    assert pack.undo_removal() and pack.index.undo() and not pack.undo_removal()
    assert [member.trouble for member in pack.members()] == ["", "", ""]
    assert pack.index.redo() and pack.redo_removal() and names_in(pack) == ["one", "three"]


def test_a_pack_is_not_built_with_a_solution_that_fails(pack):
    (pack.folder / "two.toml").write_text(SOLVED.replace("30 B A", "1 B A"))
    with pytest.raises(StarclashError, match="solution of two no longer wins"):
        pack.built()


@pytest.mark.parametrize(("name", "cause"), [("ONE", "already"), ("pack", "reserved"), ("..", "cannot be")])
def test_adding_replaces_nothing(pack, name, cause):
    with pytest.raises(StarclashError, match=cause):
        pack.add(name, Document.parse(""))


def test_a_pack_is_not_built_without_work_that_is_unsaved(pack):
    retitled(Draft.open(pack.folder / "two.toml"), "Unsaved").close()
    with pytest.raises(StarclashError, match="two has unsaved work"):
        pack.built()


def test_a_copy_is_named_for_all_of_its_scenarios_name(file):
    (file.parent / "rim-1.1").mkdir()
    file.rename(file.parent / "rim-1.1" / "siege-2.5.toml")
    (file.parent / "rim-1.1.clashpack").write_bytes(PackDraft(file.parent / "rim-1.1").built().encode())
    assert opened("rim-1.1.clashpack:siege-2.5", print).path.name == "siege-2-5.toml"
    assert opened("rim-1.2/", print).product.name == "rim-1.2.clashpack"
