"""A seat at another computer."""
