"""Finished games for the service record."""

from dataclasses import replace
from datetime import date, datetime, timedelta

from starclash import new_game
from starclash.coach.career import entries
from starclash.engine.game import concede
from starclash.snapshot.seats import OpponentSeat, PersonSeat
from starclash.snapshot.snapshot import Snapshot
from starclash.storage.furthest_cycles import Stake
from tests.support import ROOT, step

MONDAY = date(2027, 1, 4)
SAMPLES = ROOT / "tests" / "storage" / "samples"


def ended(start, won=True):
    return replace(start, game=concede(step(start.game)[0], int(won)))


def finished(seed=1, opponent="original", won=True, aids=(), fair=True):
    return ended(
        Snapshot(new_game(6, seed=seed, fair=fair), seats=(PersonSeat(aids=aids), OpponentSeat(opponent))), won
    )


def enter(game, moment):
    return entries.enter(game, moment, Stake.EVERYTHING)


def moment(days, hour=12):
    """By the local clock."""
    return (datetime(MONDAY.year, MONDAY.month, MONDAY.day, hour) + timedelta(days)).timestamp()
