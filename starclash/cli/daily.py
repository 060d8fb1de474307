"""`starclash daily`: the day's sector."""

import datetime

from ..coach.career.service_record import ServiceRecord
from ..match.choices import Choices
from ..ui.service_words import to_share
from .front_ends import play_game
from .launcher import GameLauncher
from .options import RunningOptions, ScreenOptions
from .output import say


class DailyOptions(ScreenOptions, RunningOptions):
    date: datetime.date | None = None


def run(options: DailyOptions) -> int:
    day = options.date or datetime.date.today()
    launcher = GameLauncher(options.runner, Choices())
    earlier = to_share(ServiceRecord(), day)
    notes = []
    if earlier:
        notes.append("\n".join([*earlier, "", "That first attempt is the one that counts. This one is practice."]))
    status = play_game(options, launcher, lambda: launcher.daily(day), notes=notes)
    if not options.plain and (shared := to_share(ServiceRecord(), day)):  # where it can be copied from
        say("\n".join(shared))
    return status
