"""What a hint's orders are expected to do, and what they risk. The figures are the ledger's, so the two agree."""

from collections.abc import Iterator

from ..engine.view import Owner, View
from ..staff.desk import Desk
from ..staff.enemy.landings import LikelyLandings
from ..staff.enemy.threats import ThreatBoard
from ..staff.forecast import forecast, home_danger, intended
from ..staff.ledger import ALARMS, AT_RISK, Ledger, Row
from ..text import plural

_MOST_RISKS = 4


class Explanation:
    def __init__(self, view: View, desk: Desk, board: ThreatBoard, likely: LikelyLandings) -> None:
        """`desk` has the hinted orders."""
        self._view, self._desk, self._board = view, desk, board
        self._planned = intended(view, desk)
        self._idle = Ledger(view, Desk(), board, likely)
        self._hinted = Ledger(view, desk, board, likely)

    def expectations(self) -> list[str]:
        landings: dict[int, int] = {}
        for order in self._desk.orders:
            cycle = self._view.cycle + self._view.travel[order.source][order.destination]
            landings[order.destination] = max(cycle, landings.get(order.destination, 0))
        soonest_first = sorted(landings, key=landings.__getitem__)
        lines = [self._expected_at(system, landings[system]) for system in soonest_first]
        return lines or ["Every garrison stays, and goes on growing."]

    def risks(self) -> list[str]:
        alarms = [row for row in self._hinted.urgent_first() if row.verdict in ALARMS]
        lines = [*self._to_the_home(), *map(self._accepted, alarms), *self._left_open(alarms)]
        return lines[:_MOST_RISKS] or ["None that the staff can see, from what is in hyperspace or one cycle away."]

    def _expected_at(self, target: int, cycle: int) -> str:
        system, then = self._view.systems[target], forecast(self._view, target, cycle, self._planned)
        if then.theirs:
            aim = "hold" if then.owner is Owner.ME else "take"
            return (
                f"{system.name}, cycle {cycle}: {then.mine} against about {then.theirs}. "
                f"That should {aim} it {then.odds:.0%} of the time, if no more of theirs come."
            )
        if then.owner is not Owner.ME:
            return f"{system.name} is ours in cycle {cycle}, unless they get there first."
        before, after = self._idle.rows[target].risk, self._hinted.rows[target].risk
        if before >= AT_RISK and after < before:
            return (
                f"{system.name} has {then.mine} by cycle {cycle}, and its risk falls from {before:.0%} to {after:.0%}."
            )
        return f"{system.name} has {then.mine} by cycle {cycle}{_within_reach_of(self._view, target)}."

    def _to_the_home(self) -> Iterator[str]:
        danger, row = home_danger(self._view, self._desk, self._board), self._hinted.rows[self._view.my_home]
        if danger and row.verdict not in ALARMS:
            home, attackers = danger
            yield (
                f"The staff will warn that home could fall: up to {attackers} against {home.mine} "
                f"by cycle {home.cycle}. That takes all that could come. "
                f"Their likely landings put the risk at {row.risk:.0%}, so it accepts that."
            )

    def _accepted(self, row: Row) -> str:
        name, idle = row.system.name, self._idle.rows[row.system.id]
        attackers, cycle = row.likely or (row.system.enemy_units, self._view.cycle + 1)
        danger = f"{name} is {row.risk:.0%} likely to fall, to about {attackers} by cycle {cycle}."
        defenders = forecast(self._view, row.system.id, cycle).mine + self._idle.reach(row.system.id, cycle)
        if defenders < attackers:
            return f"{danger} At most {defenders} of ours could be there, so it does not try to hold it."
        if row.risk < idle.risk:
            return f"{danger} It sends what it can spare, down from {idle.risk:.0%}."
        spent = sum(order.units for order in self._desk.orders if order.destination != row.system.id)
        if not spent:
            return f"{danger} It judges that a rescue would cost more than the system is worth."
        return f"{danger} It could be held, but it expects more from sending {plural(spent, 'unit')} elsewhere."

    def _left_open(self, alarms: list[Row]) -> Iterator[str]:
        """The ledger's risk counts only what has left already, and a garrison next door can strike unseen."""
        view, spoken_of = self._view, {self._view.my_home, *(row.system.id for row in alarms)}
        for source in sorted({order.source for order in self._desk.orders} - spoken_of):
            system, left = view.systems[source], self._hinted.rows[source].timeline[0].mine
            threat = self._board.most(source, view.cycle + 1, launching=True)
            if system.owner is Owner.ME and threat > left:
                yield f"{system.name} is left with {left}, and up to {threat} could be there next cycle."


def _within_reach_of(view: View, base: int) -> str:
    theirs = [system for system in view.systems if system.owner is Owner.ENEMY]
    nearest = min(theirs, key=lambda system: view.travel[base][system.id], default=None)
    return f", {plural(view.travel[base][nearest.id], 'cycle')} from their {nearest.name}" if nearest else ""
