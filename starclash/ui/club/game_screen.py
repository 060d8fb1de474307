"""A game of the club on the full screen: the usual one, with the clocks and the other player's doings."""

import threading
from collections.abc import Callable

from ...club.clock import on_the_dial, until_the_dial_moves
from ...club.replies import GameRow, Kind
from ...club.visitor.club_game import ClubGame
from ...match.access import Retry, Sequel
from ...phrasing.ink import Ink, Line, Span, marked, offer, width, wrapped
from ...play.game.cycle import Pause
from ...play.messages import Begin
from ...play.news import DisplayName, Page
from ...play.state import Mode
from ...plugins.runner import Runner
from ..game.commands import GameMenu
from ..game.footer import offers
from ..game.game_screen import GameScreen
from ..preferences import Preferences
from ..term.canvas import Area
from ..term.console import MIN_ROWS
from ..term.screen import Screen
from . import sentences
from .session import ClubSession

_SHORT_OF_TIME = 30  # seconds


class ClubGameScreen(GameScreen):
    def __init__(
        self,
        game: ClubGame,
        preferences: Preferences,
        wake: Callable[[], object],
        follow: Callable[[Sequel | Retry], object],
    ) -> None:
        self._game, self._wake = game, wake
        self._alarm: threading.Timer | None = None
        session = ClubSession(game, Runner(), preferences, wake, on_screen=True)
        super().__init__(session, Begin(after_absence=game.has_moved_on), follow)
        game.mark_seen()

    def poll(self) -> None:
        """A remark on one cycle must not stay, to hide that the other side has brought on the next."""
        view, remark = self.turn.view, self.viewport.remark
        super().poll()
        if self.turn.view is not view and self.viewport.remark is remark:
            self.viewport.remark = ()

    def press(self, key: str) -> None:
        self._game.mark_seen()
        super().press(key)

    def close(self) -> None:
        super().close()
        self._cancel_alarm()

    def draw(self, area: Area) -> None:
        """The clocks take a row of their own where there is room, and otherwise stand in the display's top edge."""
        row = self._game.row
        if row.outcome or row.seconds_left is None:
            super().draw(area)
            return
        clocks = self._clocks(row)
        if area.height > MIN_ROWS or self.turn.display is DisplayName.CHART:
            super().draw(area.part(0, 1))
            area.put(1, 0, f"Game {row.game}, {row.terms.of_the_clock()}", Ink.FAINT)
            area.write(area.width - width(clocks), 0, clocks)
        else:
            super().draw(area)
            area.write((area.width - width(clocks)) // 2, 0, clocks)
        self._set_alarm(row)

    def screen_for(self, page: Page) -> Screen:
        screen = super().screen_for(page)
        if isinstance(screen, GameMenu):
            row = self._game.row
            screen.about = "The club keeps each order as you give it. The main menu is the club's first screen."
            screen.notes = [*wrapped(f"Game {row.game}: {sentences.of_the_set_up(row)}", 44, Ink.FAINT), *screen.notes]
        return screen

    def _clocks(self, row: GameRow) -> Line:
        here = " (here)" if self._game.opponent_is_here else ""
        ours, theirs = _dial(row.seconds_left, row.your_move), _dial(row.their_seconds_left, row.their_move)
        return [" you ", ours, f"  {row.opponent[:12]}{here} ", theirs, " "]

    def _set_alarm(self, row: GameRow) -> None:
        """For when a dial next changes."""
        clocks = [(row.seconds_left, row.your_move), (row.their_seconds_left, row.their_move)]
        waits = [until_the_dial_moves(left) for left, is_running in clocks if is_running and left and left > 0]
        self._cancel_alarm()
        if waits:
            self._alarm = threading.Timer(min(waits) + 0.02, self._wake)
            self._alarm.daemon = True
            self._alarm.start()

    def _cancel_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()

    def _status(self) -> Line:
        turn, peer, row = self.turn, self.turn.status.peer, self._game.row
        is_free = not turn.dialogue and not self.viewport.remark
        if is_free and peer and (unread := peer.unread(self._last_read)):
            reply = offer((":", f"read all {len(unread)}" if len(unread) > 1 else "read and reply"))
            return [*reply, "  ", Span(f"{row.opponent}: ", Ink.ALERT), unread[-1].text]
        if is_free and turn.mode is Mode.ENDED:
            return self._after_the_game(row)
        if is_free and row.opponents_kind is not Kind.BUILT_IN:
            return _of_the_other(row)
        if isinstance(turn.dialogue, Pause) and self._game.has_moved_on and turn.view.cycle == self._game.first_cycle:
            return [Span("Since you were last here. ", Ink.TITLE), Span("Press a key", Ink.KEY)]
        return super()._status()

    def _after_the_game(self, row: GameRow) -> Line:
        if self._game.is_offered_a_rematch:
            return [Span(f"{row.opponent} asks for a rematch. ", Ink.ALERT), *offer(("A", "accept"), ("V", "review"))]
        review = "review replay" if self.turn.aids else "replay"
        if self.turn.to_share:
            return [*offers(Mode.ENDED, f"{review} copy onward"), "  ", *offer(("M", "the club"))]
        say = " say" if row.opponents_kind is Kind.PERSON else ""
        return [*offers(Mode.ENDED, f"{review} rematch{say} onward"), "  ", *offer(("M", "the club"))]


def _dial(seconds: float | None, is_running: bool) -> Span:
    assert seconds is not None
    if not is_running:
        return Span("done", Ink.FAINT)
    return Span(on_the_dial(seconds), Ink.ALERT if seconds < _SHORT_OF_TIME else Ink.TITLE)


def _of_the_other(row: GameRow) -> Line:
    if row.is_offered_a_draw:
        return [Span(f"{row.opponent} offers a draw. ", Ink.ALERT), *marked("Type `;draw` to take it, or play on.")]
    if row.may_claim:
        return [Span(f"{row.opponent} is out of time. ", Ink.ALERT), *marked("Type `;claim` to win, or wait on.")]
    keys = offers(Mode.PLAYING, "onward say" if row.opponents_kind is Kind.PERSON else "onward")
    if row.has_offered_a_draw and not row.your_move:
        return ["Your orders are in, with your offer of a draw.  ", *keys]
    if not row.your_move:
        return [Span("Your orders are in", Ink.TITLE), ", and can still be changed.  ", *keys]
    if row.has_offered_a_draw:
        return ["Your move. You have offered a draw.  ", *keys]
    if not row.their_move:
        return [f"Your move. {row.opponent} is waiting.  ", *keys]
    return ["Your move.  ", *keys]
