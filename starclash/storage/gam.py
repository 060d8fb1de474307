"""Reading the 1983 program's CLASHn.GAM files, as far as its manual describes them.

After a header line come six values that the manual does not explain. Then, for each system: four values (owner,
productivity, two unexplained), both strengths, three pairs that each begin with a coordinate, and its row of the
travel table. Then, for each side: a name, its home, its number of systems, fourteen unexplained values, and five
unexplained values for each fleet.
"""

import math
import re
from typing import NamedTuple

from ..engine.game import begin
from ..engine.position import MAX_PRODUCTIVITY, Position
from ..engine.sector import MAX_SYSTEMS, MIN_SYSTEMS, SIDES, SIZE, Point, Sector
from ..engine.setup import DEFAULT_NAMES, MAX_NAME, fresh_seed
from ..engine.star_names import STAR_NAMES
from ..snapshot.scenario import Scenario
from ..snapshot.seats import DEFAULT_OPPONENT
from ..snapshot.snapshot import Snapshot
from ..text import Tell, plural
from .decoding import decoded
from .disk import BadFile
from .validate import flaws

_PREAMBLE, _PER_SYSTEM, _PER_SIDE, _PER_FLEET = 6, 12, 16, 5
_NUMBER = re.compile(r"[-+]?([0-9]{1,12}\.?[0-9]*|\.[0-9]+)([ED][-+]?[0-9]{1,2})?[!#%]?", re.IGNORECASE)

_Values = list[float] | str


class _Side(NamedTuple):
    name: str
    home: int
    fleets: int


def from_gam(data: bytes, source: object, tell: Tell) -> Snapshot:
    header, *rest = decoded(data, legacy="cp437").partition("\x1a")[0].split("\n")
    lines = [(_values(line), line) for line in rest if line.strip(" \t,")]
    count, rows, after = _systems([values for values, _ in lines], source)
    sides = _sides(lines[after:], source)

    def note(text: str) -> None:
        tell(f"{source}: {text}")

    note("left out: the values that the manual does not explain. One is the cycle, so play begins at cycle 1.")
    note(
        f"assumed: the second side is the program ({DEFAULT_OPPONENT}). "
        "The file names no systems, so their names are ours."
    )
    for each in sides:
        if each.fleets:
            note(
                f"left out: {plural(each.fleets, 'fleet')} of {each.name} in hyperspace, "
                "whose values the manual does not explain."
            )
    if bad := [row[0] for row in rows if row[0] not in (-1, 0, 1)]:
        raise BadFile(source, f"a system's owner is {bad[0]:g}, and must be -1, 0 or 1")
    owners = tuple(None if row[0] < 0 else int(row[0]) for row in rows)
    productivity = tuple(min(max(round(row[1]), 1), MAX_PRODUCTIVITY) for row in rows)
    if changed := [chr(ord("A") + i) for i, row in enumerate(rows) if row[1] != productivity[i]]:
        note(f"assumed: the nearest productivity from 1 to {MAX_PRODUCTIVITY} for {', '.join(changed)}.")
    if any(value != round(value) for row in rows for value in (*row[4:6], *row[_PER_SYSTEM:])):
        note("assumed: the nearest whole numbers for strengths and travel times.")

    travel = tuple(tuple(map(round, row[_PER_SYSTEM:])) for row in rows)
    sector = Sector(
        tuple(names[0] for names in STAR_NAMES[:count]),
        _points(rows, note),
        travel,
        _homes(sides, owners, source, note),
    )
    garrisons = [[round(row[4 + side]) for row in rows] for side in SIDES]
    for side, own in enumerate(garrisons):
        if sides[side].fleets and not any(own):
            base = owners.index(side) if side in owners else sector.homes[side]
            own[base] = 1
            note(f"assumed: 1 unit at {sector.letter(base)} for {sides[side].name}, who had none but those fleets.")
    units = tuple(garrisons[0]), tuple(garrisons[1])
    game = begin(
        (sides[0].name, sides[1].name), fresh_seed(), sector, Position(1, owners, productivity, units, ((), ()))
    )
    snapshot = Snapshot(game, _unquoted(header), scenario=Scenario(seeded=False))
    if found := [f"{place}: {flaw}" for place, flaw in flaws(snapshot)]:
        raise BadFile(source, "; ".join(found[:10]))
    return snapshot


def _values(line: str) -> _Values:
    words = re.split(r"[,\s]+", line.strip(" \t,"))
    if all(map(_NUMBER.fullmatch, words)):
        return [float(word.upper().replace("D", "E").rstrip("!#%")) for word in words]
    return _unquoted(line)


def _unquoted(line: str) -> str:
    text = line.strip()
    quoted = re.fullmatch(r'"(.*)"[\s,]*', text)
    return quoted[1].strip() if quoted else text


def _systems(lines: list[_Values], source: object) -> tuple[int, list[list[float]], int]:
    """The count is the one for which the travel table has zeros down its diagonal, and only there."""
    numbers: list[float] = []
    ends = {}  # for each count of numbers so far, the line that follows
    for index, line in enumerate(lines):
        if isinstance(line, str):
            break
        numbers += line
        ends[len(numbers)] = index + 1
    for count in range(MAX_SYSTEMS, MIN_SYSTEMS - 1, -1):
        size = _PER_SYSTEM + count
        if (end := _PREAMBLE + count * size) in ends:
            rows = [numbers[start : start + size] for start in range(_PREAMBLE, end, size)]
            travel = [row[_PER_SYSTEM:] for row in rows]
            if all((trip == 0) == (i == j) for i, trips in enumerate(travel) for j, trip in enumerate(trips)):
                return count, rows, ends[end]
    raise BadFile(
        source,
        f"this is not a whole 1983 save: the {len(numbers)} values after its header fit no sector of {MIN_SYSTEMS} to "
        f"{MAX_SYSTEMS} systems with a travel table",
    )


def _sides(lines: list[tuple[_Values, str]], source: object) -> list[_Side]:
    """A bare name may look like a number, so the second side may also be known by the shape of its lines."""
    starts = [index for index, (values, _) in enumerate(lines) if index and isinstance(values, str)]
    pairs = [index - 1 for index, (values, _) in enumerate(lines) if isinstance(values, list) and len(values) == 2]
    if not starts and len(pairs) != 4:
        raise BadFile(source, "the file is cut short, or the second side's name is missing")
    second = starts[0] if starts else pairs[2]
    sides = []
    for side, block in zip(SIDES, (lines[:second], lines[second:])):
        numbers = [value for values, _ in block[1:] if isinstance(values, list) for value in values]
        name = _unquoted(block[0][1])[:MAX_NAME] or DEFAULT_NAMES[side]
        fleets, odd = divmod(len(numbers) - _PER_SIDE, _PER_FLEET)
        if fleets < 0 or odd or len(starts) > 1:
            raise BadFile(
                source,
                f"cut short or damaged: {name} has {len(numbers)} values, "
                f"not {_PER_SIDE} and {_PER_FLEET} for each fleet",
            )
        sides.append(_Side(name, round(numbers[0]), fleets))
    return sides


def _points(rows: list[list[float]], note: Tell) -> tuple[Point, ...]:
    points = [row[6:12:2] for row in rows]
    if not all(0 <= round(value) < SIZE for point in points for value in point):
        lows = [min(axis) for axis in zip(*points)]
        scale = min(1, (SIZE - 1) / max(1, *(max(axis) - min(axis) for axis in zip(*points))))
        points = [[(value - low) * scale for value, low in zip(point, lows)] for point in points]
        note(
            f"assumed: the coordinates are moved and scaled to fit 0 to {SIZE - 1}. The travel table is as in the file."
        )
    return tuple((math.floor(x + 0.5), math.floor(y + 0.5), math.floor(z + 0.5)) for x, y, z in points)


def _homes(sides: list[_Side], owners: tuple[int | None, ...], source: object, note: Tell) -> tuple[int, int]:
    """Counts from 0 or 1, whichever the file allows. A home is occupied from the start, and so for ever."""
    readings = {base: (sides[0].home - base, sides[1].home - base) for base in (1, 0)}
    possible = {
        base: homes
        for base, homes in readings.items()
        if all(0 <= h < len(owners) and owners[h] is not None for h in homes)
    }
    if not possible:
        raise BadFile(
            source, f"the homes {sides[0].home} and {sides[1].home} are not occupied systems, counted from 0 or from 1"
        )
    base = max(possible, key=lambda base: sum(owners[home] == side for side, home in enumerate(possible[base])))
    letters = " and ".join(chr(ord("A") + home) for home in possible[base])
    if len(possible) > 1:
        note(f"assumed: homes count from {base}, so they are {letters}. The file does not settle this.")
    else:
        note(f"inferred: homes count from {base}, the only way that fits the file, so they are {letters}.")
    return possible[base]
