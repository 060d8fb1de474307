"""The one holder of a club's members, games and secrets. `referee.py` lists all that it can be asked."""
