"""Every setting of training, in one place. `starclash train --set` changes any of them."""

from collections.abc import Mapping
from typing import Annotated

import msgspec
from msgspec import Meta

from ...engine.errors import StarclashError
from ...engine.sector import MAX_SYSTEMS, MIN_SYSTEMS
from ...neural.architecture import Shape
from ...text import suggestion

Share = Annotated[float, Meta(ge=0, le=1)]
Weight = Annotated[float, Meta(ge=0, le=1e6)]
Count = Annotated[int, Meta(ge=1, le=10**6)]
Width = Annotated[int, Meta(ge=1, le=256)]
Sizes = Annotated[tuple[Annotated[int, Meta(ge=MIN_SYSTEMS, le=MAX_SYSTEMS)], ...], Meta(min_length=1)]


class Recipe(msgspec.Struct, frozen=True):
    # The shape of a new net
    width: Width = 64
    blocks: Annotated[int, Meta(ge=0, le=8)] = 2
    route_width: Width = 32

    # A round: each of its tables plays so many cycles, and the net then takes as many steps
    cycles: Annotated[int, Meta(ge=2, le=300)] = 32
    seats: Annotated[int, Meta(ge=2, le=4096)] = 64  # at one table. Many more would spill out of a processor's cache
    tables: Annotated[int, Meta(ge=1, le=256)] = 8
    # The tables take these sizes in turn. Each new one takes some seconds to compile
    systems: Sizes = (12, 12, 6, 12, 20, 12, 2, 12, 12, 12, 6, 12, 20, 12, 4, 12)
    league_share: Share = 0.25  # of the tables, at which it meets a past self or a hunter
    idle_share: Share = 0.06  # and an enemy that gives no orders. At the rest it plays itself
    unusual_share: Share = 0.4  # of the starts, that no set-up would make

    # The reward is the change in a side's lead. An outcome counts as a lead of `victory`
    victory: Weight = 1.5
    discount: Share = 0.98  # which makes a quick win worth more than a slow one
    trace: Share = 0.6  # the λ of generalised advantage estimation
    chance_trace: Share = 0.95
    hindsight: Share = 0.3  # the weight of what followed, when a choice is judged
    decided: Share = 0.65  # past this lead there is less to learn, so games are dropped...
    dropped: Share = 0.12  # ...at this rate a cycle. The rest teach it to finish

    # Proximal policy optimisation. Each pair runs from the first round's value toward the last
    learning_rate: tuple[Share, Share] = (1.2e-2, 1e-3)
    entropy: tuple[Share, Share] = (0.01, 0.002)
    settling: Count = 60  # the round in which they are half way
    adam_share: Share = 0.2  # of the learning rate, for the weights that Muon does not suit
    longest_gradient: Weight = 20.0
    clip: Share = 0.2
    promise_weight: Weight = 80.0
    chance_weight: Weight = 0.5
    weight_decay: Share = 0.01
    averaging: Share = 0.1  # each round's share in the weights that are kept for play
    revive_every: Count = 100  # rounds. Hidden units that never fire then start afresh

    # The league. These count rounds
    scripted_every: Count = 4  # a further table, against the hand-written opponents
    scripted_seats: Annotated[int, Meta(ge=1, le=256)] = 8  # few, since those play in the engine
    # Of their starts, in which every trip is one cycle. There self-play alone teaches it that no garrison ever stays
    next_door_share: Share = 0.25
    measure_every: tuple[Count, Count] = (5, 20)  # until the round of `settling`, and after it
    enrol_every: Count = 50
    hunt_every: Count = 500
    hunt_for: Annotated[int, Meta(ge=0)] = 30
    league_size: Annotated[int, Meta(ge=1, le=32)] = 16

    @property
    def shape(self) -> Shape:
        return Shape(self.width, self.blocks, self.route_width)

    def scheduled(self, ends: tuple[float, float], rounds_done: int) -> float:
        """It does not depend on how long a run is meant to be, so one that is made longer goes on unchanged."""
        first, last = ends
        return last + (first - last) * self.settling / (self.settling + rounds_done)


def recipe_with(settings: Mapping[str, str]) -> Recipe:
    """The values are as they were typed, with commas between those of a list."""
    recipe = Recipe()
    for key, text in settings.items():
        if key not in Recipe.__struct_fields__:
            raise StarclashError(f"training has no setting {key!r}: {suggestion(key, Recipe.__struct_fields__)}")
        default = getattr(recipe, key)
        try:
            value = _as_numbers(text, default)
            recipe = msgspec.convert(msgspec.structs.asdict(recipe) | {key: value}, Recipe)
        except ValueError as error:
            reason = str(error).partition(" - at ")[0]
            raise StarclashError(f"--set {key}={text}: {reason}. The default is {typed(default)}") from None
    return recipe


def typed(value: object) -> str:
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value)


def _as_numbers(text: str, default: object) -> object:
    if not isinstance(default, tuple):
        return int(text) if isinstance(default, int) else float(text)
    numbers = [_as_numbers(each, default[0]) for each in text.split(",")]
    is_schedule = isinstance(default[0], float)
    return numbers * 2 if is_schedule and len(numbers) == 1 else numbers
