import math

from starclash import new_game
from starclash.staff.layout import layout, misled
from starclash.ui.displays.chart_grid import as_places, grid

SMALLEST_MAP = 41, 19  # cells, at 80×24


def test_the_nearest_looking_neighbour_is_seldom_much_farther_than_the_nearest():
    sectors = [new_game(seed=seed, fair=seed % 2 == 0).sector for seed in range(500, 530)]
    charts = [as_places(grid(each.points, each.travel, *SMALLEST_MAP).cells) for each in sectors]
    assert sum(len(misled(chart, each.travel)) for chart, each in zip(charts, sectors)) <= 0.07 * 12 * len(sectors)


def test_a_flat_sector_keeps_its_shape():
    sector = new_game(depth=1, seed=3).sector
    places = layout(sector.points, sector.travel)
    scales = [math.dist(places[0], places[n]) / math.dist(sector.points[0], sector.points[n]) for n in range(1, 12)]
    assert max(scales) / min(scales) < 1.001


def test_a_hand_made_table_outranks_the_positions():
    in_a_row = tuple((10 * x, 0, 0) for x in range(4))
    ends_adjoin = ((0, 6, 6, 1), (6, 0, 1, 6), (6, 1, 0, 6), (1, 6, 6, 0))
    a, b, _, d = layout(in_a_row, ends_adjoin)
    assert 3 * math.dist(a, d) < math.dist(a, b)
