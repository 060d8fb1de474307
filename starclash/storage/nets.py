"""Trained nets, and the state of their training. Both are numbers alone."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from . import disk, envelope

Size = Annotated[int, Meta(ge=1, le=1024)]
Count = Annotated[int, Meta(ge=0)]


class StoredNet(Struct, frozen=True):
    width: Size
    blocks: Annotated[int, Meta(ge=0, le=16)]
    route_width: Size
    weights: bytes  # 16-bit little-endian integers, in the order of the net's layout


class Tally(Struct, frozen=True):
    """How some games against one opponent went."""

    opponent: str
    rating: int
    games: Count
    points: Annotated[float, Meta(ge=0)]


class Measurement(Struct, frozen=True):
    seconds: Annotated[float, Meta(ge=0)]  # of training until then
    tallies: tuple[Tally, ...]


class StoredLearner(Struct, frozen=True):
    """All as 32-bit little-endian floats. Each pair is the policy's and the critic's."""

    nets: tuple[bytes, bytes]
    average: tuple[bytes, bytes]
    momentum: tuple[bytes, ...]


class Checkpoint(Struct, frozen=True):
    seed: Annotated[str, Meta(pattern=r"^[0-9]{1,39}$")]  # too large for a msgpack integer
    rounds: Count
    seconds: Annotated[float, Meta(ge=0)]
    net: StoredNet  # the one for play
    earlier_net: StoredNet  # the one before it, which a kill may have left in its place
    exploring: bytes  # the weights that go on learning, as 32-bit little-endian floats
    league: tuple[StoredNet, ...]
    curve: tuple[Measurement, ...]
    settings: dict[str, str] = {}  # of the recipe, as they were typed
    learner: StoredLearner | None = None
    hunter: StoredLearner | None = None


def read_net(path: Path) -> StoredNet:
    return envelope.unseal(envelope.NET, disk.read(path), StoredNet, path)


def write_net(net: StoredNet, path: Path) -> None:
    disk.write(path, envelope.seal(envelope.NET, net))


def read_checkpoint(path: Path) -> Checkpoint:
    return envelope.unseal(envelope.CHECKPOINT, disk.read(path), Checkpoint, path)


def write_checkpoint(checkpoint: Checkpoint, path: Path) -> None:
    disk.write(path, envelope.seal(envelope.CHECKPOINT, checkpoint))
