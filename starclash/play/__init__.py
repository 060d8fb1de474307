"""A person's turn, as state and `update`. It does no I/O: it asks for effects, and tells a front end the news."""
