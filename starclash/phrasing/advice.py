"""A hint in words: what its orders should do, and what they risk. The figures are the ledger's, so the two agree."""

from collections.abc import Iterator, Sequence
from itertools import islice

from ..engine.orders import Order
from ..engine.position import MAX_UNITS
from ..engine.view import Owner, System, View
from ..staff.danger import AT_RISK, is_lost_in_contact
from ..staff.desk import Desk, with_only
from ..staff.enemy.landings import LikelyLandings
from ..staff.enemy.threats import ThreatBoard
from ..staff.forecast import Forecast, forecast, home_danger, intended, timeline_of
from ..staff.ledger import ALARMS, Ledger, Row
from ..text import in_a_series, plural
from .forecasts import percent
from .ink import unmarked
from .orders import orders_in_words

_MOST_ALARMS = 3  # that are told in full
_EVEN = 0.5  # odds


class Explanation:
    """Of the desk as it would be if the hint were accepted, against the same desk without the hint's orders."""

    def __init__(
        self, view: View, own: Desk, orders: tuple[Order, ...], board: ThreatBoard, likely: LikelyLandings
    ) -> None:
        self._view, self._own, self._board = view, own, board
        self._desk = with_only(view, own, orders)
        self._planned = intended(view, self._desk)
        self._idle = Ledger(view, self._desk._replace(orders=()), board, likely)
        self._hinted = Ledger(view, self._desk, board, likely)

    def text(self, adviser: str, plan: Sequence[str]) -> str:
        sections = {
            "`Its plan`, of which only the fleets that leave now are ordered": plan,
            "`It expects`, of these orders alone, if no more of theirs land": [*self._expectations()],
            "`It risks`": [*self._risks()] or ["The staff sees no system of ours at risk, and none laid open."],
            "`If you accept`": [*self._to_the_desk()],
        }
        lines = [f"{adviser} would order: {orders_in_words(self._view, self._desk.orders)}."]
        for heading, sentences in sections.items():
            if sentences:
                lines += ["", heading, *map(unmarked, sentences)]
        return "\n".join(lines)

    def _expectations(self) -> Iterator[str]:
        last_landings: dict[int, int] = {}
        for order in self._desk.orders:
            trip = self._view.travel[order.source][order.destination]
            last_landings[order.destination] = max(trip, last_landings.get(order.destination, 0))
        for target in sorted(last_landings, key=last_landings.__getitem__):
            timeline = list(islice(timeline_of(self._view, target, self._planned), last_landings[target]))
            yield self._expected_at(self._view.systems[target], timeline)

    def _expected_at(self, system: System, timeline: list[Forecast]) -> str:
        """The timeline ends as the hint's last fleet lands there."""
        battles = [coming for coming in timeline if coming.mine and coming.theirs]
        if battles:
            reinforced = [battle for battle in battles if battle.landing]
            decisive = reinforced[-1] if reinforced else battles[0]
            return _battle(system, decisive, is_first=decisive is battles[0]) + _sequel(timeline, decisive)
        if system.owner is not Owner.ME:
            settled = next(coming for coming in timeline if coming.mine)
            return f"{system.name} is ours in cycle {settled.cycle}.{_sequel(timeline, settled)}"
        garrison = f"{system.name} should have about {timeline[-1].mine} in cycle {timeline[-1].cycle}"
        before, after = self._idle.rows[system.id].risk, self._hinted.rows[system.id].risk
        if before >= AT_RISK and _is_visibly_less(after, before):
            return f"{garrison}, and its risk drops from {percent(before)} to {percent(after)}."
        return f"{garrison}{_nearest_enemy(self._view, system.id)}."

    def _risks(self) -> Iterator[str]:
        view = self._view
        alarms = [row for row in self._hinted.urgent_first() if row.verdict in ALARMS]
        alarms.sort(key=lambda row: row.system.id != view.my_home)
        spoken_of = {row.system.id for row in alarms}
        if view.my_home not in spoken_of:
            yield from self._to_the_home()
        yield from map(self._alarm, alarms[:_MOST_ALARMS])
        if others := [f"{row.system.name} ({percent(row.risk)})" for row in alarms[_MOST_ALARMS:]]:
            yield f"Also at risk: {in_a_series(others)}."
        sources = {order.source for order in self._desk.orders}
        for source in sorted(sources - spoken_of - {view.my_home}):
            yield from self._laid_open(self._hinted.rows[source])

    def _to_the_home(self) -> Iterator[str]:
        if danger := home_danger(self._view, self._desk, self._board):
            home, attackers = danger
            risk = self._hinted.rows[self._view.my_home].risk
            yield (
                f"The staff will warn that home could fall: up to {attackers} of theirs could be there "
                f"by cycle {home.cycle}, against {home.mine} of ours. That is the worst case. "
                f"From the fleets in hyperspace, the risk is {percent(risk)}."
            )

    def _alarm(self, row: Row) -> str:
        name = row.system.name
        if is_lost_in_contact(row.timeline):
            battle = row.timeline[0]
            return (
                f"{name} should fall to the units that are there: "
                f"{battle.theirs} of theirs against {battle.mine} of ours in cycle {battle.cycle}."
            )
        likeliest = max(row.danger.defeats)
        return (
            f"{name} is {percent(row.risk)} likely to fall: about {likeliest.attackers} of theirs may be there "
            f"by cycle {likeliest.cycle}, against {likeliest.defenders} of ours. "
            f"{self._alternative(row, likeliest.cycle, likeliest.defenders)}"
        )

    def _alternative(self, row: Row, cycle: int, defenders: int) -> str:
        """What the hint's orders do to a danger, or else what could be done about it by that cycle."""
        view, target = self._view, row.system.id
        idle_risk = self._idle.rows[target].risk
        if percent(idle_risk) != percent(row.risk):
            return f"Without these orders the risk would be {percent(idle_risk)}."
        in_reach = [system for system in view.systems if 0 < view.travel[system.id][target] <= cycle - view.cycle]
        rescued = min(forecast(view, target, cycle).mine + sum(system.my_units for system in in_reach), MAX_UNITS)
        if rescued <= defenders:
            return "No other garrison could land in time."
        return f"With every garrison in reach we would have {rescued}."

    def _laid_open(self, source: Row) -> Iterator[str]:
        """The ledger's risk counts only what is in hyperspace, and a garrison next door can strike unseen."""
        coming = source.timeline[0]
        attackers = coming.theirs + self._board.most(source.system.id, coming.cycle, launching=True)
        if source.system.owner is Owner.ME and attackers > coming.mine:
            yield (
                f"{source.system.name} is laid open: up to {attackers} of theirs could be there "
                f"by cycle {coming.cycle}, against {coming.mine} of ours."
            )

    def _to_the_desk(self) -> Iterator[str]:
        own, kept = self._own, self._desk
        if own.orders and own.orders != kept.orders:
            yield f"These orders replace your {plural(len(own.orders), 'order')}."
        for strike in own.strikes:
            fate = "stays, and is counted above" if strike in kept.strikes else "is called off"
            yield f"Your strike on {self._view.systems[strike.target].name} {fate}."
        if own.standing:
            yield "Your standing orders stay, and are counted above."


def _battle(system: System, battle: Forecast, is_first: bool) -> str:
    strengths = f"{battle.mine} of ours against about {battle.theirs} of theirs"
    if not is_first:
        strengths = f"about {strengths}, after average luck in the fighting until then"
    aim = "holds" if battle.owner is Owner.ME else "takes"
    proviso = "" if battle.odds >= _EVEN else ", unless more of ours follow"
    return (
        f"{system.name}, cycle {battle.cycle}: {strengths}. That {aim} it {percent(battle.odds)} of the time{proviso}."
    )


def _sequel(timeline: list[Forecast], told: Forecast) -> str:
    later = sum(coming.landing for coming in timeline if coming.cycle > told.cycle)
    return f" We land {later} more by cycle {timeline[-1].cycle}." if later else ""


def _is_visibly_less(chance: float, other: float) -> bool:
    return chance < other and percent(chance) != percent(other)


def _nearest_enemy(view: View, base: int) -> str:
    theirs = [system for system in view.systems if system.owner is Owner.ENEMY]
    nearest = min(theirs, key=lambda system: view.travel[base][system.id], default=None)
    return f", {plural(view.travel[base][nearest.id], 'cycle')} from their {nearest.name}" if nearest else ""
