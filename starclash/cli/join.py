"""`starclash join`: accepting an invitation."""

from ..flags import argument
from ..match.choices import Choices
from ..net.invitation import Invitation
from .front_ends import play_game
from .game_from_flags import deputy_for
from .launcher import GameLauncher
from .shared_flags import DeputyFlag, ScreenFlags


class JoinFlags(ScreenFlags, DeputyFlag):
    invitation: list[str] = argument("INVITATION", nargs="+")


def run(flags: JoinFlags) -> int:
    invitation = Invitation.parse(" ".join(flags.invitation))
    deputy = deputy_for(flags.opponent, flags.runner)
    launcher = GameLauncher(flags.runner, Choices())
    return play_game(flags, launcher, lambda: launcher.join(str(invitation)), deputy)
