"""`starclash play`: straight into a game."""

from ..engine.errors import StarclashError
from ..match.rewind import require_no_secrets
from ..match.sides import as_seated, claimed, side_named
from ..plugins.sources import Entry
from ..snapshot.seats import OpponentSeat, PersonSeat, opponent_in
from ..snapshot.snapshot import Snapshot
from .front_ends import play_game
from .launcher import GameLauncher
from .opening import choices_for, game_to_play, side_given
from .options import GameOptions, SideOption, cycle_flag, game_argument


class PlayOptions(SideOption, GameOptions):
    game: str | None = game_argument(nargs="?")
    cycle: int | None = cycle_flag("play on from this cycle of a finished game")


def run(options: PlayOptions) -> int:
    choices = choices_for(options)
    launcher = GameLauncher(options.runner, choices)
    notes: list[str] = []
    snapshot, resumed = game_to_play(options.game, options, choices, notes.append)
    if options.cycle is not None:
        return _play_on(options, options.cycle, launcher, snapshot, notes)
    if options.side and not snapshot.has_guest:
        raise StarclashError("--side is for a game between two computers, and this is none")
    if not options.hotseat:
        snapshot = claimed(snapshot, side_given(snapshot, options.side))
    snapshot = _reseated(snapshot, options.hotseat, choices.opponent)
    return play_game(options, launcher, lambda: launcher.play(snapshot, resumed, choices.opponent), notes=notes)


def _play_on(options: PlayOptions, cycle: int, launcher: GameLauncher, finished: Snapshot, notes: list[str]) -> int:
    if not options.game:
        raise StarclashError("--cycle plays on from a finished game, so it needs that game's file")
    require_no_secrets(finished)
    side = finished.player_side if options.side is None else side_named(finished, options.side)
    if options.hotseat:
        finished = finished.handed_to(0, PersonSeat()).handed_to(1, PersonSeat())
    opponent = launcher.choices.opponent and as_seated(launcher.choices.opponent, finished.seats)
    if opponent and opponent.label != opponent_in(finished.seats[1 - side]):
        finished = finished.handed_to(1 - side, OpponentSeat(opponent.label))
    return play_game(options, launcher, lambda: launcher.retry(finished, side, cycle), notes=notes)


def _reseated(snapshot: Snapshot, hotseat: bool, opponent: Entry | None) -> Snapshot:
    if hotseat:
        return snapshot.handed_to(0, PersonSeat()).handed_to(1, PersonSeat())
    if opponent and not any(isinstance(seat, OpponentSeat) for seat in snapshot.seats):
        ours = snapshot.player_side
        return snapshot.handed_to(ours, PersonSeat()).handed_to(1 - ours, OpponentSeat(opponent.label))
    return snapshot
