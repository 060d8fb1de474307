import re
from dataclasses import replace
from functools import cache

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from starclash import Order, new_game
from starclash.engine.game import begin
from starclash.phrasing.ink import width
from starclash.play.state import PlayState
from starclash.staff.desk import Desk
from starclash.staff.grid import grid_for
from starclash.staff.layout import misled
from starclash.ui.displays.chart import Chart
from starclash.ui.starmap.drawing import draw_map, grid_in
from starclash.ui.starmap.fleets import fleet_labels
from starclash.ui.starmap.from_view import scene_in_play
from starclash.ui.starmap.labels import system_labels
from starclash.ui.term.canvas import Canvas
from tests.support import A, B, C, D, course, sector, star, step

SMALLEST = 54, 20  # the map's cells at 80×24
# Under four lines of hints, in the editor, on the final screen, in the review and in the scenario browser.
CRAMPED = [(54, 16), (58, 19), (33, 11), (44, 9), (30, 12)]


@cache
def war(systems, seed):
    return course(new_game(systems, seed=seed), ("original", "aggressive"), 14)


def swollen(game):
    """Every figure is as wide as it can be."""
    count = len(game.sector.names)
    start = game.position._replace(units=((999,) * count, (888,) * count), productivity=(99,) * count)
    names = tuple(name.ljust(10, "m") for name in game.sector.names)
    return begin(game.names, 1, game.sector._replace(names=names), start)


def text_of(line):
    return "".join(span.text for span in line)


@settings(max_examples=60)
@given(
    systems=st.integers(2, 20),
    size=st.sampled_from(CRAMPED) | st.tuples(st.integers(SMALLEST[0], 160), st.integers(SMALLEST[1], 56)),
    is_swollen=st.booleans(),
    selected=st.sampled_from([None, 0, 1]),
)
@example(systems=20, size=SMALLEST, is_swollen=True, selected=None)
@example(systems=20, size=(30, 12), is_swollen=True, selected=0)
def test_no_label_is_clipped_or_covers_another(systems, size, is_swollen, selected):
    game = war(systems, 1)[-1]
    scene = scene_in_play(PlayState(view=(swollen(game) if is_swollen else game).view(0), selected=selected))
    canvas = Canvas(*size)
    draw_map(canvas.area, scene)
    grid = grid_in(canvas.area, scene)
    labels = list(system_labels(scene, grid))
    fleets = fleet_labels(scene, grid, labels)
    for x, y, line in [*labels, *fleets.flights.values(), *fleets.left_out]:
        assert x >= 0 and "".join(canvas.text[y][x : x + width(line)]) == text_of(line)
    assert [canvas.key_at(x, y) for x, y in grid.cells] == [f"SYSTEM_{name[0]}" for name in game.sector.names]


@pytest.mark.parametrize(("systems", "sectors"), [(6, 12), (12, 12), (20, 6)])
@pytest.mark.parametrize("size", [SMALLEST, (120, 46)])
def test_the_neighbour_that_looks_nearest_misleads_for_at_most_three_systems_in_a_hundred(systems, sectors, size):
    misleading = 0
    for seed in range(500, 500 + sectors):
        each = new_game(systems, seed=seed, fair=seed % 2 == 0).sector
        misleading += len(misled(grid_for(each.points, each.travel, *size).places, each.travel))
    assert misleading <= 0.03 * systems * sectors


@pytest.mark.parametrize("systems", [5, 12, 20])
def test_each_enemy_fleet_is_shown_once_and_together_they_are_what_is_flying(systems):
    views = [game.view(side) for game in war(systems, 1) for side in (0, 1)]
    assert any(view.enemy_in_hyperspace for view in views)
    for view in views:
        guesses = [flight for flight in scene_in_play(PlayState(view=view)).flights if flight.is_guess]
        assert len({(flight.source, flight.departed) for flight in guesses}) == len(guesses)
        assert sum(flight.units for flight in guesses) == view.enemy_in_hyperspace


@pytest.mark.parametrize("systems", [5, 12, 20])
def test_every_fleet_is_drawn_or_counted_and_the_ledger_keeps_both_sides_fleets(systems):
    for game in war(systems, 1)[5:]:
        state, canvas = PlayState(view=game.view(0)), Canvas(80, 22)
        Chart().draw(canvas.area, state)
        the_map = "\n".join(line[: SMALLEST[0]] for line in canvas.lines()[1:-1])
        counted = sum(map(int, re.findall(r"(\d+) more fleet", the_map)))
        assert len(re.findall(r"[→↘↓↙←↖↑↗]\d", the_map)) + counted == len(scene_in_play(state).flights)
        ledger = "\n".join(line[SMALLEST[0] :] for line in canvas.lines())
        assert ("THEIRS" in ledger, "OURS" in ledger) == (bool(state.sightings), bool(state.view.my_fleets))


def frontier():
    return sector(star(0, 1, (40, 0)), star(0, 1, (3, 0)), star(0, 1, (3, 0)), star(1, 1, (0, 30)))


def drawn(state):
    canvas = Canvas(*SMALLEST)
    draw_map(canvas.area, scene_in_play(state))
    return "\n".join(canvas.lines())


def test_a_fleet_with_several_places_to_go_is_drawn_once_and_told_once_and_keeps_its_secret():
    views = [step(frontier(), theirs=[Order(D, target, 21)])[0].view(0) for target in (A, B)]
    first, second = (drawn(PlayState(view=view)) for view in views)
    assert first == second and first.count("21?") == 1
    assert " ".join(Chart().sentences(PlayState(view=views[0]))).count("21 of theirs") == 1


def test_a_fleet_has_a_mark_for_each_cycle_until_it_lands():
    ordered = PlayState(view=frontier().view(0), desk=Desk((Order(A, D, 25),)))
    assert "→25▪▪▪" in drawn(ordered) and "Aldrin 15" in drawn(ordered)
    later = replace(ordered, view=step(frontier(), [Order(A, D, 25)])[0].view(0), desk=Desk())
    assert "→25▪▪" in drawn(later) and "▪▪▪" not in drawn(later)


def test_what_happened_stays_marked_until_the_next_cycle():
    game, _ = step(sector(*[star(0, 1, (40, 0))] * 2, *[star(1, 1, (0, 2))] * 2), [Order(B, C, 40)])
    assert "won" in drawn(PlayState(view=game.view(0))) and "lost" in drawn(PlayState(view=game.view(1)))
    assert "won" not in drawn(PlayState(view=step(game)[0].view(0)))
