"""Stored nets, and how they play."""

import hashlib
import pickle
import struct

import msgspec
import numpy as np
import pytest

from starclash import StarclashError, Trained, find_opponent
from starclash.neural import exact
from starclash.neural.observation import observe
from starclash.storage import nets
from tests.support import ROOT, course, played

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
