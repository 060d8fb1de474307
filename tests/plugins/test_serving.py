"""`opponents serve` makes a program of a Python opponent."""

import json
import shlex
import subprocess
import sys
from contextlib import closing

import msgspec
import pytest

from starclash import Order, new_game
from starclash.plugins.discovery import locate
from starclash.plugins.faults import BrokenOpponent, Fault
from starclash.plugins.runner import Runner
from starclash.plugins.serving import replies_as_a_program
from starclash.wire.views import encode_view
from tests.support import plugin, step

SERVE = [sys.executable, "-m", "starclash", "opponents", "serve"]
GAME = new_game(seed=1)


def test_a_served_opponent_has_its_orders_notes_memory_prints_and_tracebacks(tmp_path):
    body = "print('said'); self.notes = ['noted']; self.memory += 1; return [Order(0, 1, 2 // (2 - view.cycle))]"
    entry = locate("exec:" + shlex.join([*SERVE, str(plugin(tmp_path, body))]))
    with closing(Runner(time_limit=60).player(entry)) as player:
        reply = player.play(GAME.view(0), "4")
        assert entry.name == "mine" and reply.orders == [Order(0, 1, 2)]
        assert (reply.memory, reply.notes, reply.printed) == ("5", ["noted"], "said\n")
        with pytest.raises(Fault, match=r"raised ZeroDivisionError.*mine\.py, line"):
            player.play(step(GAME)[0].view(0), None)


def test_one_that_cannot_be_loaded_gives_the_cause(tmp_path):
    with pytest.raises(BrokenOpponent, match="raised ModuleNotFoundError: No module named 'nothing_such'"):
        locate("exec:" + shlex.join([*SERVE, str(plugin(tmp_path, before="import nothing_such"))]))


@pytest.mark.parametrize(("asked", "units"), [({}, 2), ({"units": 3}, 3), ({"units": 1, "far": None}, 1)])
def test_the_games_options_come_before_those_of_the_command(tmp_path, asked, units):
    path = plugin(tmp_path, "return [Order(0, 1, self.units)]")
    path.write_text(path.read_text().replace("memory = None", "units, far = 1, float('inf')"))
    messages = {"type": "hello", "options": asked}, encode_view(GAME.view(0), None)
    hello, reply = replies_as_a_program(locate(f"{path}:units=2"), map(msgspec.json.encode, messages))
    assert hello["options"]["units"] == 2 and reply["orders"][0]["units"] == units


def test_what_is_no_message_is_answered_with_an_error():
    done = subprocess.run(
        [*SERVE, "random"], input='{"type": "hello"}\n{"type": "view"}\n', capture_output=True, text=True
    )
    assert [json.loads(line)["type"] for line in done.stdout.splitlines()] == ["hello", "error"]
    assert done.returncode == 1 and not done.stderr
