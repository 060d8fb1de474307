from random import Random

import pytest

from starclash import guess, new_game
from starclash.coach.review.enemy_fleets import EnemyFleets
from starclash.coach.review.mentor import mentor
from tests.support import A, D, accounts_for, course, sector, star, step


def guesses(views, view, count):
    guesser, rng = EnemyFleets(views, mentor().consider).blend(view).guess, Random(1)
    return [guesser(rng) for _ in range(count)]


@pytest.mark.parametrize("systems", [2, 5, 9])
def test_every_guess_fits_the_record_however_oddly_the_enemy_plays(systems):
    views = [game.view(systems % 2) for game in course(new_game(systems, seed=systems), ("random", "random"), 10)]
    for view in views:
        for fleets, _ in guesses(views, view, 2):
            assert sum(fleet.units for fleet in fleets) == view.enemy_in_hyperspace and accounts_for(view, fleets)


def test_a_guess_draws_on_no_later_view():
    views = [game.view(0) for game in course(new_game(8, seed=2), ("original", "original"), 12)]
    enemy_fleets = EnemyFleets(views, mentor().consider)
    enemy_fleets.blend(views[-1])
    blend, at_the_time = enemy_fleets.blend(views[6]), EnemyFleets(views[:6], mentor().consider).blend(views[6])
    assert blend.guess(Random(1)) == at_the_time.guess(Random(1)) and blend.mentors_share == at_the_time.mentors_share


def test_a_fleet_that_a_scenario_began_with_is_guessed_at_too():
    view = sector(star(0, 1, (1, 0)), star(), star(), star(1, 1, (0, 1)), fleets=[(1, D, A, 6, 3)]).view(0)
    assert all(sum(fleet.units for fleet in fleets) == 6 for fleets, _ in guesses([view], view, 5))


def mentors_game(cycles):
    games = [new_game(10, seed=1, fair=True)]
    for _ in range(cycles):
        games.append(step(games[-1], *(mentor().orders(games[-1].view(side)) for side in (0, 1)))[0])
    return games


def test_the_mentor_is_trusted_about_an_enemy_that_plays_like_it_and_not_about_one_that_does_not():
    def mentors_share(games):
        views = [game.view(0) for game in games]
        return EnemyFleets(views, mentor().consider).blend(views[-1]).mentors_share

    aggressives = course(new_game(10, seed=1, fair=True), ("original", "aggressive"), 16)
    assert mentors_share(aggressives[:1]) == 0.5
    assert mentors_share(aggressives) < 0.4 and mentors_share(mentors_game(16)) > 0.7


def test_they_find_a_thoughtful_enemys_fleets_far_more_often_than_plain_guesses():
    games = mentors_game(12)
    views = [game.view(0) for game in games]

    def found(guessed_at):
        return sum(len(set(fleets) & set(game.position.fleets[1])) for game in games for fleets, _ in guessed_at(game))

    plain = found(lambda game: [guess(game.view(0), Random(seed)) for seed in range(8)])
    assert found(lambda game: guesses(views, game.view(0), 8)) > 1.5 * plain > 0
