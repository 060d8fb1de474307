"""What an opponent is allowed. It imports nothing, since the command line needs it at once."""

TIME_LIMIT = 5.0  # seconds for a cycle
