"""Making, changing and scratching what is on the desk: strikes, standing orders and Dispositions."""

from functools import partial

from ..engine.orders import Order
from ..engine.view import Owner, System
from ..staff.desk import Desk, Standing, Strike, free_for_strike, with_standing
from ..staff.forecast import plan_strike, strike_of
from .clerk import Clerk
from .ink import Ink, Line, Span, marked, named, offer
from .movement import ALL, Movement, in_words, is_count, typed_count, units_for
from .screens import dispositions, layout
from .screens import strike as strike_screen
from .viewer import BACK_OUT
from .widgets import Scroll, moved
from .wording import route


def new_strike(clerk: Clerk) -> None:
    if target := clerk.ask_system(["Timed strike on "]):
        _edit_strike(clerk, clerk.scene.desk, target.id, {})


def _edit_strike(clerk: Clerk, desk: Desk, target: int, chosen: dict[int, int]) -> None:
    view, count = clerk.scene.view, ""
    free = free_for_strike(view, desk, target)
    chosen = {source: min(units, free[source]) for source, units in chosen.items() if source in free}
    clerk.scene.scroll = Scroll()
    if not free:
        clerk.message = [Span("No other system has units to spare for a strike.", Ink.ALERT)]
    while free:
        strike = strike_of(plan_strike(view, target, chosen)) if chosen else None
        planned = desk._replace(strikes=(*desk.strikes, strike)) if strike else desk
        status: Line = [
            *marked("Press the `initial` of each source.  "),
            *offer((ALL, "every source")),
            "  ",
            *BACK_OUT,
        ]
        if count:
            status = [f"Send {in_words(count)} from ", Span("_", Ink.KEY)]
        elif strike:
            status = [*dispositions.describe(view, planned, strike, True), "  ", *offer(("Enter", "go"))]
        key = clerk.ask(status, display=partial(strike_screen.draw, target=target, free=free, strike=strike))
        if key == "ESC":
            return
        if key == "ENTER" and strike and not count:
            clerk.write(planned, strike)
            return
        if key == ALL:
            chosen = {} if chosen == free else dict(free)
        elif is_count(key) or key == "BACKSPACE":
            count = typed_count(count, key)
        elif (source := clerk.system_for(key)) and source.id in free:
            units = units_for(count, free[source.id]) if count else 0 if source.id in chosen else free[source.id]
            chosen, count = ({s: n for s, n in {**chosen, source.id: min(units, free[source.id])}.items() if n}, "")
        else:
            clerk.scene.scroll.press(key)


def new_standing(clerk: Clerk) -> None:
    if not (source := clerk.ask_system(["Standing order: each cycle, from "])):
        return
    if source.owner is not Owner.ME:
        clerk.message = [Span(f"{source.name} is not ours, so it builds nothing for us.", Ink.ALERT)]
    else:
        _edit_standing(clerk, clerk.scene.desk, source)


def _edit_standing(clerk: Clerk, desk: Desk, source: System) -> None:
    if not (destination := clerk.ask_system(["Standing order: each cycle, from ", named(source), " to "])):
        return
    if destination.id == source.id:
        clerk.message = [Span("Source and destination are the same system.", Ink.ALERT)]
        return
    keep = ""
    while True:
        ask = marked("   `Enter` alone sends its output" if not keep else "   `Enter`")
        key = clerk.ask(
            [*route(clerk.scene.view, source.id, destination.id), ": send all above ", Span(f"{keep}_", Ink.KEY), *ask]
        )
        if key == "ESC":
            return
        if key == "ENTER":
            order = Standing(source.id, destination.id, int(keep) if keep else None)
            clerk.write(with_standing(desk, order), order)
            return
        if key == "BACKSPACE" or (is_count(key) and key.isdigit()):
            keep = typed_count(keep, key)[:3]


def review(clerk: Clerk) -> None:
    """F7. Each item is kept or scratched in turn, and then comes the General Report."""
    scene, cursor = clerk.scene, 0
    if not dispositions.items(scene.desk):
        clerk.message = [Span("No orders have been given in this cycle.", Ink.FAINT)]
        return
    keys = offer(
        ("y", "keep"), ("n", "scratch"), *[("c", "change")] * scene.aids, ("↑↓", "move"), ("Esc", "keep the rest")
    )
    while cursor < len(items := dispositions.items(scene.desk)):
        status = dispositions.describe(scene.view, scene.desk, items[cursor], scene.aids)
        display = partial(dispositions.draw, cursor=cursor)
        footer = [[" ", Span("Keep it?  ", Ink.TITLE), *keys]]
        key = clerk.console.ask(partial(layout.draw, scene=scene, status=status, footer=footer, display=display))
        key = key.upper()
        if key in ("ESC", "F1", "!"):
            break
        if key in ("Y", "ENTER"):
            cursor += 1
        elif key in ("N", "DELETE"):
            clerk.write(dispositions.without(scene.desk, cursor))
        elif key == "C" and scene.aids:
            _change(clerk, dispositions.without(scene.desk, cursor), items[cursor])
            return
        elif key == "?":
            clerk.explain("dispositions")
        else:
            cursor = int(key[5:]) if key.startswith("ITEM_") else moved(cursor, key, len(items))
    scene.open("report")


def _change(clerk: Clerk, rest: Desk, item: dispositions.Item) -> None:
    """The item stays as it was unless its replacement is completed."""
    systems = clerk.scene.view.systems
    if isinstance(item, Strike):
        _edit_strike(clerk, rest, item.target, {leg.source: leg.units for leg in item.legs})
    elif isinstance(item, Order):
        Movement(clerk, rest, str(item.units), True, systems[item.source], systems[item.destination]).run()
    else:
        _edit_standing(clerk, rest, systems[item.source])
