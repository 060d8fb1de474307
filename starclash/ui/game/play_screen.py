"""What the screens of a game and of a replay have in common: keys go to `play`, and its news comes back."""

from ...keys import as_command
from ...match.access import Retry
from ...phrasing.ink import Line, offer
from ...play.dispatch import action_named, is_weighty
from ...play.messages import Message, Pasted, Pressed, Tick, Typed
from ...play.news import Copy, Leave, News, Open, Page, Read
from ...storage.settings import Settings
from ..help import help_for_screen
from ..replay_session import PlayOn, news_from
from ..term.clipboard import COPIED
from ..term.screen import Quit, Screen
from ..term.standard_screens import Reader
from .commands import CommandLine
from .prompts import prompt
from .viewport import FRAME, Viewport


class PlayScreen(Screen):
    play_on: PlayOn | None = None

    @property
    def viewport(self) -> Viewport:
        raise NotImplementedError

    @property
    def pause(self) -> float | None:
        return FRAME if self.viewport.is_filming else self.viewport.state.pause

    def send(self, message: Message) -> None:
        raise NotImplementedError

    def press(self, key: str) -> None:
        self.viewport.skip_film()
        self.viewport.remark = ()
        self.send(Pressed(key))

    def paste(self, text: str) -> None:
        """Where no text is asked for, it waits on the command line."""
        self.viewport.skip_film()
        if self.viewport.state.dialogue:
            self.send(Pasted(text))
        else:
            command_line = self.screen_for(Page.COMMAND_LINE)
            command_line.paste(text)
            self.open(command_line)

    def is_weighty(self, key: str) -> bool:
        return is_weighty(self.viewport.state, as_command(key))

    def heed(self, settings: Settings) -> None:
        if not settings.animations:
            self.viewport.skip_film()

    def tick(self) -> None:
        if self.viewport.is_filming:
            self.viewport.next_frame()
        else:
            self.send(Tick())

    def obey(self, line: str) -> None:
        self.poll()  # the game may have moved on while the line was typed
        self.send(Typed(line))

    def take(self, viewport: Viewport, news: News) -> None:
        match news:
            case Read():
                self.open(self._reader(news))
            case Copy(text):
                self.for_the_clipboard, viewport.remark = text, [COPIED]
            case Open(page):
                self.open_page(page)
            case Leave(sequel=Retry() as retry) if self.play_on:
                self.play_on(retry)
            case Leave(to_menu=True):
                self.close()
            case Leave():
                raise Quit
            case _:
                viewport.take(news)

    def open_page(self, page: Page) -> None:
        self.open(self.screen_for(page))

    def screen_for(self, page: Page) -> Screen:
        if page is Page.COMMAND_LINE:
            return CommandLine(self.viewport.state, self.draw, self.obey)
        return Reader("HELP", help_for_screen(self.viewport.state, self.help_for_the_picture()))

    def help_for_the_picture(self) -> str:
        return self.viewport.display.help

    def _reader(self, text: Read) -> Reader:
        offered = action_named(self.viewport.state.mode, text.offer) if text.offer else None
        if not offered:
            return Reader(text.title, text.text)

        def take_offer(key: str) -> None:
            if key == "Y":
                self.obey(text.offer)

        keys = offer(("y", offered.help.lower()), ("Esc", "back"))
        return Reader(text.title, text.text, keys, take_offer)


class GamelessScreen(PlayScreen):
    """For a replay, a review or a problem. No game stands behind it, so it needs no Session."""

    _viewport: Viewport

    @property
    def viewport(self) -> Viewport:
        return self._viewport

    def send(self, message: Message) -> None:
        for news in news_from(self._viewport.state, message):
            self.take(self._viewport, news)

    def pressing_status(self) -> Line:
        """What comes before anything else on the status line."""
        dialogue = self._viewport.state.dialogue
        return prompt(dialogue) if dialogue else self._viewport.remark
