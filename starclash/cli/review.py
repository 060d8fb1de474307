"""`starclash review`: what each cycle's orders cost in a finished game."""

import json
import sys
from typing import Any

from ..coach.review.game_review import Judged
from ..engine.errors import StarclashError
from ..engine.orders import shorthand
from ..engine.view import View, system_names
from ..flags import argument
from ..match.access import Retry
from ..match.replay import Replay
from ..match.sides import side_named
from ..neural.opinion import Orders
from ..play import commentary
from ..snapshot.snapshot import Snapshot
from ..storage.files import read_snapshot
from ..storage.finding import open_game
from ..storage.saves import saved_games
from ..ui.plain.review import PlainReview, worked_out
from .front_ends import play_on, teletype_for
from .options import JsonOption, ScreenOptions, SideOption
from .output import say, warn


class ReviewOptions(SideOption, JsonOption, ScreenOptions):
    game: str | None = argument("FILE", "default: the game that you finished last", nargs="?")


def run(options: ReviewOptions) -> int:
    snapshot = open_game(options.game, warn) if options.game else _last_finished()
    side = snapshot.player_side if options.side is None else side_named(snapshot, options.side)
    replay = Replay(snapshot)
    if options.json:
        say(json.dumps(_facts(replay, side), indent=2))
        return 0
    if options.plain or not (sys.stdin.isatty() and sys.stdout.isatty()):
        return _in_plain_words(options, replay, side)
    return _on_screen(options, replay, side)


def _last_finished() -> Snapshot:
    for saved in saved_games():
        if saved.is_finished:
            return read_snapshot(saved.path, warn)
    raise StarclashError("there is no finished game among the saves: name a file to review")


def _on_screen(options: ReviewOptions, replay: Replay, side: int) -> int:
    from ..ui.game.review_screen import ReviewScreen
    from .screen import full_screen

    def leave_for(retry: Retry) -> None:
        wanted.append(retry)
        screen.close()

    wanted: list[Retry] = []
    screen = ReviewScreen({}, replay, side, leave_for)
    status = full_screen(options, lambda console: screen)
    return play_on(options, wanted[0]) if wanted else status


def _in_plain_words(options: ReviewOptions, replay: Replay, side: int) -> int:
    """Only `--plain` goes on to take commands, so that a report can be sent to a file."""
    retry = None
    with teletype_for(options) as teletype:
        review = PlainReview(teletype, replay, side)
        retry = review.run() if options.plain else None
    return play_on(options, retry) if retry else 0


def _facts(replay: Replay, side: int) -> dict[str, Any]:
    review = worked_out(replay, side).review
    return {
        "side": side,
        "start": commentary.of_the_start(review),
        "mirrored": review.mirrored,
        "final_chance": round(review.final_chance, 4),
        "mean_cost": None if review.mean_cost is None else round(review.mean_cost, 4),
        "costliest": [judged.cycle for judged in review.costly()],
        "cycles": list(map(_of_a_cycle, review.views, review.cycles)),
    }


def _of_a_cycle(view: View, judged: Judged) -> dict[str, Any]:
    def as_text(orders: Orders) -> str:
        return ", ".join(shorthand(order, system_names(view)) for order in orders) or "nothing"

    return {
        "cycle": judged.cycle,
        "chance": round(judged.chance, 4),
        "cost": round(judged.cost, 4),
        "luck": round(judged.luck, 4),
        "verdict": judged.verdict,
        "orders": as_text(judged.given),
        "better": as_text(judged.better) if judged.verdict else "",
        "reason": judged.reason.text if judged.reason else "",
    }
