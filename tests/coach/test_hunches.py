from random import Random

import pytest

from starclash import guess, new_game
from starclash.coach.hunches import Hunches
from starclash.coach.mentor import mentor
from tests.support import A, D, accounts_for, course, sector, star, step


def guesses(views, view, count):
    guesser, rng = Hunches(views, mentor().consider).guesser(view), Random(1)
    return [guesser(rng) for _ in range(count)]


@pytest.mark.parametrize("systems", [2, 5, 9])
def test_every_guess_fits_the_record_however_oddly_the_enemy_plays(systems):
    views = [game.view(systems % 2) for game in course(new_game(systems, seed=systems), ("random", "random"), 10)]
    for view in views:
        for fleets, _ in guesses(views, view, 2):
            assert sum(fleet.units for fleet in fleets) == view.enemy_in_hyperspace and accounts_for(view, fleets)


def test_a_guess_draws_on_no_later_view():
    views = [game.view(0) for game in course(new_game(8, seed=2), ("original", "original"), 12)]
    hunches = Hunches(views, mentor().consider)
    hunches.guesser(views[-1])
    assert [hunches.guesser(views[6])(Random(1))] == guesses(views[:6], views[6], 1)


def test_a_fleet_that_a_scenario_began_with_is_guessed_at_too():
    view = sector(star(0, 1, (1, 0)), star(), star(), star(1, 1, (0, 1)), fleets=[(1, D, A, 6, 3)]).view(0)
    assert all(sum(fleet.units for fleet in fleets) == 6 for fleets, _ in guesses([view], view, 5))


def test_they_find_a_thoughtful_enemys_fleets_far_more_often_than_plain_guesses():
    games = [new_game(10, seed=1, fair=True)]
    for _ in range(12):
        games.append(step(games[-1], *(mentor().orders(games[-1].view(side)) for side in (0, 1)))[0])
    views = [game.view(0) for game in games]

    def found(guessed_at):
        return sum(len(set(fleets) & set(game.position.fleets[1])) for game in games for fleets, _ in guessed_at(game))

    plain = found(lambda game: [guess(game.view(0), Random(seed)) for seed in range(8)])
    assert found(lambda game: guesses(views, game.view(0), 8)) > 1.5 * plain > 0
