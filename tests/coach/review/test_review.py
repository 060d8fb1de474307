import json
from dataclasses import replace

import pytest
from msgspec import structs

from starclash import Goal, Order, StarclashError, load, new_game
from starclash.coach.review.debrief import course_of
from starclash.coach.review.game_review import Review, reviewed
from starclash.coach.review.marking import marked
from starclash.coach.review.mentor import mentor
from starclash.coach.review.problems import nudge, problems_in
from starclash.coach.review.report import OPENING, Account, CycleReport, Part, Report, Verdict
from starclash.coach.review.themes import Theme
from starclash.coach.review.trimming import trimmed
from starclash.coach.review.understudy import is_hard_to_follow_up
from starclash.engine.ending import Aim
from starclash.engine.game import concede
from starclash.match.replay import Replay
from starclash.phrasing.reviews import gist
from starclash.phrasing.story import story
from starclash.snapshot.seats import OpponentSeat, PersonSeat
from starclash.snapshot.snapshot import Snapshot
from starclash.staff.enemy.guessing import LikelyGuesser
from starclash.storage.files import read_snapshot, write_snapshot
from tests.coach.review.comparing import compared, looked_at
from tests.support import A, B, C, D, four_against_one, played, plugin, sector, star, step, thrown_away


@pytest.fixture(scope="module")
def reports():
    return list(Review(Replay(thrown_away()), 0).work())


@pytest.fixture
def report(reports):
    return reports[-1]


@pytest.fixture
def problem(report):
    return problems_in(Replay(thrown_away()), report)[0]


def test_the_emptied_home_is_the_costliest_cycle_and_the_reason_has_the_maps_numbers(report):
    cycle, fault = report.costly()[0]
    assert (cycle.cycle, fault.verdict) == (1, Verdict.BLUNDER) and fault.better != cycle.given
    assert "55" in fault.reason or "60" in fault.reason


def test_the_chart_comes_first_and_a_verdict_before_the_review_is_done(reports):
    assert reports[0].chances == reports[-1].chances and not reports[0].costly()
    assert any(each.costly() for each in reports[:-1])
    progress = [each.progress for each in reports]
    assert progress == sorted(progress) and [each.is_done for each in reports].count(True) == 1


def test_the_debrief_charts_the_same_chances(report):
    assert [moment.chance for moment in course_of(Replay(thrown_away()), 0)] == report.chances


def test_a_report_is_plain_data(report):
    assert Report.decoded(report.encoded()) == report
    with pytest.raises(StarclashError, match="damaged"):
        Report.decoded(report.encoded()[:-9])


def test_the_story_says_where_it_turned_why_and_what_to_work_on(report):
    result, turn, why, lesson = story(report, Replay(thrown_away()))
    fault = report.costly()[0][1]
    assert (
        result.endswith("your home fell in cycle 2.")
        and turn.startswith("It turned in cycle")
        and "your home Aldrin" in turn
    )
    assert fault.error in why and fault.theme.maxim in lesson


def test_a_story_whose_greatest_share_exceeds_its_turn_says_what_went_the_other_way():
    gift = Account(enemy=Part(0.7, "their 9 left"), guessing=Part(-0.2, "it missed"))
    cycles = (
        CycleReport(cycle=1, chance=0.5, after=1, given=(), account=gift),
        CycleReport(cycle=2, chance=1, after=1, given=()),
    )
    why = story(Report(side=1, cycles=cycles, progress=1), Replay(thrown_away()))[2]
    totals = "the enemy's orders gave you 70 points, while guessing took back 20"
    assert why == f"In cycle 1, their 9 left; all told, {totals}."


def test_a_story_that_blames_the_dice_says_what_they_did(report):
    fault = report.costly()[0][1]
    luck = Account(dice=Part(-0.3, "Brenn grew"), guessing=Part(0.1, OPENING))
    cycles = (
        CycleReport(cycle=1, chance=0.5, after=0.1, given=(), cost=0.2, account=luck, fault=fault),
        CycleReport(cycle=2, chance=0.1, after=0.1, given=()),
    )
    why = story(Report(side=0, cycles=cycles, progress=1), Replay(thrown_away()))[2]
    assert why.startswith(f"In cycle 1, {fault.error}; meanwhile Brenn grew; all told, the dice cost you 30 points")
    assert gist(cycles[0]).endswith(": orders -20, dice -30")


def test_a_verdicts_words_stay_as_they_were_first_shown(reports):
    shown = {each.cycles[0].fault.reason for each in reports if each.cycles[0].fault}
    assert len(shown) == 1


def test_the_understudy_objects_to_orders_that_it_would_lose_by():
    view, recklessly = thrown_away().game.at(1).view(0), (Order(A, 4, 60),)
    assert is_hard_to_follow_up(view, (), recklessly, LikelyGuesser(view))
    assert not is_hard_to_follow_up(view, recklessly, (), LikelyGuesser(view))


def test_advice_that_the_understudy_objects_to_is_not_given(monkeypatch):
    monkeypatch.setattr("starclash.coach.review.inquiry.is_hard_to_follow_up", lambda *case: True)
    inquiry = looked_at(thrown_away().game.at(1).view(0), [(A, 4, 60)])
    inquiry.go_further()
    assert inquiry.comparison.cost > 0.1, "other advice is sought"
    inquiry.go_further()
    assert not inquiry.fault and inquiry.comparison.cost == 0


def test_the_mean_cost_is_of_the_open_cycles():
    start = new_game(8, seed=3, fair=True).view(0)
    home = start.systems[start.my_home]
    farthest = max(start.systems, key=lambda system: start.travel[home.id][system.id])
    assert looked_at(start, [(home.id, farthest.id, home.my_units)]).expected_cost > 0.03
    assert looked_at(start, looked_at(start, []).comparison.better).expected_cost == 0
    assert looked_at(four_against_one().game.view(0), []).expected_cost is None


def test_a_gamble_costs_the_same_whether_or_not_it_paid(report):
    unpunished, _ = step(thrown_away(seed=2).game.at(1), [(A, 4, 60)])
    lucky = reviewed(Replay(replace(thrown_away(), game=concede(step(unpunished)[0], 1))), 0).cycles[0]
    assert lucky.fault.verdict is Verdict.BLUNDER and lucky.cost == pytest.approx(report.cycles[0].cost, abs=0.08)
    assert lucky.luck > report.cycles[0].luck


def test_a_judgement_owes_nothing_to_the_enemys_secrets_or_the_games_dice():
    def cost(destination, hidden_output, seed):
        stars = star(0, 9, (60, 0)), star(1, 5, (0, 45)), star(None, hidden_output), star(), star(1, 1, (0, 9))
        game, _ = step(sector(*stars), theirs=[(4, destination, 8)])
        return looked_at(replace(game, seed=seed).view(0), [(A, 4, 69)]).comparison.cost

    assert cost(A, 1, seed=1) == cost(B, 9, seed=2) > 0


def test_a_trifling_change_to_the_mentors_orders_gets_no_verdict():
    view = played(9, ("original", "original"), systems=8, fair=True).view(0)
    best = mentor().orders(view)
    largest = max(best, key=lambda order: order.units)
    nearly = [order._replace(units=order.units - 1) if order is largest else order for order in best]
    assert compared(view, [order for order in nearly if order.units], best).verdict is None


def test_the_better_orders_differ_only_where_it_matters_and_a_joint_strike_stays_whole():
    given = Order(A, B, 5), Order(D, A, 2)
    strike = Order(B, 4, 30), Order(C, 4, 30)
    plan = Order(A, C, 5), *strike, Order(D, B, 2)

    def merits(plans):
        return [(set(strike) <= set(each)) + 0.05 * (plan[0] in each) for each in plans]

    assert sorted(trimmed(given, plan, merits)) == sorted([*given, *strike])


def test_a_costly_cycle_shows_in_a_game_that_is_already_won():
    stars = star(0, 20, (300, 0)), star(1, 3, (0, 60)), star(0, 20, (300, 0)), star(), star(), star(1, 3, (0, 9))
    comparison = looked_at(sector(*stars).view(0), [(A, 4, 300), (C, 5, 1)]).comparison
    assert comparison.is_decided and comparison.weight > comparison.cost


def test_it_heeds_a_scenarios_goal():
    stars = star(0, 9, (90, 0)), star(), star(1, 1, (0, 5)), star(1, 1, (0, 20))
    in_time = [(A, C, 90)]
    assert compared(sector(*stars).view(0), [], in_time).verdict is not Verdict.BLUNDER
    assert compared(sector(*stars, goal=Goal(Aim.TAKE, 0, 3, C)).view(0), [], in_time).verdict is Verdict.BLUNDER


def test_an_unfinished_game_is_not_reviewed():
    with pytest.raises(StarclashError, match="only a finished game"):
        Review(Replay(replace(four_against_one(), game=step(four_against_one().game)[0])), 0)


def test_a_problem_passes_the_better_orders_and_fails_another_blunder(problem, brief_reviews):
    assert marked(problem, problem.fault.better).passed
    for orders in (problem.given, (Order(A, D, 60),)):
        mark = marked(problem, orders)
        assert not mark.passed and "you " in mark.remark
    assert nudge(problem).endswith("Think about the 60 at Aldrin.")


def test_a_pass_says_why_the_ledger_finds_too_few(problem):
    hopeless = (Order(A, B, 7),)
    mark = marked(problem._replace(fault=structs.replace(problem.fault, better=hopeless)), hopeless)
    assert mark.passed and mark.remark.startswith('The ledger says "too few" of Brenn')


def test_a_pass_owns_up_to_an_alarm_that_the_ledger_raises(problem):
    game, _ = step(sector(star(0, 1, (30, 0)), star(1, 2, (0, 2)), star(1, 1, (0, 20))), theirs=[(C, A, 20)])
    bold = (Order(A, B, 31),)
    daily = problem._replace(view=game.view(0), given=None, fault=structs.replace(problem.fault, better=bold))
    mark = marked(daily, bold)
    assert mark.passed and mark.remark.endswith("of Aldrin, but there is more to gain than to lose.")


def test_both_lines_meet_the_enemys_real_orders_and_the_given_one_begins_as_the_game_did(problem):
    game, (given, better) = thrown_away().game, problem.lines
    assert given[0].view == better[0].view == game.at(1).view(0) and given[1].view == game.at(2).view(0)
    assert better[0].orders == problem.fault.better and len(better) > 2
    assert [fleet[:3] for fleet in better[0].unveiled] == list(game.orders(1)[1])


@pytest.fixture
def lost(tmp_path, brief_reviews):
    write_snapshot(thrown_away(), tmp_path / "lost.clash")
    return tmp_path / "lost.clash"


def test_the_command_prints_a_report_or_json_for_either_side(cli, lost):
    status, out, _ = cli("review", lost)
    assert status == 0 and "Cycle 1: a blunder" in out and "The thing to work on" in out
    facts = json.loads(cli("review", lost, "--json")[1])
    assert set(facts) == {"side", "start", "mirrored", "story", "final_chance", "mean_cost", "costliest", "cycles"}
    first = facts["cycles"][0]
    assert set(first) > {"cycle", "chance", "cost", "luck", "verdict", "orders", "better", "reason"}
    assert first["dice"] + first["enemy"] + first["guessing"] == pytest.approx(first["luck"])
    assert (facts["costliest"][0], first["orders"], facts["final_chance"]) == (1, "60 A E", 0)
    assert first["theme"] in list(Theme) and "`" not in first["reason"]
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
