"""Browsing scenario packs: each scenario's briefing, map, goal, par and best result."""

from collections.abc import Callable
from functools import cache

from ..storage import records
from ..storage.disk import BadFile
from ..storage.packs import Pack, find_packs
from ..storage.snapshot import Snapshot
from ..text import plural
from . import dialogs
from .canvas import Area
from .console import Console
from .ink import Ink, Line, Span, clip, pad, wrapped
from .screens.report import draw_micro_tank
from .widgets import fill, menu, sheet
from .wording import goal_text

Play = Callable[[Snapshot], bool]  # it returns False to quit, and then so does the browser


def browse_packs(console: Console, play: Play) -> bool:
    packs, broken = find_packs()
    cursor = 0

    def draw(area: Area, cursor: int) -> None:
        box = sheet(area, "SCENARIO PACKS", dialogs.CHOOSING)
        inside = box.part(2, 2, box.width - 4, box.height - 3)
        items: list[Line] = [
            [pad(pack.title, 44), Span(plural(len(pack.entries), "scenario"), Ink.FAINT)] for pack in packs
        ]
        rows = min(len(items), inside.height // 2)
        menu(inside.part(height=rows), items, cursor)
        pack = packs[cursor]
        about = [
            *wrapped(pack.description.strip(), inside.width),
            *wrapped(pack.author and f"By {pack.author}", inside.width, Ink.FAINT),
        ]
        skipped = [line for error in broken for line in wrapped(f"Skipped {error}", inside.width, Ink.ALERT)][:4]
        fill(inside.part(0, rows + 1, height=inside.height - rows - 1 - len(skipped)), about)
        fill(inside.part(0, inside.height - len(skipped)), skipped)

    while (chosen := dialogs.pick(console, draw, len(packs), cursor)) is not None:
        cursor = chosen
        if not browse_pack(console, packs[cursor], play):
            return False
    return True


def browse_pack(console: Console, pack: Pack, play: Play) -> bool:
    while scenario := _choose(console, pack):
        if not play(scenario):
            return False
    return True


def _choose(console: Console, pack: Pack) -> Snapshot | None:
    @cache
    def opened(index: int) -> tuple[Snapshot | BadFile, records.Result | None]:
        try:
            scenario = pack.open(pack.entries[index])
        except BadFile as error:
            return error, None
        return scenario, records.best(records.fingerprint(scenario), scenario.seats)

    def won(index: int) -> bool:
        best = opened(index)[1]
        return bool(best and best.won)

    def draw(area: Area, cursor: int) -> None:
        page = area.middle(100, 30)
        page.write(1, page.height - 1, dialogs.CHOOSING)
        left = page.part(0, 0, 30, page.height - 1)
        inside = left.part(height=left.height - 10).box(pack.title)
        near = range(cursor - inside.height, cursor + inside.height)  # only these are worth opening
        items: list[Line] = [
            [pad(entry.title or entry.name, 22), Span("won" * won(index), Ink.OURS)] if index in near else []
            for index, entry in enumerate(pack.entries)
        ]
        menu(inside, items, cursor)
        _preview(page.part(30, height=page.height - 1), left.part(0, left.height - 10), *opened(cursor))

    cursor = next((index for index in range(min(len(pack.entries), 30)) if not won(index)), 0)
    while (chosen := dialogs.pick(console, draw, len(pack.entries), cursor)) is not None:
        cursor, (scenario, _) = chosen, opened(chosen)
        if isinstance(scenario, Snapshot):
            return records.attempt(scenario)
    return None


def _preview(text: Area, chart: Area, scenario: Snapshot | BadFile, best: records.Result | None) -> None:
    if isinstance(scenario, BadFile):
        fill(text.box("DAMAGED").part(1), wrapped(str(scenario), text.width - 4, Ink.ALERT))
        return
    view = scenario.game.view((scenario.humans or (0,))[0])
    draw_micro_tank(chart.box("MAP"), view)
    inside = text.box(scenario.title).part(1, 0, text.width - 4)
    facts = {
        "Goal": goal_text(view.goal, [system.name for system in view.systems]) if view.goal else "Total victory",
        "Enemy": scenario.seats[1 - view.side].opponent or "a second player",
        "Par": f"cycle {scenario.scenario.par}" if scenario.scenario.par else "none",
        "Best": str(best or "not yet played"),
    }
    fill(
        inside,
        [
            [Span(f"{label:7}", Ink.FAINT), Span(clip(fact, inside.width - 7), Ink.TITLE)]
            for label, fact in facts.items()
        ],
    )
    briefing, room = wrapped(scenario.scenario.briefing.strip(), inside.width), inside.height - len(facts) - 1
    fill(inside.part(0, len(facts) + 1), briefing if len(briefing) <= room else [*briefing[: room - 1], ["…"]])
