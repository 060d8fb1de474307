import itertools
from fractions import Fraction

import numpy as np
import pytest

from starclash import IllegalOrder, Order
from starclash.engine.orders import as_order, shorthand, sift
from tests.support import NAMES, A, B, C


@pytest.mark.parametrize("given", [(A, B, 2), [A, B, 2.0], Order(0.0, 1.0, 2.0), Order(A, B, Fraction(2)), range(3)])
def test_any_three_whole_numbers_are_an_order(given):
    assert repr(as_order(given)) == "Order(source=0, destination=1, units=2)"


@pytest.mark.parametrize("given", [None, 7, "012", b"\0\1\2", {A, B, 2}, dict.fromkeys([A, B, 2]), itertools.count()])
def test_nothing_else_is(given):
    with pytest.raises(IllegalOrder, match="is not an Order"):
        as_order(given)


def test_sifting_keeps_the_legal_orders_and_says_why_each_other_is_dropped():
    orders = [Order(A, B, 3), Order(A, C, 3), (A, 3, 1), ("A", B, 1), (A, B, 0.5), (A, B), (A, C, 2)]
    assert sift(orders, [5, 0, 0], NAMES[:3]) == (
        (Order(A, B, 3), Order(A, C, 2)),
        [
            "(0, 2, 3): insufficient units at Aldrin: 2 left, not 3",
            "there is no system 3: ids run from 0 to 2",
            "source must be a whole number, not 'A'; give a system by its .id",
            "units must be a whole number, not 0.5",
            "(0, 1) is not an Order",
        ],
    )


def test_an_orders_shorthand_is_what_a_player_types():
    assert shorthand(Order(A, C, 12), NAMES) == "12 A C"


def test_numpys_numbers_are_whole_but_its_truth_is_not():
    assert as_order(np.array([A, B, 2], np.uint8)) == (A, B, 2)
    with pytest.raises(IllegalOrder, match="whole number"):
        as_order((A, B, np.True_))
