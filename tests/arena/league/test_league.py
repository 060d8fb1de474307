"""A folder plays only what it lacks."""

import pytest

from starclash.storage.files import read_snapshot
from tests.support import plugin

pytestmark = pytest.mark.usefixtures("few_draws", "no_pages")

RAID = "return [Order(view.my_home, view.enemy_home, 9)] if view.systems[view.my_home].my_units > 9 else []"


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
