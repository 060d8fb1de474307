"""The account of a cycle: how the true chance moved, and how much of that was the dice, the enemy and guessing."""

from itertools import islice
from statistics import median
from typing import NamedTuple

from ...engine.ending import Reason
from ...engine.game import Game
from ...engine.position import Fleet
from ...engine.replaying import replayed
from ...match.replay import Replay
from ...match.rewind import before_any_concession
from ...neural.critic import true_chance
from . import causes
from .causes import Choice
from .fortunes import fortunes_between, of_the_dice, revealed
from .lines import fleets_of
from .mentor import mentor
from .report import LET_OFF, OPENING, SWING, TELLING, Account, Fault, Orders, Part
from .trimming import blended
from .what_if import WhatIf

_SHARE = 1 / 3  # of a change, that one garrison's choice must account for to be named as its cause


class Swap(NamedTuple):
    """One side's orders, had one garrison done otherwise."""

    choice: Choice
    orders: Orders


def positions_of(replay: Replay) -> list[Game]:
    """At each cycle that the replay has."""
    return list(islice(replayed(replay.whole.game), len(replay)))


def charted_chances(replay: Replay, side: int) -> list[float]:
    """The one chance of winning that the debrief and the review show, at each cycle."""
    return [true_chance(game, side) for game in positions_of(replay)]


class Accountant:
    """For the cycle between two positions. A concession that followed it is kept apart from the cycle itself."""

    def __init__(self, before: Game, after: Game, side: int) -> None:
        self._before, self._after, self._side = before, before_any_concession(after), side
        self._outcome = after.outcome
        self._ours, self._theirs = after.turns[-1].orders[side], after.turns[-1].orders[1 - side]
        self._view = before.view(side)
        # Nobody knew what the unexplored systems build, so nobody's orders get the credit for that.
        self._unexplored = [system.id for system in self._view.systems if system.productivity is None]
        self._what_if = WhatIf(before, side, self._unexplored)

        resolved = true_chance(self._after, side)
        self._change = resolved - true_chance(before, side)
        self._conceded = true_chance(after, side) - resolved

    @property
    def given_up(self) -> float:
        """The chance that we still had when we conceded."""
        return max(0, -self._conceded)

    def best_order(self) -> tuple[float, Orders]:
        """What our best garrison's orders truly gained over its staying, and our orders had it stayed."""
        lesser = [swap.orders for swap in _swaps(self._ours, ())]
        as_ordered, *without = self._what_if.chances_after([(ours, self._theirs) for ours in (self._ours, *lesser)])
        return max(((as_ordered - chance, orders) for chance, orders in zip(without, lesser)), default=(0, ()))

    def account(self, cost: float, fault: Fault | None = None) -> Account:
        """`cost` is what our orders cost on what we knew. Whatever else they came to was a guess."""
        usual = mentor().orders(self._view), mentor().orders(self._before.view(1 - self._side))
        cases = [(self._ours, self._theirs), (usual[0], self._theirs), usual, (usual[0], ())]
        as_ordered, as_they_ordered, at_their_best, if_they_held = self._what_if.chances_after(cases)
        start = self._what_if.chance_before()

        dice = self._dice(as_ordered - start)
        # The chance already counted on something from them, between the mentor's orders and none at all.
        enemy = as_they_ordered - median([start, at_their_best, if_they_held])
        guessing = self._change + cost - dice.change - enemy
        prospecting = self._change - dice.change - (as_ordered - start)
        cause = self._cause_of_guessing(guessing, cost, prospecting, usual[0], fault) if _tells(guessing) else ""
        return Account(dice, self._enemys_part(enemy, usual[1]), Part(guessing, cause))

    def _dice(self, with_all_usual: float) -> Part:
        """The change, less what it would have been with ordinary luck."""
        fortunes = fortunes_between(self._before, self._after, self._side)
        if not fortunes:
            return Part()
        found, ordinary = revealed(self._after), with_all_usual
        if len(found) < len(self._unexplored):
            what_if = WhatIf(self._before, self._side, found)
            ordinary = what_if.chances_after([(self._ours, self._theirs)])[0] - what_if.chance_before()
        change = self._change - ordinary
        return Part(change, of_the_dice(fortunes, change) if _tells(change) else "")

    def _enemys_part(self, change: float, usual: Orders) -> Part:
        if self._outcome and self._conceded > abs(change):
            verb = "forfeited" if self._outcome.reason is Reason.FORFEIT else "resigned"
            return Part(change + self._conceded, f"they {verb}")
        cause = self._cause_of_the_enemy(change, usual) if _tells(change) else ""
        return Part(change + max(0, self._conceded), cause)

    def _cause_of_the_enemy(self, change: float, usual: Orders) -> str:
        swaps = _swaps(self._theirs, usual)
        choice, _ = self._weightiest(swaps, [(self._ours, swap.orders) for swap in swaps], change)
        return causes.of_their_choice(self._view, choice, is_good_for_us=change > 0)

    def _cause_of_guessing(
        self, change: float, cost: float, prospecting: float, usual: Orders, fault: Fault | None
    ) -> str:
        """`prospecting` is the share of it that comes of what the unexplored systems will build."""
        is_good = change > 0
        if prospecting / change >= 0.5 and (find := causes.of_prospecting(self._view, self._after, is_good)):
            return find
        theirs = fleets_of(self._before, 1 - self._side, self._theirs)
        undoes_the_cost = cost / change >= 0.5
        if undoes_the_cost and fault and (escape := causes.of_an_escape(self._view, fault, theirs)):
            return escape
        if guess := self._our_guess(change, cost, usual, theirs):
            return guess
        if undoes_the_cost and change - cost < SWING / 2:
            return OPENING if fault and self._was_an_opening(cost, fault.better) else LET_OFF
        return (
            causes.of_a_capture(self._after.view(self._side), is_good)
            or causes.of_a_race(self._view, self._after, is_good)
            or causes.of_a_gathering(self._view, self._after, is_good)
            or causes.of_the_greatest_fleet(self._view, self._after)
        )

    def _our_guess(self, change: float, cost: float, usual: Orders, theirs: list[Fleet]) -> str:
        """If one garrison's choice goes far to explain the change."""
        swaps = _swaps(self._ours, usual)
        choice, effect = self._weightiest(swaps, [(swap.orders, self._theirs) for swap in swaps], change)
        unforeseen = effect if change > 0 else effect - cost
        if not choice or unforeseen < _SHARE * abs(change):
            return ""
        return causes.of_our_guess(self._view, choice, theirs, is_good_for_us=change > 0)

    def _was_an_opening(self, cost: float, better: Orders) -> bool:
        """Whether the better orders would have raised the chance, rather than only kept it."""
        start = self._what_if.chance_before()
        return cost > start or self._what_if.chances_after([(better, self._theirs)])[0] - start >= cost / 2

    def _weightiest(
        self, swaps: list[Swap], cases: list[tuple[Orders, Orders]], change: float
    ) -> tuple[Choice | None, float]:
        """The choice that did most to move the chance the way that it went, and by how much."""
        if not swaps:
            return None, 0
        as_ordered, *otherwise = self._what_if.chances_after([(self._ours, self._theirs), *cases])
        effects = [as_ordered - chance if change > 0 else chance - as_ordered for chance in otherwise]
        return swaps[effects.index(max(effects))].choice, max(effects)


def _swaps(given: Orders, usual: Orders) -> list[Swap]:
    """Each garrison might have stayed, or have done as the mentor would."""
    swaps = []
    for source in sorted({order.source for order in (*given, *usual)}):
        made = blended((), given, [source])
        for instead in dict.fromkeys([(), blended((), usual, [source])]):
            if sorted(instead) != sorted(made):
                swaps.append(Swap(Choice(source, made, instead), blended(given, instead, [source])))
    return swaps


def _tells(change: float) -> bool:
    return abs(change) >= TELLING
