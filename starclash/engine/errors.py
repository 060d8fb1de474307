"""The errors that a user can cause."""


class StarclashError(Exception):
    """A mistake in what was asked for. Its message is fit to show as it is."""


class IllegalOrder(StarclashError):
    """An order that the rules refuse."""


class Diverged(StarclashError):
    """A record whose orders do not lead to what it says happened."""

    def __init__(self, cycle: int, how: str) -> None:
        super().__init__(cycle, how)  # as given, so that it can be pickled

    def __str__(self) -> str:
        cycle, how = self.args
        return f"the record does not reproduce: it diverges in cycle {cycle}, where {how}"
