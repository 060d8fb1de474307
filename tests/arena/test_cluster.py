"""A real scheduler and two workers, on loopback."""

import json
import shlex
import sys
import threading

import psutil
import pytest
from distributed import LocalCluster

from tests.support import eventually, plugin

SHORT = "--seed", 1, "--systems", 4, "--max-cycles", 30, "--json"
PROGRAM = """import json, sys
for line in sys.stdin:
    reply = {'type': 'orders', 'orders': json.load(open('none.json'))}
    print(line if 'hello' in line else json.dumps(reply), flush=True)
"""


@pytest.fixture(scope="module")
def cluster():
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as running:
        yield running


def results(out):
    summary = json.loads(out)
    return summary["cycles"], summary["ratings"], summary["pairings"]


def test_opponents_files_travel_and_the_results_are_those_of_a_local_run(cli, cluster, tmp_path):
    (tmp_path / "bots").mkdir()
    (tmp_path / "bots" / "_sizes.py").write_text("UNITS = 2\n")
    (tmp_path / "none.json").write_text("[]")
    (tmp_path / "program.py").write_text(PROGRAM)
    body = "print(__file__)\nreturn [Order(view.my_home, view.enemy_home, UNITS)]"
    entrants = plugin(tmp_path / "bots", body, before="from _sizes import UNITS"), "original"
    words = "arena", *entrants, f"exec:{shlex.quote(sys.executable)} program.py", *SHORT, "--games", 2
    status, out, error = cli(*words, "--scheduler", cluster.scheduler_address, "--out", "run")
    assert (status, error) == (0, "")
    printed = cli("replay", min((tmp_path / "run").glob("*.clash")), "--plain")[1]
    assert "starclash-" in printed  # it ran from a copy
    (tmp_path / "run").rename("on-cluster")
    assert results(out) == results(cli(*words, "--jobs", 1, "--out", "run")[1])


def test_a_worker_that_dies_costs_no_game(cli, cluster, tmp_path):
    # The name of the mark is computed, so that it stays here while the opponent travels.
    marks = f"open({str(tmp_path)!r} + '/worker-' + str(os.getppid()), 'w').close()\ntime.sleep(0.01)"
    words = "arena", plugin(tmp_path, marks), "original", *SHORT, "--games", 14
    victims = []

    def kill_a_busy_worker():
        pid = int(eventually(lambda: list(tmp_path.glob("worker-*")))[0].name.partition("-")[2])
        victims.extend(child for child in psutil.Process().children() if child.pid == pid)
        victims[0].kill()

    threading.Thread(target=kill_a_busy_worker).start()
    out = cli(*words, "--scheduler", cluster.scheduler_address)[1]
    assert victims and results(out) == results(cli(*words, "--jobs", 1, "--trust")[1])


def test_a_tuning_is_the_same_there(cli, cluster, home):
    words = "tune", "captain", "lapses=0:100", "--against", "random", *SHORT, "--games", 2, "--trials", 2
    there = cli(*words, "--max-cycles", 8, "--scheduler", cluster.scheduler_address)[1]
    next((home / "tuning").iterdir()).unlink()
    assert json.loads(there) == json.loads(cli(*words, "--max-cycles", 8, "--jobs", 1)[1])
