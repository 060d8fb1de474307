"""A Film: all that a page holds of one game. This is where it is decided what a page may give away."""

from collections.abc import Iterator, Sequence

from ..arena.games.discretion import without_paths
from ..engine.game import Game
from ..engine.replaying import replayed
from ..engine.sector import SIDES, SIZE, Point, Sector
from ..match.rewind import before_any_concession
from ..phrasing.goals import ending, goal_text
from ..snapshot.seats import name_in, opponent_in
from ..snapshot.snapshot import Snapshot
from ..staff.grid import Cell, grid_for
from ..text import one_line, printable
from .frames import Frame, Secrets, Shown, fleets_of, frame_of, staff_of
from .verdicts import Review

_STAFFED = 150  # cycles
_WIDE, _NARROW = (120, 32), (48, 24)  # the columns and rows of a chart, on a desk and in the hand


class Star(Shown):
    name: str
    letter: str
    point: Point
    builds: int | None  # at the start, even if it is unexplored, once that is no secret


class Layout(Shown):
    columns: int
    rows: int
    cells: Sequence[Cell]


class Film(Shown):
    title: str
    briefing: str
    goal: str
    ending: str
    names: Sequence[str]
    player: int  # the side that the page takes for its own
    homes: Sequence[int]
    stars: Sequence[Star]
    size: int  # of the sector, along each axis
    wide: Layout
    narrow: Layout
    frames: Sequence[Frame]
    review: Review | None = None


def film_of(snapshot: Snapshot, names: Sequence[str], player: int, staffed: int = _STAFFED) -> Film:
    """The staff's guesses and alarms take twenty times as long as all the rest, so only so many cycles have them."""
    game = snapshot.game
    return Film(
        title=one_line(snapshot.title),
        briefing=printable(snapshot.scenario.briefing),
        goal=f"{names[game.goal.side]}'s goal: {goal_text(game.goal, game.sector.names)}." if game.goal else "",
        ending=_ending(snapshot, names),
        names=names,
        player=player,
        homes=game.sector.homes,
        stars=list(_stars(snapshot)),
        size=SIZE,
        wide=_layout(game.sector, *_WIDE),
        narrow=_layout(game.sector, *_NARROW),
        frames=list(_frames(snapshot, names, staffed)),
    )


def _frames(snapshot: Snapshot, names: Sequence[str], staffed: int) -> Iterator[Frame]:
    whole = snapshot.game
    notes = [dict(seat.log) for seat in snapshot.seats]

    def secrets_of(game: Game, side: int) -> Secrets:
        view = game.view(side)
        fleets = fleets_of(view, whole.orders(game.cycle)[side] if game.cycle < whole.cycle else ())
        staff = staff_of(view) if len(game.turns) < staffed else None
        return Secrets(fleets, without_paths(printable(notes[side].get(game.cycle, ""))), staff)

    for game in replayed(before_any_concession(whole)):
        secrets = [] if snapshot.has_secrets else [secrets_of(game, side) for side in SIDES]
        yield frame_of(game, names, secrets)


def _stars(snapshot: Snapshot) -> Iterator[Star]:
    sector = snapshot.game.sector
    for system, builds in enumerate(snapshot.game.start.productivity):
        name = one_line(sector.names[system])
        yield Star(name, sector.letter(system), sector.points[system], None if snapshot.has_secrets else builds)


def names_in(snapshot: Snapshot) -> list[str]:
    """An opponent's side goes by the opponent's name, if that tells the two apart."""
    sides = snapshot.game.names
    commanders = [name_in(opponent_in(seat) or "") or side for seat, side in zip(snapshot.seats, sides)]
    return list(map(one_line, sides if commanders[0] == commanders[1] else commanders))


def _ending(snapshot: Snapshot, names: Sequence[str]) -> str:
    game = snapshot.game
    if game.outcome:
        return ending(game.outcome, names, game.goal)
    if snapshot.has_secrets:
        return "The game goes on, so this page shows only what both sides know."
    return f"The game was stopped in cycle {game.cycle}."


def _layout(sector: Sector, columns: int, rows: int) -> Layout:
    return Layout(columns, rows, grid_for(sector.points, sector.travel, columns, rows).cells)
