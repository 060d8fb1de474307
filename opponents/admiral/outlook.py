"""One system's coming cycles, played out in each of its futures, and what they are worth to us."""

from starclash import MAX_UNITS, Owner, System, View

from .futures import Future, futures, garrisons_in_reach
from .intelligence import Landing
from .stakes import stakes
from .style import Style

_SIGNS = {Owner.ME: 1, Owner.ENEMY: -1, Owner.NOBODY: 0}


class Outlook:
    """Step 1 is the coming resolution. Units that wait `n` cycles leave at the start of step `n + 1`."""

    def __init__(self, view: View, system: System, landings: list[Landing], horizon: int, style: Style) -> None:
        self.system, self.horizon = system, horizon
        self.landing, self.leaving = [0] * (horizon + 1), [0] * (horizon + 1)
        for fleet in view.my_fleets:
            if fleet.destination == system.id:
                self.landing[min(fleet.arrives - view.cycle, horizon)] += fleet.units
        self._futures = futures(system, landings, horizon, style)
        self._relief, self._menace = garrisons_in_reach(view, system.id, horizon, style)
        self._linked, self._taking, self._losing, self._deadline = stakes(view, system.id, style)
        self._owner = _SIGNS[system.owner]
        self._output = float(system.productivity or style.unexplored)
        self._mine, self._theirs = float(system.my_units), float(system.enemy_units)
        self._caution, self._blood, self._risk = style.caution, style.blood, style.menace
        self._payback, self._growth, self._denial = style.payback, style.growth, style.denial
        self._known: dict[int, float] = {}
        self._worth = self._expected()

    def available(self, wait: int) -> int:
        """The units that can leave after `wait` cycles, without robbing a later departure."""
        system, stock, least = self.system, self.system.my_units, MAX_UNITS
        if self._owner != 1 or system.enemy_units:
            return 0 if wait else stock - self.leaving[1]
        for step in range(1, self.horizon + 1):
            stock -= self.leaving[step]
            if step > wait and stock < least:
                least = stock
            stock += (system.productivity or 0) + self.landing[step]
        return least

    def gain(self, step: int, units: int) -> float:
        """From landing more units at `step`, or if `units` is negative from their leaving."""
        key = units * (self.horizon + 1) + step
        if key not in self._known:
            changed = self.landing if units > 0 else self.leaving
            changed[step] += abs(units)
            self._known[key] = self._expected() - self._worth
            changed[step] -= abs(units)
        return self._known[key]

    def book(self, step: int, units: int) -> None:
        """Makes the change that `gain` weighs."""
        self._worth += self.gain(step, units)
        (self.landing if units > 0 else self.leaving)[step] += abs(units)
        self._known = {}

    def _expected(self) -> float:
        total = 0.0
        for future in self._futures:
            total += future.chance * self._play(future)
        return total

    def _play(self, future: Future) -> float:
        """Battles run with average luck, tilted against us."""
        mine, theirs, owner, output = self._mine, self._theirs, self._owner, self._output
        landing, leaving, hostile, menace = self.landing, self.leaving, future.landing, self._menace
        vacated, relieved = future.vacated, future.relieved
        worth = exposure = 0.0
        for step in range(1, self.horizon + 1):
            if leaving[step]:
                mine = mine - leaving[step] if mine > leaving[step] else 0.0
            if owner > 0:
                mine += output
            elif owner < 0:
                theirs = output if vacated and not mine else theirs + output
            mine += landing[step]
            theirs += hostile[step]
            if mine > MAX_UNITS:
                worth -= mine - MAX_UNITS
                mine = float(MAX_UNITS)
            if mine and theirs:
                if relieved:
                    theirs += self._relief[step]
                    relieved = False
                theirs = theirs if theirs < MAX_UNITS else float(MAX_UNITS)
                lost, killed = theirs * 0.5 * self._caution, mine * 0.5 / self._caution
                lost, killed = lost if lost < mine else mine, killed if killed < theirs else theirs
                worth += killed - self._blood * lost
                mine, theirs = mine - lost, theirs - killed
                mine, theirs = mine if mine > 0.4 else 0.0, theirs if theirs > 0.4 else 0.0
            if (mine and not theirs and owner < 1) or (theirs > 0.4 and not mine and owner > -1):
                worth += self._swing(step, owner, 1 if mine else -1, output)
                output = (output + 1) // 2 if owner else output
                owner = 1 if mine else -1
            if owner > 0 and menace[step] > 0.7 * mine:
                ratio = menace[step] / (mine + 1) - 0.7
                if ratio > exposure:
                    exposure = ratio
        if exposure and owner > 0:
            worth += self._risk * exposure / (exposure + 0.7) * self._swing(self.horizon, 1, -1, output)
        return worth

    def _swing(self, step: int, before: int, after: int, output: float) -> float:
        """The gain from a change of owner."""
        left = (output + 1) // 2 if before else output
        rate = (left + self._growth) * (1.0 if after > 0 else -self._denial) + after * self._linked
        if before:
            rate -= (output + self._growth) * (1.0 if before > 0 else -self._denial)
        prize = 0.0 if step > self._deadline else self._taking if after > 0 else -self._losing
        return rate * (self._payback + self.horizon - step) + prize
