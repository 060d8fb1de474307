"""Choosing an opponent, and what to do when one is missing or fails."""

from ..engine.errors import StarclashError
from ..match.match import Match
from ..match.sitting import append_to_log, log_path
from ..plugins import discovery
from ..plugins.seating import Seating
from ..plugins.sources import Entry
from ..storage.snapshot import DEFAULT_OPPONENT
from . import dialogs
from .canvas import Area
from .console import Console
from .ink import Ink, Line, Span, clip, pad, wrapped
from .widgets import fill, menu, sheet


def choose_opponent(console: Console, question: str, default: str = DEFAULT_OPPONENT) -> Entry | None:
    console.show(lambda area: sheet(area, "OPPONENTS", ["Looking for opponents…"]))
    found = discovery.catalogue()
    names = [entry.name for entry in found.entries]

    def draw(area: Area, cursor: int) -> None:
        box = sheet(area, "OPPONENTS", dialogs.CHOOSING, [Span("weakest first", Ink.FAINT)])
        inside = box.part(2, 2, box.width - 4, box.height - 3)
        asked = wrapped(question, inside.width, Ink.TITLE)[:4]
        fill(inside, asked)
        skipped = [
            line
            for source, fault in found.skipped
            for line in wrapped(f"Skipped {source.origin}: it {fault}", inside.width, Ink.ALERT)
        ][:5]
        items: list[Line] = [[pad(e.name, 12), " ", Span(clip(e.summary, inside.width - 15))] for e in found.entries]
        menu(inside.part(0, len(asked) + 1, height=inside.height - len(asked) - len(skipped) - 2), items, cursor)
        fill(inside.part(0, inside.height - len(skipped)), skipped)

    chosen = dialogs.pick(console, draw, len(names), names.index(default) if default in names else 0)
    return None if chosen is None else found.entries[chosen]


def seat_opponents(console: Console, match: Match, seating: Seating, chosen: Entry | None) -> bool:
    """Fills every seat that is an opponent's. Returns False if the player would rather not go on."""
    for side, name in match.vacancies():
        try:
            entry: Entry | None = chosen or discovery.by_name(name)
        except StarclashError:
            entry = choose_opponent(console, f"This game's opponent, {name}, is missing. Who shall take its place?")
        if entry is None:
            return False
        match.seat(side, seating.player(entry))
    return True


def mend_fault(console: Console, match: Match, seating: Seating) -> bool:
    """Offers a retry or another opponent. Returns False if the player would rather save and quit."""
    side, fault = next(iter(match.faults.items()))
    name = match.snapshot.seats[side].opponent
    append_to_log(f"{name} {fault}", fault.detail)
    options = dialogs.with_letters([["Retry"], ["Another opponent takes over"], ["Save and quit"]], "RAS")

    def draw(area: Area, cursor: int) -> None:
        box = sheet(area, "THE OPPONENT HAS FAILED", dialogs.CHOOSING[:-4])
        inside = box.part(2, 1, box.width - 4, box.height - 2)
        head = wrapped(f"{name} {fault}. Nothing is lost.", inside.width, Ink.ALERT)[:3]
        room = inside.height - len(head) - 7
        detail = wrapped(fault.detail.strip().replace("`", "'"), inside.width)[-room:]
        fill(inside, [*head, [], *detail])
        inside.put(0, inside.height - 5, clip(f"Logged in {log_path()}", inside.width), Ink.FAINT)
        menu(inside.part(0, inside.height - 3), options, cursor)

    while (choice := dialogs.pick(console, draw, len(options), letters="RAS")) != 2:
        if choice == 0:
            match.retry(side)
            return True
        if choice == 1 and (entry := choose_opponent(console, f"Who shall take over from {name}?")):
            match.seat(side, seating.player(entry))
            return True
    return False
