"""From the text form to a snapshot."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from ..engine.ending import Aim, Goal, Reason
from ..engine.errors import StarclashError
from ..engine.game import CONCESSIONS, Game, agree_draw, begin, concede
from ..engine.luck import SEEDS
from ..engine.orders import Order
from ..engine.position import Fleet, Position
from ..engine.resolve import resolve
from ..engine.sector import MAX_SYSTEMS, MIN_SYSTEMS, SIDES, Sector, TravelTable, initial, travel_table
from ..engine.setup import fresh_seed
from ..snapshot.scenario import HINT_SCREENS, HINT_SYSTEMS, Hint, Scenario
from ..snapshot.seats import DEFAULT_OPPONENT, LogEntry, OpponentSeat, Seat, seat_for
from ..snapshot.snapshot import Snapshot
from ..staff.desk import Desk, Standing, Strike
from .toml_fields import Mistake, Section, parse
from .validate import eclipses_in, flaws, fleet_flaws

_EDITED = "to edit a position, drop its history first: starclash convert --position IN OUT"
_CHECKED_AT_THE_START = ("systems", "goal.system", "goal.cycle")
_ORDER = re.compile(r"\s*([0-9]{1,6})\s*([a-z])\s*([a-z])\s*", re.IGNORECASE | re.ASCII)


class Examined(NamedTuple):
    snapshot: Snapshot  # with a stand-in for whatever is mistaken
    mistakes: list[Mistake]


def from_toml(data: bytes, source: object, tell: Callable[[str], object], history: bool = True) -> Snapshot:
    """Without `history`, the position is taken as it is written, whatever led to it."""
    root = parse(data, source)
    reader = _Reader(root)
    reader.history = reader.history if history else None
    snapshot = reader.checked_snapshot()
    root.finish()
    if reader.history:
        snapshot = replace(snapshot, game=reader.replay(snapshot.game))
    if reader.conceded and history and not snapshot.game.outcome:
        side, reason = reader.conceded
        ended = agree_draw(snapshot.game) if reason is Reason.AGREEMENT else concede(snapshot.game, side, reason)
        snapshot = replace(snapshot, game=ended)
    root.finish()
    for eclipse in eclipses_in(snapshot.game.sector):
        tell(f"{source}: warning: {eclipse.text}")
    return snapshot


def examine(values: Mapping[str, Any]) -> Examined:
    """For a scenario that is still being made, and so is wanted along with its mistakes."""
    root = Section(values, "")
    return Examined(_Reader(root).checked_snapshot(), root.mistakes())


class _Reader:
    def __init__(self, root: Section) -> None:
        self.root = root
        self.side_tables, self.system_tables = root.tables("sides", True), root.tables("systems", True)
        if len(self.side_tables) != len(SIDES) and root.has("sides"):
            root.mistake("sides", f"there must be two [[sides]], not {len(self.side_tables)}")
        if not MIN_SYSTEMS <= len(self.system_tables) <= MAX_SYSTEMS and root.has("systems"):
            root.mistake(
                "systems",
                f"there must be from {MIN_SYSTEMS} to {MAX_SYSTEMS} [[systems]], not {len(self.system_tables)}",
            )
        # Stand-ins let the rest of the file be checked too.
        self.side_tables = (self.side_tables + [Section({}, "") for _ in SIDES])[:2]
        self.names = (
            self.side_tables[0].text("name", "?1", True).strip(),
            self.side_tables[1].text("name", "?2", True).strip(),
        )
        self.sides = {name: side for side, name in enumerate(self.names)}
        names = [table.text("name", "?", True).strip() for table in self.system_tables]
        self.systems = {initial(name): i for i, name in reversed(list(enumerate(names)))} | {
            name: i for i, name in enumerate(names)
        }
        self.systems = dict(sorted(self.systems.items(), key=lambda item: (len(item[0]), item[0])))

        points = tuple((x, y, z) for x, y, z in (table.numbers("position", 3, True) for table in self.system_tables))
        homes = [table.choice("home", self.systems, True) for table in self.side_tables]
        if homes[0] is None:  # its stand-in must not seem to clash with the other
            homes[0] = 0 if homes[1] else 1
        if homes[1] is None:
            homes[1] = 0 if homes[0] else 1
        self.sector = Sector(
            tuple(names),
            points,
            self._travel() or travel_table(points[: MAX_SYSTEMS + 1]),
            (homes[0] or 0, homes[1] or 0),
        )
        self.history = root.table("history")
        self.start = self.history and self._position(self.history, self.history.tables("systems", True))
        self.turns = [self._turn(table) for table in self.history.tables("turns")] if self.history else []
        self.conceded = self._concession()

    def checked_snapshot(self) -> Snapshot:
        snapshot = self._snapshot()
        for place, flaw in flaws(snapshot):
            # Fleets were noted as they were read, in the file's own order; and play may have met the goal.
            if not place.startswith("fleets[") and not (self.history and place in _CHECKED_AT_THE_START):
                self.root.mistake(place, flaw)
        return snapshot

    def _snapshot(self) -> Snapshot:
        root = self.root
        seed = root.get("seed", int, required=self.history is not None)
        if seed is not None and seed not in SEEDS:
            root.mistake("seed", "must be from 0 to 2**128 - 1")
        player = root.choice("side", self.sides) or 0
        position = self._position(root, self.system_tables)
        game = begin(self.names, fresh_seed() if seed is None else seed, self.sector, position, self._goal(player))
        hints = tuple(map(self._hint, root.tables("hints")))
        scenario = Scenario(
            root.text("briefing"),
            root.get("par", int),
            hints,
            self._solution(),
            root.get("identity", str),
            seed is not None,
        )
        opponent = root.text("opponent", DEFAULT_OPPONENT).strip()
        enemy = None if root.get("hotseat", bool) else opponent
        first, second = (
            self._seat(table, None if side == player else enemy) for side, table in enumerate(self.side_tables)
        )
        return Snapshot(game, root.text("title"), (first, second), scenario)

    def replay(self, edited: Game) -> Game:
        """The game that the history leads to, which must be in the position that the file shows."""
        assert self.start
        game = begin(edited.names, edited.seed, edited.sector, self.start, edited.goal)
        for place, flaw in flaws(Snapshot(game)):
            self.root.mistake(place if place.startswith("goal") else f"history.{place}", flaw)
            return edited
        for orders in self.turns:
            try:
                game, _ = resolve(game, orders)
            except StarclashError as error:
                self.root.mistake(
                    "history", f"cannot be played, for it diverges in cycle {game.cycle} ({error}); {_EDITED}"
                )
                return edited
        for place in _differences(game.position, edited.position):
            self.root.mistake(place, f"contradicts the history; {_EDITED}")
        return game

    def _travel(self) -> TravelTable | None:
        rows, count = self.root.get("travel", list), len(self.system_tables)
        if rows is None:
            return None
        if len(rows) != count or not all(isinstance(row, list) and len(row) == count for row in rows):
            self.root.mistake("travel", f"must have {count} rows of {count} numbers, one for each system")
            return None
        return tuple(tuple(self.root.checked("travel", cycles, int) or 0 for cycles in row) for row in rows)

    def _position(self, table: Section, systems: list[Section]) -> Position:
        cycle = table.number("cycle", 1)
        units = [system.numbers("units", 2) for system in systems]
        fleets: tuple[list[Fleet], list[Fleet]] = [], []
        for entry in table.tables("fleets"):
            side = entry.choice("side", self.sides, True)
            count, arrives = entry.number("units", 1, True), entry.get("arrives", int, True)
            source, to = entry.choice("from", self.systems, True), entry.choice("to", self.systems, True)
            if (
                side is not None
                and source is not None
                and to is not None
                and arrives is not None
                and len(systems) <= MAX_SYSTEMS
            ):
                fleet = Fleet(source, to, count, arrives - self.sector.travel[source][to], arrives)
                for place, flaw in fleet_flaws(fleet, cycle, self.sector, entry.place):
                    self.root.mistake(place, flaw)
                fleets[side].append(fleet)
        return Position(
            cycle,
            tuple(system.choice("owner", self.sides) for system in systems),
            tuple(system.number("productivity", 1, True) for system in systems),
            (tuple(pair[0] for pair in units), tuple(pair[1] for pair in units)),
            (tuple(fleets[0]), tuple(fleets[1])),
        )

    def _orders(self, table: Section, key: str) -> tuple[Order, ...]:
        orders = []
        for text in filter(str.strip, re.split("[,;\n]", table.text(key))):
            typed = _ORDER.fullmatch(text)
            shown = repr(text.strip()[:30])
            if not typed:
                table.mistake(key, f'{shown} is not an order: write a count and two initials, as in "12 A B, 3 A C"')
            elif unknown := [letter for letter in (typed[2] + typed[3]).upper() if letter not in self.systems]:
                table.mistake(key, f"in {shown}, no system has the initial {unknown[0]}")
            else:
                orders.append(Order(self.systems[typed[2].upper()], self.systems[typed[3].upper()], int(typed[1])))
        return tuple(orders)

    def _turn(self, table: Section) -> tuple[tuple[Order, ...], tuple[Order, ...]]:
        table.get("cycle", int)  # there only for the reader
        return self._orders(table, "first"), self._orders(table, "second")

    def _concession(self) -> tuple[int, Reason] | None:
        if not (table := self.root.table("conceded")):
            return None
        reason = table.choice("reason", {reason.value: reason for reason in CONCESSIONS}) or Reason.RESIGNATION
        side = table.choice("side", self.sides, reason is not Reason.AGREEMENT)
        return side or 0, reason

    def _goal(self, player: int) -> Goal | None:
        if not (table := self.root.table("goal")):
            return None
        kind, side = table.choice("kind", {aim.value: aim for aim in Aim}, True), table.choice("side", self.sides)
        goal = Goal(
            kind or Aim.WIN,
            player if side is None else side,
            table.get("cycle", int),
            table.choice("system", self.systems),
        )
        return goal if kind else None

    def _hint(self, table: Section) -> Hint:
        screen = table.choice("screen", {name: name for name in HINT_SCREENS})
        systems = [table.choice(key, self.systems) for key in HINT_SYSTEMS]
        return Hint(
            table.text("text", required=True), table.get("first", int), table.get("last", int), screen, *systems
        )

    def _solution(self) -> tuple[tuple[int, tuple[Order, ...]], ...]:
        if not (table := self.root.table("solution")):
            return ()
        cycles = [key for key in table.keys() if key.isdecimal()]  # noqa: SIM118 (not a dict)
        return tuple(sorted((table.checked(key, key, int) or 0, self._orders(table, key)) for key in cycles))

    def _seat(self, table: Section, opponent: str | None) -> Seat:
        desk = Desk(
            orders=self._orders(table, "orders"),
            strikes=tuple(map(self._strike, table.tables("strikes"))),
            standing=tuple(map(self._standing, table.tables("standing"))),
            notices=tuple(table.texts("notices")),
            done=bool(table.get("done", bool)),
            set_aside=tuple(map(self._standing, table.tables("set_aside"))),
        )
        log = tuple(LogEntry(t.number("cycle", 0, True), t.text("text", required=True)) for t in table.tables("log"))
        named = table.get("opponent", str)
        seat = seat_for(named.strip() if named else opponent, table.get("memory", str), table.get("remote", str))
        revision, origin = table.text("revision"), table.text("origin")
        if isinstance(seat, OpponentSeat):
            seat = replace(seat, revision=revision, origin=origin)
        return replace(seat, desk=desk, log=log, aids=tuple(table.texts("aids")), told=tuple(table.texts("told")))

    def _strike(self, table: Section) -> Strike:
        legs = self._orders(table, "orders")
        initials = [name.upper() for name in table.texts("all_from")]
        all_from = tuple(leg.source for leg in legs if self.sector.letter(leg.source) in initials)
        return Strike(table.choice("target", self.systems, True) or 0, table.number("lands", 0, True), legs, all_from)

    def _standing(self, table: Section) -> Standing:
        source, destination = table.choice("from", self.systems, True), table.choice("to", self.systems, True)
        return Standing(source or 0, destination or 0, table.get("keep", int))


def _differences(played: Position, written: Position) -> list[str]:
    places = [part for part in ("cycle", "fleets") if getattr(played, part) != getattr(written, part)]
    for key, columns in {
        "owner": (played.owners, written.owners),
        "productivity": (played.productivity, written.productivity),
        "units": (zip(*played.units), zip(*written.units)),
    }.items():
        places += [f"systems[{number}].{key}" for number, (a, b) in enumerate(zip(*columns), 1) if a != b]
    return places
