"""The club's commands that say their piece and end. They run in a visitor's process."""

import datetime
import json
import sys
from argparse import ArgumentTypeError
from typing import Any

from ..club import requests
from ..club.clock import DEFAULT_CLOCK, Clock
from ..club.replies import Challenged, ChallengeRow, GameRow, Kind
from ..club.terms import Terms, shipped_packs, shipped_scenario
from ..club.visitor.bots_desk import attend_bot
from ..engine.errors import StarclashError
from ..flags import Flags, SectorFlags, argument, count, flag, switch
from ..ui.club import sentences
from ..ui.club.daily import lines_to_share
from ..ui.club.visitor import Visitor
from .output import say
from .shared_flags import JsonFlag

_OF_A_SECTOR = ("systems", "depth", "extra", "fair")


def game_id(text: str) -> int:
    digits = text.removeprefix("#").rstrip(":.")
    if not digits.isdecimal() or len(digits) > 9:
        raise ArgumentTypeError(f"a game is named by its number, not {text[:30]!r}")
    return int(digits)


class IdArgument(Flags):
    game: int = argument("ID", "a game's number", type=game_id)


class IdAndJson(IdArgument, JsonFlag):
    pass


# Members


class EnrolFlags(Flags):
    code: str = argument("CODE")
    name: str | None = argument("NAME", "not needed with a code for a second key", nargs="?")


def enrol(flags: EnrolFlags, visitor: Visitor) -> None:
    if not flags.name and not visitor.identity and visitor.link.ask(requests.TryCode(flags.code)):
        raise StarclashError("give your name too: enrol CODE NAME")
    visitor.enrol(flags.code, flags.name or "")
    say(sentences.welcome(visitor.name))


def keys(flags: Flags, visitor: Visitor) -> None:
    account = visitor.link.ask(requests.ShowAccount())
    say("\n".join([*map(sentences.of_a_key, account.keys), sentences.of_the_bots(account)]))


def add_key(flags: JsonFlag, visitor: Visitor) -> None:
    code = visitor.link.ask(requests.CodeForAKey())
    _answer(flags, {"code": code}, [code, sentences.how_to_add_a_key(code)])


def add_bot(flags: JsonFlag, visitor: Visitor) -> None:
    code = visitor.link.ask(requests.CodeForABot())
    _answer(flags, {"code": code}, [code, sentences.how_to_seat_a_bot(code)])


class RemoveKeyFlags(Flags):
    fingerprint: str = argument("FINGERPRINT", "as the command keys shows it")


def remove_key(flags: RemoveKeyFlags, visitor: Visitor) -> None:
    visitor.link.ask(requests.RemoveKey(flags.fingerprint))
    say("That key is no longer yours.")


class SeatFlags(Flags):
    name: str = argument("NAME")
    code: str | None = flag("CODE", "the first time")


def seat(flags: SeatFlags, visitor: Visitor) -> None:
    if not visitor.identity:
        if not flags.code:
            raise StarclashError("the club does not know this bot: give --code, from add-bot or from the operator")
        visitor.enrol(flags.code, flags.name, as_a_bot=True)
    if not visitor.identity or visitor.identity.kind is not Kind.BOT:
        raise StarclashError("a bot has a key of its own: at home, run starclash club seat")
    attend_bot(visitor.link, visitor.name)


# Lists


def games(flags: JsonFlag, visitor: Visitor) -> None:
    """The current games, and after them the latest that are finished."""
    overview = visitor.overview()
    current = {row.game for row in overview.games}
    earlier = [row for row in visitor.link.ask(requests.ListFinished(only_mine=True)) if row.game not in current]
    facts = {
        "games": [_facts_of_a_game(row) for row in (*overview.games, *earlier)],
        "challenges": list(map(_facts_of_a_challenge, overview.challenges)),
    }
    lines = [*map(sentences.of_a_game, overview.games), *map(sentences.of_a_challenge, overview.challenges)]
    _answer(flags, facts, [*lines, *map(sentences.of_a_game, earlier)] or [sentences.NO_GAMES])


class FinishedFlags(JsonFlag):
    mine: bool = switch("only your own")
    before: int | None = count("only games with a lower number", requests.LARGEST_ID)


def finished(flags: FinishedFlags, visitor: Visitor) -> None:
    rows = visitor.link.ask(requests.ListFinished(flags.mine, flags.before or requests.LARGEST_ID))
    facts = {"games": [{"player": row.name, **_facts_of_a_game(row)} for row in rows]}
    _answer(flags, facts, list(map(sentences.of_a_game, rows)) or ["There are no such games."])


def ladder(flags: JsonFlag, visitor: Visitor) -> None:
    rows = visitor.link.ask(requests.ShowLadder())
    members = [
        {"name": row.name, "rating": row.rating, "margin": row.margin, "games": row.games, "kind": row.kind}
        for row in rows
        if row.kind is not Kind.BUILT_IN
    ]
    _answer(flags, {"members": members}, list(map(sentences.of_a_standing, rows)))


class DateFlag(Flags):
    date: datetime.date | None = flag("YYYY-MM-DD", "default: today, in UTC", type=datetime.date.fromisoformat)


class ResultsFlags(DateFlag, JsonFlag):
    pass


def results(flags: ResultsFlags, visitor: Visitor) -> None:
    table = visitor.link.ask(requests.ShowDaily(flags.date))
    rows = [
        {"game": row.id, "name": row.name, "outcome": row.game.result, "cycle": row.game.cycle, "aids": row.game.aids}
        for row in table.results
    ]
    par = table.mine.par.cycle if table.mine.par else None
    facts = {"day": str(table.day), "par": par, "results": rows, "playing": table.playing}
    shared = lines_to_share(visitor.link, table)
    _answer(flags, facts, [*sentences.of_the_daily(table), *(["", *shared] if shared else [])])


def scenarios(flags: Flags, visitor: Visitor) -> None:
    visitor.require_member()
    for pack in shipped_packs():
        for entry in pack.entries:
            say(f"{pack.name}:{entry.name}".ljust(28) + entry.title)


def download(flags: IdArgument, visitor: Visitor) -> None:
    data = visitor.link.ask(requests.Download(flags.game))
    if sys.stdout.isatty() or visitor.is_conversing:
        raise StarclashError(f"a game is not text. {sentences.how_to_download(flags.game)}")
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()


# Beginning a game


class ChallengeFlags(SectorFlags, JsonFlag):
    name: str = argument("NAME", "a member, a built-in opponent or anyone")
    seed: int | None = flag("N", "refused: a club's seeds are secret", type=int, group="set-up")
    extra: list[int] | None = flag(("YOURS", "THEIRS"), "extra systems: a handicap", type=int, nargs=2, group="set-up")
    fair: bool | None = flag(None, "a mirrored sector (the default)", action="either", group="set-up")
    scenario: str | None = flag("PACK:SCENARIO", "a shipped one, in place of a new sector", group="set-up")
    swap: bool = switch("take the second side, which in a scenario is the enemy's", group="set-up")
    clock: str = flag("TIME", f"for each cycle, as 12h; or as 10m+30s (default {DEFAULT_CLOCK})", DEFAULT_CLOCK)
    casual: bool = switch("not rated, and with hints and the deputy")

    def idle(self) -> set[str]:
        return set(_OF_A_SECTOR) if self.scenario else set()

    def terms(self) -> Terms:
        if self.seed is not None:
            raise StarclashError("a club takes no --seed: whoever knew it would know every hidden value and roll")
        Clock.parse(self.clock)
        chosen: dict[str, Any] = {name: getattr(self, name) for name in _OF_A_SECTOR if getattr(self, name) is not None}
        if self.scenario:
            pack, entry = shipped_scenario(self.scenario)
            chosen = {"scenario": f"{pack.name}:{entry.name}"}
        return Terms(**chosen, clock=self.clock, casual=self.casual, swapped=self.swap)


def challenge(flags: ChallengeFlags, visitor: Visitor) -> None:
    _tell_of(flags, visitor.link.ask(requests.Challenge(flags.name, flags.terms())))


def accept(flags: IdAndJson, visitor: Visitor) -> None:
    _tell_of(flags, visitor.link.ask(requests.Accept(flags.game)))


def rematch(flags: IdAndJson, visitor: Visitor) -> None:
    _tell_of(flags, visitor.link.ask(requests.Rematch(flags.game)))


def decline(flags: IdArgument, visitor: Visitor) -> None:
    visitor.link.ask(requests.Decline(flags.game))
    say(f"Game {flags.game} will not be played.")


def _tell_of(flags: JsonFlag, made: Challenged) -> None:
    advice = f" To go into it: play {made.game}" if made.has_begun else ""
    facts = {"game": made.game, "opponent": made.opponent, "begun": made.has_begun}
    _answer(flags, facts, [sentences.of_a_new_game(made) + advice])


# In a game


class SayFlags(IdArgument):
    text: str = argument("TEXT")


def say_to(flags: SayFlags, visitor: Visitor) -> None:
    visitor.link.ask(requests.Say(flags.game, flags.text))
    say("Sent.")


def resign(flags: IdArgument, visitor: Visitor) -> None:
    _do(visitor, requests.Resign(flags.game))


def draw(flags: IdArgument, visitor: Visitor) -> None:
    _do(visitor, requests.AgreeDraw(flags.game))


def claim(flags: IdArgument, visitor: Visitor) -> None:
    _do(visitor, requests.ClaimOnTime(flags.game))


def _do(visitor: Visitor, request: requests.AboutAGame[None]) -> None:
    visitor.link.ask(request)
    row = visitor.link.ask(requests.Look(request.game)).row
    say(sentences.of_a_game(row))
    if row.outcome:
        visitor.link.ask(requests.MarkSeen(row.game, row.cycle, message=0, ending=True))


def _answer(flags: JsonFlag, facts: dict[str, Any], lines: list[str]) -> None:
    say(json.dumps(facts, indent=2) if flags.json else "\n".join(lines))


def _facts_of_a_game(row: GameRow) -> dict[str, Any]:
    return {
        "game": row.game,
        "opponent": row.opponent,
        "cycle": row.cycle,
        "your_move": row.your_move,
        "outcome": row.outcome,
        "reason": row.reason,
        "rated": bool(row.stake),
        "seconds_left": None if row.seconds_left is None else round(row.seconds_left),
        "their_seconds_left": None if row.their_seconds_left is None else round(row.their_seconds_left),
        "draw_offered": row.is_offered_a_draw,
        "unread": row.unread,
    }


def _facts_of_a_challenge(row: ChallengeRow) -> dict[str, Any]:
    return {
        "game": row.game,
        "challenger": row.challenger,
        "challenged": row.challenged,
        "terms": row.terms.in_words(row.is_mine),
        "declined": row.is_declined,
    }
