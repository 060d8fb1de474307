import hashlib
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import starclash
from starclash import Fleet, Goal, Owner, StarclashError, new_game
from starclash.engine.ending import Aim
from starclash.engine.luck import luck_of, rolls
from starclash.engine.sector import eclipses, travel_time
from starclash.engine.setup import is_mirrored


@st.composite
def setups(draw, fair=None):
    systems = draw(st.integers(2, 20))
    first = draw(st.integers(0, systems - 2))
    extra = first, draw(st.integers(0, systems - 2 - first))
    fair = draw(st.booleans()) if fair is None else fair
    return {
        "systems": systems,
        "depth": draw(st.integers(1, 58)),
        "seed": draw(st.integers(0, 2**128 - 1)),
        "extra": extra,
        "fair": fair,
    }


@given(setups())
def test_a_sector_keeps_every_rule_of_set_up(setup):
    game = new_game(**setup)
    view = game.view(0)
    assert "".join(system.letter for system in view.systems) == "ABCDEFGHIJKLMNOPQRST"[: setup["systems"]]
    for system, output in zip(view.systems, game.position.productivity):
        x, y, z = system.position
        assert 0 <= x <= 57 and 0 <= y <= 57 and 0 <= z < setup["depth"] and len(system.name) <= 10
        assert (3 if system.id in game.sector.homes else 1) <= output <= 5
        units = system.my_units + system.enemy_units
        assert (units, system.productivity) == (0, None) if system.owner is Owner.NOBODY else 4 <= units <= 8
    for (x1, y1, _), (x2, y2, _) in combinations(game.sector.points, 2):
        assert abs(x1 - x2) >= 8 or y1 * 19 // 58 != y2 * 19 // 58
    assert [game.position.owners.count(side) - 1 for side in (0, 1)] == list(setup["extra"])
    assert game == new_game(**setup)


@given(setups(fair=False))
def test_homes_are_four_cycles_apart_or_else_the_farthest_pair(setup):
    view = new_game(**setup).view(0)
    assert view.travel[view.my_home][view.enemy_home] >= min(4, max(map(max, view.travel)))


@given(setups(fair=True))
def test_in_a_fair_sector_every_system_has_an_equal_twin(setup):
    game = new_game(**setup)
    points, start = game.sector.points, game.position
    twins = [points.index((56 - x, 56 - y, z)) for x, y, z in points]
    assert [start.productivity[twin] for twin in twins] == list(start.productivity)
    assert twins[game.sector.homes[0]] == game.sector.homes[1]
    facing = [s for s, twin in enumerate(twins) if (start.owners[s], start.owners[twin]) == (0, 1)]
    assert len(facing) >= 1 + min(setup["extra"])
    assert all(start.units[0][s] == start.units[1][twins[s]] for s in facing)


@pytest.mark.parametrize(
    ("point", "cycles"), [((0, 0, 0), 1), ((6, 8, 0), 1), ((6, 8, 1), 2), ((40, 0, 0), 4), ((57, 57, 57), 10)]
)
def test_travel_is_the_distance_over_ten_rounded_up(point, cycles):
    assert travel_time((0, 0, 0), point) == cycles


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"systems": 1}, "number of systems must be from 2 to 20"),
        ({"systems": 21}, "from 2 to 20"),
        ({"systems": "5"}, "from 2 to 20"),
        ({"depth": 59}, "depth levels must be from 1 to 58"),
        ({"systems": 5, "extra": (2, 2)}, "second side's extra systems must be from 0 to 1"),
        ({"systems": 5, "extra": (4, 0)}, "first side's extra systems must be from 0 to 3"),
        ({"names": (" ", "y")}, "1 to 20 characters"),
        ({"names": "xy"}, "one name for each side"),
        ({"extra": 1}, "one number for each side"),
        ({"seed": -1}, "a seed must be"),
        ({"seed": 2**128}, "a seed must be"),
        ({"names": ("Rome", " rome")}, "different names"),
        ({"names": ("x" * 21, "y")}, "1 to 20 characters"),
    ],
)
def test_a_bad_set_up_is_refused_with_its_cause(setup, cause):
    with pytest.raises(StarclashError, match=cause):
        new_game(**setup)


def test_a_seed_that_nobody_gave_is_too_large_to_find_by_trial():
    seeds = {new_game(2).seed for _ in range(4)}
    assert len(seeds) == 4 and 2**80 < min(seeds) <= max(seeds) < 2**128


def test_the_rolls_never_change():
    """Stored games depend on these."""
    assert rolls(1, 2, "growth", 3) == (4084426287, 4197973135, 4246442075)
    assert rolls(2**128 - 1, 1000, "battle", 2) == (3183381875, 3349334189)


def test_each_system_and_side_has_battle_rolls_of_its_own():
    every, luck = rolls(1, 2, "battle", 40), luck_of(1, 2, 10)
    assert [luck.battle_rolls(3, 0), luck.battle_rolls(3, 1)] == [every[12:14], every[14:16]]


def test_a_seed_gives_the_same_sector_for_ever():
    sector = new_game(3, seed=1983).sector
    assert (sector.names, sector.points, sector.homes) == (
        ("Auriga", "Brenn", "Cymbal"),
        ((46, 30, 25), (43, 55, 0), (36, 40, 24)),
        (1, 0),
    )


def test_so_does_a_seed_for_every_other_set_up():
    games = [
        new_game(systems, depth, seed=systems * depth, extra=((systems - 2) // 3, (systems - 2) // 2), fair=fair)
        for systems in range(2, 21)
        for depth in (3, 58)
        for fair in (False, True)
    ]
    assert (
        hashlib.sha256(repr([(game.sector, game.start) for game in games]).encode()).hexdigest()[:12] == "2fa299a645ab"
    )


def test_a_name_may_have_twenty_characters():
    assert new_game(2, names=["x" * 20, "y"]).names == ("x" * 20, "y")


def test_only_a_start_that_is_the_same_for_both_sides_is_mirrored():
    game = new_game(7, seed=1, fair=True, extra=(1, 1))
    sector, start = game.sector, game.start
    home, enemy_home = sector.homes

    def at_home(row, value):
        return (*row[:home], value, *row[home + 1 :])

    sectors = [
        sector._replace(points=at_home(sector.points, (0, 0, 0))),
        sector._replace(homes=(home, start.owners.index(None))),
        sector._replace(travel=at_home(sector.travel, (9,) * 7)),
    ]
    starts = [
        start._replace(productivity=at_home(start.productivity, 9)),
        start._replace(units=(at_home(start.units[0], 99), start.units[1])),
        start._replace(owners=at_home(start.owners, None)),
        start._replace(fleets=((Fleet(home, enemy_home, 1, 0, 5),), ())),
    ]
    assert is_mirrored(game) and not is_mirrored(replace(game, goal=Goal(Aim.WIN, 0, 9)))
    assert not any(is_mirrored(replace(game, sector=each)) for each in sectors)
    assert not any(is_mirrored(replace(game, start=each)) for each in starts)


def test_a_system_that_would_eclipse_its_own_twin_is_placed_again():
    points = new_game(2, seed=91, fair=True).sector.points
    assert len(points) == 2 and not eclipses(*points)


def test_a_game_may_be_set_up_with_numpys_numbers():
    game = starclash.new_game(np.int8(6), 58.0, np.uint64(7), np.array([1, 0]))
    assert game == starclash.new_game(6, 58, 7, (1, 0)) and type(game.view(np.int64(1)).side) is int
