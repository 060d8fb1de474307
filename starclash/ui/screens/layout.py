"""The whole screen during play: a display, a line of status, and the commands."""

from collections.abc import Callable, Sequence

from ..canvas import Area
from ..ink import Ink, Line, Span, wrapped
from ..keys import SUBSTITUTES
from ..scene import Scene
from ..widgets import fill, listing
from ..wording import clock
from . import hyperspace, intelligence, report, resolution, system, tank, tank_panel, threats, times

Display = Callable[[Area, Scene], object]

_COLUMNS = (1, 14, 27, 41, 59, 70)


def commands(*rows: Sequence[tuple[str, str]]) -> list[Line]:
    """Lays out keys and their meanings. An F-key is shown with its substitute."""
    lines: list[Line] = []
    for row in rows:
        line: list[Span | str] = []
        used = 0
        for column, (key, meaning) in zip(_COLUMNS, row):
            shown = f"{key} {SUBSTITUTES[key]}" if key in SUBSTITUTES else key
            line += [
                " " * (column - used),
                Span(shown, Ink.KEY, key.upper()),
                Span(f" {meaning}", Ink.PLAIN, key.upper()),
            ]
            used = column + len(shown) + 1 + len(meaning)
        lines.append(line)
    return lines


COMMANDS = commands(
    [("F1", "Report"), ("F2", "Tank"), ("F3", "System"), ("F4", "Hyperspace"), ("F5", "Move"), ("?", "Help")],
    [("F6", "Range"), ("F7", "Orders"), ("F8", "Times"), ("F9", "Intelligence"), ("F10", "Done"), ("Esc", "Menu")],
)


def draw(area: Area, scene: Scene, status: Line, footer: Sequence[Line], display: Display | None = None) -> None:
    body = area.part(height=area.height - 3)
    if hint := scene.hint():
        lines = wrapped(hint, area.width - 4)[:4]
        body = body.part(height=body.height - len(lines))
        for y, line in enumerate(lines):
            area.write(1, body.height + y, [Span("█ ", Ink.ALERT), *line])
    (display or DISPLAYS[scene.display])(body, scene)
    area.write(1, area.height - 3, status)
    fill(area.part(0, area.height - 2), footer)


def _tank_and_panels(area: Area, scene: Scene) -> None:
    if not scene.aids or area.width < tank.WIDTH + report.COLUMN:
        panel = 14 if area.width < 84 else 18
        tank.draw(area.part(width=area.width - panel), scene)
        tank_panel.draw(area.part(area.width - panel), scene)
        return
    tank.draw(area.part(width=area.width - report.COLUMN), scene)
    column = area.part(area.width - report.COLUMN)
    report.draw_situation(column.part(height=report.SITUATION_ROWS), scene.view)
    rest = column.part(0, report.SITUATION_ROWS)
    rows = 5 if scene.selected is None else 12 if rest.height >= 16 else rest.height
    tank_panel.draw(rest.part(height=rows), scene)
    if rest.height - rows >= 3:
        resolution.draw_panel(rest.part(0, rows), scene.view)


def _log(area: Area, scene: Scene) -> None:
    area.box("WHAT THE OPPONENTS PRINTED", clock(scene.view))
    listing(area, wrapped(scene.log.replace("`", "'") or "Nothing in this cycle.", area.width - 4), scene.scroll)


DISPLAYS: dict[str, Display] = {
    "report": report.draw,
    "tank": _tank_and_panels,
    "system": system.draw,
    "hyperspace": hyperspace.draw,
    "times": times.draw,
    "intelligence": intelligence.draw,
    "threats": threats.draw,
    "resolution": resolution.draw,
    "log": _log,
}
