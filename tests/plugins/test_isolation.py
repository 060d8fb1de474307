import json
import shlex
import shutil
import signal
import subprocess
import sys
from contextlib import closing

import psutil
import pytest

from starclash import Order, new_game
from starclash.match.answer import consult
from starclash.plugins.discovery import locate
from starclash.plugins.faults import Fault
from starclash.plugins.memory import from_json, to_json
from starclash.plugins.runner import Runner
from starclash.plugins.sources import Entry, Source
from tests.support import ROOT, eventually, played, plugin

pytestmark = pytest.mark.usefixtures("new_interpreters")

VIEW = new_game(seed=1).view(0)


def answer(tmp_path, body, trust=False, limit=20):
    entry = Entry("mine", "", Source("file", str(plugin(tmp_path, body)), ""))
    with closing(Runner(trust, limit).player(entry)) as player:
        return consult(player, VIEW, None)


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("trust", [False, True])
def test_an_illegal_order_is_dropped_with_its_reason_and_prints_are_kept(tmp_path, trust, capfd):
    body = "print('thinking')\nreturn [Order(view.my_home, view.enemy_home, n) for n in (1, 500, 1.5)] + ['north']"
    got = answer(tmp_path, body, trust)
    assert got.orders == (Order(VIEW.my_home, VIEW.enemy_home, 1),) and got.printed == "thinking\n"
    assert [
        cause in reason for cause, reason in zip(["insufficient", "whole number", "not an Order"], got.dropped)
    ] == [True] * 3
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("body", "kind", "words"),
    [
        (
            "print('last words')\nreturn {}['key']",
            "exception",
            'last words\nTraceback (most recent call last):\n  File "{}", line',
        ),
        ("sys.exit(0)", "exit", "exit(0)"),
        ("subprocess.Popen(['sleep', '60'], close_fds=False)\nos.abort()", "exit", "signal 6"),
        ("input()", "exception", "EOFError"),
        ("return 7", "protocol", "not a list of Order"),
        ("self.memory = {1, 2}", "protocol", "not plain data"),
        ("self.memory = 'x' * 70000", "protocol", "limit is 64 KB"),
    ],
)
def test_a_fault_is_told_in_the_authors_terms(tmp_path, body, kind, words):
    with pytest.raises(Fault) as caught:
        answer(tmp_path, body)
    assert caught.value.kind == kind and words.format(tmp_path / "mine.py") in f"{caught.value} {caught.value.detail}"


def test_floods_of_output_and_of_orders_are_bounded(tmp_path):
    got = answer(tmp_path, "os.write(1, b'x' * 5_000_000)\nwhile True: yield Order(view.my_home, view.enemy_home, 1)")
    assert len(got.orders) == VIEW.systems[VIEW.my_home].my_units
    assert len(got.text()) < 8000 and "more than 19,980 orders" in got.text()


def test_passing_the_time_limit_ends_the_opponent_and_its_children(tmp_path):
    with pytest.raises(Fault, match="time limit of 1 s") as caught:
        answer(tmp_path, "print(os.getpid(), subprocess.Popen(['sleep', '60']).pid)\ntime.sleep(60)", limit=1)
    first, second = map(int, caught.value.detail.split())
    assert eventually(lambda: is_gone(first) and is_gone(second))


def test_an_opponent_may_use_a_pool_of_processes(tmp_path):
    body = "import multiprocessing\nwith multiprocessing.Pool(1) as pool:\n    print(pool.map(abs, [-1]))"
    assert answer(tmp_path, body).printed == "[1]\n"


@pytest.mark.parametrize(("jobs", "ending"), [(1, signal.SIGKILL), (2, signal.SIGKILL), (2, signal.SIGINT)])
def test_no_process_outlives_the_game_however_it_ends(tmp_path, jobs, ending):
    path = plugin(tmp_path, f"subprocess.Popen(['sleep', '60'])\nopen({str(tmp_path / 'busy')!r}, 'w')\ntime.sleep(60)")
    command = [sys.executable, "-m", "starclash", "arena", path, "random", "--jobs", str(jobs), "--time-limit", "60"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as arena:
        eventually((tmp_path / "busy").exists)
        family = psutil.Process(arena.pid).children(recursive=True)
        arena.send_signal(ending)
    assert len(family) >= 3 and eventually(lambda: all(is_gone(member.pid) for member in family))


def test_memory_keeps_tuples_and_numeric_keys():
    memory = {"plans": {3: (1, [2.5, None])}, (1, 2): True}
    assert from_json(to_json(memory)) == memory


@pytest.mark.parametrize(
    ("program", "cause"),
    [
        ("print('hi')", "not a JSON object"),
        ('print(\'{"type": "hello", "protocol": 9}\')', "speaks protocol 9"),
        ("print('x' * 5_000_000, end='')", "more than 4 MB"),
        ("exit(2)", "status 2"),
    ],
)
def test_a_program_that_breaks_the_protocol_is_told_how(cli, program, cause):
    status, _, error = cli("arena", "exec:" + shlex.join([sys.executable, "-c", program]), "random")
    assert status == 1 and cause in error


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
def test_the_javascript_example_plays_like_its_python_twin(cli):
    spec = "exec:" + shlex.join(["node", str(ROOT / "examples" / "settler.js")])
    assert cli("opponents", "new", "twin")[0] == 0 and locate(spec).name == "settler"
    game = played(names=(spec, "random"))
    assert game.outcome.winner == 0 and game == played(names=("twin", "random"))


@pytest.mark.parametrize("memory", [to_json({"best": float("inf")}), '{\n "best": Infinity\n}'])
def test_any_memory_that_a_save_holds_reaches_the_opponent(tmp_path, memory):
    entry = locate(str(plugin(tmp_path, "print(self.memory)")))
    with closing(Runner().player(entry)) as player:
        assert player.play(new_game().view(0), memory).printed == "{'best': inf}\n"


def test_a_memory_set_on_the_class_starts_afresh_in_each_game(tmp_path):
    path = plugin(tmp_path, "self.memory.append(1)")
    path.write_text(path.read_text().replace("memory = None", "memory = []"))
    player = Runner(trust=True).player(locate(str(path)))
    for _ in range(2):
        player.forget()
        assert player.play(new_game().view(0), None).memory == "[1]"


def test_what_a_trusted_plugin_prints_on_import_stays_out_of_the_results(cli, tmp_path):
    path = plugin(tmp_path, before="print('loading')")
    out = cli("arena", path, "random", "--trust", "--jobs", 1, "--games", 1, "--max-cycles", 2, "--json")[1]
    assert json.loads(out)["cycles"] == 2
