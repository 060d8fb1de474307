"""Looking ahead: guessing many futures, and playing them all on by the net."""
