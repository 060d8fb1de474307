"""Trying a scenario from the editor: playing it, having it assessed, and having it solved."""

from collections.abc import Callable
from functools import partial

from ...editor.assessment import assess
from ...editor.background import Background
from ...editor.document import TOP
from ...editor.sketch import Sketch
from ...editor.solution import Solution
from ...editor.solver import solve
from ...editor.templates import short_seed
from ...editor.try_out import TryOut
from ...match.access import Retry, Sequel
from ...phrasing.ink import Ink, Line, Span, clickable, offer, unmarked, wrapped
from ...play.messages import Begin
from ..game.game_screen import GameScreen
from ..session import Session
from ..term.canvas import Area
from ..term.question_boxes import ChoiceBox
from ..term.standard_screens import MenuItem, Proposal
from ..term.widgets import listing, sheet
from .draft_screen import DraftScreen
from .editor_state import EditorState


class Playtesting:
    """One piece of work runs in the background at a time, and a change to what it is judging ends it."""

    def __init__(self, screen: DraftScreen, state: EditorState) -> None:
        self._screen, self._state = screen, state
        self._game: TryOut | None = None
        self._work: Background | None = None
        self._key = ""  # that began the work

    def play(self) -> None:
        self._begin(TryOut.of(self._state.sketch, self._screen.runner))

    def after_play(self) -> None:
        game, self._game = self._game, None
        if game and (solution := game.solution(self._state.sketch)):
            par = self._state.sketch.snapshot.scenario.par
            about = f"You won in cycle {solution.par}." + (f" Par is cycle {par} now." if par else "")
            keep = MenuItem("Keep it as the solution and par", partial(self._keep, solution), "K")
            items = [keep, MenuItem("Let it go", lambda: None)]
            self._screen.open(ChoiceBox("A WIN", items, self._screen.draw, about))

    def assess(self) -> None:
        if not self._is_under_way("F6"):
            self._start("F6", Background(assess, self._state.sketch, self._screen.console.wake))
        self._show("HOW GOOD IS IT?")

    def solve(self) -> None:
        state = self._state
        if not state.sketch.playable().scenario.seeded:
            state.change(state.draft.document.with_values(TOP, {"seed": short_seed()}))
        if not self._is_under_way("F7"):
            self._start("F7", Background(solve, state.sketch, self._screen.console.wake))
        self._show("FIND A SOLUTION")

    def news(self) -> Line:
        if not (work := self._current_work()):
            return ()
        text = work.bulletin.gist if work.is_done else f"Working: {work.bulletin.share:.0%}."
        return clickable(self._key, text, self._key)

    def stop(self) -> None:
        if self._work:
            self._work.stop()
        self._work = None

    def _current_work(self) -> Background | None:
        if self._work and not _is_same_test(self._work.sketch, self._state.sketch):
            self.stop()
        return self._work

    def _is_under_way(self, key: str) -> bool:
        return self._current_work() is not None and self._key == key

    def _start(self, key: str, work: Background) -> None:
        self.stop()
        self._key, self._work = key, work

    def _show(self, title: str) -> None:
        assert self._work
        self._screen.open(WorkScreen(title, self._work, self._keep))

    def _keep(self, solution: Solution) -> None:
        self._state.change(solution.written_into(self._state.draft.document))
        self._screen.say(f"The solution is kept, and par is cycle {solution.par}.")

    def _begin(self, game: TryOut) -> None:
        def follow(sequel: Sequel | Retry) -> None:
            if isinstance(sequel, Retry):
                self._begin(game.again(sequel))

        console, self._game = self._screen.console, game
        session = Session(game, self._screen.runner, console.preferences, console.wake, on_screen=True)
        self._screen.open(GameScreen(session, Begin(), follow))


class WorkScreen(Proposal):
    help = """The built-in opponents take the player's seat, against the scenario's own opponent. The work goes \
on when you go back to the map, for as long as you change nothing but texts."""

    def __init__(self, title: str, work: Background, keep: Callable[[Solution], object]) -> None:
        self._title, self._work, self._keep = title, work, keep
        super().__init__(self._keep_any_solution)

    def draw(self, area: Area) -> None:
        bulletin = self._work.bulletin
        keeping = [("Enter", "keep it as the solution and par")] if bulletin.solution else []
        prompt = offer(*keeping, ("Esc", "back" if self._work.is_done else "back, while it goes on"))
        corner = () if self._work.is_done else [Span(f"Working: {bulletin.share:.0%}", Ink.KEY)]
        box = sheet(area, self._title, prompt, corner)
        listing(box, wrapped(unmarked("\n".join(bulletin.lines)), box.width - 4), self.scroll, skip=1)

    def _keep_any_solution(self) -> None:
        if solution := self._work.bulletin.solution:
            self._keep(solution)


def _is_same_test(one: Sketch, other: Sketch) -> bool:
    def terms(sketch: Sketch) -> object:
        return sketch.essence, sketch.snapshot.scenario.solution, sketch.snapshot.scenario.par

    return one is other or (not other.mistakes and terms(one) == terms(other))
