"""The flags that several commands share, as types. A command's options are its own dataclass, made of these."""

from dataclasses import dataclass, fields
from typing import TYPE_CHECKING, Any, Self, dataclass_transform

if TYPE_CHECKING:  # the title must not wait for it
    from ..plugins.runner import Runner


@dataclass_transform(kw_only_default=True)
@dataclass(kw_only=True, eq=False, repr=False)
class Options:
    def __init_subclass__(cls) -> None:
        dataclass(cls, kw_only=True, eq=False, repr=False)  # each method that is made delays the title

    @classmethod
    def of(cls, given: dict[str, Any]) -> Self:
        known = {field.name for field in fields(cls)}
        return cls(**{name: value for name, value in given.items() if name in known})

    def ignored(self, given: dict[str, Any]) -> list[str]:
        """The flags that were given and will have no effect."""
        used = {field.name for field in fields(self)} - self.idle()
        return [f"--{name.replace('_', '-')}" for name in given if name not in used]

    def idle(self) -> set[str]:
        """The fields that have no effect, given the others."""
        return set()


class ScreenOptions(Options):
    ascii: bool = False
    classic: bool = False
    theme: str | None = None
    plain: bool = False

    def idle(self) -> set[str]:
        return {"theme"} if self.plain else set()


class RunningOptions(Options):
    trust: bool = False
    time_limit: float | None = None

    @property
    def runner(self) -> "Runner":
        from ..plugins.runner import Runner

        return Runner(self.trust, self.time_limit) if self.time_limit else Runner(self.trust)


class SectorOptions(Options):
    systems: int | None = None
    depth: int | None = None
    seed: int | None = None
    extra: list[int] | None = None
    fair: bool | None = None


class GameOptions(SectorOptions, ScreenOptions, RunningOptions):
    names: list[str] | None = None
    opponent: str | None = None
    hotseat: bool = False

    def setup(self) -> dict[str, Any]:
        """Those of a new game's choices that were given."""
        names = ("systems", "depth", "seed", "extra", "fair", "names")
        return {name: getattr(self, name) for name in names if getattr(self, name) is not None}
