"""Reads a hint as a player would, and holds each of its numbers against the position and against the engine."""

import re
from collections import Counter
from functools import cached_property

from starclash import LikelyLandings, Order, Owner, ThreatBoard, find_opponent
from starclash.engine.events import Fought, HomeLost, HomeRetaken
from starclash.engine.game import begin
from starclash.phrasing.advice import Explanation
from starclash.phrasing.forecasts import percent
from starclash.plugins.player import tidy_notes
from starclash.staff.desk import all_orders, carried_over, with_only
from starclash.staff.ledger import Ledger
from starclash.staff.odds import battle_odds
from tests.support import step

FLEET = r"(\d+) from (\w+) (now|next cycle|in cycle \d+)(?: \((\d+) there so far\))?"
ATTACK = r"(\d+) of theirs (?:could|may) be there by cycle (\d+), against (\d+) of ours\."
SEQUEL = r"(?: We land (\d+) more by cycle (\d+)\.)?"
SENTENCES = {
    "wave": r"(?:(?:Attack|Reinforce|Claim) (\w+)|Follow up) in cycle (\d+) with (?:(\d+): )?(.*)\.",
    "move": r"(?:Move|Withdraw) (\d+) from (?:the fight at )?(\w+) to (\w+)\D*",
    "battle": r"(\w+), cycle (\d+): (about )?(\d+) of ours against about (\d+) of theirs\D*?\. "
    rf"That (holds|takes) it (\d+%) of the time\D*?\.{SEQUEL}",
    "settling": rf"(\w+) is ours in cycle (\d+)\.{SEQUEL}",
    "garrison": r"(\w+) should have about (\d+) in cycle (\d+)"
    r"(?:, and its risk drops from (\d+%) to (\d+%)|, (\d+) cycles? from their (\w+))?\.",
    "home": rf"The staff will warn that home could fall: up to {ATTACK}\D*(\d+%)\.",
    "open": rf"(\w+) is laid open: up to {ATTACK}",
    "alarm": rf"(\w+) is (\d+%) likely to fall: about {ATTACK} "
    r"(?:Without these orders the risk would be (\d+%)|With every garrison in reach we would have (\d+)|No other\D*)\.",
    "contact": r"(\w+) should fall to the units that are there: (\d+) of theirs against (\d+) of ours in cycle (\d+)\.",
    "others": r"Also at risk: (.*)\.",
    "replacing": r"These orders replace your (\d+) orders?\.",
}


class Hint:
    """For the first side. To `check` it is to fail at a number that is wrong, or that no reading here explains."""

    def __init__(self, game, own):
        self.game, self.own, self.view = game, own, game.view(0)
        view, admiral = self.view, find_opponent("admiral")()
        self.orders = tuple(admiral.orders(view))
        self.desk = with_only(view, own, self.orders)
        board = ThreatBoard(view)
        likely = LikelyLandings(view, board)
        self.text = Explanation(view, own, self.orders, board, likely).text("admiral", tidy_notes(admiral.notes))
        self.hinted = Ledger(view, self.desk, board, likely).rows
        self.idle = Ledger(view, self.desk._replace(orders=()), board, likely).rows
        self.named = {system.name: system for system in view.systems}
        self.fleets = []  # of the plan: each order, with the cycle in which it leaves
        self.target = None

    def check(self):
        """Returns the kinds of sentence that it has read."""
        kinds = []
        unwrapped = re.sub(r"(?m)^([^`\n].*[^.\n])\n", r"\1 ", self.text)  # a long note runs on in the next
        for line in filter(re.compile(r"\d").search, unwrapped.splitlines()[1:]):
            kind, found = next((kind, found) for kind, form in SENTENCES.items() if (found := re.fullmatch(form, line)))
            getattr(self, f"_{kind}")(*(int(part) if part and part.isdigit() else part for part in found.groups()))
            kinds.append(kind)
        self._check_the_plan()
        return kinds

    def _wave(self, name, lands, total, fleets):
        self.target = self.named[name] if name else self.target
        legs = [re.fullmatch(FLEET, fleet).groups() for fleet in fleets.split(", ")]
        assert total in (None, sum(int(leg[0]) for leg in legs))
        for units, source_name, when, so_far in legs:
            source, now = self.named[source_name], self.view.cycle
            leaves = {"now": now, "next cycle": now + 1}.get(when) or int(when.split()[-1])
            assert leaves + self.view.travel[source.id][self.target.id] == lands
            assert so_far == (str(source.my_units) if int(units) > source.my_units else None)
            self.fleets.append((Order(source.id, self.target.id, int(units)), leaves))

    def _move(self, units, source, destination):
        self.fleets.append((Order(self.named[source].id, self.named[destination].id, units), self.view.cycle))

    def _check_the_plan(self):
        """What leaves now is what is ordered, and no system sends more than it can have by then."""
        view, leaving_now = self.view, Counter()
        landings = [(fleet.destination, fleet.arrives, fleet.units) for fleet in view.my_fleets]
        landings += [(to, leaves + view.travel[source][to], units) for (source, to, units), leaves in self.fleets]
        for (source, destination, units), leaves in self.fleets:
            system = view.systems[source]
            built = (system.productivity or 0) * (leaves - view.cycle)
            landed = sum(units for to, cycle, units in landings if to == source and cycle <= leaves)
            sent = sum(order.units for order, cycle in self.fleets if order.source == source and cycle <= leaves)
            assert sent <= system.my_units + built + landed
            if leaves == view.cycle:
                leaving_now[source, destination] += units
        assert leaving_now == {(order.source, order.destination): order.units for order in self.orders}

    def _battle(self, name, cycle, about, ours, theirs, aim, odds, more, by):
        system = self.named[name]
        assert ours > 0 and theirs > 0
        self._is_as_played(system, cycle, ours, theirs)
        self._lands(system, more, cycle, by)
        if not about:
            output = system.productivity or 0
            least, most = sorted(self._odds(aim, ours, theirs, output + growth) for growth in (0, 1))
            assert least - 0.01 <= int(odds[:-1]) / 100 <= most + 0.01

    @staticmethod
    def _odds(aim, ours, theirs, output):
        return battle_odds(ours, theirs, output) if aim == "takes" else 1 - battle_odds(theirs, ours, output)

    def _settling(self, name, cycle, more, by):
        system = self.named[name]
        assert system.owner is Owner.NOBODY
        if cycle in self.future:
            assert self.future[cycle][0].owners[system.id] == 0
        self._lands(system, more, cycle, by)

    def _garrison(self, name, ours, cycle, before, after, trip, enemys):
        system = self.named[name]
        assert system.owner is Owner.ME
        self._is_as_played(system, cycle, ours, 0)
        if before:
            assert (before, after) == (percent(self.idle[system.id].risk), percent(self.hinted[system.id].risk))
        if enemys:
            assert self.named[enemys].owner is Owner.ENEMY
            assert 0 < trip == self.view.travel[system.id][self.named[enemys].id]

    def _home(self, theirs, cycle, ours, risk):
        home = self.view.systems[self.view.my_home]
        self._open(home.name, theirs, cycle, ours)
        assert risk == percent(self.hinted[home.id].risk)

    def _open(self, name, theirs, cycle, ours):
        system = self.named[name]
        next_door = [other for other in self.view.systems if self.view.travel[other.id][system.id] <= 1]
        assert ours < theirs <= self.view.enemy_in_hyperspace + sum(other.enemy_units for other in next_door)
        self._is_as_played(system, cycle, ours)

    def _alarm(self, name, risk, theirs, cycle, ours, idle_risk, rescued):
        system = self.named[name]
        assert risk == percent(self.hinted[system.id].risk)
        assert idle_risk in (None, percent(self.idle[system.id].risk))
        assert ours < theirs <= self.view.enemy_in_hyperspace + system.enemy_units
        self._is_as_played(system, cycle, ours)
        built = system.productivity * (cycle - self.view.cycle)
        assert rescued is None or ours < rescued <= self.game.position.total_units(0) + built

    def _contact(self, name, theirs, ours, cycle):
        assert theirs == self.named[name].enemy_units > 0
        self._is_as_played(self.named[name], cycle, ours, theirs)

    def _others(self, systems):
        for name, risk in re.findall(r"(\w+) \((\d+%)\)", systems):
            assert risk == percent(self.hinted[self.named[name].id].risk)

    def _replacing(self, count):
        assert count == len(self.own.orders)

    def _is_as_played(self, system, cycle, ours, theirs=None):
        """A figure is exact until dice have touched it. Theirs also allows for the growth that it should expect."""
        if cycle not in self.future or system.id in self.future[cycle][2]:
            return
        position, battles, _ = self.future[cycle]
        real_ours, real_theirs = battles.get(system.id, [units[system.id] for units in position.units])
        assert ours == real_ours
        assert theirs is None or 0 <= theirs - real_theirs <= 1 + (cycle - self.view.cycle) ** 2 / 20

    def _lands(self, system, units, after, by):
        if units and by in self.future and not self.desk.standing and not self.desk.strikes:
            fleets = self.future[self.view.cycle + 1][0].fleets[0]
            assert units == sum(f.units for f in fleets if f.destination == system.id and after < f.arrives <= by)

    @cached_property
    def future(self):
        """As the engine plays it, if the hint is accepted, nothing grows and no more of theirs land.

        By cycle: the position, the strengths in its battles, and the systems that dice have touched before it.
        """
        game, desk, future, touched = self.game, self.desk, {}, set()
        position = game.position._replace(fleets=(game.position.fleets[0], ()))
        last = max(map(int, re.findall(r"cycle (\d+)", self.text.partition("It expects")[2] or self.text)), default=0)
        while position.cycle < last and position.total_units(0) and position.total_units(1):
            game = begin(game.names, game.seed, game.sector, position)
            desk = carried_over(game.view(0), desk) if future else desk
            if desk.notices:
                break
            game, events = step(game, all_orders(game.view(0), desk))
            position = game.position._replace(
                productivity=tuple(map(min, position.productivity, game.position.productivity))
            )
            battles = {event.system: event.strengths for event in events if isinstance(event, Fought)}
            future[position.cycle] = position, battles, set(touched)
            touched |= set(battles)
            if any(isinstance(event, HomeLost | HomeRetaken) for event in events):
                touched |= set(range(len(position.owners)))
        return future
