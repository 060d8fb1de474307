"""A replay in the plain mode. It waits after each cycle for a person, and runs through for a pipe or a file."""

from ...engine.view import View
from ...match.access import Retry
from ...match.replay import Replay
from ...phrasing.goals import ending_of
from ...play.messages import Message, Tick, Typed
from ...play.news import CycleOpened, Leave, Open, Page
from ...play.replays.replay_state import ReplayState, watch
from ...play.state import PlayState
from ..replay_session import news_from
from .narration import told, what_changed
from .teletype import Teletype


class PlainGameless:
    """What a replay, a review and a problem have in common: no game stands behind them."""

    _state: PlayState

    def __init__(self, teletype: Teletype) -> None:
        self._teletype = teletype
        self._left: Leave | None = None

    @property
    def _retry(self) -> Retry | None:
        """The game that the player has left for, if they have."""
        return self._left.sequel if self._left and isinstance(self._left.sequel, Retry) else None

    @property
    def _leave_of_the_program(self) -> Leave | None:
        return self._left if self._left and not self._left.to_menu else None

    def _send(self, message: Message) -> None:
        for news in news_from(self._state, message):
            match news:
                case Leave():
                    self._left = news
                case CycleOpened():
                    self._tell_cycle()
                case Open(page) if page is not Page.HELP:
                    self._open(page)
                case _:
                    self._teletype.say(*told(self._state, news))

    def _tell_cycle(self) -> None:
        raise NotImplementedError

    def _open(self, page: Page) -> None:
        pass


class PlainReplay(PlainGameless):
    _state: ReplayState

    def __init__(self, teletype: Teletype, replay: Replay, side: int, index: int = 0) -> None:
        super().__init__(teletype)
        self._state = watch(replay, side, index, on_screen=False)
        self._seen: View | None = None

    def run(self) -> Retry | None:
        if not self._teletype.has_a_reader:
            self._play_through()
            return None
        self._teletype.say("Enter goes on by one cycle. Type help for the commands.")
        self._send(Typed(""))
        while not self._left:
            self._send(Tick() if self._state.playing else self._ask())
        return self._retry

    def _play_through(self) -> None:
        self._state.playing = True
        self._send(Typed(""))
        while self._state.playing:
            self._send(Tick())

    def _ask(self) -> Typed:
        state = self._state
        default = "quit" if state.at_the_end else "on"
        return Typed(self._teletype.ask(f"Cycle {state.view.cycle} of {state.last_cycle}>") or default)

    def _tell_cycle(self) -> None:
        state = self._state
        if changes := what_changed(state, self._seen):
            self._teletype.say("", *changes, *filter(None, [state.log, ending_of(state.view)]))
        self._seen = state.view
