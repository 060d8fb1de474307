"""A person at either front end, in any kind of game. The front end runs in a thread, and the test waits on it.

The person always plays Argol. Savvis gives no orders, whoever commands it.
"""

import io
import queue
import sys
import threading
from contextlib import ExitStack, closing, suppress

from starclash.cli.launcher import GameLauncher
from starclash.match.choices import Choices
from starclash.net.guest import Guest
from starclash.net.hosting import HostedGame
from starclash.play.messages import Begin
from starclash.plugins.runner import Runner
from starclash.snapshot.seats import OpponentSeat, PersonSeat
from starclash.staff.desk import Desk
from starclash.storage.settings import Settings
from starclash.ui.menus.game_starter import GameStarter
from starclash.ui.menus.main_menu import MainMenu
from starclash.ui.plain.plain_game import PlainGame
from starclash.ui.plain.teletype import EndOfInput, Teletype
from starclash.ui.preferences import Preferences
from starclash.ui.term.console import Console
from starclash.ui.term.screen import Quit
from tests.support import eventually
from tests.terminals import BUSY, Script, keys_in

VENUES = "local", "hotseat", "host", "guest"


class Person:
    passes_for_savvis = True  # at one keyboard

    def __init__(self, snapshot, venue, runner=Runner(trust=True), **settings):  # noqa: B008 (immutable)
        self.venue, self._runner = venue, runner
        self._preferences = Preferences(Settings(animations=False, **settings))
        self._stack = ExitStack()
        self._launcher = self._stack.enter_context(GameLauncher(runner, Choices(), port=0))
        self.game = self._open(snapshot)
        self._inputs, self._idle = queue.SimpleQueue(), threading.Event()
        self._passing = False  # whether it is Savvis who has this keyboard
        self._failure, self.has_left = None, False
        self._thread = threading.Thread(target=self._run_to_the_end, daemon=True)
        self._thread.start()
        self._await_idle()

    @property
    def snapshot(self):
        return self.match.snapshot

    @property
    def desk(self):
        return self.snapshot.seats[0].desk

    def do(self, line, keys):
        """Types the line or presses the keys, and returns what was then said or shown."""
        self.forget()
        for given in self._inputs_for(line, keys):
            self._idle.clear()
            self._inputs.put(given)
            self._await_idle()
        return self.text

    def close(self):
        self._inputs.put(None)
        self._thread.join()
        self._stack.close()

    def _open(self, snapshot):
        if self.venue == "guest":
            hosted = self.peer = self._stack.enter_context(closing(HostedGame(_hosted_by_savvis(snapshot), port=0)))
            self._pass_every_cycle(hosted.match)
            return self._launcher.join(str(hosted.host.invitation))
        if self.venue == "host":
            game = self._launcher.invite(snapshot)
            self.peer = self._stack.enter_context(closing(Guest(game.host.invitation)))
            eventually(self.peer.is_ready)
            self._pass_every_cycle(game.match)
            return game
        game = self._launcher.play(snapshot.with_seat(1, PersonSeat()) if self.venue == "hotseat" else snapshot)
        self.match = game.match
        return game

    def _pass_every_cycle(self, match):
        def pass_if_awaited(snapshot, events):
            if snapshot.seats[0].desk.done and not snapshot.game.outcome:
                threading.Thread(target=match.write, args=(1, snapshot.game.cycle, Desk(done=True))).start()

        self.match = match
        match.subscribe(pass_if_awaited)

    def _run_to_the_end(self):
        try:
            self._run()
        except BaseException as error:
            self._failure = error
        self.has_left = True
        self._idle.set()

    def _await_idle(self):
        assert self.has_left or self._idle.wait(60), self.text
        if self._failure:
            raise self._failure


def _hosted_by_savvis(snapshot):
    return snapshot.handed_to(0, OpponentSeat("nobody")).with_seat(1, PersonSeat())


class AtTheScreen(Person):
    @property
    def text(self):
        return self._device.text

    def forget(self):
        pass

    def _inputs_for(self, line, keys):
        return keys_in(keys)

    def _run(self):
        device = self._device = Script("")
        device.read = self._read
        console = Console(device, self._preferences)
        menu = MainMenu(GameStarter(console, self._launcher, self._runner, Choices()))
        menu.play(self.game)
        console.run(menu)

    def _read(self, seconds):
        text = self.text if self._device.frames else ""
        if seconds is not None or any(
            busy in text for busy in (*BUSY, "Your orders are in", "Calling", "Waiting", "Resigning")
        ):
            return self._device.doze()
        if key := self._routine_key(text):
            return [key]
        self._idle.set()
        key = self._inputs.get()
        if key is None:
            raise Quit
        return [key]

    def _routine_key(self, text):
        if "it is your turn" in text:
            self._passing = self.passes_for_savvis and "Savvis, it is" in text
            return "ENTER"
        if "(S to stop)" in text:
            return " "
        if self._passing and "(y/n)" in text:
            self._passing = False
            return "y"
        return "F10" if self._passing else None


class AtTheTeletype(Person):
    _read_to = 0

    @property
    def text(self):
        return self._output.getvalue()[self._read_to :]

    def forget(self):
        self._read_to = len(self._output.getvalue())

    def isatty(self):
        return False

    def readline(self):
        prompt = self._output.getvalue().splitlines()[-1]
        if "when you are alone" in prompt:
            self._passing = self.passes_for_savvis and prompt.startswith("Savvis")
            return "\n"
        if self._passing:
            return "done\n"
        self._idle.set()
        line = self._inputs.get()
        return "" if line is None else f"{line}\n"

    def _inputs_for(self, line, keys):
        return line.split(" | ")

    def _run(self):
        self._output, streams = io.StringIO(), (sys.stdin, sys.stdout)
        sys.stdin, sys.stdout = self, self._output
        teletype = Teletype()
        sys.stdin, sys.stdout = streams
        with suppress(EndOfInput):
            self.sequel = PlainGame(teletype, self.game, self._runner, self._preferences).run(Begin())
