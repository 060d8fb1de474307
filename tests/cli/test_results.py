"""A game's result: what `show` tells of it, and which one is the best."""

import json
from dataclasses import replace

import starclash
from starclash.match.duel import Duel
from starclash.match.rehearsal import scripted
from starclash.snapshot.seats import OpponentSeat, PersonSeat
from starclash.snapshot.snapshot import Snapshot
from starclash.storage.files import read_snapshot, write_snapshot
from tests.support import played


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
