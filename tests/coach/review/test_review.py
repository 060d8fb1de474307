import json
from dataclasses import replace

import pytest

from starclash import Goal, Order, StarclashError, load, new_game
from starclash.coach.review.comparison import Comparison, Verdict
from starclash.coach.review.debrief import course_of
from starclash.coach.review.game_review import Review
from starclash.coach.review.mentor import mentor
from starclash.coach.review.problems import marked, nudge, played_out
from starclash.engine.ending import Aim
from starclash.engine.game import concede
from starclash.match.replay import Replay
from starclash.phrasing.reviews import of_a_cycle
from starclash.snapshot.seats import OpponentSeat, PersonSeat
from starclash.snapshot.snapshot import Snapshot
from starclash.storage.files import read_snapshot, write_snapshot
from tests.support import A, B, C, D, course, four_against_one, played, plugin, sector, star, step, thrown_away


def reviewed(snapshot, side=0):
    review = Review.of(Replay(snapshot), side)
    progress = list(review.work())
    assert progress == sorted(progress) and progress[-1] == 1
    return review


def compared(view, orders, better=None, sittings=4):
    comparison = Comparison(view, tuple(Order(*order) for order in orders), better)
    for _ in range(sittings):
        comparison.deepen()
    return comparison


@pytest.fixture(scope="module")
def review():
    return reviewed(thrown_away())


def test_the_emptied_home_is_the_costliest_cycle_and_the_reason_says_what_falls(review):
    worst = review.costly()[0]
    assert (worst.cycle, worst.verdict) == (1, Verdict.BLUNDER)
    assert worst.reason.text.startswith("Aldrin, your home, falls by cycle") and worst.better != worst.given


def test_the_debrief_charts_the_same_chances(review):
    charted = [moment.chance for moment in course_of(review.views)]
    assert charted == [*(judged.chance for judged in review.cycles), review.final_chance]


def test_an_opening_that_is_worth_more_than_the_chance_is_told_in_full(review):
    missed = review.costly()[0]._replace(chance=0.25, cost=0.25, luck=0.29, weight=0.4)
    assert "from 25% to 29%, and better orders were worth 40 points more." in of_a_cycle(review.views[0], missed)[0]


def test_each_change_in_the_chance_is_split_between_the_orders_and_luck(review):
    following = [*(judged.chance for judged in review.cycles[1:]), review.final_chance]
    assert [judged.chance - judged.cost + judged.luck for judged in review.cycles] == pytest.approx(following)
    assert review.final_chance == 0 and all(0 <= judged.cost <= judged.chance <= 1 for judged in review.cycles)


def test_the_mean_cost_is_of_the_open_cycles_and_is_nothing_for_the_mentors_own_orders():
    start = new_game(8, seed=3, fair=True).view(0)
    home = start.systems[start.my_home]
    farthest = max(start.systems, key=lambda system: start.travel[home.id][system.id])
    won = four_against_one().game.view(0)

    def mean_cost(*cycles):
        review = Review([*(view for view, _ in cycles), start], [orders for _, orders in cycles])
        list(review.work())
        return review.mean_cost

    wasteful = start, (Order(home.id, farthest.id, home.my_units),)
    assert mean_cost(wasteful, (won, mentor().orders(won))) == mean_cost(wasteful) > 0.05
    assert mean_cost((start, Comparison(start, ()).better)) == 0
    assert mean_cost((won, mentor().orders(won))) is None


def test_a_gamble_costs_the_same_whether_or_not_it_paid(review):
    start = thrown_away(seed=2).game.at(1)
    unpunished, _ = step(start, [(A, 4, 60)])
    lucky = reviewed(replace(thrown_away(), game=concede(step(unpunished)[0], 1))).cycles[0]
    assert lucky.verdict is Verdict.BLUNDER and lucky.cost == pytest.approx(review.cycles[0].cost, abs=0.05)
    assert lucky.luck > review.cycles[0].luck


def test_a_judgement_owes_nothing_to_the_enemys_secrets_or_the_games_dice():
    def cost(destination, hidden_output, seed):
        stars = star(0, 9, (60, 0)), star(1, 5, (0, 45)), star(None, hidden_output), star(), star(1, 1, (0, 9))
        game, _ = step(sector(*stars), theirs=[(4, destination, 8)])
        return compared(replace(game, seed=seed).view(0), [(A, 4, 69)], sittings=1).cost

    assert cost(A, 1, seed=1) == cost(B, 9, seed=2) > 0


def test_the_mentors_own_orders_and_a_trifling_change_to_them_get_no_verdict():
    for cycles in (3, 6, 9):
        view = played(cycles, ("original", "original"), systems=8, fair=True).view(0)
        best = Comparison(view, ()).better
        assert compared(view, best).cost == 0
        largest = max(best, key=lambda order: order.units)
        nearly = [order._replace(units=order.units - 1) if order is largest else order for order in best]
        assert compared(view, [order for order in nearly if order.units]).verdict is None


def test_the_better_orders_are_better_than_the_nets_first_thoughts():
    courses = [course(new_game(8, seed=seed, fair=True), ("original", "original"), 10) for seed in range(3)]
    views = [game.view(0) for games in courses for game in games[3:]]
    assert sum(compared(view, mentor().orders(view), sittings=1).expected_cost for view in views) > 0.05


def test_a_costly_cycle_shows_in_a_game_that_is_already_won():
    stars = star(0, 20, (300, 0)), star(1, 3, (0, 60)), star(0, 20, (300, 0)), star(), star(), star(1, 3, (0, 9))
    comparison = compared(sector(*stars).view(0), [(A, 4, 300), (C, 5, 1)])
    assert comparison.is_decided and comparison.weight > comparison.cost


def test_it_heeds_a_scenarios_goal():
    stars = star(0, 9, (90, 0)), star(), star(1, 1, (0, 5)), star(1, 1, (0, 20))
    in_time = (Order(A, C, 90),)
    assert compared(sector(*stars).view(0), [], in_time).verdict is not Verdict.BLUNDER
    assert compared(sector(*stars, goal=Goal(Aim.TAKE, 0, 3, C)).view(0), [], in_time).verdict is Verdict.BLUNDER


def test_an_unfinished_game_is_not_reviewed():
    with pytest.raises(StarclashError, match="only a finished game"):
        Review.of(Replay(replace(four_against_one(), game=step(four_against_one().game)[0])), 0)


def test_a_problem_passes_the_better_orders_and_fails_another_blunder(review):
    view, problem = review.views[0], review.costly()[0]
    assert marked(view, problem, problem.better).passed
    for orders in (problem.given, (Order(A, D, 60),)):
        mark = marked(view, problem, orders)
        assert not mark.passed and mark.cost > 0.1 and "Aldrin" in mark.reason
    assert nudge(view, problem) == "Think again about the 60 at Aldrin."


def test_a_solution_meets_the_enemys_real_orders(review):
    problem = review.costly()[0]
    game = played_out(Replay(thrown_away()), 0, problem).whole.game
    assert game.orders(1) == (problem.better, thrown_away().game.orders(1)[1]) and game.cycle > 2


@pytest.fixture
def lost(tmp_path, brief_reviews):
    write_snapshot(thrown_away(), tmp_path / "lost.clash")
    return tmp_path / "lost.clash"


def test_the_command_prints_a_report_or_json_for_either_side(cli, lost):
    status, out, _ = cli("review", lost)
    assert status == 0 and "Cycle 1: a blunder" in out and "The start" in out
    facts = json.loads(cli("review", lost, "--json")[1])
    assert set(facts) == {"side", "start", "mirrored", "final_chance", "mean_cost", "costliest", "cycles"}
    assert set(facts["cycles"][0]) == {"cycle", "chance", "cost", "luck", "verdict", "orders", "better", "reason"}
    assert (facts["costliest"][0], facts["cycles"][0]["orders"]) == (1, "60 A E")
    assert json.loads(cli("review", lost, "--json", "--side", "Savvis")[1])["cycles"][0]["orders"] == "55 B A"


def test_a_game_is_played_on_from_a_cycle_and_the_file_is_left_alone(cli, typed, lost, home):
    before = lost.read_bytes()
    typed("done", "quit", "y")
    assert cli("play", lost, "--cycle", 1, "--plain", "--trust")[0] == 0
    (autosave,) = (home / "saves").glob("*.clash")
    retry = read_snapshot(autosave)
    assert (retry.game.cycle, retry.game.orders(1)[0], retry.seats[0].aids) == (2, (), ("retry",))
    assert lost.read_bytes() == before


@pytest.mark.parametrize("words", [["play", "--plain", "--cycle", 1], ["review"]])
def test_no_command_takes_an_unfinished_game_back_to_its_secrets(cli, tmp_path, words):
    game, _ = step(four_against_one().game, theirs=[(4, A, 17)])
    write_snapshot(Snapshot(game, seats=(PersonSeat(), OpponentSeat("original"))), tmp_path / "open.clash")
    status, out, err = cli(*words, "open.clash")
    assert status and "only a finished game" in err and not out


def test_a_retried_opponent_remembers_what_it_did_then(cli, typed, home, tmp_path):
    plugin(home / "opponents", "self.memory = [*(self.memory or []), view.cycle]", name="diarist")
    write_snapshot(replace(four_against_one(), seats=(PersonSeat(), OpponentSeat("diarist"))), tmp_path / "a.clash")
    typed("done", "done", "done", "resign", "y")
    cli("play", "a.clash", "--plain", "--trust")
    (finished,) = (path for path in (home / "saves").glob("*.clash") if load(path).outcome)
    typed("done", "quit", "y")
    cli("play", finished, "--cycle", 2, "--plain", "--trust")
    (retry,) = (read_snapshot(path) for path in (home / "saves").glob("*.clash") if not load(path).outcome)
    assert json.loads(retry.seats[1].memory)[:2] == [1, 2] and len(json.loads(retry.seats[1].memory)) <= 3
