"""A guess may be wrong, but nothing in the public record can prove it so."""

import random
from random import Random

import pytest

from starclash import Order, Simulation, guess, new_game
from starclash.staff.enemy.guessing import LikelyGuesser
from tests.support import A, B, C, D, accounts_for, course, sector, star, step


@pytest.mark.parametrize("seed", range(6))
def test_every_guess_fits_the_record(seed):
    for game in course(new_game(4 + 2 * seed, seed=seed), ("random", "random"), 14):
        view = game.view(seed % 2)
        fleets, productivity = guess(view)
        assert sum(fleet.units for fleet in fleets) == view.enemy_in_hyperspace
        assert all(view.cycle < f.arrives == f.departed + view.travel[f.source][f.destination] for f in fleets)
        assert accounts_for(view, fleets)
        for system, output in zip(view.systems, productivity, strict=True):
            assert output == system.productivity or (system.productivity is None and 1 <= output <= 5)
        Simulation(view, (fleets, productivity))


def test_guesses_cover_every_landing_that_is_still_possible():
    game = sector(star(0, 1, (1, 0)), star(), star(), star(1, 1, (0, 1)), fleets=[(1, D, A, 6, 3)])
    view = game.view(0)
    assert {fleet.destination for _ in range(40) for fleet in guess(view)[0]} == {A, B}


def test_guesses_differ_on_whose_units_landed_when_the_record_does_not_say():
    row = star(0, 1, (1, 0)), star(1, 1, (0, 5)), star(), star(1, 1, (0, 5))
    game, _ = step(sector(*row), theirs=[Order(B, C, 5), Order(D, A, 5)])
    view = game.view(0)
    assert {fleet.source for _ in range(40) for fleet in guess(view)[0]} == {B, D}


def test_the_same_dice_give_the_same_guess():
    view = course(new_game(seed=1), cycles=8)[-1].view(0)
    assert guess(view, random.Random(1)) == guess(view, random.Random(1)) != guess(view, random.Random(2))


@pytest.mark.parametrize("systems", [2, 5, 9])
def test_every_likely_guess_fits_the_record_however_oddly_the_enemy_plays(systems):
    for game in course(new_game(systems, seed=systems), ("random", "random"), 10):
        view = game.view(systems % 2)
        fleets, _ = LikelyGuesser(view)(Random(1))
        assert sum(fleet.units for fleet in fleets) == view.enemy_in_hyperspace and accounts_for(view, fleets)


def test_likely_guesses_find_more_of_a_thoughtful_enemys_fleets_than_plain_ones():
    plain = likely = 0
    for game in course(new_game(10, seed=1, fair=True), ("original", "captain"), 14):
        view, fleets = game.view(0), set(game.position.fleets[1])
        guesser = LikelyGuesser(view)
        plain += sum(len(fleets.intersection(guess(view, Random(seed)).fleets)) for seed in range(8))
        likely += sum(len(fleets.intersection(guesser(Random(seed)).fleets)) for seed in range(8))
    assert likely > 1.3 * plain > 0
