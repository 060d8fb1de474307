"""Working out a league's table. Only its public folder is read, so nothing private can get in."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from pathlib import Path

from msgspec import structs

from ..figures.ratings import Pairings, best_fit, bound_of, rate
from ..figures.standings import Pairing
from ..games.discretion import public_cause
from ..games.result import Result, Showing
from ..games.schedule import size_of
from .game_files import replay_name, results_in
from .members import Member
from .stored_league import Round, StoredLeague, stored_league
from .table import GameRow, LeagueTable, MemberRow, PastRating, RefusalRow, RoundRow, Score, VersionRow


def table_of(folder: Path) -> LeagueTable:
    league = stored_league(folder)
    by_round = _results_by_round(results_in(folder, league))
    history: dict[str, list[PastRating]] = defaultdict(list)
    rounds, games = [], []
    for number, each in enumerate(league.rounds, 1):
        results, ratings = by_round[number], {}
        for roll_call in each.roll_calls:
            pairings = _pairings(roll_call.members, results)
            for present, elo in zip(roll_call.members, best_fit(pairings, len(roll_call.members))):
                member, ratings[present] = league.members[present], elo
                history[member.label].append(PastRating(number, roll_call.date, member.version, elo))
        sizes = () if each.terms.sectors else each.terms.systems
        rounds.append(RoundRow(number, each.roll_calls[0].date, sizes, len(results), each.is_complete))
        games += [_game_row(result, league, each, ratings) for result in results]
    members = _member_rows(league, by_round[len(league.rounds)], history) if league.rounds else []
    refusals = [RefusalRow(**structs.asdict(refusal)) for refusal in reversed(league.refusals)]
    return LeagueTable(league.title, rounds, members, refusals, games)


def _results_by_round(results: Iterable[Result]) -> dict[int, list[Result]]:
    """A game that was played again counts as it went the last time."""
    latest = {(result.round, result.in_order().fixture): result for result in results}
    by_round = defaultdict(list)
    for result in latest.values():
        by_round[result.round].append(result)
    return by_round


def _among(present: Sequence[int], results: Iterable[Result]) -> list[Result]:
    return [result for result in results if result.fixture.a in present and result.fixture.b in present]


def _pairings(present: Sequence[int], results: Iterable[Result]) -> Pairings:
    """By places in `present`. Two that never met are left out, unless someone has no other games to be rated by."""
    pairings = {pair: Pairing() for pair in combinations(range(len(present)), 2)}
    entrants = {number: entrant for entrant, number in enumerate(present)}
    for result in _among(present, results):
        theirs = result.renumbered(entrants).in_order()
        pairings[theirs.fixture.a, theirs.fixture.b].add(theirs)
    met = {pair: pairing for pair, pairing in pairings.items() if pairing.games}
    return met if len({entrant for pair in met for entrant in pair}) == len(present) else pairings


def _member_rows(
    league: StoredLeague, results: Sequence[Result], history: Mapping[str, list[PastRating]]
) -> list[MemberRow]:
    present = league.rounds[-1].roll_calls[-1].members
    results = _among([number for number in present if not league.members[number].retired], results)
    pairings = _pairings(present, results)
    rows = []
    for entrant, (number, rating) in enumerate(zip(present, rate(pairings, len(present)))):
        member, showings = league.members[number], _showings_of(number, results)
        against = {league.members[rival].label: _score(number, _among([number, rival], results)) for rival in present}
        del against[member.label]
        rows.append(
            MemberRow(
                member.label,
                member.version,
                *rating,
                bound=bound_of(pairings, entrant),
                score=_score(number, [result for result in results if number in result.fixture.seats]),
                against=against,
                forfeits=dict(Counter(filter(None, map(_forfeit_in, showings)))),
                illegal_orders=sum(showing.illegal for showing in showings),
                versions=_versions_of(member, league.members),
                history=history[member.label],
            )
        )
    return sorted(rows, key=lambda row: -row.elo)


def _score(number: int, its_results: Sequence[Result]) -> Score:
    wins = sum(result.winner == number for result in its_results)
    losses = sum(result.loser == number for result in its_results)
    return Score(wins, losses, len(its_results) - wins - losses)


def _showings_of(number: int, results: Iterable[Result]) -> list[Showing]:
    its_results = [result for result in results if number in result.fixture.seats]
    return [result.showings[result.fixture.seats.index(number)] for result in its_results]


def _forfeit_in(showing: Showing) -> str | None:
    return public_cause(showing.forfeit, showing.complaint) if showing.forfeit else None


def _versions_of(member: Member, members: Iterable[Member]) -> list[VersionRow]:
    return list(dict.fromkeys(VersionRow(each.version, each.date) for each in members if each.label == member.label))


def _game_row(result: Result, league: StoredLeague, its_round: Round, ratings: Mapping[int, float]) -> GameRow:
    seats = result.fixture.seats
    first, second = (league.members[number] for number in seats)
    winner = None if result.winner is None else seats.index(result.winner)
    forfeit = None if winner is None else _forfeit_in(result.showings[1 - winner])
    is_won_by_play = winner is not None and not forfeit
    lead = ratings.get(seats[0], 0) - ratings.get(seats[1], 0)
    winners_lead = -lead if winner else lead
    return GameRow(
        round=result.round,
        replay=replay_name(result, league),
        names=(first.label, second.label),
        versions=(first.version, second.version),
        winner=winner,
        cycles=result.cycles,
        systems=None if its_round.terms.sectors else size_of(result.fixture, its_round.terms.systems),
        is_unfinished=result.unfinished,
        is_adjudicated=result.adjudicated,
        forfeit=forfeit,
        upset=round(max(0, -winners_lead), 1) if is_won_by_play else 0,
    )
