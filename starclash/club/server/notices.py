"""Notices that it is someone's move, sent to the destinations that the operator has named, and to no other."""

import logging
import queue
import threading
from collections.abc import Sequence
from contextlib import suppress

from ...engine.errors import StarclashError
from ...extras import needing

_TITLE = "starclash club"
_MOST_WAITING = 200

_log = logging.getLogger(__name__)


class Notices:
    """A slow service holds up only the notices."""

    def __init__(self, destinations: Sequence[str]) -> None:
        self._waiting: queue.Queue[str] = queue.Queue(_MOST_WAITING)
        self._is_wanted = bool(destinations)
        if not destinations:
            return
        with needing("club", "--notify"):
            import apprise
        self._services = apprise.Apprise()
        for number, destination in enumerate(destinations, 1):
            if not self._services.add(destination):  # it may hold a password, so it is not repeated
                raise StarclashError(f"destination {number} for notices is no URL that apprise knows")
        threading.Thread(target=self._deliver, daemon=True).start()

    def send(self, text: str) -> None:
        if self._is_wanted:
            with suppress(queue.Full):
                self._waiting.put_nowait(text)

    def _deliver(self) -> None:
        while True:
            if not self._services.notify(self._waiting.get(), _TITLE):
                _log.warning("A notice could not be delivered.")
