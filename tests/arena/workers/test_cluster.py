"""A real scheduler and two workers, on loopback."""

import importlib
import json
import os
import shlex
import signal
import sys
from pathlib import Path

import dask
import pytest
from distributed import Client, LocalCluster

import starclash
from starclash.arena.contest import Contest
from starclash.arena.entrants import named_entrants
from starclash.arena.listener import Listener
from starclash.arena.settings import ArenaSettings
from starclash.arena.workers import cluster as arena_cluster
from starclash.arena.workers.cluster import Cluster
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
    body = "print('From a copy:', 'starclash-' in __file__)\nreturn [Order(view.my_home, view.enemy_home, UNITS)]"
    entrants = plugin(tmp_path / "bots", body, before="from _sizes import UNITS"), "original"
    words = "arena", *entrants, f"exec:{shlex.quote(sys.executable)} program.py", *SHORT, "--games", 2
    status, out, error = cli(*words, "--scheduler", cluster.scheduler_address, "--out", "run")
    assert (status, error) == (0, "")
    printed = cli("replay", min((tmp_path / "run").glob("*.clash")), "--plain")[1]
    assert "From a copy: True" in printed
    (tmp_path / "run").rename("on-cluster")
    assert results(out) == results(cli(*words, "--jobs", 1, "--out", "run")[1])


def test_only_what_is_read_travels_even_if_that_is_late_and_a_private_file_must_be_named(cli, cluster, tmp_path):
    late = "if len(view.systems) == 4: import _late; assert os.path.exists(os.path.dirname(__file__) + '/book')"
    bot = plugin(tmp_path / "bot", f"open(os.path.dirname(__file__) + '/.key').read()\n{late}", before="# 'diary'")
    for name in (".key", "diary", "book", "_late.py"):
        (bot.parent / name).write_text("1")
    words = "arena", bot, "random", *SHORT, "--games", 1, "--max-cycles", 1, "--scheduler", cluster.scheduler_address
    status, _, error = cli(*words)
    assert status == 1 and f"--send {bot.parent / '.key'}" in error
    summary = json.loads(cli(*words, "--send", "bot/.key")[1])
    assert [Path(file).name for file in summary["sent"]] == [".key", "_late.py", "book", "mine.py"]
    assert not summary["crashes"]


def test_a_link_does_not_carry_a_file_from_outside_the_folder(cli, cluster, tmp_path):
    bot = plugin(tmp_path / "bot", "open('bot/innocent').read()")
    (tmp_path / "token").write_text("secret")
    (bot.parent / "innocent").symlink_to(tmp_path / "token")
    assert "only if you name them" in cli("arena", bot, "random", "--scheduler", cluster.scheduler_address)[2]


def test_an_opponent_is_not_blamed_for_what_a_worker_lacks(cli, cluster, tmp_path):
    bot = plugin(tmp_path, "if 'starclash-' in __file__: import no_such_library")
    status, out, error = cli("arena", bot, "random", *SHORT, "--scheduler", cluster.scheduler_address)
    assert (status, out) == (1, "") and "plays here, but for the worker" in error and "no_such_library" in error


def test_a_class_finds_its_files_there_and_keeps_what_was_set_on_it(cluster, tmp_path, monkeypatch):
    is_a_copy = "len(view.systems) != 4 or 'starclash-' in str(self.book)"
    plugin(tmp_path, f"assert self.book.read_text() and self.nerve == 2 and ({is_a_copy})", name="author")
    (tmp_path / "book").write_text("open")
    monkeypatch.syspath_prepend(tmp_path)
    kind = importlib.import_module("author").Mine
    kind.book, kind.nerve = tmp_path / "book", 2
    summary = starclash.tournament([kind, "random"], 1, systems=4, max_cycles=1, scheduler=cluster.scheduler_address)
    assert not summary["crashes"] and str(tmp_path / "book") in summary["sent"]


@pytest.mark.filterwarnings("ignore:Port 8787")
def test_losing_every_worker_loses_no_game_and_the_run_says_that_it_waits(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(Listener, "tell", lambda _, news: told.append(news))
    told, kills = [], [signal.SIGKILL]
    settings = {"games": 6, "seed": 1, "systems": 4, "max_cycles": 30}

    def kill_the_worker_once(_):
        """Its nanny starts another."""
        if kills:
            (address,) = own.scheduler.workers
            os.kill(next(iter(own.workers.values())).pid, kills.pop())
            eventually(lambda: address not in own.scheduler.workers)

    entrants = named_entrants(["original", "random"], ArenaSettings())
    no_patience = dask.config.set({"distributed.scheduler.allowed-failures": 0})
    with no_patience, LocalCluster(n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as own:
        monkeypatch.setattr(Cluster, "games_in_a_job", 1)
        monkeypatch.setattr(arena_cluster, "_GLANCE", 0.02)
        monkeypatch.setattr(Listener, "game_ended", kill_the_worker_once)
        there = Contest(entrants, ArenaSettings(**settings, scheduler=own.scheduler_address), Listener())
        there.play()
    here = Contest(entrants, ArenaSettings(**settings, jobs=1), Listener())
    here.play()
    assert there.standings.pairings == here.standings.pairings
    assert "the games are waiting" in told[0] and "has joined" in told[1]


def test_another_version_of_dask_is_named(cli, cluster, monkeypatch):
    real = Client.get_versions

    def with_an_old_scheduler(client):
        return real(client) | {"scheduler": {"packages": {"distributed": "2024.1.0"}}}

    monkeypatch.setattr(Client, "get_versions", with_an_old_scheduler)
    assert "scheduler has Dask 2024.1.0" in cli("arena", "random", "--scheduler", cluster.scheduler_address)[2]


def test_a_tuning_is_the_same_there(cli, cluster, home):
    words = "tune", "captain", "lapses=0:100", "--against", "random", *SHORT, "--games", 2, "--trials", 2
    there = cli(*words, "--max-cycles", 8, "--scheduler", cluster.scheduler_address)[1]
    next((home / "tuning").iterdir()).unlink()
    assert json.loads(there) == json.loads(cli(*words, "--max-cycles", 8, "--jobs", 1)[1])
