"""The arithmetic of proximal policy optimisation, against values worked out with pencil and paper."""

from math import log
from types import SimpleNamespace

import numpy as np
import pytest

from starclash.learn.training import learner
from starclash.learn.training.experience import Decision, Experience, in_hindsight
from starclash.learn.training.policy import Appraisal, Choice, Nets
from starclash.learn.training.recipe import Recipe
from starclash.neural.architecture import Outputs

RECIPE = Recipe(seats=2, clip=0.2, promise_weight=10, chance_weight=0.5)


@pytest.fixture(autouse=True)
def opinion(monkeypatch):
    """Of two systems, each with two moves at 3 to 1 and a scout at evens. It gives itself 3 to 1 as well."""
    outputs = Outputs(
        np.log([[[3.0, 1.0]] * 2]), np.zeros((1, 2, 1)), promise=np.array([0.1]), chance=np.float32([log(3)])
    )
    monkeypatch.setattr(learner, "forward", lambda weights, seen: outputs)
    monkeypatch.setattr(learner, "judge", lambda weights, seen: outputs)


def loss(chance_then=3 / 8, advantage=0.0, entropy_weight=0.0, promise=0.1, counted=True, won=None):
    """Of the only garrison having made the first move and sent its scout, which now has a chance of 3/8."""
    seen = SimpleNamespace(garrisoned=np.array([[True, False]]))
    lesson = Experience(
        observations=None,
        truths=None,
        moves=np.array([[0, 1]]),
        scouts=np.ones((1, 2, 1), bool),
        log_chance=np.log([[chance_then] * 2]),
        counted=np.array([counted]),
        advantage=np.array([advantage]),
        promise=np.array([promise]),
        chance=np.array([float(bool(won))]),
        chance_counted=np.array([won is not None]),
    )
    return float(learner._loss(RECIPE, Nets({}, {}), entropy_weight, seen, seen, lesson)[0]) * RECIPE.seats


@pytest.mark.parametrize(
    ("lesson", "expected"),
    [
        ({"advantage": 2}, -2),
        ({"advantage": 2, "chance_then": 1 / 4}, -2 * 1.2),  # 1.5 times as likely, and the gain is clipped
        ({"advantage": -2, "chance_then": 1 / 4}, 2 * 1.5),  # the harm is not
        ({"advantage": 2, "chance_then": 3 / 4}, -2 * 0.5),
        ({"advantage": -2, "chance_then": 3 / 4}, 2 * 0.8),
        ({"entropy_weight": 0.1}, -0.1 * (3 / 4 * log(4 / 3) + 1 / 4 * log(4) + log(2))),
        ({"promise": 0.3}, 2 * 10 * 0.2**2 / 2),  # once for the policy, and once for the critic
        ({"promise": 1.1}, 2 * 10 * 0.25 * (1 - 0.25 / 2)),  # a large error counts only in proportion
        ({"won": True}, 2 * 0.5 * log(4 / 3)),
        ({"won": False}, 2 * 0.5 * log(4)),
        ({"advantage": 2, "promise": 1.1, "counted": False}, 0),
    ],
)
def test_the_loss_is_lower_for_a_good_choice_made_likelier_and_for_truer_estimates(lesson, expected):
    assert loss(**lesson) == pytest.approx(expected, abs=1e-5)


def test_a_step_goes_against_the_gradient():
    weights, gradient = {"only.bias": np.zeros(2, np.float32)}, {"only.bias": np.array([3, -3], np.float32)}
    after, _ = learner._step(RECIPE, 0.1, weights, learner._optimiser(RECIPE).init(weights), gradient)
    assert np.sign(after["only.bias"]).tolist() == [-1, 1]


def test_a_choice_is_credited_against_its_second_draw_and_with_what_followed_in_its_own_game():
    def decision(reached, passed_up, counted=True):
        before = Appraisal(lead=np.array([0.1]), promise=np.array([0.1]), chance=np.array([0.5]))
        numbers = map(np.array, ([reached], [passed_up], [1.0]))
        return Decision((None, None), Choice(*[None] * 5), np.array([counted]), before, *numbers)

    decisions = [decision(0.3, 0.1), decision(1.2, 1.2), decision(9, 0, counted=False), decision(5, 0)]
    first, second, *_ = in_hindsight(decisions, Recipe(discount=0.5, trace=0.6, hindsight=0.3), is_even=True)
    assert (second.advantage, second.promise) == pytest.approx((0, 1.1))
    assert (first.advantage, first.promise) == pytest.approx((0.2 + 0.3 * 0.5, 0.2 + 0.6 * 0.5))
