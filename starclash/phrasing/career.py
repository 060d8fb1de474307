"""The service record and the daily sector in sentences, for both front ends."""

from datetime import date

from ..coach.career import daily
from ..coach.career.service_record import RatedGame, ServiceRecord, Tally
from ..match.access import Credit
from ..shell import command
from ..storage.service import Company, ServedGame
from ..text import plural


def closing_words(credit: Credit) -> list[str]:
    """What there is to say of a game that has just ended. The first line is the gist, and any others are to share."""
    game = credit.entry
    if credit.warning or not game:
        return [credit.warning]
    if not (game.is_ratable or game.daily):
        return []
    record = ServiceRecord()
    return [_of_its_rating(game, record), *(to_share(record, game.daily) if game.daily else [])]


def _of_its_rating(game: ServedGame, record: ServiceRecord) -> str:
    if not any(each.game == game for each in record.rated):
        return f"This game is not rated, since it is marked: {', '.join(game.aids)}." if game.aids else ""
    why = "" if game.rated_as is game.result else "It was rated as a loss. "
    return f"{why}Your rating is now {rating_in_words(record.rated[-1])}."


def to_share(record: ServiceRecord, day: date) -> list[str]:
    served = record.daily_result(day)
    if not served:
        return []
    in_file = daily.result_in_file(served)
    held = daily.systems_held(in_file) if in_file else served.held
    aids = f"with {', '.join(served.aids)}" if served.aids else "unaided"
    how = " by surrender" if served.by_surrender else ""
    lines = [
        f"starclash daily {day}, {daily.WEEK[day.weekday()].name}",
        f"{served.result.capitalize()} against {served.opponent}{how} in cycle {served.last_cycle}, {aids}",
    ]
    if held:
        lines.append(f"Systems held: {' '.join(map(str, held))} of {served.systems}")
    lines.append(f"Streak: {plural(record.streak, 'day')}")
    if in_file:
        lines += ["", f"Anyone can check it with: {command('show', daily.result_path(day))}"]
    return lines


def rating_in_words(rated: RatedGame) -> str:
    low, high = rated.interval
    if low is None:
        return f"at most {high}"
    if high is None:
        return f"at least {low}"
    return f"{rated.rating.value:.0f} ({low} to {high})"


def of_the_rating(record: ServiceRecord) -> str:
    if not record.interval:
        return "No rating yet. It comes of unaided games against the built-in opponents, on fair sectors."
    sentence = f"Your rating is {rating_in_words(record.rated[-1])}, from {plural(len(record.rated), 'rated game')}"
    if record.interval.is_closed:
        return f"{sentence}."
    return f"{sentence} without a {'win' if record.interval.low is None else 'loss'}."


def of_the_next_game(record: ServiceRecord) -> str:
    """Until there has been both a win and a loss, the games do not show what would be even."""
    opponent, (ours, theirs), score = record.suggestion
    handicap = ""
    if ours:
        handicap = ", with an extra system"
    elif theirs:
        handicap = ", giving it an extra system"
    if not record.interval or not record.interval.is_closed:
        return f"To find your level, play {opponent}{handicap}."
    return f"For an even game, play {opponent}{handicap}. You should win about {score:.0%}."


def command_for_the_next_game(record: ServiceRecord) -> str:
    opponent, extra, _ = record.suggestion
    handicap = ["--extra", *extra] if any(extra) else []
    return command("play", "--opponent", opponent, "--fair", *handicap)


def of_a_tally(tally: Tally) -> str:
    return f"won {tally.won}, lost {tally.lost}" + (f", drew {tally.drawn}" if tally.drawn else "")


def of_a_game(game: ServedGame) -> str:
    if game.company is Company.KEYBOARD:
        return f"Two at the keyboard, ended in cycle {game.last_cycle}"
    aids = f" ({', '.join(game.aids)})" if game.aids else ""
    verb = game.result.capitalize() if game.played_out else "Clearly lost"
    line = f"{verb} against {game.opponent} in cycle {game.last_cycle}, {_start(game)}{aids}"
    return f"{line}, rated as a loss" if game.rated_as not in (None, game.result) else line


def _start(game: ServedGame) -> str:
    ours, theirs = game.holdings
    if game.daily:
        return "daily"
    if game.scenario:
        return game.title or "a scenario"
    if ours != theirs:
        return f"{plural(ours, 'system')} to {theirs}"
    return f"{'fair' if game.fair else 'random'} {game.systems}"
