"""How orders and guesses moved the chance, in phrases. The game is over, so they name what was secret."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ...engine.events import Arrived, Taken
from ...engine.game import Game
from ...engine.position import Fleet
from ...engine.view import Owner, View
from .report import Fault, Orders
from .themes import Theme
from .what_if import USUAL_OUTPUT
from .wording import largest, place


class Choice(NamedTuple):
    """What one garrison was ordered to do, and what it might have done."""

    source: int
    made: Orders
    instead: Orders

    def where_they_differ(self) -> "Choice":
        made, instead = Counter(self.made), Counter(self.instead)
        return Choice(self.source, tuple((made - instead).elements()), tuple((instead - made).elements()))


def of_prospecting(view: View, after: Game, is_good_for_us: bool) -> str:
    """The richest or the poorest of the unexplored systems that a fleet is bound for."""
    finds = []
    for side, fleets in enumerate(after.position.fleets):
        whose, sign = ("your", 1) if side == view.side else ("their", -1)
        for fleet in fleets:
            if after.position.owners[fleet.destination] is None:
                built = after.position.productivity[fleet.destination]
                luck = sign * (built - USUAL_OUTPUT) * (1 if is_good_for_us else -1)
                only = "only " if built < USUAL_OUTPUT else ""
                text = f"{whose} {fleet.units} for {view.systems[fleet.destination].name} would find that it builds"
                finds.append((luck > 0, fleet.departed, luck, f"{text} {only}{built}, which nobody could know"))
    is_apt, *_, text = max(finds, default=(False, 0, 0, ""))
    return text if is_apt else ""


def of_their_choice(view: View, choice: Choice | None, is_good_for_us: bool) -> str:
    if not choice:
        return "they gave no orders"
    source = view.systems[choice.source]
    staying = source.enemy_units - sum(order.units for order in choice.made)
    choice = choice.where_they_differ()
    if not choice.made:
        stayed = f"their {staying} stayed at {source.name}"
        if not is_good_for_us:
            return f"{stayed}, which was wise"
        return f"{stayed}, and missed a chance at {place(view, largest(choice.instead).destination)}"
    order = largest(choice.made)
    left = f"their {order.units} left {source.name} for {place(view, order.destination)}"
    if not is_good_for_us:
        return f"{left}, which you could not see"
    if not choice.instead:
        return f"{left}, and should have stayed"
    wiser = largest(choice.instead)
    if wiser.destination != order.destination:
        return f"{left}, when {place(view, wiser.destination)} was the place to go"
    return f"{left}, which was too {'few' if order.units < wiser.units else 'many'}"


def of_our_guess(view: View, choice: Choice, theirs: Sequence[Fleet], is_good_for_us: bool) -> str:
    """With the secret that made it so, or nothing if there was none. `theirs` has this cycle's fleets too."""
    source = view.systems[choice.source]
    destination = view.systems[largest(choice.made or choice.instead).destination]
    secrets = []
    for system in (source, destination):
        is_guarded = system is (destination if choice.made else source) and system.owner is Owner.ME
        if is_guarded == is_good_for_us:
            coming = _units(_bound_for(system.id, theirs))
            if not is_guarded or coming <= 2 * source.my_units:  # or else it was no guard to speak of
                secrets.append((coming, f"they had {coming} bound for {system.name}"))
    if bool(choice.made) == is_good_for_us:
        leaving = sum(fleet.units for fleet in theirs if (fleet.source, fleet.departed) == (destination.id, view.cycle))
        secrets.append((leaving, f"they were just sending {leaving} away from {destination.name}"))
    units, secret = max(secrets, default=(0, ""))
    if not units and choice.made and is_good_for_us and not _bound_for(source.id, theirs):
        return f"leaving {source.name} turned out well, since they had nothing bound for it"
    if not units:
        return ""
    deed = f"keeping {source.my_units} at {source.name} rather than sending any to {place(view, destination.id)}"
    if choice.made:
        deed = f"sending {largest(choice.made).units} from {source.name} to {place(view, destination.id)}"
    return f"{deed} turned out {'well' if is_good_for_us else 'badly'}, since {secret}"


def of_an_escape(view: View, fault: Fault, theirs: Sequence[Fleet]) -> str:
    """If the fault left a system open to a blow that was not coming."""
    was_left_open = fault.theme in (Theme.OPEN_HOME, Theme.OPEN_SYSTEM)
    if not was_left_open or view.systems[fault.system].enemy_units or _bound_for(fault.system, theirs):
        return ""
    return f"you got away with it for now, since they had nothing bound for {place(view, fault.system)}"


def of_a_race(view: View, after: Game, is_good_for_us: bool) -> str:
    """The newest race for an unexplored system that was going that way. It is best told where both sides ran."""
    races = []
    for system in view.systems:
        if after.position.owners[system.id] is not None:
            continue
        ours, theirs = (_bound_for(system.id, after.position.fleets[side]) for side in (view.side, 1 - view.side))
        leading, trailing = (ours, theirs) if is_good_for_us else (theirs, ours)
        if _units(leading) > _units(trailing):
            newest = max(fleet.departed for fleet in (*ours, *theirs))
            races.append((newest, bool(trailing), _units(leading), _of_the_runners(system.name, ours, theirs)))
    return max(races)[-1] if races else ""


def _bound_for(system: int, fleets: Sequence[Fleet]) -> list[Fleet]:
    return [fleet for fleet in fleets if fleet.destination == system]


def _units(fleets: Sequence[Fleet]) -> int:
    return sum(fleet.units for fleet in fleets)


def _of_the_runners(name: str, ours: Sequence[Fleet], theirs: Sequence[Fleet]) -> str:
    if ours and theirs:
        return f"your {_units(ours)} and their {_units(theirs)} were both bound for {name}, unknown to each other"
    if ours:
        return f"your {_units(ours)} had the way to {name} clear, since they had sent nothing there"
    return f"they had {_units(theirs)} bound for {name} unseen, and you had nothing"


def of_a_capture(view: View, is_good_for_us: bool) -> str:
    """`view` is that after the cycle, in which no new order accounts for the change."""
    gainer = view.side if is_good_for_us else 1 - view.side
    taken = [event for event in view.events if isinstance(event, Taken) and event.previous == 1 - gainer]
    landings = [event for event in view.events if isinstance(event, Arrived) and event.side == gainer]
    decisive = [landing for landing in landings if any(capture.system == landing.system for capture in taken)]
    if not decisive:
        return ""
    landing, whose = max(decisive, key=lambda event: event.units), "your" if is_good_for_us else "their"
    return f"{whose} earlier fleets landed {landing.units} in all at {place(view, landing.system)}, and took it"


def of_a_gathering(view: View, after: Game, is_good_for_us: bool) -> str:
    """The system whose garrison is most outnumbered by the fleets that are bound for it."""
    position, gainer = after.position, view.side if is_good_for_us else 1 - view.side
    garrisons = position.units[1 - gainer]
    coming = {
        system: _units(_bound_for(system, position.fleets[gainer]))
        for system, owner in enumerate(position.owners)
        if owner == 1 - gainer
    }
    target = max(coming, key=lambda system: coming[system] - garrisons[system], default=None)
    if target is None or coming[target] <= garrisons[target]:
        return ""
    attackers = f"you had {coming[target]} closing" if is_good_for_us else f"they had {coming[target]} closing unseen"
    return f"{attackers} on {place(view, target)}, where {'they' if is_good_for_us else 'you'} had {garrisons[target]}"


def of_the_greatest_fleet(view: View, after: Game) -> str:
    """Where nothing more telling can be found."""
    ours, theirs = after.position.fleets[view.side], after.position.fleets[1 - view.side]
    fleet = max((*ours, *theirs), key=lambda fleet: fleet.units, default=None)
    if not fleet:
        return "no one order accounts for it"
    stake = f"{'your' if fleet in ours else 'their'} {fleet.units}, bound for {place(view, fleet.destination)}"
    return f"no one order accounts for it, but the most at stake was {stake}"
