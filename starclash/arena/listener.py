"""How a tournament or a tuning tells of itself while it runs."""

import sys
from collections.abc import Sequence
from pathlib import Path

from ..text import printable


class Listener:
    """This one passes on the news, and a front end adds a progress bar."""

    def tell(self, news: str) -> None:
        print(printable(news), file=sys.stderr, flush=True)

    def sending(self, files: Sequence[Path]) -> None:
        """They are about to go to a cluster."""

    def game_ended(self) -> None:
        pass
