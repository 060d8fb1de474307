"""`starclash replay`: watching a saved or arena game."""

from ..engine.errors import StarclashError
from ..match.replay import Replay
from .opening import open_game
from .options import ScreenOptions
from .output import warn


class ReplayOptions(ScreenOptions):
    game: str

    def idle(self) -> set[str]:
        return {"theme", "classic"} if self.plain else set()


def run(options: ReplayOptions) -> int:
    return _in_plain_words(options) if options.plain else _on_screen(options)


def _on_screen(options: ReplayOptions) -> int:
    from ..ui.game.replay_screen import screen_to_watch
    from .screen import full_screen

    notes: list[str] = []
    replay = Replay(open_game(options.game, notes.append))
    return full_screen(options, lambda console: screen_to_watch(replay), notes)


def _in_plain_words(options: ReplayOptions) -> int:
    from ..ui.plain.replay import PlainReplay
    from .front_ends import teletype_for

    replay = Replay(open_game(options.game, warn))
    with teletype_for(options) as teletype:
        PlainReplay(teletype, replay).run()
    if replay.problem:
        raise StarclashError(f"{options.game}: {replay.problem}")
    return 0
