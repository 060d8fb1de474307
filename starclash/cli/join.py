"""`starclash join`: accepting an invitation."""

from ..flags import argument
from ..match.choices import Choices
from ..net.invitation import Invitation
from .front_ends import play_game
from .launcher import GameLauncher
from .opening import deputy_for
from .options import DeputyOption, ScreenOptions


class JoinOptions(ScreenOptions, DeputyOption):
    invitation: list[str] = argument("INVITATION", nargs="+")


def run(options: JoinOptions) -> int:
    invitation = Invitation.parse(" ".join(options.invitation))
    deputy = deputy_for(options.opponent, options.runner)
    launcher = GameLauncher(options.runner, Choices())
    return play_game(options, launcher, lambda: launcher.join(str(invitation)), deputy)
