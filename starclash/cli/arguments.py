"""The list of commands, and a parser made from the flags that each one's function takes."""

import argparse
import pkgutil
from collections.abc import Callable
from dataclasses import fields
from typing import Any, NamedTuple, NoReturn

from ..flags import Flags, name_of
from ..text import printable


class Command(NamedTuple):
    function: str  # MODULE:NAME in this package
    help: str
    actions: "dict[str, Command] | None" = None


_GROUPS = ("set-up", "players", "games", "screen", "running opponents")  # in the order of the help
_OPPONENTS = {
    "new": Command("opponents:new", "write a short working opponent to edit"),
    "check": Command("opponents:check", "play an opponent through ordinary and awkward positions"),
    "serve": Command("serve:run", "speak the protocol for a Python opponent, so that exec: can seat it"),
}
_SCENARIOS = {
    "new": Command("scenarios:new", "write a commented pack to start from"),
    "add": Command("scenarios:add", "install a pack, a pack's folder or one scenario"),
    "remove": Command("scenarios:remove", "remove an installed pack, or take a file off My scenarios"),
    "check": Command("scenario_checks:check", "validate, and say how hard each scenario is"),
    "solve": Command("scenario_checks:solve", "find a winning line, and write it in as the solution and par"),
}
_CLUB = {
    "serve": Command("club:serve", "open the club, which members reach with ssh"),
    "invite": Command("club:invite", "print a code that admits one member"),
    "members": Command("club:members", "list the members"),
    "remove": Command("club:remove", "remove a member and their bots, who forfeit their open games"),
    "backup": Command("club:backup", "copy the whole club to one file, even while it is open"),
    "restore": Command("club:restore", "put a backup in the club's place"),
    "seat": Command("club:seat", "at a member's home: let a bot of theirs play in a club"),
}
_COMMANDS = {
    "play": Command("play:run", "go straight into a game"),
    "show": Command("show:run", "print a position with its map and trips, and verify a scenario's result"),
    "replay": Command("replay:run", "watch a saved or arena game"),
    "review": Command("review:run", "see what each cycle's orders cost in a finished game"),
    "daily": Command("daily:run", "play the day's sector or problem, which are the same for everyone"),
    "record": Command("record:run", "your results and rating"),
    "opponents": Command("opponents:run", "list, start, check or serve opponents", _OPPONENTS),
    "arena": Command("arena:run", "play opponents against each other, and rate them"),
    "tune": Command("tune:run", "search for the best values of an opponent's options"),
    "train": Command("train:run", "train an opponent of your own, or go on training it"),
    "scenarios": Command("scenarios:run", "list, start, install, remove or check scenario packs", _SCENARIOS),
    "edit": Command("edit:run", "make scenarios and packs on the map"),
    "convert": Command("convert:run", "between .clash, .toml, .clashpack and folders; from .gam; to .html"),
    "host": Command("network:host", "invite a player at another computer"),
    "join": Command("network:join", "accept an invitation"),
    "club": Command("club:run", "run a club, where friends ssh in and play; or seat a bot in one", _CLUB),
}
_MENU = Command("menu:run", "STARCLASH II. With no command: the title, and then the menu.", _COMMANDS)


class Parser(argparse.ArgumentParser):
    """Gives only the flags that were typed, and as `function` the one to call.

    It imports its command only when it is used, which keeps every start-up short.
    """

    def __init__(self, command: Command, **settings: Any) -> None:
        super().__init__(**settings, description=command.help, argument_default=argparse.SUPPRESS)
        self._command = command
        self.register("action", "either", argparse.BooleanOptionalAction)

    def parse_known_args(self, *words: Any, **settings: Any) -> Any:
        if not self.get_default("function"):
            self._learn_the_command()
        return super().parse_known_args(*words, **settings)

    def error(self, message: str) -> NoReturn:
        self.exit(2, printable(f"{self.prog}: {message} (see {self.prog} --help)\n"))

    def _learn_the_command(self) -> None:
        function = pkgutil.resolve_name(f"{__package__}.{self._command.function}")
        self.set_defaults(function=function, parser=self)
        self._add_flags(flags_of(function))
        if actions := self._command.actions:
            chooser = self.add_subparsers(metavar="COMMAND" if " " not in self.prog else "ACTION")
            for name, action in actions.items():
                chooser.add_parser(name, help=action.help, command=action)

    def _add_flags(self, flags: type[Flags]) -> None:
        groups: dict[str | None, Any] = {None: self, **{title: self.add_argument_group(title) for title in _GROUPS}}
        for declared in fields(flags):
            ours = ("name", "group", "check")
            parsing = {key: value for key, value in declared.metadata.items() if key not in ours and value is not None}
            if name := name_of(declared):
                groups[declared.metadata.get("group")].add_argument(name, dest=declared.name, **parsing)
            else:
                self.add_argument(declared.name, **parsing)


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> NoReturn:
        from importlib.metadata import version  # slow to import

        print(f"starclash {version('starclash')}")
        parser.exit()


def parser() -> Parser:
    """The menu's flags may also stand before a command."""
    main = Parser(_MENU, prog="starclash")
    main.add_argument("--version", action=_Version, nargs=0, help="print the release's number")
    return main


def flags_of(function: Callable[..., object]) -> type[Flags]:
    kind: type[Flags] = function.__annotations__["flags"]
    return kind
