"""An Inquiry into one cycle's orders. It knows only what that side knew, and goes a step further whenever asked."""

from collections.abc import Sequence
from functools import cached_property
from random import Random

from msgspec import structs

from ...engine.view import View
from ...neural.search.rollouts import RolloutRunner
from ...staff.enemy.guessing import LikelyGuesser, Secrets
from .comparison import SITTING, Comparison
from .mentor import mentor
from .reasons import explained
from .report import Fault, Orders, Verdict
from .trimming import trimmed
from .understudy import is_hard_to_follow_up

_FIRST_FUTURES = 10
_KEPT = 0.7  # of the gain
_TRIMMING_FUTURES, _TRIMMING_DEPTH = 6, 4
_UNDERSTUDYS_SITTINGS = 1.5  # about what its trial costs


class Inquiry:
    def __init__(self, view: View, given: Orders) -> None:
        self.view, self.given = view, given
        self.sittings = 0.0  # the work done, in which a search or a trimming counts as one
        self.expected_cost: float | None = None  # against the mentor's whole plan, if the game was open
        self.fault: Fault | None = None
        # First with the mentor's whole plan, and then with as much of it as matters.
        self.comparison = Comparison(view, given, given, self._guess)
        self._is_trimmed = self._has_withdrawn = False

    def look(self) -> None:
        """Each look draws up new plans, and the one that promises most is kept."""
        plan = mentor().considered_orders(self.view, self._guess, attempt=round(self.sittings))
        comparison = Comparison(self.view, self.given, plan, self._guess)
        comparison.deepen(_FIRST_FUTURES)
        if not self.sittings and not comparison.is_decided:
            self.expected_cost = comparison.expected_cost
        if not self.sittings or comparison.suspicion > self.comparison.suspicion:
            self.comparison, self._is_trimmed, self.fault = comparison, False, None
        self.sittings += 1 + _FIRST_FUTURES / SITTING

    def go_further(self) -> None:
        if self._is_trimmed:
            self.comparison.deepen()
            self.sittings += 1
        else:
            self._trim()
        verdict = self.comparison.verdict
        if not verdict:
            self.fault = None
        elif self.fault:  # its words stay as they are, since the player may be reading them
            self.fault = structs.replace(self.fault, verdict=verdict, weight=self.comparison.weight)
        else:
            self._find_fault(verdict)

    def _find_fault(self, verdict: Verdict) -> None:
        """Advice that a middling player would come to grief with is withdrawn, and other advice is sought once."""
        comparison = self.comparison
        self.sittings += _UNDERSTUDYS_SITTINGS
        if not is_hard_to_follow_up(self.view, self.given, comparison.better, self._guess):
            self.fault = explained(comparison.contrast(), verdict, comparison.weight)
            return
        self.comparison = Comparison(self.view, self.given, self.given, self._guess)
        if not self._has_withdrawn:
            self._has_withdrawn = True
            self.look()

    def _trim(self) -> None:
        """The trimmed orders meet fresh futures. If they lose too much of its gain there, the whole plan stands."""
        whole = self.comparison
        better = trimmed(self.given, whole.better, self._merits)
        self._is_trimmed = True
        self.sittings += 2
        if sorted(better) == sorted(whole.better):
            whole.deepen()
            return
        self.sittings += 0.5
        in_full, lesser = whole.beside(better)
        if lesser.ground_lost >= _KEPT * in_full.ground_lost:
            self.comparison = lesser

    def _merits(self, plans: Sequence[Orders]) -> list[float]:
        runner = RolloutRunner(self.view, mentor().consider, self._guess, Random(f"trimming {len(plans)}"))
        rollouts = runner.run(plans, _TRIMMING_FUTURES, _TRIMMING_DEPTH)
        return [float(rollout.prospect[:, 1:].mean()) for rollout in rollouts]

    def _guess(self, rng: Random) -> Secrets:
        """The guesser is slow to set up, and most cycles of a long game never need it."""
        return self._guesser(rng)

    @cached_property
    def _guesser(self) -> LikelyGuesser:
        return LikelyGuesser(self.view)
