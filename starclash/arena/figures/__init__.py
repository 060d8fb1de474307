"""What the games show: totals, ratings and tests, as data and as text."""
