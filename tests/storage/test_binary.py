import errno
import os
import struct
import zlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import starclash
from starclash import StarclashError
from starclash.snapshot.snapshot import Snapshot
from starclash.storage import autosave, binary, saves
from starclash.storage.files import read_snapshot
from starclash.storage.packs import read_pack
from starclash.storage.settings import Settings, load_settings, store_setting
from tests.storage.everything import everything
from tests.support import played

SAMPLES = Path(__file__).parent / "samples"
GOOD = binary.encode(everything())


def sealed(body, version=1):
    packed = msgpack.packb(body)
    return GOOD[:8] + struct.pack(">HII", version, len(packed), zlib.crc32(packed)) + packed


@pytest.mark.parametrize("ending", [".clash", ".toml", ".CLASH"])
@pytest.mark.parametrize("cycles", [0, 9, 300])
def test_a_game_loads_as_it_was_saved(tmp_path, cycles, ending):
    game = played(cycles)
    starclash.save(game, tmp_path / f"game{ending}")
    loaded = starclash.load(tmp_path / f"game{ending}")
    assert loaded == game and [loaded.view(side) for side in (0, 1)] == [game.view(side) for side in (0, 1)]


def test_the_samples_of_every_released_format_still_open_whole():
    """Never rewrite these files: add new ones with each new version."""
    assert read_snapshot(SAMPLES / "v1.clash") == read_snapshot(SAMPLES / "v1.toml") == everything()
    pack = read_pack(SAMPLES / "v1.clashpack")
    assert (pack.title, pack.open(pack.entry("over"))) == ("Samples", everything(conceded=True))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (GOOD[:5], "cut short"),
        (GOOD[:-1], "cut short"),
        (GOOD + b"x", "altered"),
        (GOOD[:99] + bytes([GOOD[99] ^ 1]) + GOOD[100:], "altered"),
        (b'{"json": true}', "other kind of file"),
        ((SAMPLES / "v1.clashpack").read_bytes(), "a scenario pack"),
        (sealed({}, version=2), "newer starclash"),
        (sealed([[[]]]), "damaged"),
        (bytes(16 * 2**20 + 1), "limit is 16 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_with_the_cause(tmp_path, data, cause):
    (tmp_path / "bad.clash").write_bytes(data)
    with pytest.raises(StarclashError, match=f"bad.clash: .*{cause}"):
        starclash.load(tmp_path / "bad.clash")


def test_a_folder_a_pipe_and_a_missing_file_are_refused_at_once(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for name, cause in [("", "folder"), ("pipe", "not an ordinary file"), ("absent", "no such file")]:
        with pytest.raises(StarclashError, match=cause):
            starclash.load(tmp_path / name)


@settings(max_examples=400)
@given(
    st.randoms(use_true_random=False),
    st.sampled_from([None, -1, 2, 25, 2**63, 1.5, "", "../x.py", b"x", [], [0], {}, True]),
)
def test_nonsense_under_a_good_checksum_is_refused_or_harmless(dice, nonsense):
    body = node = msgpack.unpackb(GOOD[18:])
    while True:
        key = dice.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if not node[key] or not isinstance(node[key], list | dict) or dice.random() < 0.15:
            break
        node = node[key]
    node[key] = nonsense
    with suppress(StarclashError):
        game = binary.decode(sealed(body), "a file").game
        assert len(game.view(0).systems) == 4
        starclash.resolve(game, [[], []])


def test_a_full_disk_leaves_the_previous_file_whole(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    starclash.save(played(1), tmp_path / "game.clash")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(StarclashError, match="no space left"):
        starclash.save(played(2), tmp_path / "game.clash")
    assert starclash.load(tmp_path / "game.clash") == played(1) and len(list(tmp_path.iterdir())) == 1


def test_two_running_games_never_share_an_autosave():
    first = autosave.Autosave()
    first.write(Snapshot(played(1)))
    second = autosave.Autosave(resumed=first.path)
    assert second.path != first.path and autosave.to_continue() is None
    first.close()
    assert autosave.to_continue().path == autosave.Autosave(resumed=first.path).path == first.path


def test_numbered_saves_never_replace_each_other():
    assert [saves.save_numbered(everything()).name for _ in range(2)] == ["clash1.clash", "clash2.clash"]


def test_settings_are_remembered_and_a_damaged_file_gives_the_defaults(home):
    store_setting("theme", "amber")
    store_setting("classic", True)
    assert load_settings() == (Settings(theme="amber", classic=True), None)
    (home / "settings.toml").write_text("theme = ")
    restored, notice = load_settings()
    assert restored == Settings() and "is damaged" in notice and (home / "settings.damaged").exists()


def test_one_wrong_setting_leaves_the_others_in_force_and_in_the_file(home):
    home.mkdir()
    (home / "settings.toml").write_text('theme = "plaid"\nMouse = "False"\nsound = 3')
    restored, notice = load_settings()
    assert restored == Settings(mouse=False) and "theme must be one of colour," in notice and "'sound'" in notice
    store_setting("classic", True)
    assert load_settings()[0] == Settings(mouse=False, classic=True) and "plaid" in (home / "settings.toml").read_text()


def test_a_record_that_names_a_third_side_is_refused():
    game = played(1)
    turn = game.turns[0]._replace(events=(starclash.Departed(1, 7, 0, 1),))
    with pytest.raises(StarclashError, match="names a side or a system that is not in the game"):
        binary.decode(binary.encode(Snapshot(replace(game, turns=[turn]))), "x")
