"""Whole games between two real processes in ptys, on loopback."""

import re
from contextlib import ExitStack, closing

import pytest

import starclash
from starclash import Order
from starclash.net.invitation import Invitation
from tests.net.relay import Relay
from tests.support import eventually, played
from tests.terminals import Pty

SETUP = "--systems", 5, "--depth", 1, "--seed", 12  # the host holds Bastion, and the guest Cinder
READY = "is giving orders", "is done"


class Pair:
    def __init__(self, stack, folder, host_flags=(), guest_flags=()):
        self.stack, self.folder, self._guest_flags = stack, folder, guest_flags
        self.start_host(*SETUP, "--port", 0, *host_flags).see("Waiting for the guest")
        invitation = Invitation.parse(re.search(r"127\S+/\S{48}", self.host.text)[0])
        self.relay = stack.enter_context(closing(Relay(invitation.port)))
        self.invitation = invitation._replace(port=self.relay.port)
        self.start_guest()

    def start_host(self, *words):
        self.host = self.stack.enter_context(Pty("host", "--classic", *words, STARCLASH_HOME=str(self.folder / "host")))
        return self.host

    def start_guest(self):
        words = "join", self.invitation, "--classic", *self._guest_flags
        self.guest = self.stack.enter_context(Pty(*words, STARCLASH_HOME=str(self.folder / "guest")))

    def game(self, side):
        (path,) = (self.folder / side / "saves").glob("*.clash")
        return starclash.load(path)

    def mishap(self, kind):
        if kind == "cut":
            self.relay.cut()
        elif kind == "host":
            self.host.kill()
            self.start_host("--resume").see("GENERAL REPORT")
        else:
            self.guest.kill()
            self.host.see("disconnected", "RESOLUTION PHASE")
            self.start_guest()
            self.guest.see("GENERAL REPORT")


def order(terminal, keys):
    terminal.see(*READY)
    terminal.send("F5", keys, "F10", "y")


def settle(terminal, cycle):
    """Gets past the report, if this process saw the cycle turn."""
    if terminal.see("RESOLUTION PHASE", f"Cycle {cycle}\n") == "RESOLUTION PHASE":
        terminal.send(" ").see(f"Cycle {cycle}\n")


@pytest.mark.parametrize("kind", ["cut", "host", "guest"])
def test_a_mishap_at_any_step_of_a_cycle_loses_nothing_and_repeats_nothing(tmp_path, kind):
    steps = ["before any orders", "host done", "guest done", "resolved"]
    with ExitStack() as stack:
        pair = Pair(stack, tmp_path)
        for cycle, step in enumerate(steps, 1):
            first, second = ("guest", "host") if step == "guest done" else ("host", "guest")
            keys = {"host": f"{cycle}\rba", "guest": f"{cycle}\rca"}
            if step == "before any orders":
                pair.guest.see(*READY)
                pair.mishap(kind)
            order(getattr(pair, first), keys[first])
            getattr(pair, second).see("is done")
            if step.endswith("done"):
                pair.mishap(kind)
            order(getattr(pair, second), keys[second])
            if step == "resolved":
                pair.host.see("RESOLUTION PHASE")
                pair.mishap(kind)
            settle(pair.host, cycle + 1)
            settle(pair.guest, cycle + 1)

        pair.guest.send(":good game\r")
        pair.host.see("Savvis: good game")
        pair.guest.send("ESC").see("Resign")
        pair.guest.send("ry").see("Argol wins: Savvis resigns")
        pair.host.see("Argol wins: Savvis resigns")
        game = pair.game("guest")
        assert game == pair.game("host")
        assert [turn.orders for turn in game.turns] == [((Order(1, 0, n),), (Order(2, 0, n),)) for n in (1, 2, 3, 4)]


def test_each_side_may_seat_an_opponent_and_the_game_is_the_one_that_they_would_play(tmp_path):
    with ExitStack() as stack:
        pair = Pair(stack, tmp_path, ("--opponent", "original"), ("--opponent", "random"))

        def over():
            pair.host.read(0), pair.guest.read(0)
            return "S to stop" in pair.host.text and "S to stop" in pair.guest.text

        eventually(over, 100)
        assert (
            pair.game("guest") == pair.game("host") == played(names=("original", "random"), systems=5, depth=1, seed=12)
        )
