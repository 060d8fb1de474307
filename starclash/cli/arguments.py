"""Every command's arguments.

Parsing gives only those that were typed, and as `command` the function to call. Defaults belong to its options.
"""

import argparse
import math
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any, NoReturn

from ..plugins.limits import TIME_LIMIT
from ..storage.settings import THEMES
from ..text import printable

OPPONENT = "a name, FILE.py or FILE.py:NAME, each with any :KEY=VALUE,...; or exec:COMMAND"


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings, argument_default=argparse.SUPPRESS)

    def error(self, message: str) -> NoReturn:
        self.exit(2, printable(f"{self.prog}: {message} (see {self.prog} --help)\n"))


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> NoReturn:
        from importlib.metadata import version  # slow to import

        print(f"starclash {version('starclash')}")
        parser.exit()


def parser() -> argparse.ArgumentParser:
    """The shared flags may stand before the command as well as after it."""
    main = _Parser(prog="starclash", description="STARCLASH II. With no command: the title, and then the menu.")
    main.set_defaults(command="menu:run")
    main.add_argument("--version", action=_Version, nargs=0, help="print the release's number")
    for flags in (_setup, _players, _screen, _running):
        flags(main)
    commands = main.add_subparsers(metavar="COMMAND")

    def command(name: str, text: str, *flags: Callable[[argparse.ArgumentParser], None]) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=text, description=text)
        sub.set_defaults(command=f"{name}:run")
        for add in flags:
            add(sub)
        return sub

    play = command("play", "go straight into a game", _setup, _players, _side, _screen, _running)
    _cycle(play, "play on from this cycle of a finished game")
    play.add_argument("game", nargs="?", metavar="FILE | PACK:SCENARIO")

    show = command("show", "print a position with its map and trips, and verify a scenario's result")
    show.add_argument("game", metavar="FILE | PACK:SCENARIO")
    show.add_argument("--json", action="store_true")
    _cycle(show, "as it stood in this cycle")

    replay = command("replay", "watch a saved or arena game", _side, _screen)
    replay.add_argument("game", metavar="FILE")
    _cycle(replay, "begin at this cycle")

    review = command("review", "see what each cycle's orders cost in a finished game", _side, _screen)
    review.add_argument("game", nargs="?", metavar="FILE", help="default: the game that you finished last")
    review.add_argument("--json", action="store_true")

    daily = command("daily", "play the day's sector, which is the same for everyone", _screen, _running)
    daily.add_argument("--date", type=_date, metavar="YYYY-MM-DD", help="another day's")
    command("record", "your results and rating", _screen).add_argument("--json", action="store_true")
    _opponents(command("opponents", "list, start or check opponents"))
    _arena(command("arena", "play opponents against each other, and rate them", _setup, _games, _running, _screen))
    _tune(command("tune", "search for the best values of an opponent's options", _setup, _games, _running))
    _train(command("train", "train an opponent of your own, or go on training it"))
    _scenarios(command("scenarios", "list, start, install, remove or check scenario packs"))

    edit = command("edit", "make scenarios and packs on the map", _screen, _running)
    edit.add_argument("target", nargs="?", metavar="FILE | FOLDER | PACK:SCENARIO")
    _cycle(edit, "start from this cycle of a finished game")

    convert = command("convert", "between .clash, .toml, .clashpack and folders; and from a 1983 .gam")
    convert.add_argument("source", metavar="IN")
    convert.add_argument("target", metavar="OUT")
    convert.add_argument("--position", action="store_true", help="drop the history, so that the position can be edited")
    _cycle(convert, "the game as it stood in this cycle")
    _force(convert)

    host = command("host", "invite a player at another computer", _setup, _names, _side, _screen, _deputy)
    host.add_argument("game", nargs="?", metavar="FILE | PACK:SCENARIO")
    host.add_argument("--resume", action="store_true", help="the game hosted last, with the same invitation")
    host.add_argument(
        "--listen", metavar="ADDRESS", help="this computer's address on the network (default: loopback only)"
    )
    host.add_argument("--port", type=_within(0, 65535), metavar="N", help="default 41983; 0 takes any free one")
    join = command("join", "accept an invitation", _screen, _deputy)
    join.add_argument("invitation", metavar="INVITATION", nargs="+")
    return main


def _action(actions: "argparse._SubParsersAction[Any]", command: str, text: str) -> argparse.ArgumentParser:
    """One of a command's actions, whose function has its name."""
    action: argparse.ArgumentParser = actions.add_parser(command.partition(":")[2], help=text)
    action.set_defaults(command=command)
    return action


def _setup(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("set-up")
    group.add_argument("--systems", type=int, metavar="N", help="2 to 20 (default 12)")
    group.add_argument("--depth", type=int, metavar="N", help="1 to 58 levels (default 58)")
    group.add_argument("--seed", type=int, metavar="N", help="repeats a game exactly")
    group.add_argument("--extra", type=int, nargs=2, metavar=("A", "B"), help="extra systems for each side")
    group.add_argument("--fair", action=argparse.BooleanOptionalAction, help="a mirrored sector (the arena's default)")


def _names(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("sides")
    group.add_argument("--names", nargs=2, metavar=("A", "B"), help="default Argol and Savvis")


def _side(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--side", help="0, 1 or its name: yours, where the file does not settle that")


def _cycle(parser: argparse.ArgumentParser, text: str) -> None:
    parser.add_argument("--cycle", type=int, metavar="N", help=text)


def _players(parser: argparse.ArgumentParser) -> None:
    _names(parser)
    group = parser.add_argument_group("players")
    group.add_argument("--opponent", help=OPPONENT)
    group.add_argument("--hotseat", action="store_true", help="two people at this keyboard")


def _deputy(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("players")
    group.add_argument("--opponent", help=f"plays in your place: {OPPONENT}")
    _running(parser)


def _screen(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("screen")
    group.add_argument("--ascii", action="store_true", help="send only ASCII")
    group.add_argument("--classic", action="store_true", help="no aids: the game as it was in 1983")
    group.add_argument("--theme", choices=THEMES)
    group.add_argument("--plain", action="store_true", help="scrolling lines and typed commands")


def _running(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("running opponents")
    group.add_argument(
        "--trust", action="store_true", help="in this process, with no time limit: for speed and debuggers"
    )
    group.add_argument(
        "--time-limit", type=_some("seconds"), metavar="S", help=f"seconds for a cycle (default {TIME_LIMIT:g})"
    )


def _force(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--force", action="store_true", help="replace what is there without asking")


def _opponents(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION")
    _action(actions, "opponents:new", "write a short working opponent to edit").add_argument("name", metavar="NAME")
    check = _action(actions, "opponents:check", "play an opponent through ordinary and awkward positions")
    check.add_argument("checked", metavar="OPPONENT", help=OPPONENT)
    check.add_argument("--from", dest="start", type=Path, metavar="FILE", help="only the game in this file")
    _cycle(check, "only this decision of that game, with the view and the memory that it had then")
    check.add_argument("--side", help="0, 1 or its name, where the file does not settle that")
    _running(check)


def _games(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("games")
    group.add_argument("--sectors", metavar="PACK", help="play this pack's starts, and no new sectors")
    group.add_argument("--max-cycles", type=_within(1, 10**5), metavar="N", help="then a game is a draw (default 300)")
    group.add_argument("--adjudicate", action="store_true", help="end a game once it is as good as decided")
    group.add_argument("--jobs", type=_within(1, 256), metavar="N", help="processes (default: one for each core)")
    group.add_argument("--scheduler", metavar="ADDRESS", help="play on the Dask cluster there")
    group.add_argument("--send", action="append", metavar="PATH", help="let this file or folder go to the cluster too")


def _arena(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("entrants", nargs="+", metavar="OPPONENT", help=OPPONENT)
    parser.add_argument("--games", type=_within(1, 10**8), metavar="N", help="for each pairing (default 100)")
    parser.add_argument("--gauntlet", action="store_true", help="only the first against each of the rest")
    parser.add_argument("--sprt", action="store_true", help="stop as soon as it is known which of two is better")
    parser.add_argument(
        "--bounds", type=float, nargs=2, metavar=("LOW", "HIGH"), help="an SPRT between two leads of the first, in Elo"
    )
    parser.add_argument("--out", type=Path, metavar="DIR", help="keep a league there, and play only what it lacks")
    parser.add_argument(
        "--afresh", action="append", metavar="NAME", help="play this member's games in the league again"
    )
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--watch", action="store_true", help="show one game between two opponents, live")


def _tune(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("tuned", metavar="OPPONENT", help="a Python one, with any options that stay fixed")
    parser.add_argument("ranges", nargs="+", metavar="KEY=LOW:HIGH", help="an attribute, and the values to search")
    parser.add_argument("--against", nargs="+", action="extend", required=True, metavar="OPPONENT")
    parser.add_argument("--trials", type=_within(1, 10**4), metavar="N", help="in all (default 30)")
    parser.add_argument("--games", type=_within(1, 10**4), metavar="N", help="of a trial, for each rival (default 48)")
    parser.add_argument("--json", action="store_true")


def _train(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME")
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--minutes", type=_some("minutes"), metavar="N", help="for this run (default 5)")
    length.add_argument("--rounds", type=_within(1, 10**8), metavar="N", help="in all: a length that can be repeated")
    parser.add_argument("--seed", type=int, metavar="N", help="for a new opponent")
    parser.add_argument(
        "--against", metavar="OPPONENT", help="start as a copy of this trained one, and learn to beat it"
    )


def _scenarios(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION")
    new = _action(actions, "scenarios:new", "write a commented pack to start from")
    new.add_argument("folder", metavar="NAME", type=Path)
    add = _action(actions, "scenarios:add", "install a pack, a pack's folder or one scenario")
    add.add_argument("file", metavar="FILE")
    _force(add)
    remove = _action(actions, "scenarios:remove", "remove an installed pack, and keep its records")
    remove.add_argument("pack", metavar="PACK")
    remove.add_argument("--force", action="store_true", help="without asking")
    check = _action(actions, "assessing:check", "validate, and say how hard each scenario is")
    check.add_argument("file", metavar="FILE")
    solve = _action(actions, "assessing:solve", "find a winning line, and write it in as the solution and par")
    solve.add_argument("file", metavar="FILE.toml")
    solve.add_argument("--tries", type=_within(1, 10**5), metavar="N", help="default 40, and more while none wins")


def _within(low: int, high: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(f"must be from {low} to {high}, not {text}")
        return int(text)

    return number


def _date(text: str) -> date:
    with suppress(ValueError):
        return date.fromisoformat(text.strip())
    raise argparse.ArgumentTypeError(f"must be a date such as 2027-01-31, not {text}")


def _some(unit: str) -> Callable[[str], float]:
    def amount(text: str) -> float:
        with suppress(ValueError):
            if 0 < float(text) < math.inf:
                return float(text)
        raise argparse.ArgumentTypeError(f"must be a number of {unit} above 0, not {text}")

    return amount
