import starclash
from starclash.storage.files import write_snapshot
from tests.storage.everything import everything
from tests.support import played


def test_a_save_goes_to_text_and_back_byte_for_byte_and_nothing_is_overwritten_unasked(cli, tmp_path):
    write_snapshot(everything(), tmp_path / "a.clash")
    assert cli("convert", "a.clash", "b.TOML")[0] == cli("convert", "b.TOML", "c.clash")[0] == 0
    assert (tmp_path / "a.clash").read_bytes() == (tmp_path / "c.clash").read_bytes()
    assert (
        "--force" in cli("convert", "a.clash", "c.clash")[2] and cli("convert", "a.clash", "c.clash", "--force")[0] == 0
    )


def test_a_position_can_be_edited_once_its_history_is_dropped(cli, tmp_path):
    starclash.save(game := played(7), tmp_path / "a.toml")
    (tmp_path / "a.toml").write_text(
        (tmp_path / "a.toml").read_text().replace("productivity = ", "productivity = 1", 1)
    )
    assert cli("convert", "a.toml", "b.clash")[0] == 1 and cli("convert", "--position", "a.toml", "b.clash")[0] == 0
    edited = starclash.load(tmp_path / "b.clash")
    assert not edited.turns and edited.position.fleets == game.position.fleets and edited.position.productivity[0] > 10


def test_writing_a_pack_among_other_sources_warns_of_them(cli, pack):
    assert "also holds first.toml" in cli("convert", "academy", pack, "--force")[2]


def test_numbers_at_the_limits_are_refused_or_kept(cli, tmp_path):
    starclash.save(starclash.new_game(2, seed=1), "start.toml")
    text = (tmp_path / "start.toml").read_text()
    (tmp_path / "huge.toml").write_text(f'{text}\n[[hints]]\ntext = "x"\nfirst = {10**20}\n')
    assert "hints[1].first: is far too large" in cli("convert", "huge.toml", "huge.clash")[2]
    (tmp_path / "late.toml").write_text("cycle = 999999\n" + text.replace("cycle = 1\n", ""))
    starclash.save(starclash.resolve(starclash.load("late.toml"), [[], []])[0], "late.clash")
    assert starclash.load("late.clash").cycle == 10**6
