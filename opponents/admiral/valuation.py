"""One system's coming cycles, played out in each of its futures, and what they are worth to us."""

from starclash import MAX_UNITS, Owner, System, View

from .arithmetic import exp, fsum
from .enemy_landings import Landing
from .enemy_moves import futures, menace
from .stakes import stakes
from .style import Style

_SIGNS = {Owner.ME: 1, Owner.ENEMY: -1, Owner.NOBODY: 0}
_AIM = 0.5  # the units that one of ours destroys in an average exchange
_REMNANT = 0.4  # an average this small is taken as none


class Valuation:
    """Step 1 is the coming resolution. Units that wait `n` cycles leave at the start of step `n + 1`."""

    def __init__(self, view: View, system: System, landings: list[list[Landing]], horizon: int, style: Style) -> None:
        self.system, self.horizon, self._style = system, horizon, style
        self.landing, self.leaving = [0] * (horizon + 1), [0] * (horizon + 1)
        for fleet in view.my_fleets:
            if fleet.destination == system.id:
                self.landing[min(fleet.arrives - view.cycle, horizon)] += fleet.units
        self._futures = futures(landings[system.id], horizon)
        self._menace = menace(view, system.id, landings, horizon, style)
        self._linked, self._taking, self._losing, self._deadline = stakes(view, system.id, style)
        self._owner = _SIGNS[system.owner]
        self._output = float(system.productivity or style.unexplored)
        self._mine, self._theirs = float(system.my_units), float(system.enemy_units)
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
        return fsum([chance * self._play(hostile) for chance, hostile in self._futures])

    def _play(self, hostile: list[float]) -> float:
        """One future, with average luck in its battles."""
        mine, theirs, owner, output = self._mine, self._theirs, self._owner, self._output
        landing, leaving, coming, style = self.landing, self.leaving, self._menace, self._style
        worth = exposure = 0.0
        for step in range(1, self.horizon + 1):
            if leaving[step]:
                mine = max(0.0, mine - leaving[step])
            mine += landing[step] + output if owner > 0 else landing[step]
            theirs += hostile[step] + output if owner < 0 else hostile[step]
            if mine > MAX_UNITS:
                worth -= mine - MAX_UNITS
                mine = MAX_UNITS
            if mine and theirs:
                theirs = min(theirs, MAX_UNITS)
                lost, killed = min(mine, theirs * style.respect), min(theirs, mine * _AIM)
                worth += killed - style.blood * lost
                mine, theirs = mine - lost, theirs - killed
                mine, theirs = mine if mine > _REMNANT else 0.0, theirs if theirs > _REMNANT else 0.0
            if (mine and not theirs and owner < 1) or (theirs > _REMNANT and not mine and owner > -1):
                worth += self._swing(step, owner, 1 if mine else -1, output)
                output = (output + 1) // 2 if owner else output
                owner = 1 if mine else -1
            if owner > 0 and (ratio := coming[step] / (mine + 1) - style.safe) > exposure:
                exposure = ratio
        if exposure and owner > 0:
            fear = style.menace if self._owner == 1 else style.reprisal
            worth += fear * exposure / (exposure + style.nerve) * self._swing(self.horizon, 1, -1, output)
        return worth

    def _swing(self, step: int, before: int, after: int, output: float) -> float:
        """The gain from a change of owner."""
        style, left = self._style, (output + 1) // 2 if before else output
        ours = style.capture if before else style.greed
        rate = (left + style.growth) * (ours if after > 0 else -style.denial) + after * self._linked
        if before:
            rate -= (output + style.growth) * (1.0 if before > 0 else -style.denial)
        prize = 0.0 if step > self._deadline else self._taking if after > 0 else -self._losing
        return rate * style.payback * exp(-style.haste * step) + prize
