"""An ordinary opponent is not punished for the way in which it starts, answers or ends."""

import shlex
import sys

import pytest

from starclash.plugins import child, pipes
from starclash.plugins.programs import command_words
from tests.arena.short_games import SHORT, entrants_after
from tests.support import plugin


def program(tmp_path, reply, ending=""):
    (path := tmp_path / "program.py").write_text(
        "import json, sys\nfor line in sys.stdin:\n    view = json.loads(line)\n"
        "    if view['type'] == 'hello': print(line, flush=True); continue\n"
        f"    {reply}\n{ending}"
    )
    return "exec:" + shlex.join([sys.executable, str(path)])


@pytest.mark.parametrize("jobs", [1, 2])
def test_at_the_end_an_opponent_may_finish_its_files(cli, new_interpreters, tmp_path, jobs):
    logger = plugin(tmp_path, "LOG.write('x')", before="LOG = open('mine.log', 'a')")
    learner = program(tmp_path, """print('{"type": "orders", "orders": []}', flush=True)""", "open('learned', 'w')")
    assert cli("arena", logger, learner, *SHORT, "--jobs", jobs)[0] == 0
    assert (tmp_path / "mine.log").read_text() == "x" * 10 and (tmp_path / "learned").exists()


@pytest.mark.parametrize("kind", [pipes.SelectedPipes, pipes.ThreadedPipes])
def test_a_crash_is_heard_through_any_chatter(cli, tmp_path, monkeypatch, kind):
    monkeypatch.setattr(child, "_PIPES", kind)
    chatty = program(tmp_path, "print('chatter ' * 20000, file=sys.stderr); {}['no such lane']")
    assert "no such lane" in entrants_after(cli, chatty, "random")["program"]["first_fault"]


@pytest.mark.parametrize("kind", [pipes.SelectedPipes, pipes.ThreadedPipes])
@pytest.mark.parametrize("orders", ["None", "{}"])
def test_a_program_may_write_an_empty_list_as_its_language_does(cli, tmp_path, monkeypatch, kind, orders):
    monkeypatch.setattr(child, "_PIPES", kind)
    quiet = program(tmp_path, f"print('\\r\\n' + json.dumps({{'type': 'orders', 'orders': {orders}}}), flush=True)")
    assert entrants_after(cli, quiet, "random")["program"]["first_fault"] is None


@pytest.mark.parametrize("trust", [[], ["--trust"]])
def test_an_opponent_may_answer_in_numpys_terms(cli, tmp_path, trust):
    body = "self.memory = {'w': np.zeros(2), 'n': np.int8(1)}\nreturn np.array([[view.my_home, view.enemy_home, 1.0]])"
    assert (
        entrants_after(cli, plugin(tmp_path, body, before="import numpy as np"), "random", *trust)["mine"][
            "first_fault"
        ]
        is None
    )


def test_a_command_is_split_as_its_platforms_shell_would(monkeypatch):
    assert command_words(r"node 'my bot.js' a\ b #1") == ["node", "my bot.js", "a b", "#1"]
    monkeypatch.setattr("sys.platform", "win32")
    assert command_words(r'"C:\Program Files\node.exe" O' + "'" + r"Neil\bot.js") == [
        r"C:\Program Files\node.exe",
        r"O'Neil\bot.js",
    ]
