"""Cycles that pass without the player: advancing until needed, and a deputy in command. Also hints."""

from typing import Protocol

from ..engine.orders import shorthand
from ..engine.view import system_names
from ..match.answer import Answer, consult_meanwhile
from ..plugins import discovery
from ..plugins.faults import Fault
from ..plugins.player import Player
from ..plugins.seating import Seating
from ..plugins.sources import Entry
from ..staff.attention import LONGEST_ADVANCE, needs_attention
from ..staff.desk import Desk, carried_over
from ..staff.estimate import beyond_doubt
from ..text import plural
from . import dialogs
from .clerk import Clerk
from .console import Draw
from .ink import Ink, Line, Span, marked, offer

_PACE = 0.1  # seconds that each cycle stays on show
_WATCHED_PACE = 0.7  # slow enough to take command back in time


class Autopilot(Protocol):
    status: Line

    def plays(self, clerk: Clerk, draw: Draw) -> bool:
        """Commits this cycle's orders, or returns False to give the player the bridge again."""

    def dismiss(self, clerk: Clerk) -> None: ...


class Advance:
    status: Line = marked("Advancing. `Any key` stops.")

    def __init__(self) -> None:
        self._cycles = 0

    def plays(self, clerk: Clerk, draw: Draw) -> bool:
        scene = clerk.scene
        if self._cycles:
            quiet = f"{plural(self._cycles, 'cycle')} went by quietly." if self._cycles >= LONGEST_ADVANCE else None
            if reason := needs_attention(scene.view, scene.desk, scene.board) or quiet:
                clerk.message = [Span(reason, Ink.TITLE)]
                return False
            if clerk.console.ask(draw, seconds=_PACE):
                return False
        self._cycles += 1
        clerk.commit()
        return True

    def dismiss(self, clerk: Clerk) -> None:
        pass


class Deputy:
    def __init__(self, clerk: Clerk, entry: Entry, seating: Seating, watched: bool) -> None:
        self.status: Line = [Span(entry.name, Ink.TITLE), *marked(" is in command. `Any key` takes it back.")]
        self._player = Seating(time_limit=seating.time_limit).player(entry)
        self._standing = clerk.scene.desk.standing  # set aside until the player is back
        self._memory: str | None = None
        self._watched = watched

    def plays(self, clerk: Clerk, draw: Draw) -> bool:
        pace = _WATCHED_PACE if self._watched and not beyond_doubt(clerk.scene.view) else _PACE
        if clerk.console.ask(draw, seconds=pace) or not (answer := _think(clerk, self._player, self._memory, draw)):
            return False
        self._memory = answer.memory
        clerk.table.note_aid(clerk.side, "deputy")
        clerk.write(Desk(answer.orders, done=True))
        return True

    def dismiss(self, clerk: Clerk) -> None:
        self._player.close()
        scene = clerk.scene
        if self._standing and not scene.desk.standing and not scene.desk.done:
            clerk.write(carried_over(scene.view, Desk(standing=self._standing)))


def give_hint(clerk: Clerk) -> None:
    entry = discovery.adviser()
    player = Seating().player(entry)
    try:
        answer = _think(clerk, player, None, lambda area: clerk.draw(area, [f"Asking {entry.name}…"]))
    finally:
        player.close()
    if answer:
        clerk.table.note_aid(clerk.side, "hint")
        orders = "   ".join(f"`{shorthand(order, system_names(clerk.scene.view))}`" for order in answer.orders)
        text = f"{entry.name} would order: {orders or 'nothing in this cycle.'}\n\n" + "\n".join(answer.notes)
        prompt = offer(("y", "give these orders in place of mine"), ("Esc", "back"))
        if dialogs.read(clerk.console, "HINT", text, prompt) in ("y", "Y"):
            view, desk = clerk.scene.view, clerk.scene.desk
            later = tuple(s for s in desk.strikes if all(s.leaves(view, leg) > view.cycle for leg in s.legs))
            clerk.write(desk._replace(orders=answer.orders, strikes=later))
            clerk.message = marked(f"{plural(len(answer.orders), 'order')} given. `U` undoes.")


def _think(clerk: Clerk, player: Player, memory: str | None, draw: Draw) -> Answer | None:
    """None if a key cuts it short, or the opponent fails."""
    answers: list[Answer | Fault] = []

    def hear(answer: Answer | Fault) -> None:
        answers.append(answer)
        clerk.console.wake()

    consult_meanwhile(player, clerk.scene.view, memory, hear)
    if clerk.console.ask(draw, until=lambda: answers):
        return None
    if isinstance(answers[0], Fault):
        clerk.message = [Span(f"{player.name} {answers[0]}.", Ink.ALERT)]
        return None
    return answers[0]
