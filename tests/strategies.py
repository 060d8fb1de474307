"""Games and orders for property tests."""

from hypothesis import strategies as st

from starclash import Goal, Order, new_game
from starclash.engine.ending import Aim
from tests.support import sector, star

units = st.sampled_from([0, 0, 1, 3, 20, 600, 999])
stars = st.builds(star, st.sampled_from([None, 0, 1]), st.sampled_from([1, 2, 5, 60, 99]), st.tuples(units, units))
goals = st.none() | st.builds(Goal, st.sampled_from(Aim), st.integers(0, 1), st.integers(3, 20), st.integers(0, 1))
by_hand = st.builds(lambda row, goal: sector(*row, goal=goal), st.lists(stars, min_size=2, max_size=6), goals)
ordinary = st.builds(new_game, st.integers(2, 20), seed=st.integers(0, 999))


def any_orders(garrisons, dice):
    orders = []
    for source, units in enumerate(garrisons):
        while units and dice.random() < 0.3:
            part = dice.choice([units, dice.randint(1, units)])
            orders.append(Order(source, (source + dice.randrange(1, len(garrisons))) % len(garrisons), part))
            units -= part
    return orders
