"""A few decisions of an opponent in one fixed game. They show a change that its files do not."""

import time
from contextlib import closing
from typing import NamedTuple

from ..engine.orders import sift
from ..engine.resolve import resolve
from ..engine.setup import new_game
from ..engine.view import garrisons, system_names
from .digests import digest_of_text
from .faults import PAST_A_LIMIT, Fault
from .file_watch import FileUse
from .isolated import Isolated
from .limits import Limits
from .sources import Entry

_CYCLES = 20
_PATIENCE = 1.0  # seconds, after which a slow opponent is asked no more


class Audition(NamedTuple):
    decisions: list[str]  # a digest of each. There are none if it does not repeat itself
    fault: Fault | None
    file_uses: list[FileUse]


def audition(entry: Entry, limits: Limits) -> Audition:
    """The game is played twice, since decisions that the opponent does not repeat say nothing."""
    file_uses: list[FileUse] = []
    with closing(Isolated(entry, limits, file_uses.append)) as player:
        first, fault = _play(player)
        second = first if fault else _play(player)[0]
    return Audition(first if are_alike(first, second) else [], fault, file_uses)


def are_alike(first: list[str], second: list[str]) -> bool:
    """As far as both go."""
    return all(one == other for one, other in zip(first, second))


def _play(player: Isolated) -> tuple[list[str], Fault | None]:
    game, decisions = new_game(6, depth=1, seed=1983, fair=True), []
    try:
        player.forget()
        player.warm_up()
        deadline = time.monotonic() + _PATIENCE
        while not game.outcome and game.cycle <= _CYCLES and time.monotonic() < deadline:
            view = game.view(0)
            orders, dropped = sift(player.play(view, None).orders, garrisons(view), system_names(view))
            decisions.append(digest_of_text(f"{list(map(tuple, orders))} {len(dropped)}")[:6])
            game, _ = resolve(game, [orders, []])
    except Fault as fault:
        if fault.kind not in PAST_A_LIMIT:
            decisions.append(fault.kind)
        return decisions, fault
    return decisions, None
