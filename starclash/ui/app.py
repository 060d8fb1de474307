"""The program on screen: the title, the main menu, and the way into each game."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, Protocol

from ..engine.errors import StarclashError
from ..match.choices import Choices
from ..match.replay import Replay
from ..match.sitting import Sitting
from ..plugins.seating import Seating
from ..plugins.sources import Entry
from ..storage import folders, saves
from ..storage.packs import pack_named
from ..storage.snapshot import Snapshot
from . import dialogs, saved_games
from .canvas import Area
from .choosing import seat_opponents
from .console import Console
from .game_menu import change_settings
from .help_text import RULES
from .ink import offer
from .replay import watch
from .scenario_browser import browse_pack, browse_packs
from .screens import title
from .session import Session
from .setup import ask_setup


class Network(Protocol):
    """Games between two computers. Each returns whether the player wants the menu next."""

    def host(
        self, app: "App", snapshot: Snapshot, resumed: Path | None = None, deputy: Entry | None = None
    ) -> bool: ...
    def join(self, app: "App", invitation: str | None = None, deputy: Entry | None = None) -> bool: ...


class Option(NamedTuple):
    letter: str
    label: str
    about: str
    act: Callable[[], bool | None]  # False to quit


class App:
    def __init__(self, console: Console, seating: Seating, choices: Choices, network: Network) -> None:
        self.console, self.seating, self.network = console, seating, network
        self.sitting: Sitting | None = None  # the latest
        self._choices = choices

    def title(self) -> bool:
        return bool(self.console.ask(title.draw))

    def menu(self) -> None:
        while True:
            options = self._options()
            chosen = self._choose(options)
            try:
                if chosen is None:
                    self.title()
                elif options[chosen].act() is False:
                    return
            except StarclashError as error:
                dialogs.read(self.console, "THAT DID NOT WORK", str(error))

    def play(
        self, snapshot: Snapshot, resumed: Path | None = None, opponent: Entry | None = None, welcome: bool = False
    ) -> bool:
        """Returns whether the player wants the menu next, rather than to quit."""
        if any(seat.remote for seat in snapshot.seats) and not snapshot.game.outcome:
            return self.network.host(self, snapshot, resumed)
        with Sitting(snapshot, resumed) as self.sitting:
            match = self.sitting.match
            match.subscribe(self.console.wake)
            if not seat_opponents(self.console, match, self.seating, opponent):
                return True
            match.begin()
            return Session(self.console, match, self.seating, trouble=self.sitting.trouble).run(welcome)

    def open(self, snapshot: Snapshot, resumed: Path | None = None, opponent: Entry | None = None) -> bool:
        """Plays a game that was not chosen from the scenario list. A scenario leads on to that list."""
        return self.play(snapshot, resumed, opponent) and (not snapshot.scenario.briefing or self._scenarios())

    def _scenarios(self) -> bool:
        return browse_packs(self.console, self.play)

    def _choose(self, options: list[Option]) -> int | None:
        letters = "".join(option.letter for option in options)
        items = dialogs.with_letters([[option.label] for option in options], letters)
        prompt = offer(("↑↓", "choose"), ("Enter", "select"))

        def draw(area: Area, cursor: int) -> None:
            title.draw_menu(area, items, cursor, options[cursor].about, prompt)

        return dialogs.pick(self.console, draw, len(options), letters=letters)

    def _options(self) -> list[Option]:
        latest = saves.to_continue()
        options = [
            Option("N", "New game", "Against the program, or two people at this keyboard.", self._new_game),
            Option("L", "Load", "Go on with a saved game.", self._load),
            Option("S", "Scenarios", "Lessons, a campaign, problems and duplicate starts.", self._scenarios),
            Option("W", "Watch a replay", "Every saved game is a replay too.", self._replay),
            Option("H", "Host a game", "Invite a player at another computer.", self._host),
            Option("J", "Join a game", "Accept an invitation from another computer.", lambda: self.network.join(self)),
            Option("O", "Settings", "Themes, animations, and the classic game.", self._settings),
            Option("?", "Rules", "All of them, on one page.", lambda: dialogs.read(self.console, "RULES", RULES) != ""),
            Option("Q", "Quit", "", lambda: False),
        ]
        if latest:
            options.insert(0, Option("C", "Continue", saved_games.summary(latest), lambda: self._resume(latest.path)))
        lessons = Option("A", "Learn to play", "The academy's short lessons teach the whole game.", self._academy)
        options.insert(-3 if folders.listing(folders.saves()) else 0, lessons)
        return options

    def _resume(self, path: Path) -> bool:
        snapshot = saved_games.open_file(self.console, path)
        return not snapshot or self.open(snapshot, path)

    def _new_game(self) -> bool:
        choices = self._choices
        if not ask_setup(self.console, choices):
            return True
        return self.play(choices.snapshot(), None, choices.opponent, welcome=True)

    def _load(self) -> bool:
        found = saved_games.browse(self.console, "LOAD A GAME")
        return not found or self.open(*found)

    def _academy(self) -> bool:
        return browse_pack(self.console, pack_named("academy"), self.play)

    def _settings(self) -> None:
        change_settings(self.console, bool)

    def _replay(self) -> None:
        if found := saved_games.browse(self.console, "WATCH A REPLAY"):
            watch(self.console, Replay(found[0]))

    def _host(self) -> bool:
        if not ask_setup(self.console, self._choices, hosting=True):
            return True
        return self.network.host(self, self._choices.snapshot())
