"""A game's result as an entry of the service record."""

import hashlib
import time
from dataclasses import replace
from functools import cache

from msgspec import structs

from ...engine.setup import is_mirrored
from ...plugins.discovery import built_in
from ...snapshot.seats import DEPUTY, RETRY, TAKEOVER, OpponentSeat, PersonSeat, Seat
from ...snapshot.snapshot import Snapshot
from ...storage import best_results, service
from ...storage.furthest_cycles import Stake
from ...storage.service import Company, Result, ServedGame
from . import daily


def enter(finished: Snapshot, ended_at: float, stake: Stake = Stake.NOTHING, is_own: bool = True) -> ServedGame:
    """Returns the entry. To enter a game again changes nothing."""
    game = described(finished, ended_at)
    name = f"{game.start}-{_course(finished, game.result)}"
    earlier = service.served_from(game.start)
    if name in earlier:
        return earlier[name]
    if _is_rated(game, stake):
        game = structs.replace(game, rated_as=game.result)
    if is_own and (day := daily.day_of(finished)):
        if DEPUTY not in game.aids and daily.is_on_time(day, game.ended_on):
            game = structs.replace(game, streak_day=day)
        if not any(each.daily for each in earlier.values()):
            held, chances = daily.systems_held(finished.game), daily.chances_in(finished.game)
            game = structs.replace(game, daily=day, held=held, chances=chances)
            daily.keep_result(day, finished)
    if (loss := earlier.get(_given_up(game.start))) and _is_the_end_of(loss, game):
        name = _given_up(game.start)
        game = structs.replace(game, rated_as=Result.LOST, ended_at=loss.ended_at, played_out=True)
    service.write(name, game)
    return game


def enter_given_up(loss: ServedGame, now: float) -> None:
    """The game may still be played out, and then its result takes this entry's place, rated as a loss."""
    if not service.served_from(loss.start):
        loss = structs.replace(loss, ended_at=now, utc_offset=time.localtime(now).tm_gmtoff)
        service.write(_given_up(loss.start), structs.replace(loss, rated_as=Result.LOST, played_out=False))


def described(snapshot: Snapshot, ended_at: float) -> ServedGame:
    """A game that is still open is described as lost."""
    game, side = snapshot.game, snapshot.player_side
    other = snapshot.seats[1 - side]
    winner = game.outcome.winner if game.outcome else 1 - side
    achievement = best_results.achievement_in(game.outcome, game.cycle, snapshot.seats)
    rating = rating_of(other.name) if isinstance(other, OpponentSeat) and not other.origin else None
    return ServedGame(
        version=2,
        ended_at=ended_at,
        utc_offset=time.localtime(ended_at).tm_gmtoff,
        title=snapshot.title,
        company=_company(other),
        opponent=other.name if isinstance(other, OpponentSeat) else game.names[1 - side],
        built_in=rating is not None,
        opponent_rating=rating,
        start=start_of(snapshot),
        first_cycle=game.start.cycle,
        systems=len(game.sector.names),
        fair=is_mirrored(game),
        holdings=(game.start.owners.count(side), game.start.owners.count(1 - side)),
        scenario=snapshot.scenario.identity,
        daily=None,
        aids=snapshot.seats[side].aids,
        result={side: Result.WON, None: Result.DRAWN}.get(winner, Result.LOST),
        cycles=len(game.turns),
        by_surrender=bool(achievement and achievement.by_surrender),
    )


def start_of(snapshot: Snapshot) -> str:
    """The same for every game from one sector and seed, whoever plays it."""
    return best_results.fingerprint(Snapshot(replace(snapshot.game, position=snapshot.game.start)))


def _course(finished: Snapshot, result: Result) -> str:
    orders = [[list(map(tuple, own)) for own in turn.orders] for turn in finished.game.turns]
    return hashlib.sha256(repr([finished.player_side, result, orders]).encode()).hexdigest()[:16]


def _is_rated(game: ServedGame, stake: Stake) -> bool:
    if stake is Stake.LOSS:
        return game.result is Result.LOST
    return stake is Stake.EVERYTHING and game.cycles > 0


def _given_up(start: str) -> str:
    return f"{start}-given-up"


def _is_the_end_of(loss: ServedGame, game: ServedGame) -> bool:
    aids_since = set(game.aids) - set(loss.aids)
    return not loss.played_out and game.opponent == loss.opponent and not aids_since & {RETRY, TAKEOVER}


@cache
def rating_of(label: str) -> int | None:
    """Only a built-in opponent has one that counts, and only with no options."""
    entry = built_in().named(label)
    return entry.rating if entry else None


def _company(other: Seat) -> Company:
    if isinstance(other, OpponentSeat):
        return Company.OPPONENT
    return Company.KEYBOARD if isinstance(other, PersonSeat) else Company.NETWORK
