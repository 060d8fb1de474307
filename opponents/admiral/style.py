"""Every number that shapes the play. tools/tune_admiral.py searches for better values of the floats."""

from typing import NamedTuple


class Style(NamedTuple):
    """Values are in units: a gain of 1 is as good as destroying one enemy unit."""

    # What things are worth
    payback: float = 12.0  # cycles of output that a system is worth beyond the horizon
    growth: float = 1.0  # a system's future growth, as extra output
    denial: float = 1.0  # the enemy's output, against 1 for ours
    own_home: float = 0.5  # the share of our other systems' output that hangs on our home
    their_home: float = 0.4  # and likewise of theirs
    blood: float = 1.0  # a unit of ours lost
    unexplored: float = 3.0  # the productivity expected of an unexplored system

    # What the enemy may do
    caution: float = 1.1  # how much harder than ours its units are taken to hit
    alarm: float = 1.0  # scales the odds that a fleet is an attack
    escort: float = 0.5  # the share of nearer garrisons that may join an attack too weak by itself
    scouting: float = 0.7  # the chance that it sends a scout to an unexplored system
    vacates: float = 0.3  # the chance that a garrison has moved on when we land
    relieves: float = 0.2  # the chance that it reinforces a system in time
    relief: float = 0.5  # the share of the garrisons in reach that it then sends
    menace: float = 0.3  # the chance that it takes a system which its garrisons could overwhelm
    fading: float = 0.8  # what is left of a garrison's menace, for each cycle of travel
    support: float = 0.4  # the share of our nearer garrisons that offsets the menace

    # What moving costs
    tempo: float = 0.06  # a unit kept in hyperspace for a cycle
    waiting: float = 0.04  # a unit held back for a cycle
    thrift: float = 6.0  # operations are ranked by gain ÷ (units + thrift)
    pull: float = 0.12  # the gain from an idle unit coming a cycle nearer to the enemy
    drag: float = 0.04  # and the cost of each cycle that it spends on the way
    focus: float = 0.7  # how much the nearest enemy systems outweigh the others in placing the front

    # Blind spots, for the lower ranks
    sight: int = 99  # it notices an enemy fleet only this many cycles before it could land
    timing: bool = True  # whether it holds fleets back to land together
    lapses: int = 0  # the percentage of systems that it overlooks as targets in a cycle
