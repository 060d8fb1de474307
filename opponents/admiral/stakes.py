"""What hangs on a system besides its own output: the home rule, and a scenario's goal."""

from typing import NamedTuple

from starclash import Owner, View

from .style import Style

_DECISIVE = 3000.0  # more than any battle can cost


class Stakes(NamedTuple):
    output: float  # other systems' output that we gain by taking it, or lose by losing it
    taking: float  # for taking it by the step `deadline`
    losing: float  # for losing it by then
    deadline: int


def stakes(view: View, target: int, style: Style) -> Stakes:
    output = 0.0
    for home, owner, share in (
        (view.my_home, Owner.ME, style.own_home),
        (view.enemy_home, Owner.ENEMY, style.their_home),
    ):
        if target == home:
            others = sum([s.productivity or 0 for s in view.systems if s.owner is owner and s.id != home])
            output = share * others
    goal = view.goal
    if goal is None or goal.system != target:
        return Stakes(output, 0.0, 0.0, 0)
    deadline = 999 if goal.cycle is None else goal.cycle - view.cycle
    if view.systems[target].owner is Owner.ME or (goal.kind == "take" and goal.side != view.side):
        return Stakes(output, 0.0, _DECISIVE, deadline)
    return Stakes(output, _DECISIVE, 0.0, deadline)
