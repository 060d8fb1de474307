"""`starclash replay`: watching a saved or arena game."""

from ..engine.errors import StarclashError
from ..flags import argument
from ..match.replay import Replay
from ..match.sides import SideNeeded, is_from_elsewhere
from ..snapshot.snapshot import Snapshot
from ..storage.finding import open_game
from .front_ends import look_back, play_on, teletype_for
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

    notes: list[str] = []
    snapshot = open_game(flags.game, notes.append)
    side, index = side_given(snapshot, flags.side), _index(snapshot, flags)
    return look_back(flags, lambda leave_for: screen_to_watch(Replay(snapshot), leave_for, side, index), notes)


def _in_plain_words(flags: ReplayFlags) -> int:
    from ..ui.plain.plain_replay import PlainReplay

    snapshot = open_game(flags.game, warn)
    replay = Replay(snapshot)
    side = side_given(snapshot, flags.side)
    if side is None and is_from_elsewhere(snapshot):
        raise SideNeeded(snapshot.game.names)
    if side is None:
        side = replay.first_side
    retry = None
    with teletype_for(flags) as teletype:
        retry = PlainReplay(teletype, replay, side, _index(snapshot, flags)).run()
    if replay.problem:
        raise StarclashError(f"{flags.game}: {replay.problem}")
    return play_on(flags, retry) if retry else 0


def _index(snapshot: Snapshot, flags: ReplayFlags) -> int:
    return 0 if flags.cycle is None else len(snapshot.game.at(flags.cycle).turns)
