"""A replay in the plain mode. It waits after each cycle for a person, and runs through for a pipe or a file."""

from ...engine.view import View, outcome_of
from ...match.replay import Replay
from ...play.effects import Effect
from ...play.messages import Message, Tick, Typed
from ...play.news import CycleOpened, Leave
from ...play.update import update
from ...play.watching import watch
from ...play.wording import ending
from .narration import told, what_changed
from .teletype import Teletype


class PlainReplay:
    def __init__(self, teletype: Teletype, replay: Replay, side: int) -> None:
        self._teletype = teletype
        self._watching = watch(replay, side, playing=not teletype.has_a_reader, on_screen=False)
        self._seen: View | None = None
        self._left = False

    def run(self) -> None:
        watching, teletype = self._watching, self._teletype
        if teletype.has_a_reader:
            teletype.say("Enter goes on by one cycle. Type help for the commands.")
        self._send(Typed(""))
        while not self._left:
            if watching.playing:
                self._send(Tick())
            elif teletype.has_a_reader:
                self._ask()
            else:
                return

    def _ask(self) -> None:
        watching = self._watching
        line = self._teletype.ask(f"Cycle {watching.view.cycle} of {watching.last_cycle}>")
        self._send(Typed(line or ("quit" if watching.at_the_end else "on")))

    def _send(self, message: Message) -> None:
        for output in update(self._watching, message):
            assert not isinstance(output, Effect)
            if isinstance(output, Leave):
                self._left = True
            elif isinstance(output, CycleOpened):
                self._tell_cycle()
            else:
                self._teletype.say(*told(self._watching, output))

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
