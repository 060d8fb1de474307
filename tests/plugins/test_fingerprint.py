"""A save and a result know which opponent they were played against."""

import json
from dataclasses import replace

import starclash
from starclash import Order
from starclash.storage import autosave
from starclash.storage.files import read_snapshot, write_snapshot
from tests.support import plugin


def test_a_save_does_not_go_on_against_a_namesake_unasked_and_tells_of_an_edit(cli, typed, home, tmp_path):
    installed, other = plugin(home / "opponents"), plugin(tmp_path / "dev", "return None")
    typed("done")
    cli("play", "--plain", "--opponent", other)
    typed("y", "quit")
    assert "is not the same mine" in cli("--plain")[1] and autosave.to_continue().heading.cycle == 2
    typed("y", "mine", "done")
    cli("--plain")
    installed.write_text(installed.read_text() + "# edited\n")
    typed("y")
    assert "mine has changed since this game was saved" in cli("--plain")[1]


def test_a_result_against_another_revision_is_neither_verified_nor_called_false(cli, typed, home):
    typed("12 a s", "done", "done")
    cli("play", "academy:first-move", "--plain")
    result = read_snapshot(next((home / "records").iterdir()))
    assert result.seats[1].revision == "1"
    for revision, status, verified in [("1", 1, False), ("0", 0, None)]:
        other_orders = starclash.resolve(starclash.engine.game.opening(result.game), [[], [Order(1, 0, 1)]])[0]
        forged = replace(result, game=starclash.engine.game.concede(other_orders, 0))
        write_snapshot(forged.with_seat(1, replace(result.seats[1], revision=revision)), path := home / "other.clash")
        got, out, error = cli("show", path, "--json")
        assert (got, json.loads(out)["verified"]) == (status, verified)
    assert "against revision 0 of" in error
