"""Holding someone to a rate: by refusing, or by making them wait."""

import time
from collections import deque
from collections.abc import Hashable

from ..engine.errors import StarclashError
from .clock import in_words
from .limits import Rate


class Ration:
    """So many for each taker in any stretch of so many seconds."""

    def __init__(self, rate: Rate, things: str) -> None:
        self._rate, self._things = rate, things
        self._taken: deque[tuple[float, Hashable]] = deque()

    def require_room(self, taker: Hashable) -> None:
        most, seconds = self._rate
        now = time.monotonic()
        while self._taken and self._taken[0][0] <= now - seconds:
            self._taken.popleft()
        own = [moment for moment, whose in self._taken if whose == taker]
        if len(own) >= most:
            raise StarclashError(
                f"too many {self._things}: the limit is {most} in {in_words(seconds)}. "
                f"Try again in {in_words(own[0] + seconds - now + 1)}"
            )

    def take(self, taker: Hashable) -> None:
        self.require_room(taker)
        self._taken.append((time.monotonic(), taker))


class Pace:
    """A token bucket. The whole of the rate may be spent at once."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._paid_until = -float("inf")

    def delay_after(self, amount: float) -> float:
        """The seconds to wait before anything more is taken."""
        most, seconds = self._rate
        now = time.monotonic()
        self._paid_until = max(self._paid_until, now - seconds) + amount * seconds / most
        return max(0.0, self._paid_until - now)
