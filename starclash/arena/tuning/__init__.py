"""Searching for the best values of an opponent's options."""
