"""A scenario as a person might have typed it."""

SIEGE = """\
# My first siege.
title   = 'The siege'   # working title
seed = 7

[goal]
kind = "keep"
system = "A"
cycle = 6

[[sides]]
name = "Argol"
home = "A"

[[sides]]
name = "Savvis"
home = "S"

# The home.
[[systems]]
name = "Argol"
position = [ 10, 20,  0 ]  # near the edge
owner = "Argol"
productivity = 1

# The reserve.
[[systems]]
name = "Brenn"
position = [18, 36, 0]
owner = "Argol"
productivity = 3
units = [30, 0]

# The enemy.
[[systems]]
Name = "Savvis"
position = [48, 30, 0]
owner = "Savvis"
productivity = 1
units = [0, 2]

[[fleets]]
side = "Savvis"
from = "S"
to = "A"
units = 12
arrives = 4

[[hints]]
text = "{Move 30 b a}."
owned = "Brenn"
"""
SOLVED = SIEGE + '\n[solution]\n1 = "30 B A"\n'
