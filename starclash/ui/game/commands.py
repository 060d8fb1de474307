"""Two ways to an action by its word: the command line, and the Esc menu."""

from collections.abc import Callable
from functools import partial
from os.path import commonprefix

from ...keys import clicked_item, item_click
from ...phrasing.career import of_the_stake
from ...phrasing.ink import Ink, Line, Span, clip, offer
from ...play.dispatch import available_actions, completions
from ...play.state import Mode, PlayState
from ...play.turn import PlayerTurn
from ..term.canvas import Area
from ..term.screen import Draw
from ..term.standard_screens import BoxMenu, LineInput, MenuItem
from ..term.widgets import fill, flowed, typing_line

Obey = Callable[[str], object]


class CommandLine(LineInput):
    about = """`The command line` takes any action by its word, just as the plain mode does. `Tab` completes a word. \
A word alone does what its key does; or give the rest too, as in `strike f a b`."""

    def __init__(self, state: PlayState, behind: Draw, obey: Obey) -> None:
        self._state, self._behind, self._obey = state, behind, obey

    def draw(self, area: Area) -> None:
        self._behind(area)
        suggestions = self._suggestions(area.width - 4)
        box = area.part(0, area.height - len(suggestions) - 3, height=len(suggestions) + 2)
        fill(box.box("COMMANDS").part(1), suggestions)
        box.footnote(offer(("Tab", "complete"), ("Enter", "do it"), ("Esc", "cancel")), right=True)
        area.put(0, area.height - 1, " " * area.width)
        area.write(1, area.height - 1, typing_line(">", self.text, area.width - 2, self.limit))

    def press(self, key: str) -> None:
        clicked = clicked_item(key)
        if clicked is not None:
            self.text = f"{completions(self._state, self.text)[clicked].word} "
        elif key == "TAB":
            self.text = self._completed(self.text)
        else:
            super().press(key)

    def enter(self, text: str) -> None:
        self.close()
        is_certain = len(completions(self._state, text)) == 1
        self._obey(self._completed(text) if is_certain else text)

    def _completed(self, text: str) -> str:
        words = [action.word for action in completions(self._state, text)]
        if " " in text.lstrip() or not words:
            return text
        return f"{words[0]} " if len(words) == 1 else commonprefix(words)  # noqa: RUF071 (words, not paths)

    def _suggestions(self, room: int) -> list[Line]:
        """A few are each explained, and many are only named."""
        actions = completions(self._state, self.text)
        if len(actions) > 4:
            return flowed([[Span(action.word, Ink.KEY, item_click(i))] for i, action in enumerate(actions)], room)
        lines: list[Line] = [
            [Span(action.usage, Ink.KEY, item_click(index)), "  ", clip(action.help, room - len(action.usage) - 2)]
            for index, action in enumerate(actions)
        ]
        return lines or [[Span("A line may also begin with a count.", Ink.FAINT)]]


class GameMenu(BoxMenu):
    title = "MENU"
    about = "The game saves itself in every cycle, and `Continue` in the main menu goes on with it."

    def __init__(self, turn: PlayerTurn, behind: Draw, obey: Obey) -> None:
        entries = {action.word: action.menu for action in available_actions(turn) if action.menu}
        fate = "the game cannot be saved" if turn.status.unsaved else "the game is kept"
        if turn.status.is_try_out:
            self.about, fate = "", "this try is not kept"
            entries["leave"] = entries["leave"]._replace(label="The editor")
        items = [MenuItem("Back to the game", lambda: None, "B")]
        for word, entry in entries.items():
            label = f"{entry.label} ({fate})" if entry.leaves else entry.label
            items.append(MenuItem(label, partial(obey, word), entry.letter))
        super().__init__(items, behind)
        stake = of_the_stake(turn.status.credit) if turn.aids and turn.mode is Mode.PLAYING else ""
        seed = "" if turn.status.seed is None else f"Seed {turn.status.seed}"
        self.notes = [[Span(note, Ink.FAINT)] for note in (stake, seed) if note]

    def choose(self, index: int) -> None:
        self.close()
        super().choose(index)
