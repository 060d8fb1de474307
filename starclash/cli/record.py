"""`starclash record`: the service record."""

import json
import math
from collections.abc import Iterator
from typing import Any

import msgspec

from ..coach.career.service_record import RatedGame, ServiceRecord
from ..coach.review.notebook import Habit, Notebook
from ..coach.review.problems import Problem
from ..engine.errors import StarclashError
from ..flags import switch
from ..phrasing import career, habits
from ..shell import command
from ..text import plural
from .output import say, warn
from .shared_flags import JsonFlag, ScreenFlags

_LATEST = 10  # games that are listed
_CHARTED = 20
_STEP = 50  # rating points for each mark of the chart


class RecordFlags(JsonFlag, ScreenFlags):
    learn: bool = switch("solve problems on your commonest themes, from your own games")

    def idle(self) -> set[str]:
        return {"json", "classic"} if self.learn else {"theme", "classic"}


def run(flags: RecordFlags) -> int:
    record, notebook = ServiceRecord(), Notebook()
    for error in (*record.damaged, *notebook.damaged):
        warn(f"Skipped {error}")
    if flags.learn:
        return _learn(flags, notebook.problems())
    if flags.json:
        say(json.dumps(_facts(record, notebook.habits()), indent=2))
    else:
        say("\n".join(_report(record, notebook.habits(), charted=not flags.plain)))
    return 0


def _learn(flags: RecordFlags, problems: list[Problem]) -> int:
    from ..ui.game.problem_screen import ProblemScreen
    from ..ui.plain.plain_problems import PlainProblems
    from .front_ends import teletype_for
    from .full_screen import full_screen

    if not problems:
        raise StarclashError(f"there are no problems yet, since they come from your reviews: run {command('review')}")
    if not flags.plain:
        return full_screen(flags, lambda console: ProblemScreen(problems))
    with teletype_for(flags) as teletype:
        PlainProblems(teletype, problems).run()
    return 0


def _facts(record: ServiceRecord, themes: list[Habit]) -> dict[str, Any]:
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
        "themes": [habit._asdict() for habit in themes],
        "games": [msgspec.to_builtins(game) | {"rating": of_rating(after.get(id(game)))} for game in record.games],
    }


def _report(record: ServiceRecord, themes: list[Habit], charted: bool) -> Iterator[str]:
    yield f"{plural(len(record.games), 'finished game')}. {career.of_the_rating(record)}"
    yield career.of_the_next_game(record)
    yield f"  {career.command_for_the_next_game(record)}"
    sections = {
        "Your rating over time": _ratings(record, charted),
        "Opponents": [f"{tally.opponent}: {career.of_a_tally(tally)}" for tally in record.tallies],
        habits.HEADING: _themes(themes) if record.games else [],
        "Packs": [f"{pack.title}: {pack.won} of {pack.scenarios} won" for pack in record.packs],
        "The daily sector": [f"Streak: {plural(record.streak, 'day')}"],
        "Latest games": [f"{game.ended_on}  {career.of_a_game(game)}" for game in reversed(record.games[-_LATEST:])],
    }
    for heading, lines in sections.items():
        if lines:
            yield from ["", heading, *(f"  {line}" for line in lines)]


def _themes(themes: list[Habit]) -> list[str]:
    learning = [f"For problems on them, run: {command('record', '--learn')}"] if themes else []
    return [*habits.rows(themes), *learning]


def _ratings(record: ServiceRecord, charted: bool) -> list[str]:
    """Evenly spread over the games, and ending with the last."""
    stride = max(1, math.ceil(len(record.rated) / _CHARTED))
    lines = []
    for rated in reversed(record.rated[::-stride]):
        is_charted = charted and rated.interval.is_closed
        bar = "=" * max(0, round(rated.rating.value / _STEP)) if is_charted else ""
        lines.append(f"{rated.game.ended_on}  {career.rating_in_words(rated):20}  {bar}".rstrip())
    return lines
