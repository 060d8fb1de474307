import json
from dataclasses import replace

import pytest

import starclash
from starclash.match.duel import Duel
from starclash.match.rehearsal import scripted
from starclash.snapshot.seats import OpponentSeat, PersonSeat
from starclash.snapshot.snapshot import Snapshot
from starclash.storage.envelope import PACK, seal
from starclash.storage.files import read_snapshot, write_snapshot
from starclash.storage.packs import entry_of, read_pack
from tests.storage.everything import everything
from tests.support import played, plugin, sector, star


@pytest.fixture
def pack(cli, tmp_path):
    assert cli("scenarios", "new", "mine")[0] == 0
    return tmp_path / "mine"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("play --systems 1", "from 2 to 20"),
        ("play --systems many", "invalid int value"),
        ("play --opponent nobody", "no opponent named"),
        ("play --hotseat --opponent random", "two people"),
        ("play absent.clash", "absent.clash: cannot be read"),
        ("play academy:absent", "has no scenario"),
        ("play acadamy:1", "did you mean academy"),
        ("play academy:1 --seed 3", "set-up is fixed"),
        ("play", "needs a terminal"),
        ("arena original random --games 0", "must be from 1"),
        ("arena original random aggressive --sprt", "exactly two"),
        ("convert academy:1 out.txt", "the ending must be"),
        ("join nonsense", "not a whole invitation"),
        ("host --resume", "none to resume"),
    ],
)
def test_a_mistake_gets_one_plain_message(cli, words, cause):
    status, out, error = cli(*words.split())
    assert status in (1, 2) and not out and cause in error and error.count("\n") == 1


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


def test_show_keeps_the_secrets_of_an_unfinished_game(cli, tmp_path):
    for seats, sides in [((PersonSeat(), OpponentSeat("original")), {"Argol"}), ((PersonSeat(), PersonSeat()), set())]:
        write_snapshot(Snapshot(played(5, seed=987654321), seats=seats), tmp_path / "a.clash")
        out = cli("show", "a.clash", "--json")[1]
        assert {fleet["side"] for fleet in json.loads(out)["fleets"]} == sides and "987654321" not in out


def test_a_friends_result_is_verified_against_the_live_opponent(cli, pack, home, typed, tmp_path):
    cli("scenarios", "add", "mine")
    typed("6 b a", *["done"] * 3, "9 b a", *["done"] * 8)
    assert "A new best: won in cycle 12" in cli("play", "mine:first", "--plain")[1]
    (record,) = (home / "records").iterdir()
    assert "Verified against the live original: won in cycle 12, from mine:first." in cli("show", record)[1]

    start = read_snapshot(pack / "first.toml")
    duel = Duel(start, [scripted(dict(start.scenario.solution)), scripted({1: [starclash.Order(2, 1, 1)]})])
    duel.play(20)
    write_snapshot(replace(start, game=duel.game), tmp_path / "forged.clash")
    status, _, error = cli("show", "forged.clash")
    assert status == 1 and "original gives other orders" in error


def test_a_best_result_belongs_to_the_content_and_the_opponent(cli, pack, typed):
    def resign(*flags):
        typed("resign", "y")
        return cli("play", "mine:first", "--plain", *flags)[1].splitlines()[-1]

    text = (pack / "first.toml").read_text()
    assert resign().startswith("A new best") and resign("--opponent", "random").startswith("A new best")
    (pack / "first.toml").write_text(text.replace("Hold the line", "Another title"))
    assert resign().startswith("Your best")
    (pack / "first.toml").write_text(text.replace("units = 9", "units = 8"))
    assert resign().startswith("A new best")


def test_the_plain_mode_plays_a_whole_game_in_words(cli, typed):
    looks = ["help", "rules", "system b", "range a b", "times", "fleets", "intelligence", "threats", "last", "hint"]
    typed(
        "n",
        "99",
        "5",
        "1",
        "",
        "random",
        *[""] * 5,
        "1 b e",
        "half b d",
        "undo",
        "standing b e",
        "strike c 2 b",
        "orders",
        "scratch 2",
        "99 b a",
        "fly",
        *looks,
        "save Mine",
        "done",
        "advance",
        "deputy original",
    )
    status, out, _ = cli("--plain", "--seed", 12)
    assert status == 0 and "\x1b" not in out and out.endswith(" has no units left.\n")
    for words in [
        "'99' will not do",
        "B Bastion: ours, our home, builds 5",
        "1 Bastion (ours) to Ember (unexplored) arrives cycle 2",
        "Insufficient units",
        "'fly' is not a command",
        "clash1.clash",
    ]:
        assert words in out


def test_an_opponent_cannot_pass_for_a_built_in_one(cli, tmp_path):
    status, _, error = cli("play", "--plain", "--opponent", plugin(tmp_path, name="Original", file="copy"))
    assert status == 1 and "give it another `name`" in error


def test_the_plain_mode_keeps_standing_orders_through_a_deputy(cli, typed):
    typed("standing b c", "deputy original 1", "orders")
    assert "Each cycle" in cli("play", "--plain", "--systems", 3, "--seed", 1)[1].partition("Cycle 2>")[2]


def test_the_plain_mode_lets_the_player_act_on_a_warning(cli, typed, tmp_path):
    starclash.save(sector(star(0, 1, (1, 0)), star(), star(1, 1, (0, 1)), fleets=[(1, 2, 0, 90, 2)]), "raid.clash")
    typed("done")
    out = cli("play", "raid.clash", "--plain")[1]
    assert "Type done again" in out and out.count("Cycle 1>") == 2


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


def test_an_unknown_users_folder_is_just_a_missing_file(cli):
    assert "no such file" in cli("show", "~nobody-at-all/game.clash")[2]


def test_a_check_suggests_the_opponent_that_was_meant(cli, pack):
    (pack / "first.toml").write_text((pack / "first.toml").read_text().replace('"original"', '"orignal"'))
    status, out, error = cli("scenarios", "check", pack)
    assert "no opponent named 'orignal': did you mean original?" in out
    assert status == 1 and "the opponent cannot be found in: first" in error
