"""The list of opponents to choose from."""

from ...keys import as_command
from ...phrasing.career import of_the_player
from ...phrasing.forecasts import percent
from ...phrasing.ink import Ink, Line, Span, clip, pad, unmarked, width, wrapped
from ...play.input.opponent_choice import OpponentChoice
from ...play.messages import Listed
from ...plugins import discovery
from ...plugins.sources import Entry
from ..term.canvas import Area
from ..term.screen import Screen
from ..term.standard_screens import CHOOSING, HOW_TO_CHOOSE
from ..term.widgets import fill, menu, sheet

_NAME = 11  # columns


def draw_opponents(area: Area, choice: OpponentChoice) -> None:
    if not choice.catalogue:
        sheet(area, "OPPONENTS", ["Looking for opponents…"])
        return
    box = sheet(area, "OPPONENTS", CHOOSING, [Span("weakest first", Ink.FAINT)])
    inside = box.part(2, 2, box.width - 4, box.height - 3)
    asked = wrapped(choice.question, inside.width, Ink.TITLE)[:4]
    complaints = "\n".join(f"Skipped {source.origin}: it {fault}" for source, fault in choice.catalogue.skipped)
    skipped = wrapped(complaints, inside.width, Ink.ALERT)[:5]
    below = [*wrapped(unmarked(choice.catalogue.entries[choice.cursor].summary), inside.width, Ink.FAINT), *skipped]
    lines: list[Line] = [*asked, *(wrapped(of_the_player(choice.record), inside.width) if choice.record else ()), []]
    lines.append([Span(f"{'':{2 + _NAME}} Rating" + (" You win" if choice.record else ""), Ink.FAINT)])
    items = [_row(entry, choice, inside.width - 2) for entry in choice.catalogue.entries]
    fill(inside, lines)
    menu(inside.part(0, len(lines), height=inside.height - len(lines) - len(below) - 1), items, choice.cursor)
    fill(inside.part(0, inside.height - len(below)), below)


def _row(entry: Entry, choice: OpponentChoice, room: int) -> Line:
    figures = f"{'' if entry.rating is None else entry.rating:>7}"
    if choice.record:
        figures += f"{'' if entry.rating is None else percent(choice.record.chance_against(entry.rating)):>8}"
    head = f"{pad(entry.name, _NAME)}{figures}  "
    return [head, Span(clip(entry.summary, room - width(head)))]


class OpponentList(Screen):
    """It looks for the opponents once it has said that it is doing so."""

    def __init__(self, choice: OpponentChoice) -> None:
        self._choice = choice

    @property
    def help(self) -> str:
        return f"{self._choice.help}\n\n{HOW_TO_CHOOSE}"

    @property
    def pause(self) -> float | None:
        return 0 if self._choice.busy else None

    def tick(self) -> None:
        if self._choice.busy:
            self._choice.receive(Listed(discovery.catalogue()))

    def draw(self, area: Area) -> None:
        draw_opponents(area, self._choice)

    def press(self, key: str) -> None:
        self.tick()  # a key may have been typed ahead
        self._choice.press(as_command(key))
        if self._choice.closed:
            self.close()
