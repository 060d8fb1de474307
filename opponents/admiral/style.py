"""Every number that shapes the play. Each is an option, as in admiral:greed=3."""


class Style:
    """Values are in units: a gain of 1 is as good as destroying one enemy unit."""

    # What things are worth
    payback: float = 12.7  # a system is worth this many cycles of its output
    haste: float = 0.137  # the rate at which that fades for each cycle until it changes hands
    growth: float = 0.202  # a system's future growth, as extra output
    greed: float = 2.07  # output won by settling, against 1 for output that we have
    capture: float = 1.49  # output won by capture
    denial: float = 0.162  # the enemy's output
    own_home: float = 0.218  # the share of our other systems' output that hangs on our home
    their_home: float = 0.135  # and likewise of theirs
    blood: float = 1.0  # a unit of ours lost
    unexplored: float = 3.23  # the productivity expected of an unexplored system

    # What the enemy's fleets will do
    respect: float = 0.404  # what each is taken to destroy in an exchange; below the true 0.5, it makes for bold play
    alarm: float = 3.79  # scales the odds that a fleet is an attack
    conviction: float = 2.43  # a power that sharpens the odds toward the likeliest destination

    # What its garrisons may do
    fading: float = 0.582  # what is left of a garrison's menace, for each cycle of travel
    build_up: float = 0.386  # the weight of its future output in that menace
    follow_up: float = 0.453  # and of fleets that will land there
    safe: float = 0.147  # the menace for each defender that causes no concern
    nerve: float = 1.96  # the excess over that at which concern is half way to its full weight
    menace: float = 1.73  # that weight, in losses of the system at the horizon
    reprisal: float = 3.74  # the same, for a system that we have yet to take

    # What moving costs
    tempo: float = 0.0592  # a unit sent on an operation, times the square of its trip
    advance: float = 0.537  # the gain from its ending a cycle nearer to the enemy
    waiting: float = 0.199  # a unit held back for a cycle
    plenty: float = 1.67  # with more than this many times the enemy's units, ours come cheap
    thrift: float = 1.99  # operations are ranked by gain ÷ (units + thrift)
    pull: float = 0.0653  # the gain from an idle unit coming a cycle nearer to the enemy
    drag: float = 0.0207  # and the cost of each cycle that it spends on the way
    focus: float = 0.901  # how much the nearest enemy systems outweigh the others in placing the front

    # Blind spots, for the lower ranks
    sight: int = 99  # it notices an enemy fleet only this many cycles before it could land
    timing: bool = True  # whether it holds fleets back to land together
    lapses: int = 0  # the percentage of systems that it overlooks as targets in a cycle
