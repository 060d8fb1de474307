"""`starclash review`: what each cycle's orders cost in a finished game."""

import json
import sys
from typing import Any

from ..coach.review.game_review import Judged
from ..engine.errors import StarclashError
from ..engine.view import View, system_names
from ..flags import argument
from ..match.replay import Replay
from ..match.sides import side_named
from ..phrasing import reviews
from ..phrasing.orders import as_typed
from ..snapshot.snapshot import Snapshot
from ..storage.files import read_snapshot
from ..storage.finding import open_game
from ..storage.saves import saved_games
from ..ui.plain.plain_review import PlainReview, worked_out
from .front_ends import look_back, play_on, teletype_for
from .output import say, warn
from .shared_flags import JsonFlag, ScreenFlags, SideFlag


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
    review = worked_out(replay, side).review
    return {
        "side": side,
        "start": reviews.of_the_start(review),
        "mirrored": review.mirrored,
        "final_chance": round(review.final_chance, 4),
        "mean_cost": None if review.mean_cost is None else round(review.mean_cost, 4),
        "costliest": [judged.cycle for judged in review.costly()],
        "cycles": list(map(_of_a_cycle, review.views, review.cycles)),
    }


def _of_a_cycle(view: View, judged: Judged) -> dict[str, Any]:
    names = system_names(view)
    better = as_typed(judged.better, names) or "nothing"
    return {
        "cycle": judged.cycle,
        "chance": round(judged.chance, 4),
        "cost": round(judged.cost, 4),
        "luck": round(judged.luck, 4),
        "verdict": judged.verdict,
        "orders": as_typed(judged.given, names) or "nothing",
        "better": better if judged.verdict else "",
        "reason": judged.reason.text if judged.reason else "",
    }
