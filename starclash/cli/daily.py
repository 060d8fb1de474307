"""`starclash daily`: the day's sector, its problem, and a calendar of results."""

import argparse
import datetime
import sys

from ..coach.career import days
from ..coach.career.daily import problem_noter
from ..coach.career.par import par_of
from ..coach.career.service_record import ServiceRecord
from ..engine.errors import StarclashError
from ..flags import RunningFlags, flag, switch
from ..match.choices import Choices
from ..phrasing import daily, months
from ..phrasing.ink import plain_text
from ..ui.plain.plain_daily import solve_daily_problem
from ..ui.term.clipboard import COPIED, to_clipboard
from .front_ends import play_game, teletype_for
from .launcher import GameLauncher
from .output import warn
from .shared_flags import ScreenFlags


def _date(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text.strip())
    except ValueError:
        raise argparse.ArgumentTypeError(f"must be a date such as 2027-01-31, not {text}") from None


class DailyFlags(ScreenFlags, RunningFlags):
    date: datetime.date | None = flag("YYYY-MM-DD", "another day's", type=_date)
    problem: bool = switch("the day's problem, which takes two minutes")
    calendar: bool = switch("print your results in that month")
    copy: bool = switch("print your result, and put it on the terminal's clipboard")


def run(flags: DailyFlags) -> int:
    day = flags.date or datetime.date.today()
    if [flags.problem, flags.calendar, flags.copy].count(True) > 1:
        raise StarclashError("give only one of --problem, --calendar and --copy")
    if flags.problem:
        return _solve(flags, day)
    if flags.calendar:
        _print(flags, _calendar(day, in_sentences=flags.plain))
    elif flags.copy:
        _copy(flags, day)
    else:
        return _play(flags, day)
    return 0


def _play(flags: DailyFlags, day: datetime.date) -> int:
    launcher = GameLauncher(flags.runner, Choices())
    notes = []
    if earlier := _result_with_proof(day):
        notes.append("\n".join([*earlier, "", "That first attempt is the one that counts. This one is practice."]))
    status = play_game(flags, launcher, lambda: launcher.daily(day), notes=notes)
    _print(flags, _proof(day) if flags.plain else _result_with_proof(day))  # the plain mode has told the result
    return status


def _solve(flags: DailyFlags, day: datetime.date) -> int:
    if flags.plain:
        with teletype_for(flags) as teletype:
            solve_daily_problem(teletype, day)
        return 0
    from ..coach.review.daily_problem import problem_of
    from ..ui.game.problem_screen import ProblemScreen
    from ..ui.term.terminal import check_usable
    from .full_screen import full_screen

    check_usable()
    _print(flags, [daily.SETTING])
    screen = ProblemScreen([problem_of(day)], problem_noter(day))
    status = full_screen(flags, lambda console: screen)
    _print(flags, [daily.of_the_days_problem(day)])
    return status


def _copy(flags: DailyFlags, day: datetime.date) -> None:
    if not (lines := _result(day)):
        raise StarclashError(f"you have not finished the daily sector of {day}, so there is no result to copy")
    _print(flags, lines)
    if sys.stdout.isatty():
        print(to_clipboard("\n".join(lines)), end="", flush=True)
        warn(COPIED)


def _calendar(day: datetime.date, in_sentences: bool) -> list[str]:
    record = ServiceRecord()
    played = days.played_in(months.days_of(day), record)
    heading = f"{day:%B %Y}. {daily.of_the_streak(record.streak)}."
    if in_sentences:
        return [heading, *months.month_in_sentences(played)]
    grid = months.calendar_lines(day, datetime.date.today(), played)
    return [heading, *(plain_text(line).rstrip() for line in grid), f" {months.KEY}"]


def _result(day: datetime.date) -> list[str]:
    record = ServiceRecord()
    if record.daily_result(day):
        par_of(day)  # a day that was played before there were pars gets its own now
    return daily.shared_on(day, record)


def _proof(day: datetime.date) -> list[str]:
    path = days.proof_of(day, ServiceRecord())
    return ["", daily.of_the_proof(path)] if path else []


def _result_with_proof(day: datetime.date) -> list[str]:
    return [*_result(day), *_proof(day)]


def _print(flags: DailyFlags, lines: list[str]) -> None:
    with teletype_for(flags) as teletype:
        teletype.say(*lines)
