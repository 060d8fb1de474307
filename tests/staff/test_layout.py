import math

from starclash import new_game
from starclash.staff.layout import layout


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
