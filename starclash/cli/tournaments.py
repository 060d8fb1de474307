"""What `arena` and `tune` share: the flags that shape their games, and the progress bar."""

import signal
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tqdm import tqdm

from ..arena.listener import Listener
from ..arena.settings import GameSettings
from ..text import plural
from .output import say, warn
from .shared_flags import JsonFlag


class TournamentFlags(GameSettings, JsonFlag):
    def idle(self) -> set[str]:
        for_new_sectors = {"systems", "depth", "extra", "fair"} if self.sectors else set()
        return for_new_sectors | ({"jobs"} if self.scheduler else {"send"})


class Progress(Listener):
    def __init__(self, flags: TournamentFlags, only_ascii: bool = False) -> None:
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the workers are dismissed
        self._is_json = flags.json
        self.bar: tqdm[Any] = tqdm(unit=" games", leave=False, disable=None, ascii=only_ascii or None)

    def tell(self, news: str) -> None:
        self.bar.clear()
        warn(news)

    def sending(self, files: Sequence[Path]) -> None:
        """JSON lists them under its own key, and only a terminal is told as well."""
        listed = f"Sending {plural(len(files), 'file')} to the cluster:" + "".join(f"\n  {file}" for file in files)
        self.bar.clear()
        if not self._is_json:
            say(listed)
            sys.stdout.flush()
        elif sys.stderr.isatty():
            warn(listed)

    def game_ended(self) -> None:
        self.bar.update()
