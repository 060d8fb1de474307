"""One run of the arena: its games, until it is complete or decided."""

from collections.abc import Iterator
from functools import cache, cached_property, partial
from pathlib import Path

from ..engine.errors import StarclashError
from ..engine.setup import check_seed, fresh_seed
from .entrants import Entrants
from .examples import drop_old_examples, keep_example
from .figures.sprt import Sprt
from .figures.standings import FileOfGame, Standings
from .figures.summary import Summary, summarise
from .games.result import Result
from .lineup import Lineup
from .listener import Listener
from .settings import GAMES, ArenaSettings
from .workers.choosing import workers_for
from .workers.queue import Workers

Games = Iterator[tuple[Result, FileOfGame]]

_GAMES_WITH_SPRT = 10_000


class Contest:
    """`standings` grow as it plays, so they hold all that counts if it is stopped."""

    def __init__(
        self, entrants: Entrants, settings: ArenaSettings, listener: Listener, sizes: tuple[int, ...] = ()
    ) -> None:
        """`sizes` of sector are taken in turn, in place of the settings' one."""
        self._entrants, self._settings, self._listener = entrants, settings, listener
        self.sprt = _sprt_for(settings)
        _require_a_pair_if_needed(len(entrants.specs), settings)
        for spec, reason in entrants.left_out.items():
            listener.tell(f"{spec} is left out: {reason}")
        self.tournament = settings.tournament(
            entrants.specs,
            entrants.entries,
            listener.tell,
            games=settings.games or (_GAMES_WITH_SPRT if self.sprt else GAMES),
            seed=fresh_seed() if settings.seed is None else check_seed(settings.seed),
            gauntlet=settings.gauntlet,
            sizes=sizes,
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
