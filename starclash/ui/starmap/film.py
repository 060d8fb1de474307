"""A cycle as it happens: fleets move and land, battles flare, and systems change hands."""

import math
from collections.abc import Iterator

from ...engine.events import Arrived, Fought, Taken
from ...engine.view import Owner, View, owners_seen_by
from ...phrasing.ink import Ink
from ...staff.grid import ROW, Grid
from ..term.canvas import Area
from .drawing import draw_map, grid_in
from .from_view import caption_of, scene_of
from .roads import draw_line
from .scene import Flight, Scene, Way
from .territory import Handover, reach

_LANDING, _VERDICT = 0.45, 0.72  # the shares of the film after which fleets have landed, and battles are over
_SPARKS = 14


def draw_film(area: Area, scene: Scene, view: View, before: Scene | None, progress: float) -> None:
    """`scene` is where it ends. `before` is the last that was on show, and has the fleets that have landed since."""
    has_battles = any(isinstance(event, Fought) for event in view.events)
    landing = _LANDING if has_battles else _VERDICT
    earlier = _as_the_battles_begin(scene, view)
    if progress < landing:
        badges = before.badges if before and before.cycle == view.cycle - 1 else earlier.badges
        flights = (*_landing(view, before), *(flight for flight in scene.flights if flight.departed < view.cycle))
        draw_map(area, scene._replace(cycle=view.cycle - 1 + progress / landing, badges=badges, flights=flights))
    elif progress < _VERDICT:
        _draw_battles(area, grid_in(area, scene), view, (progress - landing) / (_VERDICT - landing))
        draw_map(area, earlier)
    else:
        owners = tuple(badge.owner for badge in earlier.badges)
        draw_map(area, scene, handover=Handover(owners, (progress - _VERDICT) / (1 - _VERDICT)))


def _as_the_battles_begin(scene: Scene, view: View) -> Scene:
    badges, owners = list(scene_of(view).badges), owners_seen_by(view.side)
    for event in view.events:
        if isinstance(event, Taken):
            badges[event.system] = badges[event.system]._replace(owner=owners[event.previous], units=0, caption=())
    for event in view.events:
        if isinstance(event, Fought):
            badge = badges[event.system]
            ours, theirs = event.strengths[view.side], event.strengths[1 - view.side]
            caption = tuple(caption_of(badge.owner, None, ours, theirs))
            badges[event.system] = badge._replace(units=ours if badge.owner is Owner.ME else theirs, caption=caption)
    return scene._replace(badges=tuple(badges))


def _landing(view: View, before: Scene | None) -> Iterator[Flight]:
    known = [flight for flight in before.flights if not flight.is_guess] if before else []
    due = [flight for flight in known if flight.ways[0].arrives == view.cycle]
    yield from due
    if not any(flight.owner is Owner.ENEMY for flight in due):
        for event in view.events:
            if isinstance(event, Arrived) and event.side != view.side:
                yield from _traced_back(view, event)


def _traced_back(view: View, arrival: Arrived) -> Iterator[Flight]:
    """The enemy's arrivals name no source. Of the departures that fit, this takes the nearest in size."""
    departures = view.enemy_departures
    fitting = [left for left in departures if left.cycle + view.travel[left.system][arrival.system] == view.cycle]
    if fitting:
        left = min(fitting, key=lambda left: abs(left.units - arrival.units))
        yield Flight(Owner.ENEMY, left.system, left.cycle, arrival.units, (Way(arrival.system, view.cycle),))


def _draw_battles(area: Area, grid: Grid, view: View, progress: float) -> None:
    """Rays burst from each."""
    outer = reach(grid) * (0.5 + 0.6 * progress)
    for event in view.events:
        if isinstance(event, Fought):
            x, y = grid.cells[event.system]
            for spark in range(_SPARKS):
                angle = math.tau * spark / _SPARKS
                across, down = outer * math.cos(angle), outer * math.sin(angle) / ROW
                draw_line(area, (x + 0.6 * across, y + 0.6 * down), (x + across, y + down), Ink.ALERT)
