"""The service record, from the main menu."""

from collections.abc import Callable
from itertools import zip_longest

from ...coach.career.rating import Suggestion
from ...coach.career.service_record import ServiceRecord
from ...coach.review.notebook import Notebook
from ...phrasing import career, habits
from ...phrasing.ink import Ink, Line, Span, clip, offer, pad, wrapped
from ...text import plural
from ..game.problem_screen import ProblemScreen
from ..term.canvas import Area
from ..term.standard_screens import Proposal
from ..term.widgets import Curve, fill, listing, plot, row_of, sheet

_CHART_ROWS = 8
_NAMES = 11  # columns for the opponents beside the chart
_LATEST = 50  # games that are listed


class RecordScreen(Proposal):
    help = """`The service record` has every game that you have finished. A game is rated if you played it \
yourself from the start, against a built-in opponent, on a fair sector that was new to you. A hint or a deputy makes \
it unrated, and after going back to a save only a loss is rated. A game that was clearly lost by then counts as lost. \
A rating is provisional until you have played about nine even games, and have both won and lost. The faint lines \
show its 95% interval. A lead of 400 gives odds of about ten to one."""

    def __init__(self, play: Callable[[Suggestion], object]) -> None:
        self._record, self._notebook = ServiceRecord(), Notebook()
        self._habits = self._notebook.habits()
        super().__init__(lambda: play(self._record.suggestion))

    def press(self, key: str) -> None:
        if key.upper() == "L" and (problems := self._notebook.problems()):
            self.open(ProblemScreen(problems))
        else:
            super().press(key)

    def draw(self, area: Area) -> None:
        record = self._record
        playing = f"play {record.suggestion.opponent}"
        learning = [("L", "work on your themes")] if self._habits else []
        prompt = offer(("Enter", playing), *learning, ("↑↓", "scroll"), ("Esc", "back"), ("?", "help"))
        box = sheet(area, "SERVICE RECORD", prompt, [Span(plural(len(record.games), "game"), Ink.FAINT)])
        inside = box.part(2, 1, box.width - 4, box.height - 2)
        head = [*wrapped(career.of_the_rating(record), inside.width, Ink.TITLE)]
        head += wrapped(career.of_the_next_game(record), inside.width)
        fill(inside, head)
        rows = 0
        if record.interval and record.interval.is_closed:
            rows = _CHART_ROWS + (inside.height - 21) // 2
            _draw_ratings(inside.part(0, len(head), height=rows), record)
        listing(box, self._lines(inside.width), self.scroll, skip=len(head) + rows + 1)

    def _lines(self, room: int) -> list[Line]:
        record, half = self._record, room // 2
        results = [f"{pad(tally.opponent, 17)}{career.of_a_tally(tally)}" for tally in record.tallies]
        packs = [f"{pad(pack.title, half - 11)} {pack.won:>3} of {pack.scenarios}" for pack in record.packs]
        packs.append(f"{pad('Daily streak', half - 11)} {record.streak:>3}")
        lines: list[Line] = [[Span(pad("Opponents", half + 1) + "Packs", Ink.TITLE)]]
        for left, right in zip_longest(results or ["None yet"], packs, fillvalue=""):
            lines.append([pad(left, half), " ", right])
        if record.games:
            lines += [[], [Span(habits.HEADING, Ink.TITLE)], *([row] for row in habits.rows(self._habits))]
            lines += [[], [Span("Latest games", Ink.TITLE)]]
        for game in reversed(record.games[-_LATEST:]):
            when = game.ended_on.strftime("%d %b  ")
            lines.append([Span(when, Ink.FAINT), clip(career.of_a_game(game), room - len(when))])
        damaged = [*record.damaged, *self._notebook.damaged]
        return lines + [line for error in damaged for line in wrapped(f"Skipped {error}", room, Ink.ALERT)]


def _draw_ratings(area: Area, record: ServiceRecord) -> None:
    ratings = [each.rating for each in record.rated if each.interval.is_closed]
    values = [rating.value for rating in ratings]
    lows, highs = [r.value - r.margin for r in ratings], [r.value + r.margin for r in ratings]
    low, high = round(int(min(values)) - 300, -2), round(int(max(values)) + 300, -2)
    chart = area.part(width=area.width - _NAMES)
    for entry in record.ladder:
        if entry.rating is not None and low <= entry.rating <= high:
            area.put(chart.width + 1, row_of(chart, entry.rating, low, high), entry.name, Ink.ENEMY)
    plot(chart, [Curve(lows, "·", Ink.FAINT), Curve(highs, "·", Ink.FAINT)], low, high)
    plot(chart, [Curve(values, "•", Ink.OURS)], low, high)
