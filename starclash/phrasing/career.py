"""The service record and the rating in sentences, for both front ends."""

from ..coach.career.rating import Rating
from ..coach.career.service_record import RatedGame, ServiceRecord, Tally
from ..coach.career.unrated import NOT_BEGUN, PLAYED_BEFORE, why_not
from ..match.access import Credit
from ..shell import command
from ..storage.furthest_cycles import Stake
from ..storage.service import Company, ServedGame
from ..text import plural
from .daily import shared_on
from .forecasts import percent


def stake_in_brief(credit: Credit) -> str:
    """Nothing, for a game that the service record does not follow."""
    if credit.stake is Stake.NOTHING:
        return "unrated" if credit.why_not else ""
    return "rated" if credit.stake is Stake.EVERYTHING else "rated if lost"


def of_the_stake(credit: Credit) -> str:
    if credit.stake is Stake.EVERYTHING:
        return "This game is rated."
    lead = "This game is rated only if you lose" if credit.stake is Stake.LOSS else "This game is not rated"
    return f"{lead}: {credit.why_not}." if credit.why_not else ""


def closing_words(credit: Credit) -> list[str]:
    """What there is to say of a game that has just ended. The first line is the gist, and any others are to share."""
    game = credit.entry
    if credit.warning or not game:
        return [credit.warning]
    if not (game.is_ratable or game.daily):
        return [_of_an_unrated_game(game)]
    record = ServiceRecord()
    return [_of_its_rating(game, record), *(shared_on(game.daily, record) if game.daily else [])]


def _of_its_rating(game: ServedGame, record: ServiceRecord) -> str:
    if not any(each.game == game for each in record.rated):
        return _of_an_unrated_game(game)
    how = "This game was rated" if game.rated_as is game.result else "It was rated as a loss"
    return f"{how}. Your rating is now {rating_in_words(record.rated[-1])}{_change_by(game, record)}."


def _change_by(game: ServedGame, record: ServiceRecord) -> str:
    *earlier, latest = record.rated
    if not earlier or latest.game != game:
        return ""
    change = round(latest.rating.value) - round(earlier[-1].rating.value)
    return f", {'up' if change > 0 else 'down'} {abs(change)}" if change else ""


def _of_an_unrated_game(game: ServedGame) -> str:
    reason = why_not(game, game.aids) or (PLAYED_BEFORE if game.cycles else NOT_BEGUN)
    return f"This game is not rated: {reason}."


def rating_in_words(rated: RatedGame) -> str:
    return f"{rated.rating.value:.0f}" + (" (provisional)" if rated.is_provisional else "")


def of_the_rating(record: ServiceRecord) -> str:
    if not record.rated:
        return "No rating yet. It comes of unaided games against the built-in opponents, on fair sectors."
    latest = record.rated[-1]
    sentence = f"Your rating is {rating_in_words(latest)}, from {plural(len(record.rated), 'rated game')}."
    low, high = latest.interval
    if low is None:
        return f"{sentence} Without a win, the games show only that it is at most {high}."
    if high is None:
        return f"{sentence} Without a loss, the games show only that it is at least {low}."
    return sentence if latest.is_provisional else f"{sentence} It is very likely from {low} to {high}."


def of_the_player(record: ServiceRecord) -> str:
    """What the chances against opponents rest on."""
    if record.rated:
        return f"Your rating is {rating_in_words(record.rated[-1])}."
    return f"You have no rating yet, and are taken for {Rating().value:.0f}."


def of_an_opponent(name: str, rating: int, record: ServiceRecord) -> str:
    return f"{name} is rated {rating}, and your chance against it is {percent(record.chance_against(rating))}."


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
