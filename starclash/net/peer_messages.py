"""All that a host and a guest say to each other."""

from typing import Annotated, Any

import msgspec

from ..match.access import MAX_MESSAGE
from ..storage.stored.scenario import StoredScenario
from ..storage.stored.seat import StoredDesk, StoredPlans

VERSION = 1


class _Message(msgspec.Struct, tag_field="type", tag=str.lower):
    pass


class Hello(_Message):
    """From the guest, first. Its fields never change, so that any two versions can refuse each other clearly."""

    version: int
    token: bytes
    visit: str  # tells a guest that reconnects from a second guest


class Refusal(_Message):
    reason: Annotated[str, msgspec.Meta(max_length=300)]


class Ping(_Message):
    pass


class Say(_Message):
    key: Annotated[str, msgspec.Meta(max_length=40)]  # the same when it is sent again
    text: Annotated[str, msgspec.Meta(max_length=MAX_MESSAGE)]


class Orders(_Message):
    """The guest's whole desk. It names its cycle and replaces the last, so sending it twice does no harm."""

    cycle: int
    desk: StoredDesk
    aids: list[str]
    resigns: bool
    plans: StoredPlans = StoredPlans()
    told: tuple[str, ...] = ()


class State(_Message):
    host_done: bool
    view: dict[str, Any] | None = None  # whole at first, and then what has changed
    desk: StoredDesk | None = None  # with each view
    scenario: StoredScenario | None = None  # with the first
    replay: bytes | None = None  # once the game is over
    plans: StoredPlans = StoredPlans()  # with the desk
    told: tuple[str, ...] = ()  # what the guest has been, with the first view


Message = Hello | Refusal | Ping | Say | Orders | State
