"""What a member can see and do in a game of their own."""

from dataclasses import replace

from ...engine.ending import Reason
from ...engine.errors import StarclashError
from ...engine.game import agree_draw, concede
from ...engine.orders import Order
from ...engine.view import garrisons, system_names
from ...match.access import Surrender
from ...match.answer import sifted
from ...match.remote_seats import AIDS, TOLD, vetted
from ...match.surrender import surrender_in
from ...plugins.player import Reply
from ...snapshot.seats import MOPPING_UP, memory_in
from ...staff.estimate import clearly_lost
from ...storage.furthest_cycles import Stake
from ...storage.stored.scenario import StoredScenario
from ...storage.stored.seat import StoredDesk, StoredPlans
from ...storage.validate import is_memory
from ...wire.views import encode_view
from .. import requests
from ..clock import in_words
from ..house_opponents import house_opponents
from ..replies import GameState, Kind
from . import challenges, cycles, daily, ladder, messages
from .club import Club, Visit
from .games import ClubSeat, KeptGame, own_game, own_open_game

_LONGEST_LOG = 10_000  # characters from a bot in one cycle


def look(club: Club, visit: Visit, request: requests.Look) -> GameState:
    game, seat = own_game(club, visit.member, request.game)
    snapshot = game.snapshot
    has_the_view = request.known_cycle == game.heading.cycle and not game.is_over
    is_briefed = request.known_cycle is None and seat.side == game.heading.briefed
    return GameState(
        row=game.row_for(visit.member),
        view=None if has_the_view else encode_view(snapshot.game.view(seat.side), None),
        scenario=StoredScenario.of(snapshot.scenario) if is_briefed else None,
        desk=StoredDesk.of(seat.desk._replace(done=False) if game.is_over else seat.desk),
        plans=StoredPlans.of(seat.desk),
        revision=seat.revision,
        told=snapshot.seats[seat.side].told,
        memory=memory_in(snapshot.seats[seat.side]),
        opponent_is_here=club.is_here(game.facing(seat).member),
        allows_advice=game.allows_advice,
        surrender=_surrender_to(game, seat),
        chat=messages.chat_for(club, seat),
        read_message=seat.read_message,
        seen_cycle=seat.seen_cycle,
        standing=ladder.standing_of(club.member_of(visit)),
        seed=str(snapshot.game.seed) if game.is_over else None,
        daily=daily.played_in(club, game),
        is_offered_a_rematch=game.is_over and challenges.is_rematch_offered(club, seat),
    )


def mark_seen(club: Club, visit: Visit, request: requests.MarkSeen) -> None:
    game, seat = own_game(club, visit.member, request.game)
    seat.seen_cycle = max(seat.seen_cycle, min(request.cycle, game.heading.cycle))
    seat.read_message = max(seat.read_message, min(request.message, messages.last_number(club, seat.game)))
    if game.is_over and request.ending and not game.unread_by(seat):
        seat.is_current = False
    club.database.put("seats", seat)
    club.aftermath.members.add(seat.member)


def hand_in(club: Club, visit: Visit, request: requests.HandIn) -> None:
    game, seat = own_open_game(club, visit.member, request.game)
    if request.cycle != game.heading.cycle:
        raise StarclashError(f"too late: cycle {request.cycle} has been resolved, with the orders that were in")
    if request.revision != seat.revision:
        raise StarclashError("not taken: your orders have just been changed from another connection")
    cycles.take_desk(game, seat, vetted(request.desk.restored(request.plans), game.with_desks(), seat.side))


def bots_orders(club: Club, visit: Visit, request: requests.BotsOrders) -> None:
    game, seat = own_game(club, visit.member, request.game)
    if request.memory is not None and not is_memory(request.memory):
        raise StarclashError("a bot's memory must be JSON, within the protocol's limit")
    view = game.snapshot.game.view(seat.side)
    reply = Reply([Order(*order) for order in request.orders], request.memory, [], request.log[:_LONGEST_LOG])
    cycles.take_answer(game, seat, request.cycle, sifted(reply, garrisons(view), system_names(view)))


def note(club: Club, visit: Visit, request: requests.Note) -> None:
    """Against a built-in opponent an aid costs what it does at home: the rating, or if all is lost, only a win."""
    game, seat = own_open_game(club, visit.member, request.game)
    stored, heading = game.snapshot.seats[seat.side], game.heading
    if request.aid in AIDS and game.allows_advice:
        stored = replace(stored, aids=tuple(sorted({*stored.aids, request.aid})))
        if request.aid != MOPPING_UP and heading.stake is Stake.EVERYTHING:
            heading.stake = Stake.LOSS if clearly_lost(game.snapshot.game.view(seat.side)) else Stake.NOTHING
    if request.told in TOLD:
        stored = replace(stored, told=tuple(sorted({*stored.told, request.told})))
    if stored != game.snapshot.seats[seat.side]:
        game.move_to(game.snapshot.with_seat(seat.side, stored))
        game.store()


def resign(club: Club, visit: Visit, request: requests.Resign) -> None:
    game, seat = own_open_game(club, visit.member, request.game)
    if not game.is_between_members and not game.snapshot.game.turns:
        game.heading.stake = Stake.NOTHING  # as at home
    reason = Reason.FORFEIT if request.is_a_forfeit else Reason.RESIGNATION
    cycles.end(game, concede(game.snapshot.game, seat.side, reason))


def accept_surrender(club: Club, visit: Visit, request: requests.AcceptSurrender) -> None:
    game, seat = own_open_game(club, visit.member, request.game)
    if _surrender_to(game, seat) is not Surrender.OFFERED:
        raise StarclashError("the enemy does not offer to surrender")
    cycles.end(game, concede(game.snapshot.game, 1 - seat.side))


def agree_a_draw(club: Club, visit: Visit, request: requests.AgreeDraw) -> None:
    """An offer stands until the other side takes it, or hands in its next orders."""
    game, seat = own_open_game(club, visit.member, request.game)
    other = game.facing(seat)
    if other.kind is not Kind.PERSON:
        raise StarclashError(f"a program such as {other.name} takes no draws")
    if game.heading.draw_offered_by == other.side:
        cycles.end(game, agree_draw(game.snapshot.game))
    else:
        game.heading.draw_offered_by = seat.side
        game.store()
        game.announce()


def claim_on_time(club: Club, visit: Visit, request: requests.ClaimOnTime) -> None:
    game, seat = own_open_game(club, visit.member, request.game)
    row = game.row_for(visit.member)
    if row.their_seconds_left is None:
        raise StarclashError("this game has no clock")
    if not row.their_move:
        raise StarclashError(f"the orders of {row.opponent} are in")
    if row.their_seconds_left > 0:
        raise StarclashError(f"too soon: {row.opponent} still has {in_words(row.their_seconds_left)}")
    if not row.may_claim:
        raise StarclashError("your own orders must be in before you can claim")
    if not game.snapshot.game.turns:  # they may never have learnt that it had begun
        game.heading.stake = Stake.NOTHING
    cycles.end(game, concede(game.snapshot.game, 1 - seat.side, Reason.FORFEIT))


def forfeit_for_the_removed(club: Club) -> None:
    """Nobody has earned anything by it, so it is not rated."""
    sql = """SELECT game, side FROM members CROSS JOIN seats ON member = members.id JOIN games ON games.id = game
        WHERE is_removed AND is_current AND ended_at IS NULL"""
    for id, side in club.database.run(sql).fetchall():
        game = KeptGame.find(club, id)
        if not game.is_over:  # both of its players may have been removed
            game.heading.stake = Stake.NOTHING
            cycles.end(game, concede(game.snapshot.game, side, Reason.FORFEIT))


def _surrender_to(game: KeptGame, seat: ClubSeat) -> Surrender:
    other = game.facing(seat)
    if other.kind is not Kind.BUILT_IN:
        return Surrender.NEVER
    opponent = house_opponents().named(other.name)
    return surrender_in(game.snapshot, opponent, game.snapshot.game.view(other.side))
