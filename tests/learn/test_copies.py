"""Copies of an environment, and of its episode, made in the middle of a game."""

import copy
import gc
import pickle
import subprocess
import sys

import gymnasium
import numpy as np
import psutil
import pytest

import starclash
from starclash.learn import Batch, parallel_env
from starclash.storage import autosave
from tests.support import played, plugin

ID = "starclash.learn:Starclash-v0"
IDLE = np.zeros(16, int)
COPIERS = [copy.deepcopy, lambda original: pickle.loads(pickle.dumps(original))]

SENDING = "\nreturn [Order(view.my_home, (view.my_home + 1 + n % 3) % 4, 1 + n // 3 % 3)]"
HABITS = {
    "an attribute": "n = self.n = getattr(self, 'n', 0) + 1",
    "a global": "SEEN.append(1); n = len(SEEN)",
    "a generator": "n = next(vars(self).setdefault('numbers', (n for n in range(99))))",
    "its own dice": "n = vars(self).setdefault('dice', random.Random()).randrange(9)",
    "a memory of luck": "self.lost = lambda: 0; n = self.memory = (self.memory or random.getrandbits(40)) + 1",
}
PROGRAM = """
import json, random, sys
for message in map(json.loads, sys.stdin):
    if message["type"] == "hello":
        print(json.dumps({"type": "hello", "protocol": 1}), flush=True)
        continue
    if message["type"] == "view":
        home, n = message["my_home"], message["memory"] or (random.getrandbits(40) if sys.argv[1:] else 0)
    n += 1
    orders = [[home, (home + 1 + n % 3) % 4, 1 + n // 3 % 3]]
    print(json.dumps({"type": "orders", "orders": orders, "memory": n if sys.argv[1:] else None}), flush=True)
"""


def under_way(opponent):
    env = gymnasium.make(ID, opponent=opponent, systems=4)
    env.reset(seed=3)
    onward(env)
    return env


def onward(env, cycles=4):
    for _ in range(cycles):
        env.step(IDLE)
    return env.unwrapped.game


def assert_copies_go_on_alike(env):
    twins = [copier(env) for copier in COPIERS]
    twins.append(copy.deepcopy(twins[0]))
    game = onward(env, 6)
    assert any(turn.orders[1] for turn in game.turns[4:])
    assert all(onward(twin, 6) == game for twin in twins)


@pytest.fixture
def program(tmp_path, monkeypatch):
    (tmp_path / "program.py").write_text(PROGRAM)
    monkeypatch.chdir(tmp_path)
    return f'exec:"{sys.executable}" -S program.py'


@pytest.mark.parametrize("name", ["random", "original", "admiral", "sovereign:foresight=0"])
def test_a_copy_goes_on_alike_against_a_built_in_opponent(name):
    assert_copies_go_on_alike(under_way(name))


@pytest.mark.parametrize("habit", HABITS)
def test_a_copy_goes_on_alike_wherever_a_file_keeps_what_it_knows(tmp_path, habit):
    assert_copies_go_on_alike(under_way(plugin(tmp_path, HABITS[habit] + SENDING, before="SEEN = []")))


@pytest.mark.parametrize("words", ["", " lucky"])
def test_a_copy_goes_on_alike_against_a_program_and_leaves_no_process_behind(program, words):
    before = set(psutil.Process().children())
    assert_copies_go_on_alike(under_way(program + words))
    gc.collect()
    assert set(psutil.Process().children()) <= before


def test_copies_go_on_alike_in_another_process_and_folder(program, tmp_path):
    envs = [under_way(program), under_way(plugin(tmp_path, HABITS["its own dice"] + SENDING).name)]
    script = """
import pickle, sys
envs = pickle.load(sys.stdin.buffer)
for env in envs * 4:
    env.step([0] * 16)
pickle.dump([env.unwrapped.game for env in envs], sys.stdout.buffer)
"""
    (elsewhere := tmp_path / "elsewhere").mkdir()
    games = subprocess.check_output([sys.executable, "-c", script], input=pickle.dumps(envs), cwd=elsewhere)
    assert pickle.loads(games) == [onward(env) for env in envs]


@pytest.mark.parametrize("copier", COPIERS)
def test_a_copy_draws_the_same_next_episode(copier):
    env, parallel = under_way("original"), parallel_env(4)
    parallel.reset(seed=1)
    parallel.step(dict.fromkeys(parallel.agents, IDLE + 5))
    twin, parallel_twin = copier(env), copier(parallel)
    for each in (parallel, parallel_twin):
        each.step(dict.fromkeys(each.agents, IDLE + 5))
    assert parallel.game == parallel_twin.game
    for each in (env, twin, parallel, parallel_twin):
        each.reset()
    assert onward(env) == onward(twin) and parallel.game == parallel_twin.game


@pytest.mark.parametrize("copier", COPIERS)
def test_a_copy_of_a_batch_goes_on_alike(copier):
    batch, actions = Batch(3, 4, starts=[starclash.new_game(4, seed=1)]), np.full((3, 2, 16), 5)
    batch.step(actions)
    twin = copier(batch)
    for each in [batch, twin] * 9:
        each.step(actions)
    assert np.array_equal(batch.observe(), twin.observe())


@pytest.mark.parametrize("file", ["open.clash", "open.toml"])
@pytest.mark.parametrize("game", [lambda: under_way("original").unwrapped.game, lambda: played(4)])
def test_an_unfinished_game_that_no_person_played_can_be_rerun(cli, game, file):
    starclash.save(game(), file)
    starclash.save(starclash.load(file), file)
    assert "Orders now" in cli("opponents", "check", "original", "--from", file, "--cycle", 3)[1]


def test_an_episode_keeps_secrets_once_a_person_plays_on_even_if_a_program_saves_it_again(cli, typed):
    starclash.save(under_way("original").unwrapped.game, "episode.clash")
    typed("done", "yes")
    assert cli("play", "episode.clash", "--plain")[0] == 0
    path = autosave.to_continue().path
    game = starclash.load(path)
    assert game.cycle == 6
    starclash.save(game, "again.clash")
    starclash.save(starclash.resolve(game.at(4), [[], []])[0], "earlier.clash")
    for file in (path, "again.clash", "earlier.clash"):
        assert "still open" in cli("opponents", "check", "original", "--from", file, "--cycle", 3)[1]
