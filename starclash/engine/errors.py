"""The errors that a user can cause."""


class StarclashError(Exception):
    """A mistake in what was asked for. Its message is fit to show as it is."""


class IllegalOrder(StarclashError):
    """An order that the rules refuse."""
