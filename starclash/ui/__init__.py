"""The full-screen game. Screens draw on a canvas; only `terminal` touches the terminal."""
