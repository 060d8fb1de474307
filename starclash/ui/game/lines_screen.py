"""The two lines of a problem on the full screen, a cycle at a key."""

from ...coach.review.problems import Problem
from ...phrasing import reviews
from ...phrasing.ink import Ink, Line, Span, wrapped
from ...play.replays.lines_state import lines_of
from ...play.state import Mode
from ..starmap.drawing import draw_map
from ..starmap.from_view import scene_in_play
from ..starmap.signs import SIGNS
from ..term.canvas import Area
from ..term.widgets import fill
from .footer import offers
from .play_screen import GamelessScreen
from .review_map import fog_note, map_and_panel
from .viewport import Viewport

_ABOUT = """`Both lines` begin at the same position, and meet the same orders of the enemy and the same dice. After \
that the mentor plays both sides. Each is one game, and a verdict rests on many, so a line can go against it."""

_TEXT = 5  # rows


class LinesScreen(GamelessScreen):
    def __init__(self, problem: Problem, fog_lifted: bool = False) -> None:
        self._state = lines_of(problem, on_screen=True, fog_lifted=fog_lifted)
        self._viewport = Viewport(self._state)

    def help_for_the_picture(self) -> str:
        return f"{_ABOUT}\n\n{SIGNS}"

    def draw(self, area: Area) -> None:
        state = self._state
        text = wrapped(self._commentary(), area.width - 2)
        rows = area.height - 2 - max(_TEXT, len(text))
        area.write(
            1, 0, [Span(f"Cycle {state.view.cycle}: {state.title.lower()}", Ink.TITLE), fog_note(state.fog_lifted)]
        )
        sky, beside = map_and_panel(area.part(0, 1, height=rows))
        draw_map(sky, scene_in_play(state))
        fill(beside, self._chances())
        fill(area.part(1, 1 + rows), text)
        area.write(1, area.height - 1, self.pressing_status() or offers(Mode.COMPARING, "on back other fog close help"))

    def _commentary(self) -> str:
        state = self._state
        said = reviews.of_a_frame(state.problem.lines, state.frames, state.step)
        return f"{state.problem.fault.reason}\n{said}" if state.step == 0 else said

    def _chances(self) -> list[Line]:
        """Of both lines side by side, as far as they have been followed."""
        state, lines = self._state, self._state.problem.lines
        heads = "none" if state.problem.given is None else "yours", "better"
        rows: list[Line] = [[Span("YOUR CHANCE", Ink.TITLE)], [Span(f"cycle{heads[0]:>8}{heads[1]:>8}", Ink.FAINT)]]
        for step in range(state.step + 1):
            row = [Span(f"{state.problem.view.cycle + step:5}", Ink.FAINT)]
            for frames in lines:
                is_on_show = frames is state.frames and step == state.step
                chance = f"{'► ' if is_on_show else ''}{frames[min(step, len(frames) - 1)].chance:.0%}"
                row.append(Span(chance.rjust(8), Ink.KEY if is_on_show else Ink.PLAIN))
            rows.append(row)
        return rows
