"""One game being played: two seats, the cycle loop and its subscribers."""
