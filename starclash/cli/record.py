"""`starclash record`: the service record."""

import json
import math
from collections.abc import Iterator
from typing import Any

import msgspec

from ..coach.career.service_record import RatedGame, ServiceRecord
from ..phrasing import career
from ..text import plural
from .output import say, warn
from .shared_flags import JsonFlag, ScreenFlags

_LATEST = 10  # games that are listed
_CHARTED = 20
_STEP = 50  # rating points for each mark of the chart


class RecordFlags(JsonFlag, ScreenFlags):
    def idle(self) -> set[str]:
        return {"theme", "classic"}


def run(flags: RecordFlags) -> None:
    record = ServiceRecord()
    for error in record.damaged:
        warn(f"Skipped {error}")
    if flags.json:
        say(json.dumps(_facts(record), indent=2))
    else:
        say("\n".join(_report(record, charted=not flags.plain)))


def _facts(record: ServiceRecord) -> dict[str, Any]:
    def of_rating(rated: RatedGame | None) -> dict[str, int | None] | None:
        if not rated:
            return None
        facts: dict[str, int | None] = {"value": round(rated.rating.value), "margin": rated.rating.margin}
        return facts | rated.interval._asdict() | {"provisional": rated.is_provisional}

    after = {id(rated.game): rated for rated in record.rated}
    return {
        "rating": of_rating(record.rated[-1] if record.rated else None),
        "suggestion": record.suggestion._asdict(),
        "streak": record.streak,
        "opponents": [tally._asdict() for tally in record.tallies],
        "packs": [pack._asdict() for pack in record.packs],
        "games": [msgspec.to_builtins(game) | {"rating": of_rating(after.get(id(game)))} for game in record.games],
    }


def _report(record: ServiceRecord, charted: bool) -> Iterator[str]:
    yield f"{plural(len(record.games), 'finished game')}. {career.of_the_rating(record)}"
    yield career.of_the_next_game(record)
    yield f"  {career.command_for_the_next_game(record)}"
    sections = {
        "Your rating over time": _ratings(record, charted),
        "Opponents": [f"{tally.opponent}: {career.of_a_tally(tally)}" for tally in record.tallies],
        "Packs": [f"{pack.title}: {pack.won} of {pack.scenarios} won" for pack in record.packs],
        "The daily sector": [f"Streak: {plural(record.streak, 'day')}"],
        "Latest games": [f"{game.ended_on}  {career.of_a_game(game)}" for game in reversed(record.games[-_LATEST:])],
    }
    for heading, lines in sections.items():
        if lines:
            yield from ["", heading, *(f"  {line}" for line in lines)]


def _ratings(record: ServiceRecord, charted: bool) -> list[str]:
    """Evenly spread over the games, and ending with the last."""
    stride = max(1, math.ceil(len(record.rated) / _CHARTED))
    lines = []
    for rated in reversed(record.rated[::-stride]):
        is_charted = charted and rated.interval.is_closed
        bar = "=" * max(0, round(rated.rating.value / _STEP)) if is_charted else ""
        lines.append(f"{rated.game.ended_on}  {career.rating_in_words(rated):20}  {bar}".rstrip())
    return lines
