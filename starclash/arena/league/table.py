"""A league's standings, as plain data that anyone may see. Dates are UTC, as in 1983-10-31.

Names and the title come from strangers. Every other text is in our own words.
"""

from typing import NamedTuple


class Score(NamedTuple):
    wins: int
    losses: int
    draws: int  # with the games that were left unfinished

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.draws

    @property
    def share(self) -> float | None:
        """Of the points, from 0 to 1."""
        return (self.wins + self.draws / 2) / self.games if self.games else None


class VersionRow(NamedTuple):
    number: int  # from 1
    date: str | None  # on which it joined. A league of format 1 did not note it


class PastRating(NamedTuple):
    round: int
    date: str | None
    version: int
    elo: float  # among those who played then, who averaged 0


class MemberRow(NamedTuple):
    """Its figures are those of the latest round."""

    name: str
    version: int  # the one that plays
    elo: float
    low: float  # of a 95% interval
    high: float
    bound: str | None  # after a shutout, the one end that the games show: "low" or "high"
    score: Score
    against: dict[str, Score]  # its row of the cross table, by each rival's name
    forfeits: dict[str, int]  # by cause, in words that follow its name
    illegal_orders: int
    versions: list[VersionRow]
    history: list[PastRating]  # oldest first, and ending with `elo`


class RefusalRow(NamedTuple):
    name: str  # which need not be a member's
    date: str
    cause: str  # in words that follow "The upload"
    is_current: bool  # it has been neither mended nor withdrawn
    playing: int | None  # the version that plays in its place


class GameRow(NamedTuple):
    round: int
    replay: str  # its file, from the league's folder, with forward slashes
    names: tuple[str, str]  # by side
    versions: tuple[int, int]
    winner: int | None  # a side
    cycles: int
    systems: int | None  # None for a pack's start
    is_unfinished: bool
    is_adjudicated: bool
    forfeit: str | None  # the cause, in words that follow the loser's name
    upset: float  # the Elo by which the winner stood below the loser in that round. 0 if it did not, or for a forfeit


class RoundRow(NamedTuple):
    number: int  # from 1
    date: str | None
    sizes: tuple[int, ...]  # of its sectors. None are given for a pack's starts
    games: int
    is_complete: bool


class LeagueTable(NamedTuple):
    title: str
    rounds: list[RoundRow]
    members: list[MemberRow]  # best first
    refusals: list[RefusalRow]  # newest first
    games: list[GameRow]  # of every round, as they were played
