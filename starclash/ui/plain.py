"""The plain mode: the whole game as scrolling lines and typed commands."""

import sys
import threading
from collections.abc import Callable
from contextlib import closing

from ..engine.errors import StarclashError
from ..engine.view import outcome_of
from ..match.answer import consult
from ..match.match import Match
from ..match.table import Link, Table, unseen
from ..plugins import discovery
from ..plugins.faults import Fault
from ..plugins.seating import Seating
from ..plugins.sources import Entry
from ..staff.attention import LONGEST_ADVANCE, needs_attention
from ..staff.desk import Desk, carried_over
from ..staff.forecast import home_danger
from ..text import printable
from . import plain_displays as displays
from .plain_commands import Commands
from .scene import Scene
from .verdict import keep_record
from .wording import danger_text, ending, sentence

_CURTAIN = 60  # blank lines between two players


class Quit(Exception):
    """The player has typed quit, or the input has run out."""


def say(*lines: str) -> None:
    for line in lines:
        print(printable(line), flush=True)


def ask(prompt: str) -> str:
    try:
        return input(printable(prompt) + (" " if sys.stdin.isatty() else "\n")).strip().lstrip("\ufeff")
    except EOFError:
        raise Quit from None


def choose_opponent(question: str) -> Entry:
    say(question, *(f"{entry.name}: {entry.summary}" for entry in discovery.catalogue().entries))
    while True:
        try:
            return discovery.by_name(ask("Opponent?") or "original")
        except StarclashError as error:
            say(sentence(str(error)))


class PlainSession:
    def __init__(self, seating: Seating, aids: bool) -> None:
        self._seating, self._aids = seating, aids
        self._changed = threading.Event()
        self._heard: object = None  # the last message shown
        self._warned: Scene | None = None  # of danger to the home

    def wake(self, *_: object) -> None:
        self._changed.set()

    def wait(self, until: Callable[[], object]) -> None:
        while not until():
            self._changed.wait(1)
            self._changed.clear()

    def run(
        self,
        table: Table,
        link: Link | None = None,
        trouble: Callable[[], str | None] = lambda: None,
        deputy: Entry | None = None,
    ) -> None:
        self._table, self._link, self._trouble = table, link, trouble
        first = table.humans[0]
        say(*filter(None, [table.scenario.briefing.strip()]), "Type help for the commands.")
        if deputy:
            self._delegate(first, deputy, None)
        while not (outcome := outcome_of(table.view(first))):
            if (side := next((side for side in table.humans if not table.desk(side).done), None)) is None:
                self._await_enemy(first)
            else:
                self._take_cycle(side)
        scene = self._scene(first)
        say(
            *displays.last_resolution(scene),
            *displays.report(scene.view),
            ending(outcome, scene.view.names, scene.view.goal),
        )
        say(*filter(None, [keep_record(table.snapshot)]))

    def _scene(self, side: int) -> Scene:
        return Scene(self._table.view(side), self._table.desk(side), self._aids, self._table.scenario.hints)

    def _take_cycle(self, side: int) -> None:
        scene = self._scene(side)
        commands, hint = Commands(self._table, scene, self._link), ""
        if len(self._table.humans) > 1:
            ask("\n" * _CURTAIN + f"{scene.view.names[side]}, press Enter when you are alone.")
        say("", *(displays.last_resolution(scene) if scene.view.events else []), *displays.report(scene.view))
        while not scene.desk.done and self._table.view(side) is scene.view:
            if hint != (hint := scene.hint()) and hint:
                say(f"Hint: {hint.replace('`', '')}")
            self._news()
            try:
                if line := ask(f"Cycle {scene.view.cycle}>"):
                    self._obey(commands, line)
            except StarclashError as error:
                say(sentence(str(error)))

    def _obey(self, commands: Commands, line: str) -> None:
        scene, side = commands.scene, commands.scene.view.side
        match line.lower().split():
            case ["quit"]:
                raise Quit
            case ["resign"]:
                if ask("Resign, and lose the game? (y/n)").lower() in ("y", "yes"):
                    self._table.resign(side)
                    self.wait(lambda: outcome_of(self._table.view(side)))
            case ["done"]:
                danger = scene.aids and home_danger(scene.view, scene.desk, scene.board)
                if danger and self._warned is not scene:
                    self._warned = scene
                    say(f"{danger_text(*danger)} Type done again to end the cycle.")
                else:
                    commands.hand_in(scene.desk._replace(done=True))
            case ["advance"] if scene.aids and len(self._table.humans) == 1:
                self._advance(side)
            case ["deputy", *words] if scene.aids and len(self._table.humans) == 1:
                cycles = int(words.pop()) if words and words[-1].isdecimal() else None
                self._delegate(side, discovery.by_name(" ".join(words)) if words else discovery.adviser(), cycles)
            case _:
                say(*commands.obey(line))

    def _advance(self, side: int) -> None:
        for _ in range(LONGEST_ADVANCE):
            self._commit(side, self._table.desk(side))
            scene = self._scene(side)
            if outcome_of(scene.view) or needs_attention(scene.view, scene.desk, scene.board):
                return

    def _delegate(self, side: int, entry: Entry, cycles: int | None) -> None:
        table, memory, standing = self._table, None, self._table.desk(side).standing
        last = None if cycles is None else table.view(side).cycle + cycles
        with closing(Seating(time_limit=self._seating.time_limit).player(entry)) as player:
            while not outcome_of(view := table.view(side)) and view.cycle != last:
                try:
                    answer = consult(player, view, memory)
                except Fault as fault:
                    say(f"{entry.name} {fault}. You are in command.", fault.detail)
                    break
                memory = answer.memory
                table.note_aid(side, "deputy")
                self._commit(side, table.desk(side) if table.desk(side).done else Desk(answer.orders), view.cycle)
        if standing and not table.desk(side).standing:
            table.write(side, view.cycle, carried_over(view, Desk(standing=standing)))

    def _commit(self, side: int, desk: Desk, cycle: int | None = None) -> None:
        self._table.write(side, cycle or self._table.view(side).cycle, desk._replace(done=True))
        while self._table.desk(side).done and not outcome_of(self._table.view(side)):
            self._await_enemy(side)

    def _await_enemy(self, side: int) -> None:
        table, link = self._table, self._link
        faults, trouble = table.faults if isinstance(table, Match) else {}, link and link.trouble
        self._news()
        self.wait(
            lambda: (
                faults
                or not table.desk(side).done
                or outcome_of(table.view(side))
                or (link and link.trouble != trouble)
            )
        )
        if faults and isinstance(table, Match):
            seat, fault = next(iter(faults.items()))
            say(f"The opponent {fault}. Nothing is lost.", fault.detail)
            while (choice := ask("retry, another or quit?").lower()) not in ("retry", "another", "quit"):
                pass
            if choice == "quit":
                raise Quit
            if choice == "retry":
                table.retry(seat)
            else:
                table.seat(seat, self._seating.player(choose_opponent("Who shall take over?")))

    def _news(self) -> None:
        link = self._link
        say(*filter(None, [link.trouble if link else None, self._trouble()]))
        for message in unseen(link.messages, self._heard) if link else []:
            say(f"Message: {message[1]}")
            self._heard = message
