"""A replay in the plain mode. It waits after each cycle for a person, and runs through for a pipe or a file."""

from ...engine.view import View, outcome_of
from ...match.access import Retry
from ...match.replay import Replay
from ...phrasing.goals import ending
from ...play.messages import Message, Tick, Typed
from ...play.news import CycleOpened, Leave
from ...play.replays.replay_state import watch
from ..replay_session import news_from
from .narration import told, what_changed
from .teletype import Teletype


class PlainReplay:
    def __init__(self, teletype: Teletype, replay: Replay, side: int, index: int = 0) -> None:
        self._teletype = teletype
        self._state = watch(replay, side, index, on_screen=False)
        self._seen: View | None = None
        self._left: Leave | None = None

    def run(self) -> Retry | None:
        """Returns the game that is wanted next, if one is."""
        if not self._teletype.has_a_reader:
            self.play_through()
            return None
        self._teletype.say("Enter goes on by one cycle. Type help for the commands.")
        self._send(Typed(""))
        while not self._left:
            if self._state.playing:
                self._send(Tick())
            else:
                self._ask()
        return self._left.sequel if isinstance(self._left.sequel, Retry) else None

    def play_through(self) -> None:
        self._state.playing = True
        self._send(Typed(""))
        while self._state.playing:
            self._send(Tick())

    def _ask(self) -> None:
        state = self._state
        line = self._teletype.ask(f"Cycle {state.view.cycle} of {state.last_cycle}>")
        self._send(Typed(line or ("quit" if state.at_the_end else "on")))

    def _send(self, message: Message) -> None:
        for news in news_from(self._state, message):
            if isinstance(news, Leave):
                self._left = news
            elif isinstance(news, CycleOpened):
                self._tell_cycle()
            else:
                self._teletype.say(*told(self._state, news))

    def _tell_cycle(self) -> None:
        state, view = self._state, self._state.view
        changes, self._seen = what_changed(state, self._seen), view
        if not changes:
            return
        self._teletype.say("", *changes)
        if state.log:
            self._teletype.say(state.log)
        if outcome := outcome_of(view):
            self._teletype.say(ending(outcome, view.names, view.goal))
