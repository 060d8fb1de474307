"""Stored nets, and how they play."""

import hashlib
import pickle
import struct
from functools import partial

import msgspec
import numpy as np
import pytest

from starclash import Goal, StarclashError, Trained, find_opponent
from starclash.engine.ending import Aim
from starclash.neural import exact, opinion
from starclash.neural.architecture import Shape, layout
from starclash.neural.observation import observe
from starclash.neural.search.foresight import is_worth_a_look
from starclash.neural.search.future_views import FutureViews
from starclash.neural.search.futures import Futures
from starclash.neural.search.rollouts import RolloutRunner
from starclash.neural.stored_weights import record_of
from starclash.staff.enemy.guessing import guess
from starclash.storage import nets
from tests.support import ROOT, B, course, played, sector, star, step

SAMPLES = ROOT / "tests" / "storage" / "samples"
GOOD = (SAMPLES / "v1.clashnet").read_bytes()


def playing_by(path):
    return type("Pupil", (Trained,), {"name": "pupil", "net": path})()


def test_a_net_of_every_released_format_plays_as_it_did():
    """Never rewrite the sample or the digest: users' nets depend on the same features and layers."""
    pupil, games = playing_by(SAMPLES / "v1.clashnet"), course(played(cycles=0), ("original", "aggressive"), 20)
    given = [([tuple(order) for order in pupil.orders(game.view(0))], pupil.chance(game.view(0))) for game in games]
    assert any(orders for orders, _ in given)
    assert hashlib.sha256(repr(given).encode()).hexdigest()[:16] == "89e2d7eedca8c0ac"


def test_a_checkpoint_of_every_released_format_opens_whole():
    checkpoint = nets.read_checkpoint(SAMPLES / "v1.clashtrain")
    assert (checkpoint.seed, checkpoint.rounds, checkpoint.net) == ("5", 6, nets.read_net(SAMPLES / "v1.clashnet"))
    assert len(checkpoint.league) == 3 and checkpoint.curve[-1].tallies[0].games


@pytest.mark.parametrize("systems", [2, 12, 20])
def test_no_sum_in_the_net_depends_on_its_order(systems):
    """Another platform's library adds in another order. So does this one, once the systems are shuffled."""
    path = find_opponent("sovereign").net
    net = exact.net_of(nets.read_net(path), str(path))
    rows = observe(played(8, systems=systems).view(0))
    order = np.random.default_rng(1).permutation(systems)
    shuffled = np.hstack([rows[order, :-systems], rows[order, -systems:][:, order]])

    plain, other = net.consider(rows[None]), net.consider(np.stack([shuffled] * 3))
    assert plain.chance[0] == other.chance[2]
    assert np.array_equal(plain.scouts[0][order][:, order], other.scouts[2])


def test_the_logistic_made_by_multiplying_is_close_to_the_real_one():
    logits = np.linspace(-50, 50, 201)
    assert exact.logistic(logits) == pytest.approx(1 / (1 + np.exp(-logits)), abs=1e-3)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (GOOD[:-1], "cut short"),
        (GOOD[:-1] + bytes([GOOD[-1] ^ 1]), "checksum"),
        (GOOD[:8] + struct.pack(">H", 2) + GOOD[10:], "newer starclash"),
        (pickle.dumps({"weights": [1]}), "some other kind of file, not a trained net"),
        ((SAMPLES / "v1.clashtrain").read_bytes(), "a training checkpoint, not a trained net"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_net_is_refused_with_its_cause(tmp_path, data, cause):
    (tmp_path / "bad.clashnet").write_bytes(data)
    with pytest.raises(StarclashError, match=f"bad.clashnet.*{cause}"):
        playing_by(tmp_path / "bad.clashnet").orders(played(0).view(0))


@pytest.mark.parametrize("change", [{"width": 9}, {"weights": b""}, {"blocks": 10**6}])
def test_a_net_whose_shape_and_weights_disagree_is_refused(tmp_path, change):
    nets.write_net(msgspec.structs.replace(nets.read_net(SAMPLES / "v1.clashnet"), **change), tmp_path / "bad.clashnet")
    with pytest.raises(StarclashError, match="damaged"):
        playing_by(tmp_path / "bad.clashnet").chance(played(0).view(0))


def test_looking_ahead_does_not_depend_on_how_the_sums_are_grouped(monkeypatch):
    net = exact.net_of(nets.read_net(SAMPLES / "v1.clashnet"), "sample")
    game = played(9)

    def prospects(at_once):
        monkeypatch.setattr("starclash.neural.search.rollouts._AT_ONCE", at_once)
        view = game.view(0)
        (rollout,) = RolloutRunner(view, net.consider, partial(guess, view), view.rng).run([()], 6, 3)
        return rollout.prospect.tolist()

    assert prospects(1) == prospects(48)


def test_a_future_is_seen_in_steps_that_add_up_exactly():
    view = played(9).view(0)
    steps = FutureViews(view).observe(Futures(view, [guess(view)])) * 256
    assert view.enemy_in_hyperspace and np.array_equal(steps, np.rint(steps))


def test_no_platforms_logarithm_could_round_a_whim_the_other_way():
    unrounded = -1024 * np.log(-np.log((np.arange(256) + 0.5) / 256))
    assert np.array_equal(np.rint(unrounded), 1024 * opinion._NOISE)
    assert abs(unrounded % 1 - 0.5).min() > 1e-6


def test_looking_ahead_finds_the_win_that_a_net_without_opinions_seldom_tries(tmp_path):
    blank = {name: np.zeros(size) for name, size in layout(Shape()).items()}
    nets.write_net(record_of(blank, Shape()), tmp_path / "blank.clashnet")
    pupil = playing_by(tmp_path / "blank.clashnet")

    def wins(foresight):
        pupil.foresight = foresight
        games = [
            sector(star(0, 1, (60, 0)), star(1, 1, (0, 1)), goal=Goal(Aim.TAKE, 0, 2, B), seed=s) for s in range(20)
        ]
        return sum(step(game, pupil.orders(game.view(0)))[0].outcome.winner == 0 for game in games)

    assert wins(0) <= 4 < 12 <= wins(1)


@pytest.mark.parametrize(
    ("chance", "prospect", "looks"), [(0.5, 0, True), (0.01, -1.1, True), (0.001, -1.5, False), (0.99, 1.2, False)]
)
def test_it_looks_ahead_from_far_behind_but_not_once_the_game_is_won_or_hopeless(chance, prospect, looks):
    assert is_worth_a_look(opinion.Opinion(None, None, None, [chance], [prospect])) == looks
