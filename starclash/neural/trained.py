"""The class behind every trained opponent. Opponents load at start-up, so numpy waits until it is needed."""

import os
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from ..engine.orders import Order
from ..engine.view import View

if TYPE_CHECKING:
    from .exact import Net
    from .opinion import Opinion


class Trained:
    """An opponent that plays by the `.clashnet` file at `net`."""

    name: str
    net: str | os.PathLike[str]
    foresight = 0  # cycles that it looks ahead. With none, it gives the orders that it first thinks of
    patience = 0  # cycles that an enemy may sit in its last system before it is besieged. With none, it never is

    def orders(self, view: View) -> list[Order]:
        from .siege import siege_in

        siege = siege_in(view, self.patience) if self.patience > 0 else None
        if siege is None:
            return self._nets_orders(view)
        if (assault := siege.assault(view)) is not None:
            return assault
        if settlers := siege.settlers(view):
            return settlers
        return [order for order in self._nets_orders(view) if order.destination != siege.target]

    def chance(self, view: View) -> float:
        """Its estimate of winning from here, against a player as good as itself."""
        return float(self._consider(view).chance[0])

    def _nets_orders(self, view: View) -> list[Order]:
        from .action_space import orders
        from .exact import choose
        from .search.foresight import best_plan, is_worth_a_look

        opinion = self._consider(view)
        if self.foresight > 0 and is_worth_a_look(opinion):
            return list(best_plan(view, opinion, self._net.consider, self.foresight))
        return orders(view, choose(opinion, view.rng)[0])

    def _consider(self, view: View) -> "Opinion":
        from .observation import observe

        return self._net.consider(observe(view)[None])

    @cached_property
    def _net(self) -> "Net":
        from ..storage.nets import read_net
        from .exact import net_of

        return net_of(read_net(Path(self.net)), os.fspath(self.net))
