from starclash import LikelyLandings, Order, ThreatBoard, new_game
from starclash.staff.desk import Desk
from starclash.staff.ledger import ALARMS, Arrival, Ledger, SystemVerdict
from tests.support import A, B, C, D, course, sector, star, step


def ledger(game, *orders):
    view = game.view(0)
    board = ThreatBoard(view)
    return Ledger(view, Desk(orders), board, LikelyLandings(view, board))


def frontier(theirs=10):
    return sector(star(0, 1, (40, 0)), star(0, 1, (3, 0)), star(None), star(1, 1, (0, theirs)))


def test_an_even_position_raises_no_alarm():
    assert not [row for row in ledger(new_game(seed=1, fair=True, extra=(5, 5))).rows if row.verdict in ALARMS]


def test_verdicts_follow_the_orders():
    def verdicts(*orders):
        return [row.verdict for row in ledger(frontier(), *orders).rows[C:]]

    assert verdicts() == [SystemVerdict.EMPTY, SystemVerdict.WINNABLE]
    assert verdicts(Order(B, C, 1), Order(A, D, 40)) == [SystemVerdict.SETTLING, SystemVerdict.WINNING]
    assert verdicts(Order(A, D, 2)) == [SystemVerdict.EMPTY, SystemVerdict.TOO_FEW]


def test_a_row_says_what_is_free_and_what_lands_when():
    rows = ledger(frontier(), Order(A, D, 30)).rows
    assert (rows[A].free, rows[D].ours) == (10, Arrival(30, 4))


def test_a_fleet_with_one_place_to_go_is_the_most_urgent_row_until_it_is_met():
    game = sector(star(0, 1, (3, 0)), star(0, 1, (90, 0)), star(1, 1, (0, 1)), star(1, 1, (0, 50)))
    game = step(step(game, theirs=[Order(D, A, 50)])[0])[0]
    first = ledger(game).urgent_first()[0]
    assert (first.system.id, first.verdict, first.likely) == (A, SystemVerdict.FALLING, Arrival(50, 4))
    assert ledger(game, Order(B, A, 80)).rows[A].verdict is SystemVerdict.SAFE


def test_likely_landings_keep_a_secret():
    views = [step(frontier(), theirs=[Order(D, target, 10)])[0].view(0) for target in (A, B)]
    first, second = (LikelyLandings(view).landings for view in views)
    assert first and first == second


def test_likely_landings_come_true_about_as_often_as_they_say():
    cases = []
    for seed in range(900, 906):
        for game in course(new_game(seed=seed, fair=True), ("original", "aggressive"), 30):
            likely, by = LikelyLandings(game.view(1)), game.cycle + 3
            struck = {fleet.destination for fleet in game.position.fleets[0] if fleet.arrives <= by}
            cases += [(likely.chance(system, by), system in struck) for system in range(12)]
    for is_likely in (False, True):
        said, landed = zip(*(case for case in cases if (case[0] > 0.4) == is_likely))
        assert abs(sum(said) - sum(landed)) < 0.15 * len(said)


def test_two_departures_of_which_one_has_landed_are_not_added_up():
    theirs = star(1, 1, (0, 20)), star(1, 1, (0, 1)), star(1, 1, (0, 20))
    game, _ = step(sector(star(0, 1, (25, 0)), star(0), *theirs), theirs=[Order(C, D, 20), Order(4, A, 20)])
    assert len(ThreatBoard(game.view(0)).threats) == 2 and ledger(game).rows[A].risk == 0


def test_what_is_spare_can_leave_and_what_is_short_makes_a_system_safe():
    def threatened(garrison):
        game = sector(star(0, 1, (garrison, 0)), star(0, 1, (90, 0)), star(1, 1, (0, 1)), star(1, 1, (0, 50)))
        return step(step(game, theirs=[Order(D, A, 50)])[0])[0]

    strong, weak = threatened(70), threatened(3)
    spare, short = ledger(strong).rows[A].spare, ledger(weak).rows[A].danger.short
    assert (spare, short) == (23, 44)
    assert [ledger(strong, Order(A, B, n)).rows[A].verdict in ALARMS for n in (spare, spare + 1)] == [False, True]
    assert [ledger(weak, Order(B, A, n)).rows[A].verdict in ALARMS for n in (short, short - 1)] == [False, True]


def test_what_it_takes_to_win_a_system_wins_it():
    needed = ledger(frontier()).rows[D].within_reach
    assert ledger(frontier(), Order(A, D, needed.units)).rows[D].timeline[needed.cycle - 2].odds > 0.9


def test_a_ledger_that_draws_on_an_earlier_one_is_the_same_as_a_fresh_one():
    game, orders = frontier(), (Order(A, D, 30), Order(B, C, 1))
    view = game.view(0)
    board = ThreatBoard(view)
    later = Ledger(view, Desk(orders), board, LikelyLandings(view, board), ledger(game, orders[1]))
    assert later.rows == ledger(game, *orders).rows


def test_a_row_gives_the_cycle_of_the_likeliest_defeat_and_counts_all_of_ours_on_the_way():
    stars = star(0, 1, (2, 0)), star(0, 1, (500, 0)), star(0, 1, (500, 0)), star(1, 1, (0, 1))
    view = sector(*stars, fleets=[(1, D, A, 60, 2), (0, B, A, 3, 2), (0, C, A, 9, 3)]).view(0)
    board = ThreatBoard(view)
    row = Ledger(view, Desk(), board, LikelyLandings(view, board)).rows[A]
    assert (row.blow, row.ours, row.later) == (2, (3, 2), 9)
