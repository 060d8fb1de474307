"""The page on which a review opens: the story, the chart, and the cycles of note."""

from collections.abc import Sequence

from ...coach.review.report import CycleReport
from ...keys import item_click
from ...phrasing import reviews
from ...phrasing.ink import Ink, Line, Span, clip, width, wrapped
from ...phrasing.story import story
from ...play.replays.review_state import ReviewState
from ..term.canvas import Area
from ..term.widgets import fill
from .review_chart import draw_chances, ink_of

_LEAST_TEXT, _LEAST_CHART, _MOST_CHART = 6, 5, 17  # rows


def draw_story(area: Area, state: ReviewState) -> None:
    report = state.report
    inside = area.box("REVIEW", [Span(clip(state.replay.commander(report.side), 40), Ink.OURS)]).part(1)
    inside = inside.part(width=inside.width - 1)
    text = wrapped(" ".join(story(report, state.replay)), inside.width) if report.is_done else _so_far(state, inside)
    fill(inside, text)
    if not report.cycles:
        return
    below = inside.part(0, max(_LEAST_TEXT, len(text)) + 1)
    rows = min(max(_LEAST_CHART, below.height // 2), _MOST_CHART) | 1  # an even chance needs a row of its own
    draw_chances(below.part(height=rows), report, state.index)
    _draw_list(below.part(0, rows), state)
    if report.is_done:
        area.footnote([Span(clip(reviews.of_the_whole(report), area.width - 6), Ink.FAINT)])


def _so_far(state: ReviewState, area: Area) -> Sequence[Line]:
    """The progress, and the costliest verdict yet."""
    progress, length = state.report.progress, area.width - 30
    done = round(progress * length)
    text = f"Weighing your orders {'█' * done}{'░' * (length - done)} {progress:.0%}"
    if costly := state.report.costly():
        cycle, fault = costly[0]
        text += f"\nThe costliest so far is cycle {cycle.cycle}: {reviews.headline(cycle)}. {fault.reason}"
    return wrapped(text, area.width)


def _draw_list(area: Area, state: ReviewState) -> None:
    """Scrolled to keep the cycle on show in sight. A cycle of no note has a row only while it is on show."""
    places = [place for place, cycle in enumerate(state.report.cycles) if cycle.is_notable or place == state.index]
    earlier = sum(place < state.index for place in places)
    top = max(0, min(earlier - area.height // 2, len(places) - area.height))
    for y, place in enumerate(places[top : top + area.height]):
        cycle = state.report.cycles[place]
        gist = reviews.gist(cycle) if state.report.is_done else reviews.headline(cycle)  # the figures come last
        row = _row(cycle, gist, area.width - 2, is_chosen=place == state.index)
        area.write(2, y, [span._replace(key=item_click(place)) for span in row])
        area.put(0, y, "►" if place == state.index else "", Ink.KEY)
    if top and places[top] != state.index:
        area.put(0, 0, "↑", Ink.FAINT)
    if top + area.height < len(places):
        area.put(0, area.height - 1, "↓", Ink.FAINT)


def _row(cycle: CycleReport, gist: str, room: int, is_chosen: bool) -> list[Span]:
    ink = Ink.TITLE if is_chosen else Ink.PLAIN
    figures = [
        Span(f"{cycle.cycle:>3} ", ink),
        Span(f"{reviews.mark_of(cycle):2}", ink_of(cycle)),
        Span(f" {cycle.chance:4.0%} →{cycle.after:4.0%}  ", Ink.FAINT),
    ]
    return [*figures, Span(clip(gist, room - width(figures)), ink)]
