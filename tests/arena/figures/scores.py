"""A pairing, from its first entrant's score in each game."""

from starclash.arena.figures.standings import Pairing
from starclash.arena.games.result import Result
from starclash.arena.games.schedule import Fixture


def pairing(scores):
    tally = Pairing()
    for number, score in enumerate(scores):
        tally.add(Result(Fixture(0, 1, number), {1: 0, 0: 1, 0.5: None}[score], False, 1, ()))
    return tally
