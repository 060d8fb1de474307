"""`starclash train`: teaching a net to play, and showing how it gets on."""

import json
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import structs
from tqdm import tqdm

from ..engine.errors import StarclashError
from ..engine.setup import check_seed, fresh_seed
from ..extras import needing
from ..flags import Flags, amount, argument, count, flag, switch
from ..learn.pupil import Pupil
from ..learn.training.measuring import STRONGEST, rating_by
from ..learn.training.recipe import recipe_with
from ..neural.architecture import Shape
from ..neural.stored_weights import shape_of
from ..neural.trained import Trained
from ..plugins.discovery import built_in, locate
from ..plugins.loading import load_class
from ..plugins.sources import Entry
from ..shell import command
from ..storage.nets import Checkpoint, Measurement, StoredNet, read_net
from .output import say, warn

if TYPE_CHECKING:
    from ..learn.training.trainer import Report, Trainer

_KEEP_EVERY = 20  # seconds
_COLUMNS = 64  # of the curve
_RECALLED = 10  # lines of an earlier run's curve
_MINUTES = 5


class TrainFlags(Flags):
    name: str = argument("NAME")
    minutes: float | None = amount("N", f"for this run (default {_MINUTES})")
    rounds: int | None = count("in all: a length that can be repeated", 10**8)
    seed: int | None = flag("N", "for a new opponent", type=int)
    against: str | None = flag("OPPONENT", "learn only to beat this one; as a copy of it, if it is a trained one")
    copy_of: str | None = flag("OPPONENT", "for a new opponent: start as a copy of this trained one", name="--from")
    set: Sequence[str] = flag(
        "KEY=VALUE", "a setting of the recipe, which is remembered", (), action="extend", nargs="+"
    )
    json: bool = switch("print a line of figures for each round")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.minutes and self.rounds:
            raise StarclashError("--minutes is not allowed with --rounds")


def run(flags: TrainFlags) -> None:
    pupil, tell = Pupil(flags.name), warn if flags.json else say
    settings = _settings_in(flags.set)
    seed = fresh_seed() if flags.seed is None else check_seed(flags.seed)
    quarry = _net_or_entry(flags.against) if flags.against else None
    model = _net_or_entry(flags.copy_of) if flags.copy_of else None
    if isinstance(model, Entry):
        raise StarclashError(f"--from takes a trained opponent, such as sovereign, and {model.name} is not one")
    model = model or (quarry if isinstance(quarry, StoredNet) else None)
    with needing("learn", "starclash train"):
        from ..learn.training.checkpoints import first_checkpoint
        from ..learn.training.trainer import Trainer

    with pupil.reserved():
        start = pupil.last_checkpoint() or first_checkpoint(seed, recipe_with(settings).shape, model)
        start = _with_settings(start, settings)
        if flags.seed is not None and str(seed) != start.seed:
            warn(f"{pupil.name} goes on with the seed that it began with, {start.seed}.")
        pupil.keep(start)
        doing = f"Going on with {pupil.name} from {_clock(start.seconds)}" if start.rounds else f"Training {pupil.name}"
        tell(f"{doing}, in {pupil.folder}\nCtrl-C stops it, and the same command goes on from there.\n")
        trainer = Trainer(start, str(pupil.checkpoint_file), quarry)
        try:
            (_print_figures if flags.json else _draw_curve)(trainer, _rounds(trainer, flags, pupil))
        finally:
            pupil.keep(trainer.checkpoint())
            tell(f"\n{pupil.name} has trained for {_clock(trainer.seconds)} ({trainer.rounds:,} rounds). Now:")
            tell(f"  starclash play --opponent {pupil.name}")
            tell(f"  {command('arena', pupil.name, flags.against or 'original')}")


def _settings_in(words: Sequence[str]) -> dict[str, str]:
    settings = {}
    for word in words:
        key, equals, value = map(str.strip, word.partition("="))
        if not equals:
            raise StarclashError(f"--set takes KEY=VALUE, as in seats=32, and not {word!r}")
        settings[key] = value
    recipe_with(settings)
    return settings


def _with_settings(start: Checkpoint, settings: dict[str, str]) -> Checkpoint:
    recipe, shape = recipe_with(settings), shape_of(start.net)
    for key in settings.keys() & Shape._fields:
        if getattr(recipe, key) != getattr(shape, key):
            raise StarclashError(
                f"this net's {key} is {getattr(shape, key)}, and a net keeps the shape that it began with"
            )
    return structs.replace(start, settings=start.settings | settings)


def _net_or_entry(spec: str) -> StoredNet | Entry:
    """A trained opponent's net plays far faster in a batch than the opponent would in the engine."""
    entry = locate(spec)
    if entry.source.kind == "exec" or not issubclass(kind := load_class(entry), Trained):
        return entry
    return read_net(Path(kind.net)) if kind.orders is Trained.orders else entry


def _rounds(trainer: "Trainer", flags: TrainFlags, pupil: Pupil) -> Iterator[tuple["Report", float]]:
    """Each with the share of the run that is done."""
    if flags.rounds and trainer.rounds >= flags.rounds:
        return
    began = kept = time.monotonic()
    with closing(trainer.run()) as reports:
        for report in reports:
            now = time.monotonic()
            if now - kept > _KEEP_EVERY:
                pupil.keep(trainer.checkpoint())
                kept = now
            minutes = flags.minutes or _MINUTES
            share = trainer.rounds / flags.rounds if flags.rounds else (now - began) / (60 * minutes)
            yield report, min(share, 1)
            if share >= 1:
                return


def _print_figures(trainer: "Trainer", rounds: Iterator[tuple["Report", float]]) -> None:
    if not trainer.curve:
        trainer.measure()
    for report, _ in rounds:
        figures = {
            "round": trainer.rounds,
            "seconds": round(trainer.seconds, 1),
            **report.figures.means(),
            "steps_per_second": round(float(report.figures.decisions) / report.seconds),
            "rating": rating_by(trainer.curve),
            "hunting": report.is_hunting,
        }
        print(json.dumps(figures), flush=True)


def _draw_curve(trainer: "Trainer", rounds: Iterator[tuple["Report", float]]) -> None:
    curve = _Curve()
    say(curve.heading())
    if not trainer.curve:
        trainer.measure()
    shown = len(trainer.curve)
    for index in reversed(range(shown - 1, -1, -max(1, shown // _RECALLED))):
        print(curve.line(trainer.curve[: index + 1]), flush=True)
    with tqdm(total=1, bar_format="{percentage:3.0f}% {bar} {remaining} left", leave=False, disable=None) as bar:
        for _, share in rounds:
            bar.update(share - bar.n)
            if len(trainer.curve) > shown:
                shown = len(trainer.curve)
                bar.write(curve.line(trainer.curve))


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
        rating = rating_by(measurements)
        marks = ["|" if c in self._rungs else "=" if c <= _column(rating) else " " for c in range(_COLUMNS + 1)]
        marks[_column(rating)] = "*"
        return f"{_clock(measurements[-1].seconds):>7}  {''.join(marks)} {rating:4}"


def _column(rating: int) -> int:
    return rating * _COLUMNS // STRONGEST


def _clock(seconds: float) -> str:
    return tqdm.format_interval(seconds)
