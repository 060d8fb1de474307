"""The course of a game: its start, the resolution of each cycle, and its end."""

import time
from collections.abc import Sequence
from dataclasses import replace

from ...engine.game import Game
from ...match.answer import Answer
from ...match.step import step
from ...plugins.sources import Entry
from ...snapshot.seats import OpponentSeat, PersonSeat, Seat
from ...snapshot.snapshot import Snapshot
from ...staff.desk import Desk
from ..clock import Clock
from ..replies import Kind
from . import ladder
from .club import Club
from .games import ClubSeat, GameHeading, KeptGame
from .members import Member

Commander = Member | Entry

_UNSEEN_ENDINGS = 10


def begin(club: Club, heading: GameHeading, start: Snapshot, commanders: Sequence[Commander]) -> KeptGame:
    """Each side takes its commander's name. There is a clock only between members."""
    first, second = commanders
    game = KeptGame(club, heading, [_club_seat(heading, side, each) for side, each in enumerate(commanders)])
    for seat in game.seats:
        if game.is_between_members:
            seat.seconds_left = Clock.parse(heading.terms.clock).allowance
        seat.take(Desk(), club.uptime.now())
    club.database.put("games", heading)
    seats = _seat(start.seats[0], game.seats[0]), _seat(start.seats[1], game.seats[1])
    game.move_to(replace(start, game=replace(start.game, names=(first.name, second.name)), seats=seats))
    game.store()
    _open_cycle(game)
    return game


def _club_seat(heading: GameHeading, side: int, commander: Commander) -> ClubSeat:
    if isinstance(commander, Member):
        return ClubSeat(heading.id, side, commander.id, commander.name, commander.kind, heading.cycle)
    return ClubSeat(heading.id, side, None, commander.name, Kind.BUILT_IN, heading.cycle)


def _seat(before: Seat, seat: ClubSeat) -> Seat:
    return PersonSeat(aids=before.aids) if seat.kind is Kind.PERSON else OpponentSeat(seat.name)


def take_desk(game: KeptGame, seat: ClubSeat, desk: Desk) -> None:
    """The cycle is resolved in the same transaction as the orders that complete it, and so only ever once."""
    was_done, other = seat.desk.done, game.facing(seat)
    seat.take(desk, game.club.uptime.now())
    if desk.done and game.heading.draw_offered_by == other.side:
        game.heading.draw_offered_by = None  # to play on is to decline
    game.club.aftermath.members.add(seat.member)
    if desk.done != was_done:  # the other side must not learn even when orders are being typed
        game.announce()
    if desk.done and other.desk.done:
        _resolve(game)
    game.store()


def take_answer(game: KeptGame, seat: ClubSeat, cycle: int, answer: Answer) -> None:
    """A program's orders. One that comes late or twice changes nothing."""
    if game.is_over or cycle != game.heading.cycle or seat.desk.done:
        return
    seat.memory, seat.log = answer.memory, answer.text()
    take_desk(game, seat, Desk(answer.orders, done=True))


def _resolve(game: KeptGame) -> None:
    programs = [seat for seat in game.seats if seat.kind is not Kind.PERSON]
    answers = {seat.side: Answer(seat.desk.orders, [], seat.memory, [], seat.log) for seat in programs}
    after, _ = step(game.with_desks(), answers)
    if after.game.outcome:
        _close(game, after)
        return
    game.move_to(after)
    for seat in game.seats:
        if seat.seconds_left is not None:
            seat.seconds_left = Clock.parse(game.heading.terms.clock).for_next_cycle(seat.seconds_left)
        carried_over = after.seats[seat.side].desk if seat.kind is Kind.PERSON else Desk()
        seat.take(carried_over, game.club.uptime.now())
    _open_cycle(game)


def _open_cycle(game: KeptGame) -> None:
    game.announce()
    for seat in game.seats:
        if seat.kind is Kind.BUILT_IN:
            game.club.aftermath.thinking.add(game.heading.id)
        elif game.is_between_members:
            news = f"your move against {game.facing(seat).name}, in cycle {game.heading.cycle} of game {seat.game}"
            game.club.notify(seat.member, news)


def end(game: KeptGame, ended: Game) -> None:
    """Between two resolutions."""
    _close(game, replace(game.snapshot, game=ended))
    game.store()


def _close(game: KeptGame, finished: Snapshot) -> None:
    """Any member may have the file, so a bot's memory is left out of it."""
    heading, outcome = game.heading, finished.game.outcome
    assert outcome
    for side, stored in enumerate(finished.seats):
        if isinstance(stored, OpponentSeat) and game.seats[side].kind is Kind.BOT:
            finished = finished.with_seat(side, replace(stored, memory=None))
    game.move_to(finished)
    heading.winner, heading.reason, heading.ended_at = outcome.winner, outcome.reason, time.time()
    heading.draw_offered_by = None
    for seat in game.seats:
        seat.take(Desk(done=True), game.club.uptime.now())
        seat.memory, seat.log = None, ""
        seat.is_current = seat.kind is Kind.PERSON
    ladder.rate(game)
    for seat in game.seats:
        _forget_old_endings(game.club, seat.member)
    game.announce()
    game.club.aftermath.is_general = True


def _forget_old_endings(club: Club, member: int | None) -> None:
    """Or the first screen of a member who never looks at them would grow without end."""
    sql = """UPDATE seats SET is_current = 0 WHERE member = ?1 AND game IN (
        SELECT game FROM seats INDEXED BY current_seats CROSS JOIN games ON id = game
        WHERE member = ?1 AND is_current AND ended_at IS NOT NULL ORDER BY ended_at DESC LIMIT -1 OFFSET ?2)"""
    club.database.run(sql, member, _UNSEEN_ENDINGS - 1)
