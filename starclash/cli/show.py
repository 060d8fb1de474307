"""`starclash show`: a position as text or JSON, and the truth about a scenario's result."""

import json
from dataclasses import replace
from typing import Any

from ..coach.career.daily import day_of
from ..engine.errors import Diverged, StarclashError
from ..engine.game import opening
from ..engine.replaying import replayed
from ..engine.sector import SIDES
from ..match.rehearsal import verify
from ..match.rewind import rewound
from ..match.sides import as_two_people
from ..phrasing.goals import ending, goal_text
from ..snapshot.seats import opponent_in
from ..snapshot.snapshot import Snapshot
from ..storage import best_results
from ..storage.finding import open_game
from ..storage.library import Place, place_of
from ..ui.scale_map import map_as_text, trips_as_text
from .output import say, warn
from .shared_flags import JsonFlag, cycle_flag, game_argument


class ShowFlags(JsonFlag):
    game: str = game_argument()
    cycle: int | None = cycle_flag("as it stood in this cycle")


def run(flags: ShowFlags) -> None:
    snapshot = as_two_people(open_game(flags.game, warn))
    open_sides = _open_sides(snapshot)
    if flags.cycle is not None:
        snapshot = rewound(snapshot, flags.cycle)
    facts = _facts(snapshot, open_sides)
    failure = None
    try:
        facts |= _verification(snapshot)
    except Diverged as error:
        facts["verified"] = False
        failure = error
    say(json.dumps(facts, indent=2) if flags.json else _as_text(snapshot, facts))
    if failure:
        raise StarclashError(f"{flags.game}: not verified: {failure}")


def _facts(snapshot: Snapshot, open_sides: tuple[int, ...]) -> dict[str, Any]:
    """While a game is open, these are what the public knows, and a lone player's own fleets."""
    game, position = snapshot.game, snapshot.game.position
    names, letter = game.names, game.sector.letter
    goal, outcome = game.goal, game.outcome
    return {
        "title": snapshot.title,
        "cycle": game.cycle,
        "goal": goal and goal_text(goal, game.sector.names),
        "outcome": outcome and outcome._asdict(),
        "sides": [
            {
                "name": names[side],
                "opponent": opponent_in(seat),
                "home": letter(game.sector.homes[side]),
                "units": sum(position.units[side]) + position.in_hyperspace(side),
                "in_hyperspace": position.in_hyperspace(side),
                "aids": seat.aids,
            }
            for side, seat in enumerate(snapshot.seats)
        ],
        "systems": [
            {
                "letter": system.letter,
                "name": system.name,
                "position": system.position,
                "owner": None if owner is None else names[owner],
                "productivity": system.productivity,
                "units": [system.my_units, system.enemy_units],
            }
            for system, owner in zip(game.view(0).systems, position.owners)
        ],
        "fleets": [
            {
                "side": names[side],
                "from": letter(f.source),
                "to": letter(f.destination),
                "units": f.units,
                "arrives": f.arrives,
            }
            for side in open_sides
            for f in position.fleets[side]
        ],
        "travel": game.sector.travel,
    }


def _open_sides(snapshot: Snapshot) -> tuple[int, ...]:
    if snapshot.game.outcome or not snapshot.humans:
        return SIDES
    return snapshot.humans if len(snapshot.humans) == 1 else ()


def _verification(snapshot: Snapshot) -> dict[str, Any]:
    game = snapshot.game
    for _ in replayed(game):
        pass
    result = best_results.achievement_in(game.outcome, game.cycle, snapshot.seats)
    day = day_of(snapshot)
    looks_like_a_scenario = snapshot.scenario.identity or snapshot.scenario.briefing or game.goal or day
    if not result or not looks_like_a_scenario:
        return {}
    scenario = f"the daily sector of {day}" if day else None
    if not day and (place := _place_of(snapshot)):
        scenario = f"{place.pack.name}:{place.entry.name}"
        par = place.pack.open(place.entry).scenario.par  # which rules out a surrender, whatever the file claims
        snapshot = replace(snapshot, scenario=replace(snapshot.scenario, par=par))
    if not scenario and not snapshot.scenario.identity:
        return {}
    facts = {"scenario": scenario, "result": str(result), "verified": True}
    try:
        verify(snapshot)
    except Diverged:
        raise
    except StarclashError as error:
        warn(f"The result cannot be verified here: {error}")
        facts["verified"] = None
    return facts


def _place_of(result: Snapshot) -> Place | None:
    """The installed scenario that the game really began as, whatever the file claims."""
    start = replace(result, game=opening(result.game))
    prints = {
        best_results.fingerprint(replace(start, scenario=replace(start.scenario, seeded=seeded)))
        for seeded in (True, False)
    }
    return place_of(prints)


def _as_text(snapshot: Snapshot, facts: dict[str, Any]) -> str:
    game = snapshot.game
    lines = [snapshot.title.replace("\n", " ")] if snapshot.title else []
    lines.append(f"Cycle {game.cycle}. Goal: {facts['goal']}" if game.goal else f"Cycle {game.cycle}")
    for side in facts["sides"]:
        commander = f" ({side['opponent']})" if side["opponent"] else ""
        lines.append(
            f"{side['name']}{commander}: home {side['home']}, {side['units']} units, "
            f"{side['in_hyperspace']} of them in hyperspace"
        )
    room = max(10, *map(len, game.names))
    lines += ["", f"System      x  y  z  {'Owner':{room}}  Builds  {game.names[0]:>{room}} {game.names[1]:>{room}}"]
    for system in facts["systems"]:
        place = "".join(f"{value:3}" for value in system["position"])
        owner = system["owner"] or "unexplored"
        units = " ".join(f"{count or '':>{room}}" for count in system["units"])
        lines.append(f"{system['name']:10}{place}  {owner:{room}}  {system['productivity'] or '':>6}  {units}".rstrip())
    sector = game.sector
    lines += ["", *map_as_text(sector.names, sector.points), "", *trips_as_text(sector.names, sector.travel)]
    if facts["fleets"]:
        lines.append("")
    for fleet in facts["fleets"]:
        lines.append("{side}: {units} from {from} to {to}, arriving in cycle {arrives}".format_map(fleet))
    if game.outcome:
        lines += ["", ending(game.outcome, game.names, game.goal)]
    if facts.get("verified"):
        enemy = next(filter(None, map(opponent_in, snapshot.seats)))
        where = facts["scenario"] or "a start that is in no pack installed here"
        lines.append(f"Verified against the live {enemy}: {facts['result']}, from {where}.")
    return "\n".join(lines)
