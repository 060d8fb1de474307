"""`starclash replay`: watching a saved or arena game."""

from ..engine.errors import StarclashError
from ..flags import argument
from ..match.access import Retry
from ..match.replay import Replay
from ..match.sides import SideNeeded, is_from_elsewhere
from ..snapshot.snapshot import Snapshot
from ..storage.finding import open_game
from .front_ends import play_on, teletype_for
from .opening import side_given
from .options import ScreenOptions, SideOption, cycle_flag
from .output import warn


class ReplayOptions(SideOption, ScreenOptions):
    game: str = argument("FILE")
    cycle: int | None = cycle_flag("begin at this cycle")

    def idle(self) -> set[str]:
        return {"theme", "classic"} if self.plain else set()


def run(options: ReplayOptions) -> int:
    return _in_plain_words(options) if options.plain else _on_screen(options)


def _on_screen(options: ReplayOptions) -> int:
    from ..ui.game.replay_screen import screen_to_watch
    from .screen import full_screen

    def leave_for(retry: Retry) -> None:
        wanted.append(retry)
        screen.close()

    notes: list[str] = []
    wanted: list[Retry] = []
    snapshot = open_game(options.game, notes.append)
    screen = screen_to_watch(Replay(snapshot), leave_for, side_given(snapshot, options.side), _index(snapshot, options))
    status = full_screen(options, lambda console: screen, notes)
    return play_on(options, wanted[0]) if wanted else status


def _in_plain_words(options: ReplayOptions) -> int:
    from ..ui.plain.replay import PlainReplay

    snapshot = open_game(options.game, warn)
    replay, side, retry = Replay(snapshot), side_given(snapshot, options.side), None
    if side is None and is_from_elsewhere(snapshot):
        raise SideNeeded(snapshot.game.names)
    with teletype_for(options) as teletype:
        retry = PlainReplay(
            teletype, replay, replay.first_side if side is None else side, _index(snapshot, options)
        ).run()
    if replay.problem:
        raise StarclashError(f"{options.game}: {replay.problem}")
    return play_on(options, retry) if retry else 0


def _index(snapshot: Snapshot, options: ReplayOptions) -> int:
    return 0 if options.cycle is None else len(snapshot.game.at(options.cycle).turns)
