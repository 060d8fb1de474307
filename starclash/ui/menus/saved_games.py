"""Browsing saved games by their headers."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from ...keys import as_command
from ...phrasing.ink import Ink, Line, Span, clip, offer, pad, wrapped
from ...snapshot.seats import PersonSeat, invitation_of, opponent_in
from ...storage import folders
from ...storage.autosave import delete_save
from ...storage.saves import Heading, SavedGame, saved_games
from ..term.canvas import Area
from ..term.screen import Screen
from ..term.standard_screens import CHOOSING, BoxMenu, Menu, MenuItem, Notice
from ..term.widgets import fill, menu, sheet

_FIXED = 38  # the columns of all but a game's name


class SaveList(Menu):
    about = "Each game has one autosave, which is written in every cycle. The others are saves that you asked for."

    def __init__(self, title: str, saves: list[SavedGame], then: Callable[[Path], object]) -> None:
        self._title, self._saves, self._then = title, saves, then
        self._asking = False  # whether to delete one

    def count(self) -> int:
        return len(self._saves)

    def choose(self, index: int) -> None:
        self._then(self._saves[index].path)

    def press(self, key: str) -> None:
        if self._asking:
            self._answer(as_command(key))
        elif as_command(key) in ("DELETE", "D"):
            self._asking = True
        else:
            super().press(key)

    def draw(self, area: Area) -> None:
        chosen = self._saves[self.cursor]
        question = [Span(f"Delete {chosen.path.name} for good?  ", Ink.ALERT), *offer(("y", "delete"), ("n", "keep"))]
        prompt = question if self._asking else [*offer(("D", "delete")), "  ", *CHOOSING]
        box = sheet(area, self._title, prompt, [Span("newest first", Ink.FAINT)])
        inside = box.part(2, 1, box.width - 4, box.height - 2)
        room = inside.width - 2
        inside.write(2, 0, [Span(f"{'Played':14}{'Game':{room - _FIXED}} {'Opponent':11}Cycle Result", Ink.FAINT)])
        menu(inside.part(0, 1, height=inside.height - 6), [_row(saved, room) for saved in self._saves], self.cursor)
        fill(inside.part(0, inside.height - 4), wrapped(f"{chosen.summary()}\n{chosen.path}", inside.width, Ink.FAINT))

    def _answer(self, key: str) -> None:
        self._asking = False
        if key != "Y":
            return
        delete_save(self._saves[self.cursor].path)
        del self._saves[self.cursor]
        self.cursor = min(self.cursor, len(self._saves) - 1)
        if not self._saves:
            self.close()


class SideQuestion(BoxMenu):
    title = "Which side is yours?"
    about = "This game was hosted on another computer. You will host it now, and the other player joins you."

    def __init__(self, names: Sequence[str], then: Callable[[int], object]) -> None:
        super().__init__([MenuItem(name, partial(then, side)) for side, name in enumerate(names)])


def browse_saves(title: str, then: Callable[[Path], object], finished: bool = False) -> Screen:
    if saves := [saved for saved in saved_games() if saved.is_finished or not finished]:
        return SaveList(title, saves, then)
    kind = "finished" if finished else "saved"
    return Notice(title, f"There are no {kind} games yet. They will be kept in\n{folders.saves()}")


def _row(saved: SavedGame, room: int) -> Line:
    when = Span(time.strftime("%d %b %H:%M  ", time.localtime(saved.played_at)), Ink.FAINT)
    name = "autosave" if saved.automatic else saved.path.stem
    heading = saved.heading
    if not heading:
        text = clip(f"{name}: {saved.summary()}", room - 14)
        return [when, Span(text, Ink.ALERT) if saved.problem else text]
    game = pad(f"{name}: {heading.title}" if heading.title else name, room - _FIXED)
    return [when, f"{game} {pad(_opponent(heading), 11)}{heading.cycle:5} {_result(heading)}"]


def _opponent(heading: Heading) -> str:
    if names := list(filter(None, map(opponent_in, heading.seats))):
        return names[-1]
    return "remote" if any(map(invitation_of, heading.seats)) else "hot seat"


def _result(heading: Heading) -> str:
    """For the one person at this keyboard, if there is just one."""
    outcome = heading.outcome
    people = [side for side, seat in enumerate(heading.seats) if isinstance(seat, PersonSeat)]
    if not outcome:
        return "open"
    if outcome.winner is None:
        return "drawn"
    if len(people) != 1:
        return "ended"
    return "won" if outcome.winner == people[0] else "lost"
