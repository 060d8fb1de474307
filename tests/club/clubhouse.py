"""A club in this process: the real referee, database and front ends, with no ssh and no processes between them."""

import io
import json
import sys
from collections import deque
from contextlib import redirect_stderr, redirect_stdout, suppress

from starclash.cli import club_visit
from starclash.club import requests
from starclash.club.referee import codes
from starclash.club.referee.club import Visit
from starclash.club.referee.database import FILE_NAME, Database
from starclash.club.referee.games import KeptGame
from starclash.club.referee.referee import Referee
from starclash.club.terms import Terms
from starclash.club.visitor.club_game import ClubGame
from starclash.club.visitor.entry import Arrival
from starclash.club.visitor.link import Link
from starclash.engine.errors import StarclashError
from starclash.engine.orders import Order
from starclash.play.dispatch import keeping_to
from starclash.staff.desk import Desk
from starclash.ui.club.door_screen import DoorScreen
from starclash.ui.club.lobby_screen import LobbyScreen
from starclash.ui.club.permits import ACTIONS
from starclash.ui.club.visitor import Visitor
from starclash.ui.term.console import Console
from tests.terminals import OutOfKeys, Script, keys_in


class Clubhouse:
    """Costly work is done as soon as the request that caused it has been answered, unless it is held."""

    def __init__(self, folder):
        self.folder, self.notices = folder, []
        self.holds_work = False
        self._open()

    def _open(self):
        self.jobs = deque()
        self.database = Database(self.folder / FILE_NAME)
        self.database.run("PRAGMA synchronous = OFF")
        self.referee = Referee(self.database, self, self, self.notices.append)
        self.club = self.referee._club

    def restart(self):
        """Visits from before it are void."""
        self.close()
        self._open()

    def close(self):
        self.referee.close()

    def add(self, job, hear):
        self.jobs.append((job, hear))

    def work(self):
        while self.jobs:
            job, hear = self.jobs.popleft()
            try:
                for result in job():
                    hear(result)
            except StarclashError as error:
                hear(error)

    def let_pass(self, seconds):
        self.club.uptime.go_back_to(self.club.uptime.now() + seconds)

    def invite(self, life=3600):
        with self.database.transaction():
            return codes.issue(self.database, codes.Purpose.INVITATION, life=life)

    def caller(self, key, address="here"):
        return Caller(self, key, address)

    def member(self, name, as_a_bot=False):
        caller = self.caller(name)
        caller.ask(requests.Enrol(self.invite(), name, as_a_bot))
        caller.ask(requests.WhoAmI())
        return caller

    def kept(self, id):
        return KeptGame.find(self.club, id)


class Caller:
    """One visit. `heard` has every byte that the referee has sent it."""

    def __init__(self, house, key, address):
        self.house, self.key, self.heard, self.dismissals = house, key, [], []
        self.link = Link(self._exchange)
        self.visit = Visit(key, address, self.link.take, self.dismissals.append)
        house.referee.arrive(self.visit)
        self.ask = self.link.ask

    def _exchange(self, request):
        self.heard.append(self.house.referee.answer(self.visit, request))
        if not self.house.holds_work:
            self.house.work()
        return self.heard[-1]

    def leave(self):
        self.house.referee.leave(self.visit)

    def challenge(self, other, **terms):
        """Returns the id of a game that has begun."""
        name = other if isinstance(other, str) else other.visit.name
        made = self.ask(requests.Challenge(name, Terms(**{"systems": 4, **terms})))
        return made.game if made.has_begun else other.ask(requests.Accept(made.game)).game

    def game(self, id):
        return ClubGame(self.link, id)

    def row(self, id):
        return self.ask(requests.Look(id)).row

    def order(self, id, units=1, done=False, to=0):
        """From home, to the first or a later of the other systems. Returns the desk."""
        game = self.game(id)
        view = game.state().view
        others = [system.id for system in view.systems if system.id != view.my_home]
        desk = Desk((Order(view.my_home, others[to], units),) if units else (), done=done)
        game.write(view.cycle, desk)
        return desk

    def passes(self, id):
        self.order(id, units=0, done=True)

    def words(self, id, units=1):
        """An order that can be given now, as it is typed."""
        view = self.game(id).state().view
        return f"{units} {view.systems[view.my_home].letter.lower()} {view.systems[view.enemy_home].letter.lower()}"

    def run(self, command, *lines):
        """As `ssh HOST COMMAND` does on a pipe. Returns all that it says, and leaves its `status`."""
        output, before = io.TextIOWrapper(io.BytesIO(), "utf-8", "surrogateescape", write_through=True), sys.stdin
        sys.stdin = io.StringIO("".join(f"{line}\n" for line in lines))
        try:
            with redirect_stdout(output), redirect_stderr(output):
                self.status = club_visit.main(Arrival(command, None), self.link)
        except SystemExit as leaving:
            self.status = leaving.code
        finally:
            sys.stdin = before
        return output.buffer.getvalue().decode(errors="surrogateescape")

    def facts(self, command):
        return json.loads(self.run(f"{command} --json"))

    def at_the_screen(self, *steps, size=(80, 24)):
        """Each step is some keys, or a function to call with the screen's text. Returns the device."""
        device, visitor = Steps(steps, size), Visitor(self.link, has_a_screen=True)
        visitor.preferences.settings = visitor.preferences.settings._replace(animations=False)
        console = Console(device, visitor.preferences)
        with keeping_to(ACTIONS), suppress(OutOfKeys):
            if not visitor.identity:
                console.run(DoorScreen(visitor))
            if visitor.identity:
                console.run(LobbyScreen(visitor, console.wake))
        return device


class Steps(Script):
    def __init__(self, steps, size):
        super().__init__("", size)
        self._keys = [key for step in steps for key in ([step] if callable(step) else keys_in(step))]

    def read(self, seconds):
        """A tick that is only for a clock does not hold the keys up."""
        is_idle = (seconds is None or seconds > 0.3) and not self._is_busy()
        if is_idle and self._keys and callable(self._keys[0]):
            self._keys.pop(0)(self.text)
            return []
        return super().read(None if is_idle else seconds)

    def _is_busy(self):
        return bool(self.frames) and super()._is_busy()


def shows(*texts):
    def check(screen):
        assert all(text in screen for text in texts), screen

    return check


def spellings_of(seed):
    return [str(seed).encode(), f"{seed:x}".encode(), seed.to_bytes(16), seed.to_bytes(16, "little")]
