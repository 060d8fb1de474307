"""A league's standings as CSV."""

import csv
import io
import re

from ..arena.league.table import LeagueTable, MemberRow
from ..text import one_line

_COLUMNS = [
    "rank",
    "name",
    "version",
    "elo",
    "low",
    "high",
    "games",
    "wins",
    "losses",
    "draws",
    "score",
    "forfeits",
    "causes",
    "refused",
]
# Where a cell may begin, for a spreadsheet that splits at semicolons too.
_FORMULA = re.compile(r"(?:^|(?<=;))(?=[\s\"]*[-=+@＝＋－＠])")


def spreadsheet_of(table: LeagueTable) -> bytes:
    refused = {refusal.name: f"The upload {refusal.cause}" for refusal in table.refusals if refusal.is_current}
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_COLUMNS)
    for rank, member in enumerate(table.members, 1):
        writer.writerow([rank, *_row(member), _as_text(refused.get(member.name, ""))])
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads all but ASCII


def _row(member: MemberRow) -> list[object]:
    score = member.score
    return [
        _as_text(member.name),
        member.version,
        round(member.elo),
        None if member.bound == "high" else round(member.low),
        None if member.bound == "low" else round(member.high),
        score.games,
        *score,
        None if score.share is None else round(score.share, 4),
        sum(member.forfeits.values()),
        _as_text(", ".join(f"{cause} ({count})" for cause, count in member.forfeits.items())),
    ]


def _as_text(text: str) -> str:
    """An apostrophe keeps a spreadsheet from taking it for a formula, or a name such as 007 for a number."""
    text = one_line(text)
    if text[:1].isdecimal() and not any(map(str.isalpha, text)):
        return f"'{text}"
    return _FORMULA.sub("'", text)
