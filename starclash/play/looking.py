"""The actions that only change what is shown. A game and a replay have them in common."""

from collections.abc import Callable
from dataclasses import dataclass

from ..engine.view import System
from .dialogue import Dialogue
from .effects import SetClassic
from .news import DisplayName, Open, Page, Ranged, Read, Steer
from .outlook import MAPS, Outlook
from .questions import SystemQuestion
from .rules import RULES
from .words import Words


@dataclass(eq=False)
class TankOptions(Dialogue):
    """Any key but its own is obeyed as usual, since F2 is often pressed just to be sure of the tank."""

    outlook: Outlook

    def press(self, key: str) -> bool:
        self.close()
        if key in ("D", "E"):
            self.outlook.emit(Steer(key))
        return key in ("D", "E", "ESC")


def shows(display: DisplayName) -> Callable[[Outlook], None]:
    return lambda outlook: outlook.show(display)


def opens(page: Page) -> Callable[[Outlook], None]:
    return lambda outlook: outlook.emit(Open(page))


def show_tank(outlook: Outlook) -> None:
    if outlook.display is DisplayName.TANK and outlook.on_screen:
        outlook.ask(TankOptions(outlook))
    else:
        outlook.show(DisplayName.TANK)


def ask_which_system(outlook: Outlook) -> None:
    outlook.selected = None
    outlook.show(DisplayName.SYSTEM)


def show_system(outlook: Outlook, text: str) -> None:
    words = Words(outlook.view, text)
    system = words.system()
    words.finish()
    outlook.selected = system.id
    outlook.show(DisplayName.SYSTEM)


def select(outlook: Outlook, key: str) -> None:
    if system := outlook.system_for(key):
        _select(outlook, system)


def type_selection(outlook: Outlook, text: str) -> None:
    _select(outlook, Words(outlook.view, text).system())


def _select(outlook: Outlook, system: System) -> None:
    if outlook.display is DisplayName.SYSTEM:
        outlook.selected = system.id
    elif outlook.display in MAPS:
        outlook.selected = None if outlook.selected == system.id else system.id
    else:
        outlook.selected = system.id
        outlook.show(outlook.map)


def reset_view(outlook: Outlook) -> None:
    outlook.selected = None
    outlook.emit(Steer("RESET"))


def begin_ranging(outlook: Outlook) -> None:
    def take_first(first: System) -> None:
        def take_second(second: System) -> None:
            outlook.emit(Ranged(first.id, second.id))

        outlook.ask(SystemQuestion(outlook, "Range from", take_second, origin=first))

    outlook.ask(SystemQuestion(outlook, "Range from", take_first))


def type_ranging(outlook: Outlook, text: str) -> None:
    words = Words(outlook.view, text)
    first, second = words.pair()
    words.finish()
    outlook.emit(Ranged(first.id, second.id))


def toggle_classic(outlook: Outlook) -> None:
    to_classic = outlook.aids
    outlook.emit(SetClassic(to_classic))
    outlook.remark("No aids, in this game and later ones." if to_classic else "The staff is back.")


def show_rules(outlook: Outlook) -> None:
    outlook.emit(Read("RULES", RULES))


def back(outlook: Outlook) -> None:
    """A step towards the home display, and from there to the menu."""
    selected, outlook.selected = outlook.selected, None
    if selected is not None and outlook.display in MAPS:
        return
    if outlook.display is outlook.home:
        outlook.emit(Open(Page.MENU))
    else:
        outlook.show(outlook.home)
