"""A snapshot with something in every field."""

from dataclasses import replace

from starclash import Goal, Order
from starclash.engine.ending import Aim, Reason
from starclash.engine.game import concede
from starclash.snapshot.scenario import Hint, Scenario
from starclash.snapshot.seats import LogEntry, OpponentSeat, PersonSeat
from starclash.snapshot.snapshot import Snapshot
from starclash.staff.desk import Desk, Standing, Strike
from tests.support import A, B, C, D, sector, star, step


def everything(conceded=False):
    goal = Goal(Aim.TAKE, 1, 40, B)
    game = sector(
        star(0, 5, (3, 0)),
        star(0, 9, (995, 0)),
        star(),
        star(1, 4, (0, 60)),
        fleets=[(1, D, A, 90, 2)],
        goal=goal,
        seed=2**127 + 5,
    )
    game = replace(game, names=("Аргол", "薩維斯"))
    game, _ = step(game, theirs=[Order(D, C, 30)])
    game, _ = step(game, [Order(B, A, 500)])
    game, _ = step(game, [Order(A, D, 7)], [Order(D, A, 2)])
    desk = Desk(
        (Order(C, B, 2),), (Strike(A, 8, (Order(D, A, 3),)),), (Standing(D, C, 0), Standing(C, D)), ("A notice.",), True
    )
    seats = (
        OpponentSeat("original", memory='{"plan":[1,2]}', log=(LogEntry(2, 'said "this"\r\n\tand \x1b that'),)),
        PersonSeat(desk=desk, aids=("hint",)),
    )
    hints = (Hint("Look.", 1, 3, "tank", A, B, C, D, A), Hint("Always."))
    scenario = Scenario("Two\nlines \\ here.", 12, hints, ((1, (Order(D, C, 30),)), (2, ())), "abc123")
    return Snapshot(concede(game, 0, Reason.FORFEIT) if conceded else game, "A header ♥", seats, scenario)
