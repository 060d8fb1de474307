"""`starclash join`: accepting an invitation."""

from argparse import Namespace
from contextlib import closing

from ..engine.errors import StarclashError
from ..net.guest import Guest
from ..net.invitation import Invitation
from . import lines, opening
from .screen import on_screen


def run(args: Namespace) -> int | None:
    invitation = Invitation.parse(" ".join(args.invitation))
    chosen = opening.choices(args)
    if not args.plain:
        return on_screen(args, chosen, [], lambda app: app.network.join(app, str(invitation), chosen.opponent))
    with lines.plain_session(args) as session, closing(Guest(invitation, session.wake)) as guest:
        session.wait(lambda: guest.seated or guest.failure)
        if guest.failure:
            raise StarclashError(guest.failure)
        session.run(guest, guest, deputy=chosen.opponent)
    return None
