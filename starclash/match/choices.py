"""The choices that a new game is made from, whether asked for on screen or given as flags."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Any

from ..engine.errors import StarclashError
from ..engine.sector import SIZE
from ..engine.setup import DEFAULT_NAMES, new_game
from ..plugins.sources import Entry
from ..snapshot.seats import DEFAULT_OPPONENT, OpponentSeat, PersonSeat, is_opponent_label
from ..snapshot.snapshot import Snapshot
from ..storage.last_setup import StoredSetup, last_setup, remember_setup


@dataclass
class Choices:
    systems: int = 12
    depth: int = SIZE
    humans: int = 1
    opponent: Entry | None = None
    names: list[str] = field(default_factory=lambda: list(DEFAULT_NAMES))
    extra: list[int] = field(default_factory=lambda: [0, 0])
    fair: bool = False
    seed: int | None = None
    given: Collection[str] = ()  # the fields that flags have set
    usual_opponent: str = DEFAULT_OPPONENT  # by name, while none has been picked

    @property
    def opponent_name(self) -> str:
        return self.opponent.label if self.opponent else self.usual_opponent


def game_from(choices: Choices) -> Snapshot:
    game = new_game(choices.systems, choices.depth, choices.seed, choices.extra, choices.fair, choices.names)
    second = OpponentSeat(choices.opponent_name) if choices.humans == 1 else PersonSeat()
    return Snapshot(game, seats=(PersonSeat(), second))


def as_last_time(choices: Choices) -> Choices:
    """What flags have not set is as it was in the last new game, as far as it still fits. At first, it is fair."""
    afresh = replace(choices, fair=choices.fair or "fair" not in choices.given)
    last = last_setup()
    if not last or last.humans not in (1, 2) or not is_opponent_label(last.opponent):
        return afresh
    kept: dict[str, Any] = {"systems": last.systems, "depth": last.depth, "humans": last.humans, "fair": last.fair}
    kept |= {"names": list(last.names), "extra": list(last.extra), "usual_opponent": last.opponent}
    remembered = replace(choices, **{name: value for name, value in kept.items() if name not in choices.given})
    try:
        game_from(remembered)
    except StarclashError:
        return afresh
    return remembered


def remember(choices: Choices) -> None:
    names, extra = (choices.names[0], choices.names[1]), (choices.extra[0], choices.extra[1])
    remember_setup(
        StoredSetup(choices.systems, choices.depth, choices.humans, choices.opponent_name, names, extra, choices.fair)
    )
