"""Many games: the schedule, the workers and the ratings."""
