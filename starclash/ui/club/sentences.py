"""The club in words, for both front ends."""

from datetime import UTC, datetime

from ...club import limits
from ...club.clock import in_words
from ...club.names import ANYONE
from ...club.replies import (
    Account,
    Challenged,
    ChallengeRow,
    DailyResult,
    DailyTable,
    GameRow,
    Key,
    Kind,
    Overview,
    Standing,
)
from ...coach.career.days import DayPlayed
from ...engine.ending import Reason
from ...match.access import Credit
from ...phrasing import daily
from ...phrasing.career import stake_in_brief
from ...storage.service import Result
from ...text import in_a_series, plural

NO_GAMES = "You have no games yet. Challenge a member, a built-in opponent or anyone."
STRANGER = """This club does not know your key. To join, you need a code from whoever runs it.

If you are a member already, come in with the key that you joined with (ssh -i FILE). \
Or get a code that adds this key: from there, or if that key is lost, from the operator."""

_HOW = {Reason.RESIGNATION: " by resignation", Reason.FORFEIT: " by forfeit", Reason.AGREEMENT: " by agreement"}


def welcome(name: str) -> str:
    return f"Welcome, {name}. This key is now your way in."


# Games and challenges


def of_a_game(row: GameRow) -> str:
    if not row.is_mine:
        return f"Game {row.game}: {of_the_result(row)}."
    return " ".join([f"Game {row.game} against {row.opponent}: {where_it_stands(row)}.", *news_in(row)])


def where_it_stands(row: GameRow) -> str:
    if row.outcome:
        return f"{row.outcome}{_how(row)} in cycle {row.cycle}"
    if row.your_move:
        return f"your move in cycle {row.cycle}{_time_left(row.seconds_left)}"
    return f"their move in cycle {row.cycle}{_time_left(row.their_seconds_left)}"


def of_the_result(row: GameRow) -> str:
    """As anyone would tell it."""
    if row.outcome is Result.DRAWN:
        return f"{row.name} drew with {row.opponent}{_how(row)} in cycle {row.cycle}"
    winner, loser = (row.name, row.opponent) if row.outcome is Result.WON else (row.opponent, row.name)
    return f"{winner} beat {loser}{_how(row)} in cycle {row.cycle}"


def news_in(row: GameRow) -> list[str]:
    news = {
        f"{row.opponent} offers a draw.": row.is_offered_a_draw,
        "You have offered a draw.": row.has_offered_a_draw,
        "You may claim the win.": row.may_claim,
        f"{plural(row.unread, 'new message')}.": row.unread,
    }
    return [sentence for sentence, holds in news.items() if holds]


def of_the_set_up(row: GameRow) -> str:
    sector = row.title or row.terms.of_the_sector(row.is_challenger)
    return sector if row.seconds_left is None else f"{sector}, {row.terms.of_the_clock()}"


def of_the_terms(row: GameRow) -> str:
    """As they stand, since an aid may have cost it its rating."""
    return f"{of_the_set_up(row)}, {stake_in_brief(Credit(row.stake)) or 'not rated'}"


def of_the_rating_after(row: GameRow, standing: Standing, credit: Credit) -> str:
    if row.rating_change is None:
        return f"This game was not rated: {credit.why_not}." if credit.why_not else "This game was not rated."
    return f"{row.rating_change:+} for this game. Your rating is {rating_of(standing)}."


def of_a_challenge(row: ChallengeRow) -> str:
    if row.is_declined:
        return f"Challenge {row.game}: {row.challenged} has declined it."
    what = "Rematch" if row.is_rematch else "Challenge"
    return f"{what} {row.game}, {between(row)}: {row.terms.in_words(row.is_mine)}."


def between(row: ChallengeRow) -> str:
    if row.is_mine:
        return f"to {row.challenged}"
    return f"from {row.challenger}" + (" to anyone" if row.challenged == ANYONE else "")


def of_a_new_game(made: Challenged) -> str:
    if made.has_begun:
        return f"Game {made.game} against {made.opponent} has begun."
    return f"You have challenged {made.opponent} to game {made.game}."


def how_to_download(game: int) -> str:
    return f"From your own computer, add this to your ssh command: download {game} > game-{game}.clash"


def _how(row: GameRow) -> str:
    return _HOW.get(Reason(row.reason), "") if row.reason else ""


def _time_left(seconds: float | None) -> str:
    if seconds is None:
        return ""
    return f", with {in_words(seconds)} left" if seconds > 0 else ", and the time is up"


# The lobby, the ladder and the daily sector


def of_the_lobby(overview: Overview) -> list[str]:
    games = [*map(of_a_game, overview.games), *map(of_a_challenge, overview.challenges)]
    leaders = [f"{row.name} {row.rating}" for row in overview.leaders[:5]]
    return [
        f"The starclash club. You are {overview.me.name}, {rating_of(overview.me)}.",
        *(games or ["You have no open games. Challenge a member, a built-in opponent or anyone."]),
        f"Here now: {in_a_series(overview.here)}.",
        f"The ladder: {in_a_series(leaders)}." if leaders else "Nobody is on the ladder yet.",
    ]


def rating_of(standing: Standing) -> str:
    if standing.kind is Kind.BUILT_IN:
        return f"{standing.rating}, built in"
    if not standing.games:
        return "not yet rated"
    certainty = "(provisional)" if standing.is_provisional else f"± {standing.margin}"
    return f"{standing.rating} {certainty}, from {plural(standing.games, 'game')}"


def of_a_standing(standing: Standing) -> str:
    rank = f"{standing.rank}." if standing.rank else ""
    return f"{rank:>4} {standing.name:21}{rating_of(standing)}"


def of_the_par(table: DailyTable) -> str:
    """A day on which nobody looked has none."""
    if par := table.mine.par:
        return daily.of_the_par(par.cycle)
    return "Its par is being worked out." if table.day == table.today or table.my_game or table.results else ""


def of_a_daily_result(table: DailyTable, result: DailyResult) -> str:
    aids = f", with {', '.join(result.game.aids)}" if result.game.aids else ""
    return daily.of_the_result(table.mine, result.game) + aids


def to_share(played: DayPlayed) -> list[str]:
    return daily.to_share(played, "starclash club daily")


def of_those_playing(table: DailyTable) -> list[str]:
    if table.playing:
        return [f"Still playing: {in_a_series(table.playing)}."]
    return [] if table.results else ["Nobody has played it."]


def of_the_daily(table: DailyTable) -> list[str]:
    results = [
        f"{place:3}. {result.name:17}{of_a_daily_result(table, result)} (game {result.id})"
        for place, result in enumerate(table.results, 1)
    ]
    heading = f"The club's daily sector of {table.day}: {daily.of_the_sector(table.day)} {of_the_par(table)}"
    return [heading.strip(), *results, *of_those_playing(table)]


# Keys and bots


def day_of(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m-%d}"


def of_a_key(key: Key) -> str:
    return f"{key.fingerprint}  {'in use now' if key.is_in_use else day_of(key.added_at)}"


def of_the_bots(account: Account) -> str:
    return f"Your bots: {in_a_series(account.bots)}." if account.bots else "You have no bots."


def how_to_add_a_key(code: str) -> str:
    return (
        f"Within {in_words(limits.OWN_CODE_LIFE)}, come in with the other key, and give this code when you are asked. "
        f"Whoever has it can take your account.\nOr add this to the ssh command there: enrol {code}"
    )


def how_to_seat_a_bot(code: str) -> str:
    return (
        f"Within {in_words(limits.OWN_CODE_LIFE)}, run this at home, with the club's address. "
        f"After that it needs no code.\nstarclash club seat OPPONENT --at HOST:PORT --code {code}"
    )
