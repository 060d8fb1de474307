"""`starclash replay`: watching a saved or arena game."""

from ..engine.errors import StarclashError
from ..match.replay import Replay
from ..match.sides import SideNeeded, is_from_elsewhere
from .opening import open_game, side_given
from .options import ScreenOptions
from .output import warn


class ReplayOptions(ScreenOptions):
    game: str
    side: str | None = None

    def idle(self) -> set[str]:
        return {"theme", "classic"} if self.plain else set()


def run(options: ReplayOptions) -> int:
    return _in_plain_words(options) if options.plain else _on_screen(options)


def _on_screen(options: ReplayOptions) -> int:
    from ..ui.game.replay_screen import screen_to_watch
    from .screen import full_screen

    notes: list[str] = []
    snapshot = open_game(options.game, notes.append)
    screen = screen_to_watch(Replay(snapshot), side_given(snapshot, options.side))
    return full_screen(options, lambda console: screen, notes)


def _in_plain_words(options: ReplayOptions) -> int:
    from ..ui.plain.replay import PlainReplay
    from .front_ends import teletype_for

    snapshot = open_game(options.game, warn)
    replay, side = Replay(snapshot), side_given(snapshot, options.side)
    if side is None and is_from_elsewhere(snapshot):
        raise SideNeeded(snapshot.game.names)
    with teletype_for(options) as teletype:
        PlainReplay(teletype, replay, replay.first_side if side is None else side).run()
    if replay.problem:
        raise StarclashError(f"{options.game}: {replay.problem}")
    return 0
