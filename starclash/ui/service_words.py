"""The service record and the daily sector in sentences, for both front ends."""

import time
from datetime import date

from ..coach import daily
from ..coach.entering import enter
from ..coach.service_record import ServiceRecord, Tally, is_ratable
from ..engine.errors import StarclashError
from ..match.replay import Replay
from ..shell import command
from ..storage.service import Company, ServedGame
from ..text import plural, sentence


def close_the_books(replay: Replay) -> list[str]:
    """Enters a game that has just ended, and returns what there is to say of that. The first line is the gist."""
    try:
        game = enter(replay.whole, time.time())
        if not game or not (game.daily or is_ratable(game)):
            return []
        record = ServiceRecord()
        rated = [f"Your rating is now {each.rating}." for each in record.rated[-1:] if each.game == game]
        return [*(rated or [""]), *(to_share(record, game.daily) if game.daily else [])]
    except StarclashError as error:
        return [sentence(f"the service record was not kept: {error}")]


def to_share(record: ServiceRecord, day: date) -> list[str]:
    served, path = record.daily_result(day), daily.result_path(day)
    if not served:
        return []
    return [*daily.to_share(served, record.streak), "", f"Anyone can check it with: {command('show', path)}"]


def of_the_rating(record: ServiceRecord) -> str:
    if not record.rating:
        return "No rating yet. It comes of unaided games against the built-in opponents, on fair sectors."
    return f"Your rating is {record.rating}, from {plural(len(record.rated), 'rated game')}."


def of_the_next_game(record: ServiceRecord) -> str:
    opponent, (ours, theirs), score = record.suggestion
    handicap = ", with an extra system" if ours else ", giving it an extra system" if theirs else ""
    return f"For an even game, play {opponent}{handicap}. You should win about {score:.0%}."


def command_for_the_next_game(record: ServiceRecord) -> str:
    opponent, extra, _ = record.suggestion
    return command("play", "--opponent", opponent, "--fair", *(("--extra", *extra) if any(extra) else ()))


def of_a_tally(tally: Tally) -> str:
    return f"won {tally.won}, lost {tally.lost}" + (f", drew {tally.drawn}" if tally.drawn else "")


def of_a_game(game: ServedGame) -> str:
    if game.company is Company.KEYBOARD:
        return f"Two at the keyboard, {plural(game.cycles, 'cycle')}"
    aids = f" ({', '.join(game.aids)})" if game.aids else ""
    return f"{game.result.capitalize()} against {game.opponent} in {plural(game.cycles, 'cycle')}, {_start(game)}{aids}"


def _start(game: ServedGame) -> str:
    ours, theirs = game.holdings
    if game.daily or game.scenario:
        return "daily" if game.daily else game.title or "a scenario"
    if ours != theirs:
        return f"{plural(ours, 'system')} to {theirs}"
    return f"{'fair' if game.fair else 'random'} {game.systems}"
