"""Starting the plain mode for a command."""

import io
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..engine.errors import StarclashError
from ..match.choices import Choices
from ..match.sitting import Sitting
from ..plugins.discovery import by_name
from ..plugins.sources import Entry
from ..storage import saves
from ..storage.files import read_snapshot
from ..storage.settings import load_settings
from ..storage.snapshot import Snapshot
from ..ui import plain
from ..ui.saved_games import summary
from ..ui.setup import questions_for
from ..ui.wording import sentence
from . import opening
from .output import warn


@contextmanager
def plain_session(args: Namespace) -> Iterator[plain.PlainSession]:
    settings, notice = load_settings()
    if notice:
        warn(notice)
    if args.ascii and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="ascii", errors="replace")
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):  # leaving by an exception lets the game be saved
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
    with suppress(plain.Quit):
        yield plain.PlainSession(opening.seating(args), aids=not (args.classic or settings.classic))


def play(args: Namespace, snapshot: Snapshot, resumed: Path | None, opponent: Entry | None) -> None:
    if any(seat.remote for seat in snapshot.seats) and not snapshot.game.outcome:
        raise StarclashError("this game has a guest: go on with it by starclash host --resume --plain")
    with plain_session(args) as session, Sitting(snapshot, resumed) as sitting:
        sitting.match.subscribe(session.wake)
        for side, name in sitting.match.vacancies():
            try:
                entry = opponent or by_name(name)
            except StarclashError:
                entry = plain.choose_opponent(f"This game's opponent, {name}, is missing. Who shall take its place?")
            sitting.match.seat(side, opening.seating(args).player(entry))
        sitting.match.begin()
        session.run(sitting.match, trouble=sitting.trouble)
    plain.say(*filter(None, [sitting.farewell()]))


def menu(args: Namespace, chosen: Choices) -> None:
    with suppress(plain.Quit):
        plain.say("STARCLASH II, an independent remake of Stephen Walton's game of 1983.")
        latest = saves.to_continue()
        if latest and plain.ask(f"Continue {summary(latest)}? (y/n)").lower() in ("", "y", "yes"):
            return play(args, read_snapshot(latest.path), latest.path, chosen.opponent)
        step = 0
        while step < len(questions := questions_for(chosen, hosting=False)):
            question = questions[step]
            try:
                if question.accept:
                    question.accept(
                        plain.ask(f"{question.text} {question.advice} [{question.answer}]") or question.answer
                    )
                elif not chosen.opponent:
                    chosen.opponent = plain.choose_opponent(question.text)
                step += 1
            except StarclashError as error:
                plain.say(sentence(str(error)))
        play(args, chosen.snapshot(), None, chosen.opponent)
    return None
