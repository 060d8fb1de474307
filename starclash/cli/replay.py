"""`starclash replay`: watching a saved or arena game."""

from ..engine.errors import StarclashError
from ..flags import argument
from ..match.access import Retry
from ..match.replay import Replay
from ..match.sides import SideNeeded, is_from_elsewhere
from ..snapshot.snapshot import Snapshot
from ..storage.finding import open_game
from .front_ends import play_on, teletype_for
from .game_from_flags import side_given
from .output import warn
from .shared_flags import ScreenFlags, SideFlag, cycle_flag


class ReplayFlags(SideFlag, ScreenFlags):
    game: str = argument("FILE")
    cycle: int | None = cycle_flag("begin at this cycle")

    def idle(self) -> set[str]:
        return {"theme", "classic"} if self.plain else set()


def run(flags: ReplayFlags) -> int:
    return _in_plain_words(flags) if flags.plain else _on_screen(flags)


def _on_screen(flags: ReplayFlags) -> int:
    from ..ui.game.replay_screen import screen_to_watch
    from .full_screen import full_screen

    def leave_for(retry: Retry) -> None:
        wanted.append(retry)
        screen.close()

    notes: list[str] = []
    wanted: list[Retry] = []
    snapshot = open_game(flags.game, notes.append)
    screen = screen_to_watch(Replay(snapshot), leave_for, side_given(snapshot, flags.side), _index(snapshot, flags))
    status = full_screen(flags, lambda console: screen, notes)
    return play_on(flags, wanted[0]) if wanted else status


def _in_plain_words(flags: ReplayFlags) -> int:
    from ..ui.plain.plain_replay import PlainReplay

    snapshot = open_game(flags.game, warn)
    replay, side, retry = Replay(snapshot), side_given(snapshot, flags.side), None
    if side is None and is_from_elsewhere(snapshot):
        raise SideNeeded(snapshot.game.names)
    with teletype_for(flags) as teletype:
        retry = PlainReplay(
            teletype, replay, replay.first_side if side is None else side, _index(snapshot, flags)
        ).run()
    if replay.problem:
        raise StarclashError(f"{flags.game}: {replay.problem}")
    return play_on(flags, retry) if retry else 0


def _index(snapshot: Snapshot, flags: ReplayFlags) -> int:
    return 0 if flags.cycle is None else len(snapshot.game.at(flags.cycle).turns)
