"""What can follow `ssh HOST` at a club. This is the list: the `starclash` command's own are not within reach."""

import shlex
from contextlib import suppress

from ..club import limits
from ..club.visitor.entry import Arrival
from ..club.visitor.link import Link
from ..engine.errors import StarclashError
from ..play.dispatch import keeping_to
from ..text import sentence
from ..ui.club import sentences
from ..ui.club.permits import ACTIONS
from ..ui.club.plain_door import enrol_plainly
from ..ui.club.visitor import Visitor
from ..ui.plain.teletype import EndOfInput
from .arguments import Command, Parser
from .club_screens import on_the_screen
from .main import run_command
from .output import warn
from .shared_flags import ScreenFlags

COMMANDS = {
    "enrol": Command("club_commands:enrol", "make this key a member's, with a code and a name"),
    "enroll": Command("club_commands:enrol", "the same"),
    "games": Command("club_commands:games", "your games and challenges"),
    "challenge": Command("club_commands:challenge", "challenge a member, a built-in opponent or anyone"),
    "accept": Command("club_commands:accept", "accept a challenge"),
    "decline": Command("club_commands:decline", "decline a challenge, or withdraw your own"),
    "play": Command("club_screens:play", "go into a game"),
    "next": Command("club_screens:play_next", "go into the next game that awaits you"),
    "say": Command("club_commands:say_to", "leave the other player a message"),
    "draw": Command("club_commands:draw", "offer a draw, or take the one that is offered"),
    "claim": Command("club_commands:claim", "take the win, if the other side is out of time"),
    "resign": Command("club_commands:resign", "give up a game"),
    "rematch": Command("club_commands:rematch", "play a finished game's opponent again, with the sides changed"),
    "daily": Command("club_screens:daily", "play the club's daily sector, or the daily problem"),
    "results": Command("club_commands:results", "the table of the daily sector"),
    "ladder": Command("club_commands:ladder", "the members' ratings"),
    "record": Command("club_screens:record", "your rating, and the commonest themes of your reviews"),
    "finished": Command("club_commands:finished", "everyone's finished games"),
    "replay": Command("club_screens:replay", "watch a finished game"),
    "review": Command("club_screens:review", "see what each cycle's orders cost in a finished game"),
    "download": Command("club_commands:download", "a finished game's .clash, on stdout"),
    "scenarios": Command("club_commands:scenarios", "those that a challenge can name"),
    "keys": Command("club_commands:keys", "your keys and your bots"),
    "add-key": Command("club_commands:add_key", "a code that makes another key yours"),
    "remove-key": Command("club_commands:remove_key", "remove a key of yours, by its fingerprint"),
    "add-bot": Command("club_commands:add_bot", "a code with which a bot of yours can dial in"),
    "seat": Command("club_commands:seat", "what starclash club seat runs"),
}
_CLUB = Command("club_visit:lobby", "A starclash club. With no command: its first screen.", COMMANDS)


def main(arrival: Arrival, link: Link) -> int:
    """The whole of a visit, in the visitor's own process."""
    try:
        with keeping_to(ACTIONS):
            return obey(arrival.command, Visitor(link, has_a_screen=arrival.terminal not in (None, "dumb")))
    except EndOfInput:
        return 0
    except StarclashError as error:
        warn(sentence(str(error)))
        return 1


def obey(line: str, visitor: Visitor) -> int:
    given = Parser(_CLUB, prog="club").parse_args(words_in(line))
    return run_command(vars(given), visitor) or 0


def words_in(line: str) -> list[str]:
    """As a shell would part them, but no shell sees them. A message is taken as it was typed."""
    if len(line) > limits.LINE:
        raise StarclashError(f"that command is over the limit of {limits.LINE:,} characters")
    match line.split(maxsplit=2):
        case ["help"] | ["?"]:
            return ["--help"]
        case ["help", command]:
            return [command, "--help"]
        case ["say", game, text]:
            return ["say", "--", game, _unquoted(text)]
    try:
        return shlex.split(line)
    except ValueError:
        raise StarclashError("a quotation in that command is never closed") from None


def _unquoted(text: str) -> str:
    """A script quotes its message whole. In a person's, a quotation mark is only an apostrophe."""
    with suppress(ValueError):
        if text.startswith(("'", '"')) and len(words := shlex.split(text)) == 1:
            return words[0]
    return text


def lobby(flags: ScreenFlags, visitor: Visitor) -> int:
    visitor.heed(flags.plain, flags.ascii, flags.preferences)
    return on_the_screen(visitor) if visitor.has_a_screen else _plain_lobby(visitor)


def _plain_lobby(visitor: Visitor) -> int:
    """It takes the same commands as ssh does, one on each line."""
    teletype = visitor.teletype
    if not visitor.identity:
        enrol_plainly(visitor)
    teletype.say(*sentences.of_the_lobby(visitor.overview()), "Type next for the next game that awaits you, or help.")
    while (line := teletype.ask("Club>")).lower() not in ("quit", "exit"):
        try:
            _obey_in_the_lobby(line, visitor)
        except StarclashError as error:
            teletype.say(sentence(str(error)))
    return 0


def _obey_in_the_lobby(line: str, visitor: Visitor) -> None:
    word = next(iter(line.split()), None)
    if word is None:
        visitor.teletype.say(*sentences.of_the_lobby(visitor.overview()))
    elif word not in (*COMMANDS, "help", "?"):
        raise StarclashError(f"{word[:30]!r} is not a command: type help")
    else:
        with suppress(SystemExit):  # with which argparse ends its help and its complaints
            obey(line, visitor)
