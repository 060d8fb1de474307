"""The terminal, a canvas to draw on, and the one input loop. Nothing here knows the game."""
