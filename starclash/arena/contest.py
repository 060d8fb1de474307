"""One run of the arena: earlier results and new games, until it is complete or decided."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache, cached_property, partial
from pathlib import Path

from ..engine.errors import StarclashError
from ..engine.setup import check_seed, fresh_seed
from ..text import folded, suggestion
from .entrants import Entrants
from .examples import drop_old_examples, keep_example
from .figures.sprt import Sprt
from .figures.standings import FileOfGame, Standings
from .figures.summary import Summary, summarise
from .games.result import Result
from .league.folder import League
from .league.round_in_play import RoundInPlay, Wishes
from .lineup import Lineup
from .listener import Listener
from .season.kept_versions import KeptVersions, spec_of
from .settings import ArenaSettings
from .workers.choosing import workers_for
from .workers.queue import Workers

Games = Iterator[tuple[Result, FileOfGame]]

_GAMES, _GAMES_WITH_SPRT = 100, 10_000


class Contest:
    """`standings` grow as it plays, so they hold all that counts if it is stopped."""

    def __init__(
        self, entrants: Entrants, settings: ArenaSettings, listener: Listener, sizes: tuple[int, ...] = ()
    ) -> None:
        """`sizes` mixes sizes of sector, in place of the settings' one."""
        self._entrants, self._settings, self._listener = entrants, settings, listener
        self.sprt = _sprt_for(settings)
        _require_a_pair_if_needed(len(entrants.specs), settings)
        for spec, reason in entrants.left_out.items():
            listener.tell(f"{spec} is left out: {reason}")
        self.tournament = settings.tournament(
            entrants.specs,
            entrants.entries,
            listener.tell,
            games=settings.games or (_GAMES_WITH_SPRT if self.sprt else _GAMES),
            seed=fresh_seed() if settings.seed is None else check_seed(settings.seed),
            gauntlet=settings.gauntlet,
            **({"sizes": sizes} if sizes else {}),
        )
        self.standings = Standings(self.tournament)
        self._sent: list[Path] = []

    @property
    def games_in_all(self) -> int:
        return self.tournament.games * len(self.tournament.pairings)

    def play(self) -> None:
        drop_old_examples()
        with workers_for(self._settings, self._lineup.versions, self.games_in_all, self._listener) as workers:
            self._sent = workers.sent
            for result, file in self._games(workers):
                self.standings.add(result, file)
                self._listener.game_ended()
                if self.sprt and self.sprt.verdict(self.standings.pairings[0, 1]):
                    break

    def summary(self) -> Summary:
        summary = summarise(self.standings, self._specs_to_reproduce(), self._entrants.left_out, self.sprt)
        return summary | {"refused": self._entrants.refused, "sent": sorted(map(str, self._sent))}

    @cached_property
    def _lineup(self) -> Lineup:
        return Lineup(self.tournament.entries, self._settings, games_are_kept=bool(self._settings.out))

    def _games(self, workers: Workers) -> Games:
        """A replay is written only if it is asked for."""
        for played in map(self._lineup.admit, workers.play(self.tournament, self.tournament.fixtures())):
            labels = [self.tournament.labels[entrant] for entrant in played.result.fixture.seats]
            yield played.result, cache(partial(keep_example, labels, played.replay)) if played.replay else lambda: None

    def _specs_to_reproduce(self) -> list[str]:
        return self._entrants.specs


class LeagueContest(Contest):
    """It keeps every game, and plays only those that its round lacks."""

    def enter(self, league: League, *, is_a_season: bool) -> None:
        settings = self._settings
        afresh = [entrant for name in settings.afresh for entrant in self._entrants_named(name)]
        wishes = Wishes(self._entrants.specs, afresh, settings.seed is not None, settings.new_round, is_a_season)
        self._league, self._kept = league, KeptVersions(league)
        self._round = RoundInPlay(league, self.tournament, self._lineup.versions, wishes)
        self.standings.tournament = self.tournament = self._round.tournament
        for news in self._round.news:
            self._listener.tell(news)
        for member, version in zip(self._round.members, self._lineup.versions):
            try:
                self._kept.keep(member, version)
            except StarclashError as error:
                self._listener.tell(f"No copy is kept of this version of {member.label}: {error}")

    def play(self) -> None:
        super().play()
        self._round.complete(self._lineup.programs_that_changed() if self._round.has_new_games else [])
        for member, version in zip(self._round.members, self._lineup.versions):
            with suppress(StarclashError):  # the copy that was made at the start stays
                self._kept.keep(member, version)

    def summary(self) -> Summary:
        return super().summary() | {"round": self._round.number, "roster": str(self._league.private.roster)}

    def _games(self, workers: Workers) -> Games:
        counted = set()
        for result, file in self._round.earlier_games():
            if result.fixture not in counted:
                counted.add(result.fixture)
                yield result, file
        missing = (fixture for fixture in self.tournament.fixtures() if fixture not in counted)
        for played in map(self._lineup.admit, workers.play(self.tournament, missing, keep_all=True)):
            yield played.result, self._round.keep(played)

    def _specs_to_reproduce(self) -> list[str]:
        """An upload's own file may have been replaced since, and would run outside its sandbox."""
        return [
            spec_of(member, self._league) if entry.source.sealed and self._kept.has(member) else spec
            for spec, entry, member in zip(self._entrants.specs, self._entrants.entries, self._round.members)
        ]

    def _entrants_named(self, name: str) -> list[int]:
        """By the name in the table, or else by the words that asked for it, or else by its name without options."""
        labels = self.tournament.labels
        for names in (labels, self._entrants.specs, [entry.name for entry in self.tournament.entries]):
            if found := [entrant for entrant, each in enumerate(names) if folded(each) == folded(name)]:
                return found
        raise StarclashError(f"--afresh {name}: no such opponent is entered; {suggestion(name, labels)}")


def _sprt_for(settings: ArenaSettings) -> Sprt | None:
    if settings.bounds is not None:
        return Sprt((float(settings.bounds[0]), float(settings.bounds[1])))
    return Sprt() if settings.sprt else None


def _require_a_pair_if_needed(entrants: int, settings: ArenaSettings) -> None:
    is_uneven = settings.handicap[0] != settings.handicap[1]
    for flag, is_given in {
        "--sprt": settings.sprt,
        "--bounds": settings.bounds is not None,
        "--extra": is_uneven,
    }.items():
        if is_given and entrants != 2:
            raise StarclashError(f"{flag} needs exactly two opponents, not {entrants}")
