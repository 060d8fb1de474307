"""The class behind every trained opponent. Opponents load at start-up, so numpy waits until it is needed."""

import os
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from ..engine.orders import Order
from ..engine.view import View

if TYPE_CHECKING:
    from .exact import Net
    from .network import Verdict


class Trained:
    """An opponent that plays by the `.clashnet` file at `net`."""

    name: str
    net: str | os.PathLike[str]

    def orders(self, view: View) -> list[Order]:
        from .action import orders
        from .exact import choose

        return orders(view, choose(self._consider(view), view.rng)[0])

    def chance(self, view: View) -> float:
        """Its estimate of winning from here, against a player as good as itself."""
        from .exact import logistic

        return float(logistic(self._consider(view).chance)[0])

    def _consider(self, view: View) -> "Verdict":
        from .observation import observe

        return self._net.consider(observe(view)[None])

    @cached_property
    def _net(self) -> "Net":
        from ..storage.nets import read_net
        from .exact import net_of

        return net_of(read_net(Path(self.net)), os.fspath(self.net))
