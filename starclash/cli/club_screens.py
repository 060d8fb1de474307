"""The club's commands that take over the terminal, or on a pipe hold a conversation."""

import gc
from collections.abc import Callable
from contextlib import suppress

from ..club import requests
from ..club.visitor.club_replay import ClubReplay
from ..coach.review.report import require_reviewable
from ..engine.errors import StarclashError
from ..flags import flag, switch
from ..match.access import Retry
from ..match.sides import side_named
from ..phrasing.months import month_in_sentences
from ..text import sentence
from ..ui.club.daily import solve_plainly
from ..ui.club.daily_screen import AwaitingAProblem
from ..ui.club.door_screen import DoorScreen
from ..ui.club.lobby_screen import LobbyScreen
from ..ui.club.plain_game import play_plainly
from ..ui.club.record import Record
from ..ui.club.usher import Usher
from ..ui.club.visitor import Visitor
from ..ui.game.problem_screen import ProblemScreen
from ..ui.plain.plain_problems import PlainProblems
from ..ui.plain.plain_replay import PlainReplay
from ..ui.plain.plain_review import PlainReview
from ..ui.term.console import Console
from ..ui.term.keyboard import Interrupted
from ..ui.term.terminal import Terminal
from .club_commands import DateFlag, IdArgument
from .full_screen import GARBAGE
from .output import say
from .shared_flags import ScreenFlags


def on_the_screen(visitor: Visitor, go_on: Callable[[Usher], object] = lambda usher: None) -> int:
    """The first screen, and over it whatever `go_on` opens."""
    with suppress(Interrupted), Terminal(visitor.only_ascii) as terminal:
        gc.set_threshold(GARBAGE)
        console = Console(terminal, visitor.preferences)
        if not visitor.identity:
            console.run(DoorScreen(visitor))
        if visitor.identity:
            _keep_to_the_lobby(console, visitor, go_on)
    return 0


def _keep_to_the_lobby(console: Console, visitor: Visitor, go_on: Callable[[Usher], object]) -> None:
    """A screen that fails for a reason that can be given, such as a lost worker, leads back to the first."""
    lobby = LobbyScreen(visitor, console.wake)
    go_on(lobby.usher)
    while not lobby.closed:
        try:
            console.run(lobby)
        except StarclashError as error:
            lobby = LobbyScreen(visitor, console.wake)
            lobby.usher.tell(sentence(str(error)), None)


class PlayFlags(IdArgument, ScreenFlags):
    pass


def play(flags: PlayFlags, visitor: Visitor) -> int:
    return _play(flags, visitor, flags.game)


def play_next(flags: ScreenFlags, visitor: Visitor) -> int:
    return _play(flags, visitor, visitor.next_game())


class DailyFlags(DateFlag, ScreenFlags):
    problem: bool = switch("the day's problem, which takes two minutes")
    calendar: bool = switch("your results in that month")


def daily(flags: DailyFlags, visitor: Visitor) -> int:
    visitor.heed(flags.plain, flags.ascii, flags.preferences)
    table = visitor.link.ask(requests.ShowDaily(flags.date))
    if flags.calendar:
        say("\n".join(month_in_sentences({each.day: each for each in table.month})))
    elif flags.problem and visitor.has_a_screen:
        on_the_screen(
            visitor, lambda usher: usher.lobby.open(AwaitingAProblem(visitor.link, table.mine, usher.lobby.draw))
        )
    elif flags.problem:
        solve_plainly(visitor, table.mine)
    elif table.day == table.today:
        _play(flags, visitor, visitor.link.ask(requests.PlayDaily()))
    else:
        raise StarclashError("a club's sector can be begun only on its own day")
    return 0


def _play(flags: ScreenFlags, visitor: Visitor, id: int) -> int:
    visitor.heed(flags.plain, flags.ascii, flags.preferences)
    visitor.link.ask(requests.Look(id))  # so that a refusal is an ordinary error
    if visitor.has_a_screen:
        return on_the_screen(visitor, lambda usher: usher.play(id))
    play_plainly(visitor, id)
    return 0


class RecordFlags(ScreenFlags):
    learn: bool = switch("solve problems on your commonest themes, from your own games")


def record(flags: RecordFlags, visitor: Visitor) -> None:
    visitor.heed(flags.plain, flags.ascii, flags.preferences)
    own = Record(visitor.link)
    if not flags.learn:
        say("\n".join([*own.lines(), *(["For problems on them, run: record --learn"] if own.habits else [])]))
    elif visitor.has_a_screen:
        screen = ProblemScreen(own.problems())
        on_the_screen(visitor, lambda usher: usher.lobby.open(screen))
    else:
        PlainProblems(visitor.teletype, own.problems()).run()


class LookingBackFlags(IdArgument, ScreenFlags):
    side: str | None = flag("SIDE", "0, 1 or a player's name (default: your own)")


def replay(flags: LookingBackFlags, visitor: Visitor) -> int:
    finished, side = _finished(flags, visitor)
    if visitor.has_a_screen:
        return on_the_screen(visitor, lambda usher: usher.replay(finished, side))
    return _play_on(visitor, PlainReplay(visitor.teletype, finished, side).run())


def review(flags: LookingBackFlags, visitor: Visitor) -> int:
    finished, side = _finished(flags, visitor)
    require_reviewable(finished)
    if visitor.has_a_screen:
        return on_the_screen(visitor, lambda usher: usher.review(finished, side))
    return _play_on(visitor, PlainReview(visitor.teletype, finished, side).run())


def _finished(flags: LookingBackFlags, visitor: Visitor) -> tuple[ClubReplay, int]:
    visitor.heed(flags.plain, flags.ascii, flags.preferences)
    finished = ClubReplay(visitor.link, flags.game)
    return finished, finished.side_of(visitor.name) if flags.side is None else side_named(finished.whole, flags.side)


def _play_on(visitor: Visitor, retry: Retry | None) -> int:
    if retry:
        play_plainly(visitor, visitor.play_on(retry))
    return 0
