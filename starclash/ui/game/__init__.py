"""A game, or a replay, on the full screen."""
