"""`starclash host` and `join`: inviting a player at another computer, and accepting an invitation."""

from dataclasses import replace
from functools import partial

from ..engine.errors import StarclashError
from ..flags import argument, count, flag, switch
from ..match.choices import Choices
from ..match.sides import claimed
from ..net.invitation import Invitation
from ..storage.saves import last_hosted
from .front_ends import play_game
from .game_from_flags import choices_for, deputy_for, game_to_play, side_given
from .launcher import GameLauncher
from .shared_flags import DeputyFlag, GameFlags, ScreenFlags, SideFlag, game_argument


class HostFlags(DeputyFlag, SideFlag, GameFlags):
    game: str | None = game_argument(nargs="?")
    resume: bool = switch("the game hosted last, with the same invitation")
    listen: str | None = flag("ADDRESS", "this computer's address on the network (default: loopback only)")
    port: int | None = count("default 41983; 0 takes any free one", 65535, least=0)

    def idle(self) -> set[str]:
        return super().idle() | ({"hotseat", "resume"} if self.game else {"hotseat"})


def host(flags: HostFlags) -> int:
    choices = choices_for(replace(flags, opponent=None, hotseat=False))
    launcher = GameLauncher(flags.runner, choices, flags.listen, flags.port)
    deputy = deputy_for(flags.opponent, flags.runner)
    notes: list[str] = []
    snapshot, resumed = game_to_play(_game_meant(flags), flags, choices, notes.append)
    start = partial(launcher.invite, claimed(snapshot, side_given(snapshot, flags.side)), resumed)
    return play_game(flags, launcher, start, deputy, notes)


def _game_meant(flags: HostFlags) -> str | None:
    if flags.game or not flags.resume:
        return flags.game
    if not (last := last_hosted()):
        raise StarclashError("no game has been hosted yet, so there is none to resume")
    return str(last.path)


class JoinFlags(ScreenFlags, DeputyFlag):
    invitation: list[str] = argument("INVITATION", nargs="+")


def join(flags: JoinFlags) -> int:
    invitation = Invitation.parse(" ".join(flags.invitation))
    deputy = deputy_for(flags.opponent, flags.runner)
    launcher = GameLauncher(flags.runner, Choices())
    return play_game(flags, launcher, lambda: launcher.join(str(invitation)), deputy)
