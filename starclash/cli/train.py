"""`starclash train`: teaching a net to play, and showing how it gets on."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from tqdm import tqdm

from ..engine.errors import StarclashError
from ..engine.setup import check_seed, fresh_seed
from ..extras import needing
from ..flags import Flags, amount, argument, count, flag
from ..learn.pupil import Pupil
from ..learn.training.strength import STRONGEST, strength
from ..neural.trained import Trained
from ..plugins.discovery import built_in, find_opponent
from ..shell import command
from ..storage.nets import Measurement, StoredNet, read_net
from .output import say, warn

if TYPE_CHECKING:
    from ..learn.training.trainer import Length, Trainer

_KEEP_EVERY = 20  # seconds
_COLUMNS = 64  # of the curve
_RECALLED = 10  # lines of an earlier run's curve
_MINUTES = 5


class TrainOptions(Flags):
    name: str = argument("NAME")
    minutes: float | None = amount("N", f"for this run (default {_MINUTES})")
    rounds: int | None = count("in all: a length that can be repeated", 10**8)
    seed: int | None = flag("N", "for a new opponent", type=int)
    against: str | None = flag("OPPONENT", "start as a copy of this trained one, and learn to beat it")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.minutes and self.rounds:
            raise StarclashError("--minutes is not allowed with --rounds")


def run(options: TrainOptions) -> None:
    pupil = Pupil(options.name)
    seed = fresh_seed() if options.seed is None else check_seed(options.seed)
    quarry = _net_of(options.against) if options.against else None
    with needing("learn", "starclash train"):
        from ..learn.training.recipe import Recipe
        from ..learn.training.trainer import Length, Trainer, first_checkpoint

    with pupil.reserved():
        start = pupil.last_checkpoint() or first_checkpoint(seed, Recipe(), quarry)
        if options.seed is not None and str(seed) != start.seed:
            warn(f"{pupil.name} goes on with the seed that it began with, {start.seed}.")
        pupil.keep(start)
        doing = f"Going on with {pupil.name} from {_clock(start.seconds)}" if start.rounds else f"Training {pupil.name}"
        say(f"{doing}, in {pupil.folder}\nCtrl-C stops it, and the same command goes on from there.\n")
        trainer = Trainer(start, str(pupil.checkpoint_file), Recipe(), quarry)
        try:
            _follow(trainer, Length(60 * (options.minutes or _MINUTES), options.rounds), pupil)
        finally:
            pupil.keep(trainer.checkpoint())
            say(f"\n{pupil.name} has trained for {_clock(trainer.seconds)} ({trainer.rounds:,} rounds). Now:")
            say(f"  starclash play --opponent {pupil.name}")
            say(f"  {command('arena', pupil.name, options.against or 'original')}")


def _net_of(spec: str) -> StoredNet:
    kind = find_opponent(spec)
    if not issubclass(kind, Trained):
        raise StarclashError(f"--against takes a trained opponent, such as sovereign, and {kind.name} is not one")
    return read_net(Path(kind.net))


def _follow(trainer: "Trainer", length: "Length", pupil: Pupil) -> None:
    curve = _Curve()
    say(curve.heading())
    shown = len(trainer.curve)
    for index in reversed(range(shown - 1, -1, -max(1, shown // _RECALLED))):
        say(curve.line(trainer.curve[: index + 1]))

    kept = time.monotonic()
    with tqdm(total=1, bar_format="{percentage:3.0f}% {bar} {remaining} left", leave=False, disable=None) as bar:
        for progress in trainer.run(length):
            bar.update(progress - bar.n)
            if len(trainer.curve) > shown:
                shown = len(trainer.curve)
                bar.write(curve.line(trainer.curve))
            if time.monotonic() - kept > _KEEP_EVERY:
                pupil.keep(trainer.checkpoint())
                kept = time.monotonic()


class _Curve:
    """Strength runs across the page and time down it, so the curve grows a line at a time."""

    def __init__(self) -> None:
        self._rungs = {_column(entry.rating): entry.name for entry in built_in().entries if entry.rating}

    def heading(self) -> str:
        """The names alternate between two lines, since they are wider than the gaps."""
        lines = ["", ""]
        for index, (column, name) in enumerate(self._rungs.items()):
            lines[index % 2] = lines[index % 2].ljust(column - len(name) // 2) + name
        return f"{'':9}{lines[0]}\n{'Trained':>7}  {lines[1]}"

    def line(self, measurements: Sequence[Measurement]) -> str:
        """One measurement has few games, so the last fifth of them are taken together."""
        recent = measurements[-1 - len(measurements) // 5 :]
        rating = strength([tally for measurement in recent for tally in measurement.tallies])
        marks = ["|" if c in self._rungs else "=" if c <= _column(rating) else " " for c in range(_COLUMNS + 1)]
        marks[_column(rating)] = "*"
        return f"{_clock(measurements[-1].seconds):>7}  {''.join(marks)} {rating:4}"


def _column(rating: int) -> int:
    return rating * _COLUMNS // STRONGEST


def _clock(seconds: float) -> str:
    return tqdm.format_interval(seconds)
