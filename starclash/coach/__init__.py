"""What makes a player better: the review, its problems, the service record and the daily sector."""
