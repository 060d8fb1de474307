"""`starclash play`: straight into a game."""

from ..engine.errors import StarclashError
from ..match.rewind import require_no_secrets
from ..match.sides import as_seated, claimed, side_named
from ..plugins.sources import Entry
from ..snapshot.seats import OpponentSeat, PersonSeat, opponent_in
from ..snapshot.snapshot import Snapshot
from .front_ends import play_game
from .game_from_flags import choices_for, game_to_play, side_given
from .launcher import GameLauncher
from .shared_flags import GameFlags, SideFlag, cycle_flag, game_argument


class PlayFlags(SideFlag, GameFlags):
    game: str | None = game_argument(nargs="?")
    cycle: int | None = cycle_flag("play on from this cycle of a finished game")


def run(flags: PlayFlags) -> int:
    choices = choices_for(flags)
    launcher = GameLauncher(flags.runner, choices)
    notes: list[str] = []
    snapshot, resumed = game_to_play(flags.game, flags, choices, notes.append)
    if flags.cycle is not None:
        return _play_on(flags, flags.cycle, launcher, snapshot, notes)
    if flags.side and not snapshot.has_guest:
        raise StarclashError("--side is for a game between two computers, and this is none")
    if not flags.hotseat:
        snapshot = claimed(snapshot, side_given(snapshot, flags.side))
    snapshot = _reseated(snapshot, flags.hotseat, choices.opponent)
    return play_game(flags, launcher, lambda: launcher.play(snapshot, resumed, choices.opponent), notes=notes)


def _play_on(flags: PlayFlags, cycle: int, launcher: GameLauncher, finished: Snapshot, notes: list[str]) -> int:
    if not flags.game:
        raise StarclashError("--cycle plays on from a finished game, so it needs that game's file")
    require_no_secrets(finished)
    side = finished.player_side if flags.side is None else side_named(finished, flags.side)
    if flags.hotseat:
        finished = finished.handed_to(0, PersonSeat()).handed_to(1, PersonSeat())
    opponent = launcher.choices.opponent and as_seated(launcher.choices.opponent, finished.seats)
    if opponent and opponent.label != opponent_in(finished.seats[1 - side]):
        finished = finished.handed_to(1 - side, OpponentSeat(opponent.label))
    return play_game(flags, launcher, lambda: launcher.retry(finished, side, cycle), notes=notes)


def _reseated(snapshot: Snapshot, hotseat: bool, opponent: Entry | None) -> Snapshot:
    if hotseat:
        return snapshot.handed_to(0, PersonSeat()).handed_to(1, PersonSeat())
    if opponent and not any(isinstance(seat, OpponentSeat) for seat in snapshot.seats):
        ours = snapshot.player_side
        return snapshot.handed_to(ours, PersonSeat()).handed_to(1 - ours, OpponentSeat(opponent.label))
    return snapshot
