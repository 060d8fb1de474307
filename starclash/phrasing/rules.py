"""The rules and the story, as the game tells them."""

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

STORY = """\
For nine hundred years the lamps of the old Empire were out, and each star kept to itself.

Then, in a single season, two worlds relearned the way through hyperspace. Argol sent a greeting. \
Savvis sent back the wreck.

A fleet that has jumped hears no order until it lands. The enemy will see it leave, and can only guess \
where it is bound. You will be guessing too.

Between you lie empty stars that will build ships for whoever comes first. The Senate has given you \
every ship it has, Admiral, and one instruction: leave them none."""
