"""The base of the records that every cycle makes anew."""

from dataclasses import FrozenInstanceError, dataclass

from msgspec import Struct, structs


class Frozen(Struct):
    """It passes for a frozen dataclass, but msgspec builds it far sooner."""

    def __init_subclass__(cls) -> None:
        """Lists the fields as a dataclass does, since programs use `dataclasses.asdict` and its kin."""
        dataclass(cls, init=False, repr=False, eq=False, match_args=False)

    def __setattr__(self, name: str, value: object) -> None:
        """A frozen Struct would raise another error than a frozen dataclass does."""
        raise FrozenInstanceError(f"cannot assign to field {name!r}")

    def __delattr__(self, name: str) -> None:
        raise FrozenInstanceError(f"cannot delete field {name!r}")

    def __hash__(self) -> int:
        """A Struct's would take in its class's address, and a set of these would change its order from run to run."""
        return hash(structs.astuple(self))
