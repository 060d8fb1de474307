"""A person's way through a cycle: the curtain, the Resolution Phase, their orders, and Done."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ...engine.events import Fought, Taken
from ...engine.view import View, outcome_of
from ...keys import FUNCTION_KEYS, SCROLLING, SYSTEM_CLICKS
from ...match.access import SideState
from ...phrasing.goals import TOTAL_VICTORY, goal_line
from ...staff.desk import all_orders
from ...staff.forecast import home_danger
from ...text import plural
from ..aids import autopilot
from ..aids.autopilot import Autopilot
from ..dialogue import Dialogue
from ..input.parsing import COUNT_KEYS, WordReader
from ..input.questions import Question
from ..messages import Begin, Changed
from ..news import CycleOpened, DisplayName, Read
from ..state import MAPS, Mode
from ..turn import PlayerTurn
from . import leaving
from .decided import tell_if_decided
from .stoppage import mend

_IN_ALREADY = "Your orders are in already. They can be changed until the other side's are too."


@dataclass(eq=False)
class Curtain(Dialogue):
    help = "Two people share this keyboard, and neither may see the other's orders. `Esc` leads to the main menu."

    turn: PlayerTurn

    def press(self, key: str) -> bool:
        if key == "ENTER":
            self.close()
            _report(self.turn)
        elif key == "ESC":
            self.turn.ask(Question("Leave for the main menu?", partial(leaving.leave, self.turn)))
        return True

    def hear(self, line: str) -> bool:
        return line.lower() != "quit" and self.press("ENTER")


@dataclass(eq=False)
class Pause(Dialogue):
    """The wait for a key after a report, which is also the moment to stop."""

    help = "Any key goes on. `S` stops, with the chance to save the game."

    turn: PlayerTurn

    def press(self, key: str) -> bool:
        if key in SCROLLING:
            return False
        self.close()
        if key == "S":
            leaving.stop(self.turn)
        return not is_command(self.turn, key)


class SetupPause(Pause):
    pass


@dataclass(eq=False)
class ResolutionPause(Pause):
    def __post_init__(self) -> None:
        self._display_after = self.turn.display
        self.turn.display = DisplayName.RESOLUTION

    def close(self) -> None:
        super().close()
        self.turn.display = self._display_after


def is_command(turn: PlayerTurn, key: str) -> bool:
    """Such a key does more than end a pause, or `12 a b` typed over one would send 2. F10 would be too rash."""
    if turn.mode is Mode.ENDED:
        return False
    return (key in FUNCTION_KEYS and key != "F10") or (turn.aids and key in COUNT_KEYS)


def is_curtained(turn: PlayerTurn) -> bool:
    """Whether the other person may be looking."""
    return turn.shared and any(isinstance(dialogue, Curtain | Autopilot) for dialogue in turn.dialogues)


def begin(turn: PlayerTurn, how: Begin) -> None:
    if how.after_absence and turn.on_screen:
        turn.ask(ResolutionPause(turn))
    if turn.mode is Mode.ENDED:
        return
    if how.deputy:
        autopilot.delegate(turn, how.deputy)
    elif turn.scenario.briefing and not turn.view.history:
        brief(turn)
    if how.after_setup and not turn.aids:
        turn.ask(SetupPause(turn))


def brief(turn: PlayerTurn) -> None:
    lines = [turn.scenario.briefing.strip(), "", f"`Goal: {goal_line(turn.view) or TOTAL_VICTORY}`"]
    if turn.scenario.par:
        lines.append(f"Par: cycle {turn.scenario.par}")
    turn.emit(Read(turn.title or "BRIEFING", "\n".join(lines)))


def catch_up(turn: PlayerTurn, changed: Changed) -> None:
    turn.status, turn.aids = changed.status, changed.aids
    if turn.display is turn.home:
        turn.display = changed.home
    turn.home = changed.home
    if turn.status.club and not outcome_of(changed.side.view):
        turn.resigned, turn.resigned_for = False, None  # a club answers at once, so any resignation was refused
    if changed.side.view is not turn.view:
        _move_on(turn, changed.side)
    elif turn.status.club and changed.side.desk._replace(notices=turn.desk.notices) != turn.desk:
        # Ours was refused, or another connection has changed it.
        _drop_dialogues(turn, keeping=lambda dialogue: False)
        turn.desk, turn.earlier = changed.side.desk, []


def settle(turn: PlayerTurn) -> None:
    """Does whatever falls due once nothing else has the floor."""
    stoppage = turn.status.stoppage
    unattended = not turn.dialogue or isinstance(turn.dialogue, Autopilot)
    if stoppage and unattended and (turn.desk.done or not stoppage.fault):
        mend(turn, stoppage)
    if turn.dialogue:
        return
    if turn.desk.set_aside and not turn.desk.done and turn.mode is Mode.PLAYING:
        autopilot.resume_standing_orders(turn)
    if turn.opened is not turn.view:
        _open(turn)


def ask_if_done(turn: PlayerTurn) -> None:
    if turn.desk.done:
        turn.remark(_IN_ALREADY)
        return
    warning = _danger(turn)
    orders = plural(len(all_orders(turn.view, turn.desk)), "order")
    text = "Done?" if warning else f"Done with cycle {turn.view.cycle}, and {orders}?"
    question = Question(text, turn.commit, partial(turn.show, turn.home), warning, also_yes=["F10"])
    if turn.aids:
        question.also_yes = ["F10", "ENTER"]
        question.gives_way_to = [*COUNT_KEYS, *SYSTEM_CLICKS, "F5", "F7", "U", "X"]
    turn.ask(question)


def type_done(turn: PlayerTurn, text: str) -> None:
    """A whole word is no slip of the finger, so only a danger holds it up, and only once."""
    WordReader(turn.view, text).finish()
    if turn.desk.done:
        turn.remark(_IN_ALREADY)
    elif not turn.warn_once(_danger(turn), "done"):
        turn.commit()


def _danger(turn: PlayerTurn) -> str:
    danger = home_danger(turn.view, turn.desk, turn.board) if turn.aids else None
    if not danger:
        return ""
    home, attackers = danger
    return f"Home could fall: up to {attackers} against {home.mine} by cycle {home.cycle}."


def _move_on(turn: PlayerTurn, side: SideState) -> None:
    """Only the end of the game can overtake an order being typed; or, at a club, the end of the cycle."""
    if outcome_of(side.view):
        _drop_dialogues(turn, keeping=lambda dialogue: False)
    elif turn.status.club:
        _drop_dialogues(turn, keeping=lambda dialogue: dialogue.outlasts_a_cycle)
    if side.view.cycle != turn.view.cycle:
        turn.resolved = True
    turn.start_cycle(side.view, side.desk)
    if not (turn.aids and turn.display in MAPS):
        turn.display = turn.home
    for dialogue in turn.dialogues:
        if isinstance(dialogue, Autopilot):
            dialogue.meet_cycle()


def _drop_dialogues(turn: PlayerTurn, keeping: Callable[[Dialogue], bool]) -> None:
    """A text is never snatched away."""
    for dialogue in reversed(turn.dialogues):
        if not dialogue.takes_text and not keeping(dialogue):
            dialogue.close()


def _open(turn: PlayerTurn) -> None:
    turn.opened = turn.view
    if turn.shared and turn.mode is Mode.PLAYING:
        turn.ask(Curtain(turn))
    else:
        _report(turn)


def _report(turn: PlayerTurn) -> None:
    if turn.on_screen and turn.is_due_a_surrender:  # the offer needs the whole status line
        turn.recalled_for = ""
    turn.emit(CycleOpened(turn.resolved, turn.recalled_for))
    tell_if_decided(turn)
    if turn.resigned_for and turn.mode is Mode.ENDED:
        turn.emit(turn.resigned_for)
    if turn.resolved and turn.on_screen and not _is_told_by_the_chart(turn):
        turn.ask(ResolutionPause(turn))
    turn.resolved, turn.recalled_for = False, ""


def _is_told_by_the_chart(turn: PlayerTurn) -> bool:
    """It shows the cycle as it happens, but has no place for a notice."""
    return turn.display is DisplayName.CHART and not (turn.desk.notices or outcome_of(turn.view))


def fought_over(view: View) -> set[int]:
    """The systems that saw a battle or a capture."""
    battles = {event.system for event in view.events if isinstance(event, Fought)}
    return battles | {event.system for event in view.events if isinstance(event, Taken) and event.previous is not None}
