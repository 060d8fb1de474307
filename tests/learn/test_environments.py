import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test
from pettingzoo.utils import parallel_to_aec

import starclash
from starclash import StarclashError
from starclash.engine.replaying import replayed
from starclash.learn import Column, observe, parallel_env
from tests.support import played, plugin, sector, star

ID = "starclash.learn:Starclash-v0"


def idle(env):
    return {agent: np.zeros(env.action_space(agent).shape, int) for agent in env.agents}


@pytest.mark.parametrize("systems", [2, 7, 20])
def test_pettingzoos_own_tests_pass(systems):
    parallel_api_test(parallel_env(systems), num_cycles=15)
    parallel_seed_test(lambda: parallel_env(systems), num_cycles=15)


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_it_converts_to_pettingzoos_turn_based_api():
    api_test(parallel_to_aec(parallel_env(3, max_cycles=5)), num_cycles=20)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("systems", "opponent"), [(2, "random"), (12, "sovereign"), (20, "original")])
def test_gymnasiums_own_tests_pass(systems, opponent):
    check_env(gymnasium.make(ID, systems=systems, opponent=opponent).unwrapped)


def test_it_runs_in_gymnasiums_vector_environment():
    envs = gymnasium.make_vec(ID, 2, systems=3, max_cycles=2)
    envs.reset(seed=1)
    truncations = [envs.step(envs.action_space.sample())[3].all() for _ in range(4)]
    assert truncations == [False, True, False, False]


def test_the_cycle_limit_truncates_and_does_not_terminate():
    env = parallel_env(4, max_cycles=3)
    env.reset(seed=1)
    *_, (_, rewards, terminated, truncated, _) = [env.step(idle(env)) for _ in range(3)]
    assert all(truncated.values()) and not any(terminated.values()) and not any(rewards.values())
    assert env.agents == []
    with pytest.raises(StarclashError, match="call reset"):
        env.step({})


def test_a_lost_episode_terminates_with_its_reward_and_is_saved_as_a_replay(tmp_path):
    env = gymnasium.make(ID, systems=5, opponent="original")
    _, info = env.reset(seed=1)
    env.action_space.seed(1)
    terminated = truncated = False
    while not (terminated or truncated):
        observation, reward, terminated, truncated, info = env.step(env.action_space.sample(info["action_mask"]))
    assert (reward, terminated, truncated) == (-1, True, False)

    starclash.save(env.unwrapped.game, tmp_path / "episode.clash")
    *_, last = replayed(starclash.load(tmp_path / "episode.clash"))
    assert last.outcome.winner == 1 and np.array_equal(observe(last.view(0)), observation)


def test_both_forms_of_the_mask_agree():
    env = gymnasium.make(ID, systems=4)
    _, info = env.reset(seed=2)
    assert np.array_equal(np.concatenate(info["action_mask"]), env.unwrapped.action_masks())


def test_render_gives_or_prints_a_table(capsys):
    env = parallel_env(3, render_mode="ansi")
    env.reset(seed=1)
    assert all(system.name in env.render() for system in env.game.view(0).systems)
    parallel_env(3, render_mode="human").reset(seed=1)
    assert capsys.readouterr().out.strip() == env.render().strip()


def test_a_users_file_can_be_the_opponent_and_its_crash_is_an_error(tmp_path):
    body = "return [Order(view.my_home, view.enemy_home, 2)] if view.cycle == 1 else 1 / 0"
    env = gymnasium.make(ID, opponent=plugin(tmp_path, body))
    env.reset(seed=1)
    observation, *_ = env.step(np.zeros(144, int))
    assert observation[0, Column.ENEMY_IN_HYPERSPACE] == 2
    with pytest.raises(StarclashError, match="ZeroDivisionError"):
        env.step(np.zeros(144, int))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [({"systems": 1}, "systems"), ({"max_cycles": 0}, "max_cycles"), ({"render_mode": "rgb_array"}, "render_mode")],
)
def test_a_bad_argument_is_refused_at_once(arguments, cause):
    with pytest.raises(StarclashError, match=cause):
        parallel_env(**arguments)


def test_the_base_install_has_the_encoding_and_names_the_extra_for_the_rest():
    script = """
import sys
sys.modules.update(dict.fromkeys(["gymnasium", "pettingzoo", "numba", "jax", "optax"]))
import starclash
from starclash.cli.main import main
assert "numpy" not in sys.modules and starclash.find_opponent("sovereign") and "numpy" not in sys.modules
from starclash import learn
print(learn.observe(starclash.new_game(3).view(0)).shape)
for feature in (learn.parallel_env, lambda: learn.Batch(1)):
    try:
        feature()
    except starclash.StarclashError as error:
        print(error)
main(["train", "pupil"])
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert done.stdout.startswith("(3, 48)") and (done.stdout + done.stderr).count('pip install ".[learn]"') == 3


def test_the_opponent_and_the_seat_are_drawn_and_the_handicap_follows_the_learner():
    class Still:
        name = "still"

        def orders(self, view):
            return []

    env = gymnasium.make(ID, opponent=[Still, "aggressive"], side=None, extra=(2, 0), systems=6).unwrapped
    met = set()
    for seed in range(16):
        observation, _ = env.reset(seed=seed)
        env.step(np.zeros(36, int))
        assert observation[:, Column.MINE].sum() == env.game.start.owners.count(env.side) == 3
        assert bool(env.game.orders(1)[1 - env.side]) == (env.opponent == "aggressive")
        met.add((env.opponent, env.side))
    assert len(met) == 4


@pytest.mark.parametrize("make", [lambda: gymnasium.make(ID, systems=5), lambda: parallel_env(5)])
def test_an_episode_may_start_from_a_given_position_and_from_no_other_option(make):
    env, game = make(), played(4, systems=5)
    env.reset(seed=1, options={"game": game})
    assert env.unwrapped.game.position == game.position and env.unwrapped.game.seed != game.seed
    for options, cause in [({"gaem": game}, "no option 'gaem'"), ({"game": played(1, systems=4)}, "has 4 systems")]:
        with pytest.raises(StarclashError, match=cause):
            env.reset(options=options)


def test_the_state_shows_the_secrets():
    env = parallel_env(3)
    game = sector(star(0, 1, (1, 0)), star(output=4), star(1, 1, (0, 1)), fleets=[(1, 2, 0, 7, 3)])
    env.reset(options={"game": game})
    state = env.state()
    assert state in env.state_space and state[1, Column.PRODUCTIVITY] == 4
    assert state[0, Column.LIKELY_LANDINGS + 1] == state[:, Column.LIKELY_LANDINGS : Column.MOST_LANDINGS].sum() == 7
