from starclash import Order
from starclash.coach.review.comparison import Comparison
from starclash.coach.review.inquiry import Inquiry
from starclash.staff.enemy.guessing import LikelyGuesser


def orders(rows):
    return tuple(Order(*row) for row in rows)


def compared(view, given, better, sittings=2):
    comparison = Comparison(view, orders(given), orders(better), LikelyGuesser(view))
    for _ in range(sittings):
        comparison.deepen()
    return comparison


def looked_at(view, given):
    inquiry = Inquiry(view, orders(given))
    inquiry.look()
    return inquiry
