"""The main menu."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ...coach.career.lessons import ACADEMY, next_lesson
from ...coach.career.rating import Suggestion
from ...match.access import GameAccess, Retry
from ...match.choices import Choices, as_last_time
from ...match.replay import Replay
from ...match.sides import SideNeeded
from ...phrasing.ink import Ink, offer, wrapped
from ...phrasing.rules import RULES, STORY
from ...play.messages import Begin
from ...plugins.discovery import built_in
from ...storage.autosave import to_continue
from ...storage.library import pack_named
from ..game.replay_screen import screen_to_watch
from ..game.review_screen import ReviewScreen
from ..pages.invitation import InvitationInput
from ..pages.settings_menu import SettingsMenu
from ..term.canvas import Area
from ..term.decoration import draw_stars
from ..term.screen import Quit
from ..term.standard_screens import ItemMenu, MenuItem, Notice, Reader, rows_of, show_notes
from ..term.widgets import fill, menu
from .classic_setup import SetupScreen
from .daily_screen import DailyScreen
from .game_starter import GameStarter
from .pack_list import PackList
from .record_screen import RecordScreen
from .saved_games import SideQuestion, browse_saves
from .scenario_browser import ScenarioList
from .setup_form import SetupForm
from .title import Title

_PROMPT = offer(("↑↓", "choose"), ("Enter", "select"), ("?", "help and rules"))
_DISMISSING = offer(("Del", "dismiss the lessons"))


class MainMenu(ItemMenu):
    def __init__(self, starter: GameStarter) -> None:
        self._starter = starter
        self.resume()

    @property
    def help(self) -> str:
        return f"{super().help}\n\n{RULES}"

    def resume(self) -> None:
        self._invitation = self._to_the_next_lesson() if self._starter.console.preferences.settings.lessons else ""
        self.items = self._items_now()
        self.cursor = 0

    def press(self, key: str) -> None:
        if key in ("DELETE", "BACKSPACE") and self._is_on_the_invitation:
            self._dismiss_lessons()
        else:
            super().press(key)

    def cancel(self) -> None:
        self.open(Title())

    def draw(self, area: Area) -> None:
        draw_stars(area)
        page = area.middle(80, 24)
        inside = page.part(0, 0, 28, 23).box("STARCLASH II").part(1, 1)
        items = rows_of(self.items)
        menu(inside.part(width=inside.width - 1, height=len(items)), items, self.cursor)
        fill(inside.part(0, len(items) + 1), wrapped(self.items[self.cursor].about, inside.width - 1, Ink.FAINT))
        story = page.part(28, 0, 52, 23).box("THE STORY SO FAR").part(2, 1)
        fill(story, wrapped(STORY, story.width - 2))
        page.put(0, 23, " " * 79)
        page.write(1, 23, [*_PROMPT, "  ", *_DISMISSING] if self._is_on_the_invitation else _PROMPT)

    def play(self, game: GameAccess, how: Begin | None = None) -> None:
        """A scenario leads on to the list of scenarios."""
        if game.scenario.briefing:
            self._scenarios()
        self._starter.play(game, over=self, how=how)

    @property
    def _is_on_the_invitation(self) -> bool:
        return bool(self._invitation) and self.cursor == 0

    def _to_the_next_lesson(self) -> str:
        """Nothing, once they are all won."""
        lesson = next_lesson()
        return f"Next is {lesson}. `Del` dismisses the lessons." if lesson else ""

    def _dismiss_lessons(self) -> None:
        self._starter.console.preferences.change("lessons", False)
        self.resume()
        about = "`Learn to play` is now further down the menu. `Settings` can put it first again."
        self.open(Notice("LESSONS DISMISSED", about, self.draw))

    def _items_now(self) -> list[MenuItem]:
        items = [
            MenuItem("New game", self._new_game, "N", "Against the program, or two people at this keyboard."),
            MenuItem("Load", self._load, "L", "Go on with a saved game."),
            MenuItem("Scenarios", self._scenarios, "S", "Lessons, a campaign, problems, and those that you make."),
            MenuItem("The daily", self._daily, "D", "A sector and a short problem, the same for everyone today."),
            MenuItem("Watch a replay", self._replays, "W", "Every saved game is a replay too."),
            MenuItem("Review a game", self._reviews, "V", "See why it was lost, and try again from there."),
            MenuItem("Your record", self._record, "Y", "Your results, your rating, and whom to play next."),
            MenuItem("Editor", self._editor, "E", "Make scenarios and packs of your own."),
            MenuItem("Host a game", self._host, "H", "Invite a player at another computer."),
            MenuItem("Join a game", self._join, "J", "Accept an invitation from another computer."),
            MenuItem("Settings", self._settings, "O", "Themes, animations, and the classic game."),
            MenuItem("Rules", lambda: self.open(Reader("RULES", RULES)), "R", "All of them, on one page."),
            MenuItem("Quit", _quit, "Q"),
        ]
        if latest := to_continue():
            items.insert(0, MenuItem("Continue", partial(self._resume_game, latest.path), "C", latest.summary()))
        about = self._invitation or "The academy's short lessons teach the whole game."
        items.insert(0 if self._invitation else -3, MenuItem("Learn to play", self._academy, "A", about))
        return items

    def _new_game(self) -> None:
        self._set_up(lambda choices: self.play(self._starter.launcher.new_game(choices), Begin(after_setup=True)))

    def _host(self) -> None:
        self._set_up(lambda choices: self.play(self._starter.launcher.host(choices)), hosting=True)

    def _set_up(self, start: Callable[[Choices], object], hosting: bool = False) -> None:
        choices = self._starter.choices
        if self._starter.console.preferences.settings.classic:
            self.open(SetupScreen(choices, partial(start, choices), hosting))
        else:
            self.open(SetupForm(as_last_time(choices), start, hosting))

    def _join(self) -> None:
        self.open(InvitationInput(lambda invitation: self.play(self._starter.launcher.join(invitation))))

    def _load(self) -> None:
        self.open(browse_saves("LOAD A GAME", self._resume_game))

    def _resume_game(self, path: Path, side: int | None = None) -> None:
        notes: list[str] = []
        try:
            game = self._starter.launcher.resume(path, notes.append, side)
        except SideNeeded as needed:
            self.open(SideQuestion(needed.names, partial(self._resume_game, path)))
            return
        self.close_children()
        self.play(game)
        show_notes(self, notes)

    def _replays(self) -> None:
        self.open(browse_saves("WATCH A REPLAY", self._watch))

    def _watch(self, path: Path) -> None:
        notes: list[str] = []
        self.open(screen_to_watch(Replay.of_file(path, notes.append), self._retry))
        show_notes(self, notes)

    def _reviews(self) -> None:
        self.open(browse_saves("REVIEW A GAME", self._review, finished=True))

    def _review(self, path: Path) -> None:
        notes: list[str] = []
        replay = Replay.of_file(path, notes.append)
        self.open(ReviewScreen({}, replay, replay.first_side, self._retry))
        show_notes(self, notes)

    def _retry(self, retry: Retry) -> None:
        game = self._starter.launcher.follow(retry)
        self.close_children()
        self.play(game)

    def _daily(self) -> None:
        self.open(DailyScreen(lambda day: self.play(self._starter.launcher.daily(day))))

    def _record(self) -> None:
        self.open(RecordScreen(self._play_as_suggested))

    def _play_as_suggested(self, suggestion: Suggestion) -> None:
        choices = Choices(opponent=built_in().named(suggestion.opponent), extra=list(suggestion.extra), fair=True)
        self.play(self._starter.launcher.new_game(choices), Begin(after_setup=True))

    def _scenarios(self) -> None:
        self.open(PackList(self._starter))

    def _editor(self) -> None:
        from .my_scenario_list import editor_menu  # the editor is kept out of start-up

        self.open(editor_menu(self._starter))

    def _academy(self) -> None:
        self.open(ScenarioList(self._starter, pack_named(ACADEMY)))

    def _settings(self) -> None:
        self.open(SettingsMenu(self._starter.console.preferences))


def _quit() -> None:
    raise Quit
