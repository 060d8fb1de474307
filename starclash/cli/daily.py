"""`starclash daily`: the day's sector."""

import argparse
import datetime

from ..coach.career.service_record import ServiceRecord
from ..flags import RunningFlags, flag
from ..match.choices import Choices
from ..phrasing.career import to_share
from .front_ends import play_game
from .launcher import GameLauncher
from .output import say
from .shared_flags import ScreenFlags


def _date(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text.strip())
    except ValueError:
        raise argparse.ArgumentTypeError(f"must be a date such as 2027-01-31, not {text}") from None


class DailyFlags(ScreenFlags, RunningFlags):
    date: datetime.date | None = flag("YYYY-MM-DD", "another day's", type=_date)


def run(flags: DailyFlags) -> int:
    day = flags.date or datetime.date.today()
    launcher = GameLauncher(flags.runner, Choices())
    earlier = to_share(ServiceRecord(), day)
    notes = []
    if earlier:
        notes.append("\n".join([*earlier, "", "That first attempt is the one that counts. This one is practice."]))
    status = play_game(flags, launcher, lambda: launcher.daily(day), notes=notes)
    if not flags.plain and (shared := to_share(ServiceRecord(), day)):  # where it can be copied from
        say("\n".join(shared))
    return status
