"""A Sketch: what a scenario's document amounts to, mistakes and all."""

from functools import cache, cached_property
from typing import NamedTuple

from ..engine.errors import StarclashError
from ..engine.sector import MAX_SYSTEMS, MIN_SYSTEMS, SIDES, Point, initial
from ..engine.setup import is_mirrored
from ..phrasing.goals import goal_text
from ..plugins import discovery
from ..snapshot.seats import is_opponent_label, opponent_in
from ..snapshot.snapshot import Snapshot
from ..storage.best_results import fingerprint
from ..storage.toml_fields import Mistake
from ..storage.toml_reader import examine, from_toml
from ..storage.validate import eclipses_in
from ..text import plural
from .document import Document, Place


class Star(NamedTuple):
    """A system, with all that the players will not be told of it."""

    id: int
    name: str
    point: Point
    owner: int | None
    productivity: int
    units: tuple[int, int]
    home_of: int | None

    @property
    def letter(self) -> str:
        return initial(self.name)

    @property
    def place(self) -> Place:
        return Place("systems", self.id)

    def is_called(self, words: object) -> bool:
        return str(words).strip().casefold() in (self.name.casefold(), self.letter.casefold())


class Sketch:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.snapshot, self._mistakes = examine(document.values)
        game = self.snapshot.game
        self.names, self.travel, self.cycle, self.goal = game.names, game.sector.travel, game.cycle, game.goal
        self.fleets = game.position.fleets  # those that make sense
        self.player = self.snapshot.player_side
        self.opponent = opponent_in(self.snapshot.seats[1 - self.player])

    @cached_property
    def stars(self) -> list[Star]:
        sector, position = self.snapshot.game.sector, self.snapshot.game.position
        homes = {home: side for side, home in enumerate(sector.homes)}
        rows = zip(sector.names, sector.points, position.owners, position.productivity, zip(*position.units))
        return [Star(system, *row, homes.get(system)) for system, row in enumerate(rows)]

    @cached_property
    def mistakes(self) -> list[Mistake]:
        complaint = self.opponent and is_opponent_label(self.opponent) and _complaint_about(self.opponent)
        return [*self._mistakes, Mistake("opponent", complaint)] if complaint else self._mistakes

    @cached_property
    def eclipses(self) -> list[Mistake]:
        found = eclipses_in(self.snapshot.game.sector)
        return [Mistake(self.stars[systems[1]].place.of("position"), text) for systems, text in found]

    @property
    def is_fair(self) -> bool:
        return not self._mistakes and is_mirrored(self.snapshot.game)

    @property
    def has_own_trips(self) -> bool:
        """Whether a hand-made table gives them, in place of the positions."""
        return self.document.get("travel") is not None

    @property
    def terms(self) -> str:
        goal = goal_text(self.goal, self.snapshot.game.sector.names)
        return f"{goal}, against {self.opponent or 'a person'}"

    @cached_property
    def essence(self) -> tuple[str, str | None]:
        """The same for as long as only texts, the par and the solution change."""
        return fingerprint(self.snapshot), self.opponent

    def star_called(self, words: object) -> Star | None:
        return next((star for star in self.stars if star.is_called(words)), None)

    def side_called(self, words: object) -> int | None:
        return next((side for side in SIDES if self.names[side].casefold() == str(words).strip().casefold()), None)

    def playable(self) -> Snapshot:
        if self.mistakes:
            raise StarclashError(f"mend {plural(len(self.mistakes), 'mistake')} first")
        return self.snapshot


def require_a_map(document: Document, source: object) -> None:
    """A file may have any mistake, so long as its tables are of the right kinds and numbers."""

    def are_tables(name: str, counts: range) -> bool:
        tables = [] if document.get(name) is None else document.get(name)
        return isinstance(tables, list) and len(tables) in counts and all(isinstance(each, dict) for each in tables)

    counts = {"sides": range(2, 3), "systems": range(MIN_SYSTEMS, MAX_SYSTEMS + 1)}
    lists = all(are_tables(name, counts.get(name, range(10**6))) for name in ("sides", "systems", "fleets", "hints"))
    if not lists or not all(isinstance(document.get(name), dict | None) for name in ("goal", "solution")):
        from_toml(document.text.encode(), source, lambda warning: None)  # which says what is wrong


@cache
def _complaint_about(label: str) -> str:
    try:
        discovery.by_name(label)
    except StarclashError as error:
        return str(error).partition("\n")[0]
    return ""
