"""Whatever is written reads back the same, and what is said to be kept is kept."""

import os
import unicodedata
from contextlib import closing
from dataclasses import replace

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import starclash
from starclash import Fleet, Order, StarclashError
from starclash.engine.game import begin
from starclash.snapshot.scenario import Hint, Scenario
from starclash.snapshot.seats import LogEntry, OpponentSeat, PersonSeat
from starclash.snapshot.snapshot import Snapshot
from starclash.staff.desk import Desk, Standing, Strike
from starclash.storage import autosave, binary, disk, folders
from starclash.storage.files import read_snapshot, write_snapshot
from starclash.storage.settings import store_setting
from tests.support import A, B, D, course, four_against_one, played

SCRIPTS = ["युद्ध", "ड़", "שּׁ", "e\u0301", "\uf900", "Å\u212b", "\u1112\u1161\u11ab", "a\xa0b", "\ufeffx", "a\u2028b"]


def worded(text, name):
    seats = PersonSeat(), OpponentSeat("original", log=(LogEntry(1, text),))
    game = replace(played(1, systems=3), names=(name, "Savvis"))
    return Snapshot(game, text, seats, Scenario(text, hints=(Hint(text),)))


@pytest.mark.parametrize("ending", [".clash", ".toml"])
@pytest.mark.parametrize("text", SCRIPTS)
def test_text_in_any_script_reads_back_unchanged(tmp_path, ending, text):
    write_snapshot(worded(f"{text}\n{text}", text), path := tmp_path / f"game{ending}")
    assert read_snapshot(path) == worded(f"{text}\n{text}", text)


@pytest.mark.parametrize("ending", [".clash", ".toml"])
@given(text=st.text(st.characters(), max_size=12), name=st.text(st.characters(), max_size=22))
@example(text="\udce9", name="x")
@example(text="x", name=" Ada")
def test_a_game_reads_back_equal_or_is_refused_before_the_old_file_is_touched(tmp_path, ending, text, name):
    (path := tmp_path / f"game{ending}").write_bytes(b"old")
    try:
        write_snapshot(worded(text, name), path)
    except StarclashError:
        assert path.read_bytes() == b"old"
    else:
        assert read_snapshot(path) == worded(text, name)


@pytest.mark.parametrize("ending", [".clash", ".toml"])
def test_plans_and_an_opponents_revision_are_kept(tmp_path, ending):
    desk = Desk(strikes=(Strike(D, 4, (Order(A, D, 2), Order(B, D, 9)), (B,)),), set_aside=(Standing(A, B, 3),))
    snapshot = replace(four_against_one(), seats=(PersonSeat(desk=desk), OpponentSeat("mine", None, "f00d", "beef")))
    write_snapshot(snapshot, path := tmp_path / f"game{ending}")
    assert read_snapshot(path) == snapshot


def test_any_number_of_fleets_that_play_can_lead_to_opens_again():
    game = four_against_one().game
    crowded = game.start._replace(fleets=((Fleet(A, D, 1, 0, 3),) * 25_000, ()))
    snapshot = Snapshot(begin(game.names, 1, game.sector, crowded))
    assert binary.decode(binary.encode(snapshot), "") == snapshot


def test_an_autosave_that_grows_a_cycle_at_a_time_is_the_whole_game():
    encoder = binary.Encoder()
    for game in course(starclash.new_game(4, seed=1), cycles=20):
        assert encoder.encode(Snapshot(game)) == binary.encode(Snapshot(game))


def autosaved(cycles):
    with closing(autosave.Autosave()) as saving:
        saving.write(Snapshot(played(cycles, systems=4)))
    return saving.path


def test_continue_goes_by_when_a_game_was_played_and_passes_over_a_damaged_one():
    first, second, third = map(autosaved, (1, 2, 3))
    os.utime(first, (2**31, 2**31))
    assert autosave.to_continue().path == third
    third.write_bytes(third.read_bytes()[:-5])
    assert autosave.to_continue().path == second


def test_older_autosaves_move_out_of_the_way_and_still_open(cli):
    paths = [autosaved(cycles) for cycles in [1] * 9 + [300] * 6]
    assert {path for path in paths if path.exists()} == {*paths[3:9], *paths[-4:]}
    assert len(folders.listing(folders.older_saves())) == 5 and cli("show", paths[0])[0] == 0


def test_a_draft_that_a_kill_left_is_swept_away_but_one_being_written_is_not(tmp_path):
    drafts = [tmp_path / name for name in (".0123456789ab.part", f".{os.getpid()}-0123456789ab.part", ".mine.part")]
    for draft in drafts:
        draft.touch()
    disk.write(tmp_path / "file", b"x")
    assert [draft.exists() for draft in drafts] == [False, True, True]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "rim").mkdir()
    starclash.save(starclash.new_game(2, seed=1), tmp_path / "one.toml")
    return tmp_path / "rim"


@pytest.mark.parametrize(
    ("stem", "name"),
    [(unicodedata.normalize("NFD", "défi"), "défi"), ("युद्ध", "युद्ध"), ("Ender's war (1)", "Ender-s-war-1")],
)
def test_a_scenarios_file_may_be_named_as_people_and_their_programs_name_files(cli, folder, stem, name):
    (folder.parent / "one.toml").rename(folder / f"{stem}.toml")
    (folder / "pack.toml").write_text(f'scenarios = ["{unicodedata.normalize("NFC", stem)}"]', "utf-8")
    assert cli("convert", folder, "rim (1).clashpack")[0] == 0
    assert f"play rim:{name}" in cli("scenarios", "add", "rim (1).clashpack")[1].replace("'", "")
    assert cli("show", f"rim:{stem}")[0] == 0


def test_two_files_that_would_share_a_name_are_refused(cli, folder):
    for stem in ("last stand", "last-stand"):
        (folder / f"{stem}.toml").write_bytes((folder.parent / "one.toml").read_bytes())
    assert "the same name as last stand.toml" in cli("convert", folder, "rim.clashpack")[2]


def test_a_packs_folder_may_be_dropped_in_and_a_stray_file_is_named(cli, folder, home):
    (home / "scenarios").mkdir(parents=True)
    (folder.parent / "one.toml").rename(folder / "one.toml")
    folder.rename(home / "scenarios" / "outer rim")
    (home / "scenarios" / "stray.toml").touch()
    _, out, error = cli("scenarios")
    assert "outer rim:one" in out and "stray.toml" in error and cli("show", "outer rim:one")[0] == 0


@pytest.mark.parametrize("part", ["a", ' "a b" ', "'.'"])
@pytest.mark.parametrize("line", ["{} = 1", "[{}]", "x = {{ {} = 1 }}"])
def test_a_key_of_great_depth_is_refused_before_it_is_parsed(cli, tmp_path, part, line):
    (tmp_path / "deep.toml").write_text(line.format(".".join([part] * 2000)))
    assert "more than 32 parts" in cli("show", "deep.toml")[2]


def test_changing_a_setting_keeps_the_files_comments(home):
    home.mkdir()
    text = "# Mine.\nTheme = 'green'  # easy on the eye\nmouse = false\n"
    (home / "settings.toml").write_text(text)
    store_setting("theme", "amber")
    assert (home / "settings.toml").read_text() == text.replace("'green'", '"amber"')
