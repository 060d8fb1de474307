"""The way from a menu into a game, by the lobby if it is between two computers."""

from collections.abc import Callable
from dataclasses import dataclass

from ...engine.errors import StarclashError
from ...match.access import GameAccess, Launcher, Retry, Sequel, Welcome
from ...match.choices import Choices
from ...phrasing.ink import Ink, Span, offer
from ...play.messages import Begin
from ...plugins.runner import Runner
from ...text import sentence
from ..game.game_screen import GameScreen
from ..pages.invitation import InvitationPage
from ..session import Session
from ..term.canvas import Area
from ..term.console import Console
from ..term.screen import Screen
from ..term.standard_screens import Reader
from ..term.widgets import sheet


@dataclass
class GameStarter:
    """All that it takes to start one on the full screen."""

    console: Console
    launcher: Launcher
    runner: Runner
    choices: Choices  # for the next new game

    def play(self, game: GameAccess, over: Screen, how: Begin | None = None) -> None:
        def begin() -> None:
            session = Session(game, self.runner, self.console.preferences, self.console.wake, on_screen=True)
            over.open(GameScreen(session, how or Begin(), follow))

        def follow(sequel: Sequel | Retry) -> None:
            self.play(self.launcher.follow(sequel), over)

        game.watch(self.console.wake)
        peer = game.status().peer
        if peer and peer.welcome:
            over.open(HostsLobby(game, peer.welcome, begin))
        elif peer:
            over.open(GuestsLobby(game, begin, over))
        else:
            begin()


class HostsLobby(InvitationPage):
    prompt = (Span("Waiting for the guest…   ", Ink.TITLE), *InvitationPage.prompt)

    def __init__(self, game: GameAccess, welcome: Welcome, begin: Callable[[], object]) -> None:
        super().__init__(welcome, begin)
        self._game, self._begin = game, begin

    def poll(self) -> None:
        peer = self._game.status().peer
        if peer and not peer.trouble:
            self.close()
            self._begin()

    def press(self, key: str) -> None:
        super().press(key)
        if key == "ESC":
            self._game.close()


class GuestsLobby(Screen):
    help = "The game begins as soon as the host answers. `Esc` gives up."

    def __init__(self, game: GameAccess, begin: Callable[[], object], over: Screen) -> None:
        self._game, self._begin, self._over = game, begin, over

    def draw(self, area: Area) -> None:
        sheet(area, "JOIN A GAME", offer(("Esc", "back"))).put(2, 2, "Calling the host…")

    def poll(self) -> None:
        try:
            if self._game.is_ready():
                self.close()
                self._begin()
        except StarclashError as error:
            self._give_up()
            self._over.open(Reader("THAT DID NOT WORK", sentence(str(error))))

    def press(self, key: str) -> None:
        if key == "ESC":
            self._give_up()

    def _give_up(self) -> None:
        self.close()
        self._game.close()
