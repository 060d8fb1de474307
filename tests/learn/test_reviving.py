"""Hidden units that never fire start afresh."""

import numpy as np

from starclash.learn.training.policy import first_weights
from starclash.learn.training.reviving import dormant_units, revived
from starclash.neural.architecture import Shape, forward
from starclash.neural.features import features
from starclash.neural.observation import observe
from tests.support import played


def test_a_dormant_unit_fires_again_and_the_net_plays_as_before():
    seen = np.stack([observe(played(6).view(side)) for side in (0, 1)])
    weights = first_weights(Shape(), np.random.default_rng(1))
    weights["1.bias"][:20] = -100

    dormant = dormant_units(weights, [seen])
    after = revived(weights, {"1.out": np.arange(64) < 20}, seed=1)

    assert dormant["1.out"][:20].all() and dormant["1.out"][20:].mean() < 0.3
    assert dormant_units(after, [seen])["1.out"][:20].mean() < 0.3
    assert np.allclose(forward(after, features(seen)).moves, forward(weights, features(seen)).moves)
