"""One run's part in a league: who its entrants are there, which round they play, and the games that it has."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from msgspec import structs

from ...engine.errors import StarclashError
from ...plugins.fingerprint import Version
from ...plugins.runner import Runner
from ...storage.disk import BadFile
from ..figures.standings import FileOfGame
from ..games.discretion import public_name
from ..games.referee import Played
from ..games.result import Result
from ..games.schedule import Tournament
from .folder import League
from .members import enrol, new_id, today
from .stored_league import RollCall, Round, Terms


class Wishes(NamedTuple):
    """What a run asks of its league."""

    specs: Sequence[str]
    afresh: Collection[int]  # entrants
    has_a_seed: bool  # the user's. Otherwise the tournament's is fresh, and yields to the round's
    wants_a_new_round: bool
    is_a_season: bool  # then nobody joins a round whose sectors could have been seen


class RoundInPlay:
    """`tournament` is the one asked for, with the round's seed and the members' places."""

    def __init__(self, league: League, tournament: Tournament, versions: Sequence[Version], wishes: Wishes) -> None:
        self._league, stored = league, league.stored
        labels = list(map(public_name, tournament.labels))
        self.members, changes = enrol(stored.members, versions, labels, wishes.afresh)
        for member, spec in zip(self.members, wishes.specs):
            member.spec = spec
        self._numbers = dict(enumerate(map(stored.members.index, self.members)))
        self.has_new_games = False

        self.tournament = replace(tournament, places=tuple(member.place for member in self.members))
        if tournament.extra[0] != tournament.extra[1] and self.tournament.places != (0, 1):
            raise BadFile(league.folder, "with a handicap, a folder keeps its two opponents in their order")
        going_on = self._round_to_go_on_with(wishes)
        self._round = going_on or self._new_round()
        self.number = len(stored.rounds)
        self.news = [f"{change}, so its games are played again." if going_on else f"{change}." for change in changes]
        if not going_on and self.number > 1:
            self.news.append(f"Round {self.number} begins, on fresh sectors for everyone.")
        self.tournament = replace(self.tournament, seed=int(self._round.seed or 0))
        self._call_the_roll()
        league.private.keep_seed(self._round)
        self._store()

    def earlier_games(self) -> Iterator[tuple[Result, FileOfGame]]:
        """One that was lost by passing a limit is played again if that is higher now.

        So a fixture may come twice, and those lost in that way come last.
        """
        lost_at_a_limit = []
        for result, file in self._games_of_entrants():
            if not result.limits_passed:
                yield result, file
            elif not _is_allowed_more(result, self.tournament.runner):
                lost_at_a_limit.append((result, file))
        yield from reversed(lost_at_a_limit)

    def keep(self, played: Played) -> FileOfGame:
        assert played.replay and played.replay_for_all
        # First, so that no kill leaves a result with a file unwatched.
        if self._watched != self._files_of_entrants() or self._round.is_complete:
            self._round.is_complete = False
            self._store()
        self.has_new_games = True
        stored = structs.replace(played.result.renumbered(self._numbers), round=self.number)
        self._league.games.keep(stored, played.replay, played.replay_for_all)
        return partial(self._league.games.fullest_replay, stored)

    def complete(self, changed: Sequence[Version]) -> None:
        """Those that have changed retire, since nobody can say which of their games were played before that."""
        for member in self.members:
            member.retired = any(member.fingerprint is version.fingerprint for version in changed)
        self._round.is_complete = not changed
        self._store()
        if changed:
            raise StarclashError(f"{changed[0].entry.name} changed while the games ran, so its games do not count")

    def _round_to_go_on_with(self, wishes: Wishes) -> Round | None:
        rounds = self._league.stored.rounds
        if not rounds or rounds[-1].seed is None:  # it was left unfinished on another computer
            return None
        latest = rounds[-1]
        differences = latest.terms.unlike(Terms.of(self.tournament))
        if wishes.has_a_seed and latest.seed != str(self.tournament.seed):
            differences.insert(0, "seed")
        if wishes.wants_a_new_round and (latest.is_complete or differences):
            return None
        if wishes.is_a_season:
            has_played = {number for roll_call in latest.roll_calls for number in roll_call.members}
            return latest if not differences and has_played.issuperset(self._numbers.values()) else None
        if differences:
            advice = "repeat them, give --new-round, or use another folder"
            raise BadFile(
                self._league.folder, f"this holds a tournament that differs in its {', '.join(differences)}: {advice}"
            )
        return latest

    def _new_round(self) -> Round:
        rounds = self._league.stored.rounds
        rounds.append(Round(new_id(), str(self.tournament.seed), Terms.of(self.tournament), []))
        return rounds[-1]

    def _call_the_roll(self) -> None:
        present, roll_calls = list(self._numbers.values()), self._round.roll_calls
        if roll_calls and set(roll_calls[-1].members) == set(present):
            roll_calls[-1].members = present
        else:
            roll_calls.append(RollCall(today(), present))

    def _games_of_entrants(self) -> Iterator[tuple[Result, FileOfGame]]:
        entrants = {number: entrant for entrant, number in self._numbers.items()}
        for stored in self._league.games.results():
            if stored.round == self.number and stored.fixture.a in entrants and stored.fixture.b in entrants:
                result = stored.renumbered(entrants).in_order()
                if self.tournament.includes(result.fixture):
                    yield result, partial(self._league.games.fullest_replay, stored)

    def _store(self) -> None:
        self._league.store(self.members)
        self._watched = self._files_of_entrants()

    def _files_of_entrants(self) -> list[dict[str, str]]:
        return [dict(member.fingerprint.files) for member in self.members if member.fingerprint]


def _is_allowed_more(result: Result, runner: Runner) -> bool:
    now = runner.limits._asdict()
    return runner.trust or any(now[name] is None or now[name] > then for name, then in result.limits_passed.items())
