"""A folder plays only what it lacks; and the other ways of shaping a tournament."""

import json

import pytest

from starclash.storage.files import read_snapshot
from starclash.storage.library import pack_named
from tests.support import plugin

RAID = "return [Order(view.my_home, view.enemy_home, 9)] if view.systems[view.my_home].my_units > 9 else []"


@pytest.fixture
def arena(cli):
    def run(*words):
        status, out, run.error = cli("arena", "--json", "--jobs", 1, "--seed", 1, "--systems", 5, "--games", 4, *words)
        assert status == 0, run.error
        return json.loads(out)

    return run


def lines(tmp_path):
    return len((tmp_path / "league" / "results.jsonl").read_text().splitlines())


def wins(summary):
    """Whatever the order of the names."""
    both_ways = [((p["a"], p["b"], p["wins"]), (p["b"], p["a"], p["losses"])) for p in summary["pairings"]]
    return summary["cycles"], {each for pair in both_ways for each in pair}


def test_a_newcomer_plays_only_its_own_games_and_they_are_those_of_a_fresh_run(arena, tmp_path):
    arena("original", "aggressive", "--out", "league")
    joined = arena("original", "aggressive", "random", "--out", "league")
    assert lines(tmp_path) == 12 and wins(joined) == wins(arena("original", "aggressive", "random"))


@pytest.mark.parametrize("games", [3, 4])
def test_the_names_may_come_in_any_order_or_stay_away(arena, tmp_path, games):
    first = arena("original", "aggressive", "random", "--out", "league", "--games", games)
    arena("random", "original", "--out", "league", "--games", games)
    turned = arena("random", "aggressive", "original", "--out", "league", "--games", games)
    assert lines(tmp_path) == 3 * games and wins(turned) == wins(first) and turned["pairings"][0]["a"] == "random"
    more = arena("aggressive", "random", "original", "--out", "league", "--games", 6)
    assert lines(tmp_path) == 18 and wins(more) == wins(arena("original", "aggressive", "random", "--games", 6))
    lost = read_snapshot(tmp_path / more["replays"]["random"])
    assert lost.seats[1 - lost.game.outcome.winner].name == "random"


def test_a_changed_opponent_plays_again_and_its_old_games_are_kept(arena, tmp_path):
    words = "mine.py", "original", "aggressive", "--trust"
    plugin(tmp_path)
    idle = arena(*words, "--out", "league")
    plugin(tmp_path, RAID)
    raiding = arena(*words, "--out", "league")
    assert "mine's mine.py has changed" in arena.error and lines(tmp_path) == 20
    assert wins(idle) != wins(raiding) == wins(arena(*words))
    plugin(tmp_path)
    assert wins(arena(*words, "--out", "league")) == wins(idle) and lines(tmp_path) == 20


def test_a_game_lost_on_time_is_played_again_with_more(arena, tmp_path):
    words = plugin(tmp_path, "time.sleep(0.3)"), "random", "--max-cycles", 1, "--games", 1, "--out", "league"
    scores = [arena(*words, "--time-limit", limit)["pairings"][0]["score"] for limit in (0.05, 0.05, 30, 0.05)]
    assert scores == [0, 0, 0.5, 0.5] and lines(tmp_path) == 2


def test_a_variant_is_a_member_of_its_own(arena, tmp_path):
    words = "random", "--out", "league", "--max-cycles", 2
    arena("captain:greed=1,sight=1", *words)
    arena("captain:sight=1,greed=1.0", "captain", *words)
    assert lines(tmp_path) == 12


def test_a_handicap_keeps_its_order(arena, cli):
    words = "--extra", 1, 0, "--out", "league", "--seed", 1, "--systems", 5
    arena("original", "random", *words)
    assert "keeps its two opponents in their order" in cli("arena", "random", "original", *words)[2]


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
