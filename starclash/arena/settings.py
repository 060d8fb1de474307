"""What a user asks of the arena or the tuner. Each field is a flag, and a keyword of `starclash.tournament`."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from ..engine.errors import StarclashError
from ..engine.game import begin
from ..engine.numbers import whole
from ..plugins.runner import Runner
from ..plugins.sources import Entry
from ..storage import binary
from ..storage.snapshot import Snapshot
from .games.schedule import MAX_CYCLES, Fixture, Tournament, labels_for

Place = str | os.PathLike[str]
Tell = Callable[[str], object]

_MOST = {"games": 10**8, "max_cycles": 10**5, "jobs": 256}


@dataclass(kw_only=True, eq=False)
class GameSettings:
    """These shape the games, and say where they are played."""

    games: int | None = None
    seed: int | None = None
    systems: int | None = None
    depth: int | None = None
    fair: bool | None = None
    extra: Sequence[int] | None = None
    sectors: Place | None = None
    max_cycles: int | None = None
    adjudicate: bool = False
    jobs: int | None = None
    scheduler: str | None = None
    send: Sequence[Place] = ()
    trust: bool = False
    time_limit: float | None = None

    def __post_init__(self) -> None:
        for name, most in _MOST.items():
            if (given := getattr(self, name)) is not None:
                if not 1 <= (whole(given) or 0) <= most:
                    raise StarclashError(f"--{name.replace('_', '-')} must be from 1 to {most}, not {given}")
                setattr(self, name, whole(given))
        if self.time_limit is not None and not self.time_limit > 0:
            raise StarclashError(f"--time-limit must be a number of seconds above 0, not {self.time_limit}")
        if self.extra is not None and len(self.extra) != 2:
            raise StarclashError("--extra takes two numbers, one for each side")
        if isinstance(self.send, str | os.PathLike):
            self.send = [self.send]

    @property
    def runner(self) -> Runner:
        return Runner(self.trust, self.time_limit) if self.time_limit else Runner(self.trust)

    @property
    def handicap(self) -> tuple[int, int]:
        return (0, 0) if self.extra is None or self.sectors else (self.extra[0], self.extra[1])

    def tournament(self, specs: Sequence[str], entries: Sequence[Entry], tell: Tell, **more: Any) -> Tournament:
        """`more` gives the tournament's fields that are not settled here."""
        if self.sectors:
            more["starts"] = _starts_in(os.fspath(self.sectors), tell)
        else:
            sector = {"systems": self.systems, "depth": self.depth, "fair": self.fair}
            more |= {name: value for name, value in sector.items() if value is not None}
        tournament = Tournament(
            tuple(entries),
            labels_for(specs, entries),
            extra=self.handicap,
            max_cycles=self.max_cycles or MAX_CYCLES,
            adjudicate=self.adjudicate,
            runner=self.runner,
            **more,
        )
        tournament.game(Fixture(0, 1, 0))  # refuses a bad set-up before any worker starts
        return tournament


@dataclass(kw_only=True, eq=False)
class ArenaSettings(GameSettings):
    gauntlet: bool = False
    sprt: bool = False
    bounds: Sequence[float] | None = None
    out: Place | None = None
    afresh: Sequence[str] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.bounds is not None and not (len(self.bounds) == 2 and -1000 <= self.bounds[0] < self.bounds[1] <= 1000):
            raise StarclashError("--bounds takes two leads in Elo, from -1000 to 1000, the lower first")
        if self.afresh and not self.out:
            raise StarclashError("--afresh plays a league's games again, so it needs --out")
        if isinstance(self.afresh, str):
            self.afresh = [self.afresh]


def _starts_in(words: str, tell: Tell) -> tuple[bytes, ...]:
    from ..storage.finding import as_pack  # most tournaments need no storage of packs

    pack = as_pack(words, tell)
    games = [pack.open(entry).game for entry in pack.entries]
    starts = [begin(game.names, 0, game.sector, game.position, game.goal) for game in games if not game.outcome]
    if not starts:
        raise StarclashError(f"{words} has no start to play from: its games are over")
    if len(starts) < len(games):
        tell(f"{len(games) - len(starts)} of the games in {words} are over, and are left out.")
    return tuple(binary.encode(Snapshot(start).seeded()) for start in starts)
