"""The typed commands of the plain mode."""

import re
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace

from ..engine.errors import StarclashError
from ..engine.orders import Order, shorthand
from ..engine.view import Owner, System, system_names
from ..match.answer import consult
from ..match.table import Link, Table
from ..plugins import discovery
from ..plugins.seating import Seating
from ..staff.desk import Desk, Standing, available, free_for_strike, with_order, with_standing
from ..staff.forecast import plan_strike, strike_of
from ..storage.saves import save_numbered
from . import plain_displays as displays
from .help_text import RULES
from .movement import ALL, HALF, units_for
from .scene import Scene
from .screens import dispositions, intelligence
from .wording import ranging

HELP = """12 a b: send 12 units from A to B. Also: all a b, half a b.
done: end the cycle.
report, system A, fleets, times, range A B, last, intelligence: the displays.
orders: list this cycle's orders. scratch N: take one back.
save HEADER, resign, quit, rules, help."""
AIDS_HELP = """undo. threats. hint. advance: go on until something needs you.
strike F a 12 b c: land on F together, with all of A, 12 from B and all of C.
standing a b: send A's output to B each cycle. standing a b 10: send all above 10.
deputy NAME 5: an opponent takes command for 5 cycles, or without a number to the end."""

_ORDER = re.compile(r"(?:move\s+)?([0-9]{1,6}|all|half|=|/)\s*([a-z])\s*([a-z])", re.ASCII)
_LEG = re.compile(r"([0-9]{1,6})?\s*([a-z])", re.ASCII)


class Commands:
    """Each command returns the lines that answer it, or raises StarclashError."""

    def __init__(self, table: Table, scene: Scene, link: Link | None) -> None:
        self.table, self.scene, self.link = table, scene, link
        self._earlier: list[Desk] = []

    def obey(self, line: str) -> list[str]:
        scene, view = self.scene, self.scene.view
        if typed := _ORDER.fullmatch(line.lower()):
            return self._move(*typed.groups())
        if line[:1].isdecimal():
            raise StarclashError("an order is a count, a source and a destination, as in 12 a b")
        word, _, rest = line.partition(" ")
        commands: dict[str, Callable[[], list[str]]] = {
            "help": lambda: [HELP, *[AIDS_HELP] * scene.aids, *["say TEXT: a message."] * bool(self.link)],
            "rules": lambda: [RULES.replace("`", "")],
            "report": lambda: displays.report(view),
            "system": lambda: displays.detail(view, *self._systems(rest, 1)),
            "fleets": lambda: displays.fleets(view),
            "times": lambda: displays.times(view),
            "range": lambda: [displays.spoken(ranging(view, *(system.id for system in self._systems(rest, 2))))],
            "last": lambda: displays.last_resolution(scene),
            "intelligence": lambda: [
                f"Our chance of victory is put at {intelligence.estimate(view)}%, moles permitting."
            ],
            "orders": lambda: displays.orders(scene),
            "scratch": lambda: self._scratch(rest.strip()),
            "save": lambda: self._save(rest.strip()),
            "say": lambda: self._say(rest.strip()),
        }
        if scene.aids:
            commands |= {"undo": self._undo, "threats": lambda: displays.threats(scene), "hint": self._hint}
            commands |= {"strike": lambda: self._strike(rest.strip().lower()), "standing": lambda: self._standing(rest)}
        if not (command := commands.get("help" if word == "?" else word.lower())):
            raise StarclashError(f"{word[:30]!r} is not a command: type help")
        return command()

    def hand_in(self, desk: Desk) -> None:
        self.scene.desk = desk
        self.table.write(self.scene.view.side, self.scene.view.cycle, desk)

    def _write(self, desk: Desk, item: dispositions.Item | None = None) -> list[str]:
        self._earlier.append(self.scene.desk)
        self.hand_in(desk)
        if not item:
            return ["Scratched."]
        return [displays.spoken(dispositions.describe(self.scene.view, desk, item, self.scene.aids)) + "."]

    def _systems(self, text: str, count: int) -> list[System]:
        by_letter = {system.letter: system for system in self.scene.view.systems}
        letters = [word[0] for word in text.upper().split()]
        if len(letters) != count or not all(letter in by_letter for letter in letters):
            raise StarclashError(f"give {'one initial' if count == 1 else 'two initials'} from {' '.join(by_letter)}")
        return [by_letter[letter] for letter in letters]

    def _move(self, count: str, start: str, end: str) -> list[str]:
        view, desk = self.scene.view, self.scene.desk
        source, destination = self._systems(f"{start} {end}", 2)
        units = units_for({"all": ALL, "half": HALF}.get(count, count), max(1, available(view, desk)[source.id]))
        order = Order(source.id, destination.id, units)
        return self._write(with_order(view, desk, order), order)

    def _scratch(self, number: str) -> list[str]:
        if number not in map(str, range(1, len(dispositions.items(self.scene.desk)) + 1)):
            raise StarclashError("give its number in the list of orders")
        return self._write(dispositions.without(self.scene.desk, int(number) - 1))

    def _undo(self) -> list[str]:
        if not self._earlier:
            raise StarclashError("there is nothing to undo in this cycle")
        self.hand_in(self._earlier.pop())
        return ["Undone."]

    def _strike(self, text: str) -> list[str]:
        view, desk = self.scene.view, self.scene.desk
        (target,) = self._systems(text[:1], 1)
        free, units = free_for_strike(view, desk, target.id), {}
        for count, letter in _LEG.findall(text[1:]):
            (source,) = self._systems(letter, 1)
            units[source.id] = int(count or free.get(source.id, 1))
            if units[source.id] > free.get(source.id, 0):
                raise StarclashError(f"{source.name} has {free.get(source.id, 0)} units to spare for that")
        strike = strike_of(plan_strike(view, target.id, units))
        return self._write(desk._replace(strikes=(*desk.strikes, strike)), strike)

    def _standing(self, text: str) -> list[str]:
        words = text.split()
        keep = int(words.pop()) if words and re.fullmatch("[0-9]{1,3}", words[-1]) else None
        source, destination = self._systems(" ".join(words), 2)
        if source.owner is not Owner.ME or source is destination:
            raise StarclashError("a standing order goes from a system of ours to another system")
        order = Standing(source.id, destination.id, keep)
        return self._write(with_standing(self.scene.desk, order), order)

    def _hint(self) -> list[str]:
        view, entry = self.scene.view, discovery.adviser()
        with closing(Seating().player(entry)) as player:
            answer = consult(player, view, None)
        self.table.note_aid(view.side, "hint")
        orders = ", ".join(shorthand(order, system_names(view)) for order in answer.orders)
        return [f"{entry.name} would order: {orders or 'nothing'}.", *answer.notes]

    def _save(self, header: str) -> list[str]:
        if not (snapshot := self.table.snapshot):
            return ["The host keeps this game, and saves it every cycle."]
        return [f"Saved as {save_numbered(replace(snapshot, title=header[:100] or snapshot.title))}"]

    def _say(self, text: str) -> list[str]:
        if not self.link:
            raise StarclashError("there is nobody at another computer")
        self.link.say(text)
        return ["Sent."]
