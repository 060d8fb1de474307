"""A league's standings as a page, which needs no script. Its template does the wording, and this the arithmetic."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ..arena.league.table import GameRow, LeagueTable
from .assets import rendered, style_sheet

_HIGHLIGHTS = 6  # games that stand before all the other games


class Scale(NamedTuple):
    """From figures to places along a graph."""

    least: float
    most: float

    @classmethod
    def around(cls, figures: Iterable[float], margin: float) -> "Scale":
        ordered = sorted(figures) or [0]
        return cls(ordered[0] - margin, ordered[-1] + margin)

    def across(self, figure: float) -> str:
        return f"{self._share(figure):.1%}"

    def down(self, figure: float) -> str:
        return f"{1 - self._share(figure):.1%}"

    def _share(self, figure: float) -> float:
        return (figure - self.least) / (self.most - self.least)


def standings_page(table: LeagueTable, pages: Mapping[str, str], spreadsheet: str) -> bytes:
    """`pages` has the address of each replay's page."""
    members = table.members
    upsets_first = sorted(table.games, key=lambda game: (-game.upset, -game.round, bool(game.forfeit)))
    return rendered(
        "standings.html",
        table=table,
        pages=pages,
        spreadsheet=spreadsheet,
        style=style_sheet("standings"),
        ranks={member.name: rank for rank, member in enumerate(members, 1)},
        highlights=_one_for_each_pairing(upsets_first)[:_HIGHLIGHTS],
        meetings=_meetings(upsets_first),
        intervals=Scale.around((end for member in members for end in (member.low, member.high)), margin=20),
        ratings=Scale.around((past.elo for member in members for past in member.history), margin=20),
        Scale=Scale,
    )


def _one_for_each_pairing(games: Iterable[GameRow]) -> list[GameRow]:
    """All of a pairing's upsets are much alike, so one pairing could fill the list."""
    firsts: dict[frozenset[str], GameRow] = {}
    for game in games:
        firsts.setdefault(frozenset(game.names), game)
    return list(firsts.values())


def _meetings(games: Iterable[GameRow]) -> dict[int, dict[tuple[str, ...], list[GameRow]]]:
    """By round, and then by pairing."""
    meetings: dict[int, dict[tuple[str, ...], list[GameRow]]] = defaultdict(lambda: defaultdict(list))
    for game in games:
        meetings[game.round][tuple(sorted(game.names))].append(game)
    return meetings
