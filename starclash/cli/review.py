"""`starclash review`: what each cycle's orders cost in a finished game."""

import json
import sys
from typing import Any

from ..coach.review.report import CycleReport
from ..engine.errors import StarclashError
from ..engine.view import system_names
from ..flags import argument
from ..match.replay import Replay
from ..match.sides import side_named
from ..phrasing import reviews
from ..phrasing.ink import without_marks
from ..phrasing.orders import as_typed
from ..phrasing.story import story
from ..snapshot.snapshot import Snapshot
from ..storage.files import read_snapshot
from ..storage.finding import open_game
from ..storage.saves import saved_games
from ..text import sentence
from ..ui.plain.plain_review import PlainReview, worked_out
from .front_ends import look_back, play_on, teletype_for
from .output import say, warn
from .shared_flags import JsonFlag, ScreenFlags, SideFlag

_DIGITS = 6  # enough for the parts of a change to add up


class ReviewFlags(SideFlag, JsonFlag, ScreenFlags):
    game: str | None = argument("FILE", "default: the game that you finished last", nargs="?")


def run(flags: ReviewFlags) -> int:
    snapshot = open_game(flags.game, warn) if flags.game else _last_finished()
    side = snapshot.player_side if flags.side is None else side_named(snapshot, flags.side)
    replay = Replay(snapshot)
    if flags.json:
        say(json.dumps(_facts(replay, side), indent=2))
        return 0
    if flags.plain or not (sys.stdin.isatty() and sys.stdout.isatty()):
        return _in_plain_words(flags, replay, side)
    from ..ui.game.review_screen import ReviewScreen

    return look_back(flags, lambda leave_for: ReviewScreen({}, replay, side, leave_for))


def _last_finished() -> Snapshot:
    for saved in saved_games():
        if saved.is_finished:
            return read_snapshot(saved.path, warn)
    raise StarclashError("there is no finished game among the saves: name a file to review")


def _in_plain_words(flags: ReviewFlags, replay: Replay, side: int) -> int:
    """Only `--plain` goes on to take commands, so that a report can be sent to a file."""
    retry = None
    with teletype_for(flags) as teletype:
        review = PlainReview(teletype, replay, side)
        retry = review.run() if flags.plain else None
    return play_on(flags, retry) if retry else 0


def _facts(replay: Replay, side: int) -> dict[str, Any]:
    report, first = worked_out(replay, side).report, replay.view(0, side)
    return {
        "side": side,
        "start": reviews.of_the_start(report, first),
        "mirrored": report.mirrored,
        "story": story(report, replay),
        "final_chance": round(report.cycles[-1].after, _DIGITS),
        "mean_cost": None if report.mean_cost is None else round(report.mean_cost, _DIGITS),
        "costliest": [cycle.cycle for cycle, _ in report.costly()],
        "cycles": [_of_a_cycle(cycle, system_names(first)) for cycle in report.cycles],
    }


def _of_a_cycle(cycle: CycleReport, names: list[str]) -> dict[str, Any]:
    _, *luck = shares = reviews.shares_of(cycle)
    parts = {share.name: round(share.change, _DIGITS) + 0.0 for share in luck}  # which is never -0.0
    fault = cycle.fault
    return {
        "cycle": cycle.cycle,
        "chance": round(cycle.chance, _DIGITS),
        "cost": round(cycle.cost, _DIGITS),
        "luck": round(sum(parts.values()), _DIGITS),
        **parts,
        "causes": {share.name: sentence(share.cause) for share in shares if share.cause},
        "verdict": fault.verdict if fault else None,
        "theme": fault.theme if fault else None,
        "orders": as_typed(cycle.given, names) or "nothing",
        "better": (as_typed(fault.better, names) or "nothing") if fault else "",
        "reason": without_marks(fault.reason) if fault else "",
        "praise": without_marks(cycle.praise),
    }
