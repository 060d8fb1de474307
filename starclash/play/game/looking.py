"""The actions that only change what is shown. A game and a replay have them in common."""

from collections.abc import Callable
from dataclasses import dataclass

from ...engine.view import System
from ...phrasing.rules import RULES
from ..dialogue import Dialogue
from ..effects import SetClassic
from ..input.parsing import WordReader
from ..input.questions import SystemQuestion
from ..news import Copy, DisplayName, Open, Page, Ranged, Read, Steer
from ..state import MAPS, PlayState
from ..turn import PlayerTurn


@dataclass(eq=False)
class TankMenu(Dialogue):
    """Any key but its own is obeyed as usual, since F2 is often pressed just to be sure of the tank."""

    state: PlayState

    def press(self, key: str) -> bool:
        self.close()
        if key in ("D", "E"):
            self.state.emit(Steer(key))
        return key in ("D", "E", "ESC")


def shows(display: DisplayName) -> Callable[[PlayState], None]:
    return lambda state: state.show(display)


def opens(page: Page) -> Callable[[PlayState], None]:
    return lambda state: state.emit(Open(page))


def show_tank(state: PlayState) -> None:
    if state.display is DisplayName.TANK and state.on_screen:
        state.ask(TankMenu(state))
    else:
        state.show(DisplayName.TANK)


def ask_which_system(state: PlayState) -> None:
    state.selected = None
    state.show(DisplayName.SYSTEM)


def show_system(state: PlayState, text: str) -> None:
    words = WordReader(state.view, text)
    system = words.system()
    words.finish()
    state.selected = system.id
    state.show(DisplayName.SYSTEM)


def select(state: PlayState, key: str) -> None:
    if system := state.system_for(key):
        _select(state, system)


def type_selection(state: PlayState, text: str) -> None:
    _select(state, WordReader(state.view, text).system())


def _select(state: PlayState, system: System) -> None:
    if state.display is DisplayName.SYSTEM:
        state.selected = system.id
    elif state.display in MAPS:
        state.selected = None if state.selected == system.id else system.id
    else:
        state.selected = system.id
        state.show(state.map)


def reset_view(state: PlayState) -> None:
    state.selected = None
    state.emit(Steer("RESET"))


def begin_ranging(state: PlayState) -> None:
    def take_first(first: System) -> None:
        def take_second(second: System) -> None:
            state.emit(Ranged(first.id, second.id))

        state.ask(SystemQuestion(state, "Range from", take_second, origin=first))

    state.ask(SystemQuestion(state, "Range from", take_first))


def type_ranging(state: PlayState, text: str) -> None:
    words = WordReader(state.view, text)
    first, second = words.pair()
    words.finish()
    state.emit(Ranged(first.id, second.id))


def toggle_classic(state: PlayState) -> None:
    to_classic = state.aids
    state.emit(SetClassic(to_classic))
    state.remark("No aids, in this game and later ones." if to_classic else "The staff is back.")


def show_rules(state: PlayState) -> None:
    state.emit(Read("RULES", RULES))


def back(state: PlayState) -> None:
    """A step towards the home display, and from there to the menu."""
    selected, state.selected = state.selected, None
    if selected is not None and state.display in MAPS:
        return
    if state.display is state.home:
        state.emit(Open(Page.MENU))
    else:
        state.show(state.home)


def copy_result(turn: PlayerTurn) -> None:
    turn.emit(Copy("\n".join(turn.to_share)))
