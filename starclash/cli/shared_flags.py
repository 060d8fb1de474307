"""The flags that several commands share. A command's flags are its own class, made of these."""

from typing import Any

from ..flags import AN_OPPONENT, Flags, RunningFlags, SectorFlags, argument, flag, switch
from ..storage.settings import THEMES, Settings
from ..ui.preferences import Preferences


class ScreenFlags(Flags):
    ascii: bool = switch("send only ASCII", group="screen")
    classic: bool = switch("no aids: the game as it was in 1983", group="screen")
    theme: str | None = flag(None, "the colours", choices=THEMES, group="screen")
    plain: bool = switch("scrolling lines and typed commands", group="screen")

    def idle(self) -> set[str]:
        return {"theme"} if self.plain else set()

    def preferences(self, stored: Settings) -> Preferences:
        classic = self.classic or stored.classic
        return Preferences(stored._replace(classic=classic, theme=self.theme or stored.theme))


class GameFlags(SectorFlags, ScreenFlags, RunningFlags):
    names: list[str] | None = flag(("A", "B"), "default Argol and Savvis", nargs=2, group="players")
    opponent: str | None = flag("OPPONENT", AN_OPPONENT, group="players")
    hotseat: bool = switch("two people at this keyboard", group="players")

    def setup(self) -> dict[str, Any]:
        """Those of a new game's choices that were given."""
        names = ("systems", "depth", "seed", "extra", "fair", "names")
        return {name: getattr(self, name) for name in names if getattr(self, name) is not None}


class DeputyFlag(RunningFlags):
    opponent: str | None = flag("OPPONENT", f"plays in your place: {AN_OPPONENT}", group="players")


class SideFlag(Flags):
    side: str | None = flag("SIDE", "0, 1 or its name, where the file does not settle that")


class JsonFlag(Flags):
    json: bool = switch("print JSON")


class ForceFlag(Flags):
    force: bool = switch("without asking, whatever is there already")


def cycle_flag(help: str) -> Any:
    return flag("N", help, type=int)


def game_argument(**parsing: Any) -> Any:
    return argument("FILE | PACK:SCENARIO", **parsing)
