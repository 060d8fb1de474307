"""What the staff foresees, in words: a chance, a row of the ledger, an enemy fleet, and a threat."""

from ..engine.view import Owner, View
from ..staff.enemy.sightings import Sighting
from ..staff.enemy.threats import Threat
from ..staff.ledger import ALARMS, Row, SystemVerdict

_STATES = {
    SystemVerdict.TOO_FEW: "has too few of ours to take it",
    SystemVerdict.WINNING: "is being won",
    SystemVerdict.SETTLING: "is being settled",
}


def percent(chance: float) -> str:
    """Only a foregone conclusion is shown as 0% or 100%."""
    return f"{chance:.0%}" if chance in (0, 1) else f"{min(max(chance, 0.01), 0.99):.0%}"


def ledger_sentence(row: Row) -> str:
    system = row.system
    state = _STATES.get(row.verdict, f"is {row.verdict}")
    if row.verdict in ALARMS:
        state += f", {percent(row.risk)} likely to be lost, and {row.danger.short} short"
    facts = [f"{system.name} {state}"]
    if system.enemy_units:
        facts.append(f"They have {system.enemy_units} there")
    if row.free:
        facts.append(f"We have {row.free} free there, and can spare {row.spare}")
    if row.ours:
        later = f", and {row.later} later" if row.later else ""
        facts.append(f"{row.ours.units} of ours land in cycle {row.ours.cycle}{later}")
    if row.within_reach and row.verdict in (SystemVerdict.WINNABLE, SystemVerdict.EMPTY):
        facts.append(f"We could take it with {row.within_reach.units} in cycle {row.within_reach.cycle}")
    if row.blow and row.verdict in ALARMS:
        facts.append(f"The blow is likeliest in cycle {row.blow}")
    if row.most and system.owner is Owner.ME:
        facts.append(f"At most {row.most} could land")
    return ". ".join(facts) + "."


def sighting_sentence(view: View, sighting: Sighting) -> str:
    source = view.systems[sighting.source].name
    landings = [f"{view.systems[each.system].name} in cycle {each.cycle}" for each in sighting.alternatives]
    return f"{sighting.units} of theirs from {source} may be bound for {', or '.join(landings)}."


def threat_sentence(view: View, threat: Threat) -> str:
    places: dict[int, list[str]] = {}  # by cycle
    for system, cycle in threat.landings:
        places.setdefault(cycle, []).append(view.systems[system].letter)
    landings = ", ".join(f"at {' or '.join(letters)} in cycle {cycle}" for cycle, letters in places.items())
    source = view.systems[threat.source].name
    return f"Up to {threat.units} were sent from {source} in cycle {threat.departed}, and can land {landings}."
