"""A finished game of the club, as a Replay."""

from collections.abc import Iterator
from functools import cached_property

from ...coach.career.daily import chances_in
from ...coach.career.days import DayPlayed
from ...coach.review.report import Report, ReviewedElsewhere
from ...storage import binary
from .. import requests
from .link import Link

_GLANCE = 0.04  # seconds, within which a screen can stop waiting


class ClubReplay(ReviewedElsewhere):
    def __init__(self, link: Link, id: int) -> None:
        super().__init__(binary.decode(link.ask(requests.Download(id)), f"game {id}"))
        self.id, self._link = id, link

    def reports(self, side: int) -> Iterator[Report]:
        """The same one again and again, while it waits in the club's queue."""
        report, nudges = Report(side=side), None
        while not report.is_done:
            if nudges == self._link.personal_nudges:
                self._link.wait(nudges, _GLANCE)
            else:
                nudges = self._link.personal_nudges
                if encoded := self._link.ask(requests.AskReview(self.id, side)).data:
                    report = Report.decoded(encoded)
            yield report

    def with_chances(self, played: DayPlayed) -> DayPlayed:
        """Of a daily sector, whose game this is."""
        return played._replace(game=played.game._replace(chances=self._chances)) if played.game else played

    @cached_property
    def _chances(self) -> tuple[int, ...]:
        return chances_in(self.whole.game)

    def side_of(self, member: str) -> int:
        """The first, for a member who did not play."""
        names = self.whole.game.names
        return names.index(member) if member in names else 0
