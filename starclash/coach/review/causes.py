"""The causes of a change in the chance, in phrases. The game is over, so they name what was secret."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.battle import MEAN_SHARE
from ...engine.events import Arrived, Fought, Produced, Taken
from ...engine.game import Game
from ...engine.luck import luck_of
from ...engine.phase import grows
from ...engine.position import MAX_PRODUCTIVITY, Fleet
from ...engine.view import Owner, View
from ...neural.features import PAYBACK
from .report import Orders
from .what_if import USUAL_OUTPUT
from .wording import largest, place

LET_OFF = "as things really stood, your orders cost less than they might have"
OPENING = "the better orders were an opening that the chance had not counted on, so less was lost than was missed"

_LONGEST = 100  # characters, of a phrase with two causes


class Choice(NamedTuple):
    """What one garrison was ordered to do, and what it might have done."""

    source: int
    made: Orders
    instead: Orders


class Fortune(NamedTuple):
    """One thing that was rolled or revealed."""

    worth: float  # roughly, in units of ours
    phrase: str


def revealed(after: Game) -> list[int]:
    return [event.system for event in after.turns[-1].events if isinstance(event, Taken) and event.previous is None]


def fortunes(before: Game, after: Game, side: int) -> list[Fortune]:
    """Of the cycle between two positions. A system that does not grow has had no luck to speak of."""
    view, events, outputs = before.view(side), after.turns[-1].events, after.position.productivity
    found = []
    for event in events:
        match event:
            case Fought():
                found.append(_of_a_battle(view, event))
            case Taken(previous=None):
                whom, sign = ("you", 1) if event.side == side else ("them", -1)
                phrase = f"{view.systems[event.system].name} turned out to build {outputs[event.system]} for {whom}"
                found.append(Fortune(sign * PAYBACK * (outputs[event.system] - USUAL_OUTPUT), phrase))
            case Produced() if _has_grown(before, event.system):
                whom, sign = ("you", 1) if event.side == side else ("them", -1)
                name = view.systems[event.system].name
                found.append(Fortune(sign * PAYBACK, f"{name} grew to build {event.units + 1} for {whom}"))
    return found


def of_the_dice(fortunes: list[Fortune], change: float) -> str:
    """The two that did most."""
    weightiest = sorted(fortunes, key=lambda fortune: -fortune.worth * change)
    telling = [fortune for fortune in weightiest[:2] if fortune.worth * change > 0]
    if not telling:
        return f"the rolls and the finds, taken together, fell {'your' if change > 0 else 'their'} way"
    both = ", and ".join(fortune.phrase for fortune in telling)
    return both if len(both) <= _LONGEST else telling[0].phrase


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
    if not choice.made:
        stayed = f"their {source.enemy_units} stayed at {source.name}"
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
            coming = sum(fleet.units for fleet in theirs if fleet.destination == system.id)
            if not is_guarded or coming <= 2 * source.my_units:  # or else it was no guard to speak of
                secrets.append((coming, f"they had {coming} bound for {system.name}"))
    if bool(choice.made) == is_good_for_us:
        leaving = sum(fleet.units for fleet in theirs if (fleet.source, fleet.departed) == (destination.id, view.cycle))
        secrets.append((leaving, f"they were just sending {leaving} away from {destination.name}"))
    units, secret = max(secrets, default=(0, ""))
    if not units:
        return ""
    deed = f"keeping {source.my_units} at {source.name}"
    if choice.made:
        deed = f"sending {largest(choice.made).units} from {source.name} to {place(view, destination.id)}"
    return f"{deed} turned out {'well' if is_good_for_us else 'badly'}, since {secret}"


def of_earlier_orders(view: View, is_good_for_us: bool) -> str:
    """`view` is that after the cycle, in which no one new order accounts for the change."""
    gainer = view.side if is_good_for_us else 1 - view.side
    captures = {event.system for event in view.events if isinstance(event, Taken) and event.side == gainer}
    landings = [event for event in view.events if isinstance(event, Arrived) and event.side == gainer]
    if not landings:
        return (
            f"the two sides' fleets came out {'better' if is_good_for_us else 'worse'} for you than was to be expected"
        )
    landing = max(landings, key=lambda event: (event.system in captures, event.units))
    verb = "took" if landing.system in captures else "landed at"
    return (
        f"{'your' if is_good_for_us else 'their'} {landing.units}, sent earlier, {verb} {place(view, landing.system)}"
    )


def _of_a_battle(view: View, battle: Fought) -> Fortune:
    us, them = view.side, 1 - view.side
    usual = [min(battle.strengths[side], round(MEAN_SHARE * battle.strengths[1 - side])) for side in (0, 1)]
    phrase = (
        f"at {place(view, battle.system)} you lost {battle.losses[us]} and they lost {battle.losses[them]}, "
        f"where {usual[us]} and {usual[them]} were to be expected"
    )
    return Fortune((battle.losses[them] - usual[them]) - (battle.losses[us] - usual[us]), phrase)


def _has_grown(before: Game, system: int) -> bool:
    """By its roll, since a capture or a lost home may halve it in the same cycle."""
    roll = luck_of(before.seed, before.cycle + 1, len(before.sector.names)).growth[system]
    return grows(roll) and before.position.productivity[system] < MAX_PRODUCTIVITY
