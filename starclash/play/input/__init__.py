"""Asking the player for something, and reading the answer."""
