"""The club's end of a bot's connection. It puts each of the bot's games to it by the opponent protocol."""

import json
import signal
import sys
from contextlib import suppress
from typing import NoReturn

import msgspec
from msgspec import Raw, Struct

from ...engine.errors import StarclashError
from ...plugins.player import tidy_notes
from ...storage.validate import is_memory
from ...text import sentence
from ...wire.view_messages import PROTOCOL, Message
from .. import limits, requests
from ..clock import in_words
from ..names import ANYONE
from ..replies import GameRow
from .entry import TRY_AGAIN
from .link import Link

_RETRY = 10  # seconds, after which whatever was refused is tried again


class _Hello(Struct, tag="hello"):
    protocol: int


class _Orders(Struct, tag="orders"):
    orders: list[tuple[int, int, int]]
    memory: Raw = Raw(b"null")
    notes: list[str] = []


class _Error(Struct, tag="error"):
    pass


def attend_bot(link: Link, name: str) -> NoReturn:
    """Lines for its owner to read go to stderr."""
    hello = _ask({"type": "hello", "protocol": PROTOCOL})
    if not isinstance(hello, _Hello) or hello.protocol != PROTOCOL:
        raise StarclashError(f"this club speaks protocol {PROTOCOL}: use the same release of starclash")
    _tell(f"{name} is seated, and takes challenges.")
    known: set[int] = set()
    while True:
        nudges = link.personal_nudges
        overview = link.ask(requests.ShowOverview())
        for challenge in overview.challenges:
            if challenge.challenged != ANYONE:
                with suppress(StarclashError):  # it has been withdrawn, or must wait for a game to end
                    link.ask(requests.Accept(challenge.game))
        _tell_news(link, overview.games, known)
        known = {row.game for row in overview.games}
        for row in overview.games:
            if row.your_move:
                _play_a_cycle(link, row.game)
        link.wait(nudges, _RETRY)


def _tell_news(link: Link, games: list[GameRow], known: set[int]) -> None:
    for row in games:
        if row.game not in known:
            _tell(f"Game {row.game}: playing {row.opponent}.")
    for id in sorted(known - {row.game for row in games}):
        row = link.ask(requests.Look(id)).row
        _tell(f"Game {id}: {row.outcome} against {row.opponent}, in cycle {row.cycle}.")


def _play_a_cycle(link: Link, id: int) -> None:
    """Its games take turns, so each view is a whole one, and says which game it is of."""
    state = link.ask(requests.Look(id))
    if not state.view or not state.row.your_move:
        return
    answer = _ask({**state.view, "game": id, "memory": json.loads(state.memory or "null")})
    try:
        if isinstance(answer, _Orders) and is_memory(memory := bytes(answer.memory).decode(errors="replace")):
            log = "\n".join(tidy_notes(answer.notes))
            link.ask(requests.BotsOrders(id, state.row.cycle, answer.orders, None if memory == "null" else memory, log))
        else:
            link.ask(requests.Resign(id, is_a_forfeit=True))
    except StarclashError as refusal:
        _tell(f"Game {id}: {sentence(str(refusal))}")


def _ask(message: Message) -> _Hello | _Orders | _Error:
    """A bot that is late loses its seat, and its clock runs on."""

    def give_up(*_: object) -> NoReturn:
        _tell(f"No answer came within {in_words(limits.BOTS_TIME)}, which is the limit.")
        sys.exit(TRY_AGAIN)

    signal.signal(signal.SIGALRM, give_up)
    signal.alarm(limits.BOTS_TIME)
    print(json.dumps(message), flush=True)
    line = sys.stdin.buffer.readline(limits.REQUEST_SIZE)
    signal.alarm(0)
    if not line.endswith(b"\n"):
        if len(line) < limits.REQUEST_SIZE:
            sys.exit(TRY_AGAIN)
        raise StarclashError(f"the bot's line is over the limit of {limits.REQUEST_SIZE // 1024} KB")
    try:
        answer: _Hello | _Orders | _Error = msgspec.json.decode(line, type=_Hello | _Orders | _Error)
    except (ValueError, RecursionError) as error:
        raise StarclashError(f"the bot's line is not the protocol's: {str(error)[:200]}") from None
    return answer


def _tell(news: str) -> None:
    print(news, file=sys.stderr, flush=True)
