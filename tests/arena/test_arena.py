import json

import pytest

from starclash.storage.files import read_snapshot

pytestmark = pytest.mark.usefixtures("few_draws", "no_pages")


@pytest.fixture
def arena(cli):
    def run(*words):
        status, out, error = cli("arena", "--json", "--jobs", 1, "--seed", 1, "--systems", 6, *words)
        assert (status, error) == (0, "")
        return json.loads(out)

    return run


def results(summary):
    return summary["cycles"], summary["ratings"], summary["pairings"]


def test_results_depend_on_the_seed_and_not_on_the_jobs(arena):
    words = "original", "aggressive", "random", "--games", 6
    summary = arena(*words)
    assert results(summary) == results(arena(*words, "--jobs", 2)) != results(arena(*words, "--seed", 2))
    assert [(p["a"], p["b"], p["games"]) for p in summary["pairings"]] == [
        ("original", "aggressive", 6),
        ("original", "random", 6),
        ("aggressive", "random", 6),
    ]


def test_each_sector_is_played_from_both_sides_and_extra_systems_follow_the_opponent(arena, tmp_path):
    arena("original", "random", "--games", 2, "--extra", 2, 0, "--out", "kept")
    first, second = map(read_snapshot, sorted((tmp_path / "kept").glob("*.clash")))
    assert first.game.sector == second.game.sector
    assert (first.seats[0].name, first.game.start.owners.count(0)) == ("original", 3)
    assert (second.seats[1].name, second.game.start.owners.count(1)) == ("original", 3)


def test_an_open_game_scores_as_a_draw_and_is_counted_apart(arena):
    summary = arena("random", "--games", 3, "--max-cycles", 2)
    assert summary["cycles"] == 6
    assert summary["pairings"] == [
        {"a": "random", "b": "random#2", "games": 3, "wins": 0, "losses": 0, "draws": 0, "unfinished": 3, "score": 0.5}
    ]


def test_an_interrupted_run_resumes_to_the_same_results(arena, cli, tmp_path):
    arena("original", "aggressive", "--games", 5, "--out", "kept")
    lines = tmp_path / "kept" / "results.jsonl"
    lines.write_bytes(lines.read_bytes()[:-9])
    assert results(arena("original", "aggressive", "--games", 8, "--out", "kept")) == results(
        arena("original", "aggressive", "--games", 8)
    )
    assert len(lines.read_text().splitlines()) == 8
    assert "differs in its systems" in cli("arena", "original", "random", "--out", "kept")[2]


def test_sprt_stops_once_it_is_known(arena):
    summary = arena("random", "original", "--sprt")
    assert summary["sprt"] == "b" and summary["pairings"][0]["games"] < 60
