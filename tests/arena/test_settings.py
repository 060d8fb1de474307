"""The ways of shaping a tournament."""

import pytest

from starclash.storage.files import read_snapshot
from starclash.storage.library import pack_named
from tests.support import plugin

pytestmark = pytest.mark.usefixtures("few_draws", "no_pages")


def test_a_broken_entrant_is_named_and_left_out_but_a_misspelt_one_is_refused(arena, cli, home, tmp_path):
    plugin(home / "opponents", name="wreck", before="1 / 0")
    summary = arena("wreck", "original", plugin(tmp_path, before="import nothing_such"), "random")
    assert [rating["name"] for rating in summary["ratings"]] == ["original", "random"]
    assert "ZeroDivisionError" in summary["left_out"]["wreck"] and "mine.py is left out" in arena.error
    assert cli("arena", "wreck", "random")[0] == cli("arena", "orignal", "random", "aggressive")[0] == 1


def test_a_gauntlet_plays_the_first_against_the_rest(arena):
    pairings = arena("aggressive", "original", "random", "--gauntlet")["pairings"]
    assert [(p["a"], p["b"]) for p in pairings] == [("aggressive", "original"), ("aggressive", "random")]


def test_a_packs_starts_are_played_in_turn_from_both_sides(arena, tmp_path):
    arena("original", "random", "--sectors", "academy", "--out", "league")
    pack, games = pack_named("academy"), map(read_snapshot, sorted((tmp_path / "league").glob("*.clash")))
    starts = [pack.open(entry).game.position for entry in pack.entries]
    expected = [(start, name) for start in starts[:2] for name in ("original", "random")]
    assert [(each.game.start, each.seats[0].name) for each in games] == expected


def test_adjudication_gives_the_same_winners_sooner(arena):
    whole, called = arena("original", "random"), arena("original", "random", "--adjudicate")
    assert called["pairings"] == whole["pairings"] and called["cycles"] < whole["cycles"]
    assert called["adjudicated"] > whole["adjudicated"] == 0


@pytest.mark.parametrize(("bounds", "verdict"), [((0, 50), "high"), ((400, 600), "low")])
def test_an_sprt_takes_bounds(arena, bounds, verdict):
    summary = arena("original", "aggressive", "--bounds", *bounds, "--games", 400, "--adjudicate")
    test = summary["likelihood"]
    assert summary["sprt"] == verdict and abs(test["ratio"]) > test["limit"] and summary["pairings"][0]["games"] < 400


def test_two_players_have_one_difference_and_a_built_in_one_anchors_the_other(arena, tmp_path):
    summary = arena(plugin(tmp_path), "original", "--trust")
    original, mine = summary["ratings"]
    assert summary["difference"]["elo"] == pytest.approx(mine["elo"] - original["elo"])
    assert original["ladder"] == 750 and mine["ladder"] is mine["ladder_low"] is None and mine["bound"] == "high"
