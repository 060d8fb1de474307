"""What makes a player better: `review/` looks at one game, and `career/` at all of them."""
