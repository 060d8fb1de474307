"""A game on the full screen, from its first cycle to "Play again?"."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property, partial
from itertools import chain

from ...engine.errors import StarclashError
from ...engine.position import Fleet
from ...engine.view import outcome_of
from ...keys import as_command
from ...match.access import Retry, Sequel
from ...phrasing.ink import Ink, Line, Span, offer
from ...play.aids.autopilot import Autopilot
from ...play.dispatch import available_actions
from ...play.game.chat import ChatDraft
from ...play.game.cycle import Curtain, Pause, is_command, is_curtained
from ...play.game.stoppage import FaultChoice
from ...play.input.opponent_choice import OpponentChoice
from ...play.input.questions import Question
from ...play.messages import Begin, Message, Pressed
from ...play.news import CycleOpened, Leave, News, Page, Steer
from ...play.orders.strikes import StrikeDraft
from ...play.scenario_hints import current_hint
from ...play.state import Mode
from ...play.turn import PlayerTurn
from ..pages.invitation import InvitationPage
from ..pages.opponent_list import draw_opponents
from ..pages.settings_menu import SettingsMenu
from ..session import Session
from ..term.canvas import Area
from ..term.screen import Chore, Draw, Screen
from ..term.widgets import Scroll
from .chores import chores_of_a_cycle, chores_of_an_order
from .commands import GameMenu
from .debrief_screen import DebriefScreen
from .final_display import draw_final
from .footer import footer, offers
from .interludes import draw_curtain, draw_fault
from .panes import draw_chat, draw_strike
from .play_screen import PlayScreen
from .prompts import prompt
from .replay_screen import ReplayScreen
from .review_screen import ReviewsBySide, ReviewScreen
from .status_line import status_line
from .viewport import Viewport

_PATIENCE = 0.25  # seconds for an answer to come before the screen says that it is waiting; most come sooner
_AFTER_THE_GAME = ("review", "next", "rematch", "swap", "replay", "debrief", "page", "menu", "help")


class GameScreen(PlayScreen):
    def __init__(self, session: Session, how: Begin, follow: Callable[[Sequel | Retry], object]) -> None:
        self._session, self._follow = session, follow
        self._viewports: dict[PlayerTurn, Viewport] = {}
        self._busy_since: float | None = None
        self._chores: Iterator[Chore] = iter(())
        self._order_chores: Iterator[Chore] = iter(())
        self._last_read = 0  # line of chat
        self._strike_scroll = Scroll()
        self._reviews: ReviewsBySide = {}
        session.begin(self._hear, how)

    @property
    def turn(self) -> PlayerTurn:
        return self._session.turn

    @property
    def viewport(self) -> Viewport:
        return self._viewport_of(self.turn)

    @property
    def hold(self) -> float:
        return 0 if self._busy_since is None else self._busy_since + _PATIENCE - time.monotonic()

    def send(self, message: Message) -> None:
        self._session.send(message)

    def poll(self) -> None:
        self._session.poll()
        if not self.turn.busy or isinstance(self.turn.dialogue, Autopilot):
            self._busy_since = None
        elif self._busy_since is None:
            self._busy_since = time.monotonic()

    def press(self, key: str) -> None:
        turn, viewport = self.turn, self.viewport
        hides_a_report = viewport.is_filming and isinstance(turn.dialogue, Pause)
        viewport.skip_film()
        if hides_a_report and as_command(key) != "S" and not is_command(turn, as_command(key)):
            return  # it would end the report unread
        if not isinstance(turn.dialogue, Pause | Curtain):  # these hide it
            viewport.remark = ()
        if not turn.dialogue or isinstance(turn.dialogue, ChatDraft):
            self._mark_chat_read()
        self.send(Pressed(key))
        self._order_chores = chores_of_an_order(self.turn)

    def next_chore(self) -> Chore | None:
        return next(chain(self._order_chores, self._chores), None)

    def close(self) -> None:
        super().close()
        self._session.close()

    def draw(self, area: Area) -> None:
        turn, dialogue = self.turn, self.turn.dialogue
        outcome = outcome_of(turn.view)
        if dialogue and is_curtained(turn):
            draw_curtain(area, turn.view, prompt(dialogue))
        elif isinstance(dialogue, OpponentChoice):
            draw_opponents(area, dialogue)
        elif isinstance(dialogue, FaultChoice):
            draw_fault(area, dialogue)
        elif outcome and not isinstance(dialogue, Pause):
            gist, *_ = self._session.closing_words or [""]
            draw_final(area, turn, outcome, gist, self._enemy_fleets_at_the_end, self._status())
        else:
            self.viewport.draw(area, self._status(), footer(turn), current_hint(turn), self._body())

    def screen_for(self, page: Page) -> Screen:
        turn, replay = self.turn, self._session.game.replay
        if page is Page.MENU:
            return GameMenu(turn, self.draw, self.obey)
        if page is Page.SETTINGS:
            return SettingsMenu(self._session.preferences, self._draw_afresh)
        if page is Page.INVITATION and turn.status.peer and turn.status.peer.welcome:
            return InvitationPage(turn.status.peer.welcome)
        if page is Page.REPLAY and (finished := replay()):
            return ReplayScreen(finished, turn.view.side, play_on=self._retry)
        if page is Page.REVIEW and (finished := replay()):
            return ReviewScreen(self._reviews, finished, turn.view.side, self._retry)
        if page is Page.DEBRIEF and (finished := replay()):
            return DebriefScreen(finished, turn.view.side, self._retry)
        return super().screen_for(page)

    def help_for_the_picture(self) -> str:
        hidden = is_curtained(self.turn) or (self.turn.mode is Mode.ENDED and not self.turn.dialogue)
        return "" if hidden else f"{current_hint(self.turn)}\n\n{super().help_for_the_picture()}".strip()

    @cached_property
    def _enemy_fleets_at_the_end(self) -> list[Fleet]:
        """None, if they are at another computer that cannot give them now."""
        with suppress(StarclashError):
            if replay := self._session.game.replay():
                return replay.unveiled(len(replay) - 1, self.turn.view.side)
        return []

    def _retry(self, retry: Retry) -> None:
        self.close()
        self._follow(retry)

    def _viewport_of(self, turn: PlayerTurn) -> Viewport:
        if turn not in self._viewports:
            self._viewports[turn] = Viewport(turn)
        return self._viewports[turn]

    def _hear(self, turn: PlayerTurn, news: News) -> None:
        viewport = self._viewport_of(turn)
        if isinstance(news, Steer) and isinstance(turn.dialogue, StrikeDraft):
            self._strike_scroll.press(news.key)
            return
        self.take(viewport, news)
        if isinstance(news, Leave) and news.sequel:
            self._follow(news.sequel)
        if isinstance(news, CycleOpened) and turn.aids:
            self._chores = chores_of_a_cycle(turn)

    def _draw_afresh(self, area: Area) -> None:
        self._session.poll()
        self.draw(area)

    def _mark_chat_read(self) -> None:
        peer = self.turn.status.peer
        if peer and peer.chat:
            self._last_read = peer.chat[-1].number

    def _status(self) -> Line:
        turn, remark = self.turn, self.viewport.remark
        if turn.dialogue:
            is_aside = isinstance(turn.dialogue, Question)  # it leaves room for what was said before it
            return [*remark, *prompt(turn.dialogue)] if is_aside else prompt(turn.dialogue)
        if turn.mode is Mode.ENDED:
            return remark or _after_the_game(turn)
        return status_line(turn, remark, self._last_read)

    def _body(self) -> Draw | None:
        turn = self.turn
        if isinstance(turn.dialogue, StrikeDraft):
            return partial(draw_strike, draft=turn.dialogue, scroll=self._strike_scroll)
        if isinstance(turn.dialogue, ChatDraft) and turn.status.peer:
            return partial(draw_chat, view=turn.view, chat=turn.status.peer.chat)
        return None


def _after_the_game(turn: PlayerTurn) -> Line:
    if not turn.aids:
        return [Span("Press a key", Ink.KEY, "ENTER"), "   ", *offers(Mode.ENDED, "replay")]
    if turn.status.is_try_out:
        return [*offer(("Enter", "back to the editor")), "  ", *offers(Mode.ENDED, "review replay debrief help")]
    words = {action.word for action in available_actions(turn)}
    if "next" in words:
        words.discard("page")  # for which the line has no room
    return offers(Mode.ENDED, " ".join(word for word in _AFTER_THE_GAME if word in words))
