"""What `?` says: the present screen, then the keys, then the rules."""

_SCREENS = {
    "report": """`The General Report` sums up the war. The Situation compares the two sides. The Micro-Tank is a small \
map. Contact lists undecided battles. Economics gives the units that each occupied system builds in a cycle.""",
    "tank": """`The Display Tank` is the map. Your units stand left of a system's initial, less those that you have \
ordered away, and the enemy's stand right. The arrows rotate it. `F2` again offers `D`, which shows depth in \
place of the labels, and `E`, which changes who is on top when one label hides another.""",
    "system": """`System Detail` shows one system: press its initial. Its units are counted before this cycle's \
orders. A low average travel time means a central system, which is worth more than it builds.""",
    "hyperspace": """`Units in Hyperspace` lists your fleets under way, soonest first. None can be called back. Of \
the enemy's you know only the total.""",
    "times": """`Travel Times` gives the cycles from the system of each row to the system of each column.""",
    "intelligence": """`Intelligence` estimates your chance of total victory from what both sides can see. Moles \
add an error, which changes each cycle.""",
    "threats": """`The threat board` shows what the enemy's public departures and arrivals allow. For each of your \
systems, 31/12 means that at most 31 units can land there by that cycle, when you will have 12. The same units \
count against every system that they could reach. Below is each departure that may still be under way.""",
    "resolution": """`The Resolution Phase` reports what came of both sides' orders: departures, new units, \
arrivals, battles and changes of owner, in that order.""",
    "dispositions": """`Dispositions` goes through this cycle's orders and your plans. `y` keeps one and `n` \
scratches it.""",
    "log": """`The log` holds what each opponent printed while it chose this cycle's orders.""",
}

_KEYS = """`Giving orders`
  `F5`  Move: type a count, `Enter`, the source's initial, the destination's
  `F7`  See this cycle's orders, and scratch any
  `F10` Done: both sides' orders are carried out (`Enter` does the same)
  `F6`  The travel time between two systems
  `V`   The last Resolution Phase again
  `Esc` Back out of anything; from the report, the menu for saving and leaving
An F-key also answers to the sign shown beside it, and to Alt and its digit."""

_AIDS = """`Your staff`
  `12 a b`  Send 12 from A to B. `= a b` sends all, and `/ a b` half
          After the source, `Tab` tries each destination and `+` `-` the count
  `U`       Undo
  `a`       Select a system: the tank shows travel times from it
  `.`       Reset the tank's view
  `X`       Timed strike: several fleets land on one target together
  `Y`       Standing order: a system sends units on, every cycle
  `W`       Threat board: where the enemy's fleets can be going
  `Z`       End the cycle, and go on until something needs you
  `+`       Ask for a hint
  `~`       Hand command to an opponent; any key takes it back
With a mouse: click a source, turn the wheel for the count, click a destination."""

_REPLAY = """`Watching`
  `,` `.`    A cycle back or on (also `←` `→` outside the tank)
  `<` `>`    The first or last cycle; a number and `Enter` jumps to any
  `Space`  Play or pause
  `Tab`    The other side's view
  `X`      Lift the fog, once the game is over
  `Y`      What the opponents printed
  `V`      The Resolution Phase that led to this cycle"""

RULES = """`The rules`
You win when the enemy has no units left, at any system or in hyperspace.

Each cycle, both sides give orders in secret. A fleet takes 1 to 10 cycles to arrive, and cannot be recalled. \
The enemy sees how many units leave a system, but not where they go.

Every system that you own builds units each cycle, and now and then it improves. One unit is enough to settle an \
unexplored system.

Where both sides have units, they exchange fire once a cycle: each side loses a quarter to three quarters of the \
other's strength. So a larger force wins cheaply, and fleets should land together. If both sides survive, either \
may withdraw or reinforce.

A side left alone at a system takes it, and a capture halves its productivity. Losing your home also halves all \
your other systems; retaking it doubles them.

No side can have more than 999 units at one system. Any more are lost."""


def help_for(display: str, aids: bool, watching: bool = False) -> str:
    keys = [_REPLAY] if watching else [_KEYS, _AIDS] if aids else [_KEYS]
    return "\n\n".join([_SCREENS[display], *keys, RULES])
