"""The short messages that two players leave each other. Nobody else sees them, even when the game is over."""

from ...engine.errors import StarclashError
from ...keys import require_room
from ...match.access import MAX_MESSAGE, ChatLine
from ...text import one_line
from .. import limits, requests
from ..replies import Kind
from .club import Club, Visit
from .games import ClubSeat, own_game

_SHOWN = 100  # the latest


def say(club: Club, visit: Visit, request: requests.Say) -> None:
    game, seat = own_game(club, visit.member, request.game)
    other, text = game.facing(seat), one_line(request.text).strip()
    if other.kind is not Kind.PERSON:
        raise StarclashError(f"a program such as {other.name} reads no messages")
    if not text:
        raise StarclashError("there is nothing to send")
    require_room(text, MAX_MESSAGE)
    said = club.database.value("SELECT count(*) FROM messages WHERE game = ? AND side = ?", seat.game, seat.side)
    if said >= limits.MESSAGES_IN_A_GAME:
        raise StarclashError(f"you have sent {said} messages in this game, which is the limit")
    club.messages.take(seat.member)
    number = last_number(club, seat.game) + 1
    club.database.run("INSERT INTO messages VALUES (?, ?, ?, ?)", seat.game, number, seat.side, text)
    other.is_current = True
    game.store()
    game.announce()


def last_number(club: Club, game: int) -> int:
    return int(club.database.value("SELECT coalesce(max(number), 0) FROM messages WHERE game = ?", game))


def chat_for(club: Club, seat: ClubSeat) -> list[ChatLine]:
    sql = "SELECT number, side, text FROM messages WHERE game = ? ORDER BY number DESC LIMIT ?"
    latest = club.database.run(sql, seat.game, _SHOWN).fetchall()
    return [ChatLine(number, side == seat.side, text) for number, side, text in reversed(latest)]
