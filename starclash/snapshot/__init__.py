"""A game and what surrounds it: its title, its seats, and what an author has added. No formats are here."""
