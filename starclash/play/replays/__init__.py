"""Going over a game that has been played: its replay, its review, and the problems that come of that."""
