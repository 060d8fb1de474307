"""A replay in the plain mode. It waits after each cycle for a person, and runs through for a pipe or a file."""

from ...engine.view import View, outcome_of
from ...match.access import Retry
from ...match.replay import Replay
from ...play.messages import Message, Tick, Typed
from ...play.news import CycleOpened, Leave
from ...play.watching import watch
from ...play.wording import ending
from ..study import news_from
from .narration import told, what_changed
from .teletype import Teletype


class PlainReplay:
    def __init__(self, teletype: Teletype, replay: Replay, side: int, index: int = 0) -> None:
        self._teletype = teletype
        self._watching = watch(replay, side, index, on_screen=False)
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
            if self._watching.playing:
                self._send(Tick())
            else:
                self._ask()
        return self._left.sequel if isinstance(self._left.sequel, Retry) else None

    def play_through(self) -> None:
        self._watching.playing = True
        self._send(Typed(""))
        while self._watching.playing:
            self._send(Tick())

    def _ask(self) -> None:
        watching = self._watching
        line = self._teletype.ask(f"Cycle {watching.view.cycle} of {watching.last_cycle}>")
        self._send(Typed(line or ("quit" if watching.at_the_end else "on")))

    def _send(self, message: Message) -> None:
        for news in news_from(self._watching, message):
            if isinstance(news, Leave):
                self._left = news
            elif isinstance(news, CycleOpened):
                self._tell_cycle()
            else:
                self._teletype.say(*told(self._watching, news))

    def _tell_cycle(self) -> None:
        watching, view = self._watching, self._watching.view
        changes, self._seen = what_changed(watching, self._seen), view
        if not changes:
            return
        self._teletype.say("", *changes)
        if watching.log:
            self._teletype.say(watching.log)
        if outcome := outcome_of(view):
            self._teletype.say(ending(outcome, view.names, view.goal))
