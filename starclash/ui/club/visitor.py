"""A Visitor: who is at this end of the link, how they like things shown, and where they can go next."""

import io
import sys
from collections.abc import Callable
from functools import cached_property
from typing import Any

from ...club import requests
from ...club.replies import Challenged, Overview
from ...club.visitor.club_replay import ClubReplay
from ...club.visitor.link import Link
from ...engine.errors import StarclashError
from ...match.access import Retry, Sequel
from ...storage.settings import Settings
from ..preferences import Preferences
from .permits import SETTINGS
from .teletype import ClubTeletype


class ClubPreferences(Preferences):
    """Kept by the club, for the member."""

    def __init__(self, link: Link, kept: Settings) -> None:
        super().__init__(kept)
        self._link, self._kept = link, kept

    def offers(self, name: str) -> bool:
        return name in SETTINGS

    def change(self, name: str, value: Any) -> None:
        """Only that one is kept, and not what a flag has set for this visit."""
        self.settings = self.settings._replace(**{name: value})
        self._kept = self._kept._replace(**{name: value})
        self._link.ask(requests.KeepSettings(self._kept))

    def adopt(self, kept: Settings) -> None:
        self.settings = self._kept = kept


class Visitor:
    def __init__(self, link: Link, has_a_screen: bool) -> None:
        self.link, self.has_a_screen = link, has_a_screen
        self.only_ascii = False
        self.identity = link.ask(requests.WhoAmI())
        self.preferences = ClubPreferences(link, self.identity.settings if self.identity else Settings())

    @property
    def name(self) -> str:
        return self.identity.name if self.identity else ""

    @cached_property
    def teletype(self) -> ClubTeletype:
        return ClubTeletype()

    @property
    def is_conversing(self) -> bool:
        return "teletype" in vars(self)

    def heed(self, plain: bool, only_ascii: bool, flagged: Callable[[Settings], Preferences]) -> None:
        """Takes in a command's flags, which hold for the rest of the visit."""
        self.has_a_screen &= not plain
        self.only_ascii |= only_ascii
        self.preferences.settings = flagged(self.preferences.settings).settings
        if only_ascii and isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="ascii", errors="replace")

    def enrol(self, code: str, name: str, as_a_bot: bool = False) -> None:
        self.identity = self.link.ask(requests.Enrol(code, name, as_a_bot))
        if self.identity.settings != Settings():  # of a member whose second key this is
            self.preferences.adopt(self.identity.settings)

    def require_member(self) -> None:
        self.overview()

    def overview(self) -> Overview:
        return self.link.ask(requests.ShowOverview())

    def next_game(self, after: int | None = None) -> int:
        """The most urgent that awaits the member; or if they are passing over one that does, the one after it."""
        awaiting = [row.game for row in self.overview().games if row.awaits_me]
        if after in awaiting:
            place = awaiting.index(after)
            awaiting = awaiting[place + 1 :] + awaiting[:place]
        if not awaiting:
            raise StarclashError("no game awaits you" if after is None else "no other game awaits you")
        return awaiting[0]

    def play_on(self, retry: Retry) -> int:
        if not isinstance(retry.replay, ClubReplay):
            raise StarclashError("at a club, you can play on only from a game that was played")
        return self.link.ask(requests.PlayOn(retry.replay.id, retry.side, retry.cycle))

    def sequel_to(self, id: int, sequel: Sequel | Retry) -> int | Challenged:
        """A game to go into, or a challenge that must first be accepted."""
        if isinstance(sequel, Retry):
            return self.play_on(sequel)
        if sequel is Sequel.AWAITING:
            return self.next_game(after=id)
        if sequel is not Sequel.REMATCH:
            raise StarclashError("that is closed here")
        made = self.link.ask(requests.Rematch(id))
        return made.game if made.has_begun else made
