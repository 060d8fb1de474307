"""Every number in a hint is true of the position."""

import pytest

from starclash import Order, new_game
from starclash.staff.desk import Desk, Standing, Strike, with_only
from tests.phrasing.hint_reader import SENTENCES, Hint
from tests.support import A, B, C, course, sector, star


def busy_desk(view):
    """An order from the home, and a standing order to it from each other system that is ours and at peace."""
    home = view.systems[view.my_home]
    bases = [system.id for system in view.systems if system.owner is home.owner and not system.enemy_units]
    standing = tuple(Standing(base, home.id, keep=2) for base in bases if base != home.id)
    return Desk((Order(home.id, view.enemy_home, 1),), standing=standing) if home.my_units else Desk()


def test_every_kind_of_sentence_is_true_in_real_games():
    read = set()
    for seed, desk_for in ((2, lambda view: Desk()), (4, busy_desk)):
        for game in course(new_game(8, seed=seed, fair=True), ("aggressive", "original"), 24)[2:-1:2]:
            read.update(Hint(game, desk_for(game.view(0))).check())
    assert read == set(SENTENCES)


def test_a_later_fleet_says_how_few_its_source_has_so_far():
    game = sector(star(0, 1, (40, 0)), star(0, 9, (30, 0)), star(1, 9, (0, 40)))
    hint = Hint(game, Desk())
    assert hint.check() and "from Brenn next cycle (30 there so far)" in hint.text


@pytest.mark.parametrize(("units", "stays"), [(5, True), (15, False)])
def test_a_later_strike_gives_way_only_to_orders_that_take_its_units(units, stays):
    view = sector(star(0, 1, (20, 0)), star(0), star(1, 1, (0, 5))).view(0)
    desk = Desk(strikes=(Strike(C, 5, (Order(A, C, 15),)),))
    assert bool(with_only(view, desk, (Order(A, B, units),)).strikes) is stays
