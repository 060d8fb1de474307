"""What a user asks of the arena or the tuner. Each field is a flag, and a keyword of `starclash.tournament`."""

import os
from collections.abc import Sequence
from typing import Any

from ..engine.errors import StarclashError
from ..engine.game import begin
from ..engine.numbers import whole
from ..flags import LimitFlags, SectorFlags, count, flag, switch
from ..plugins.sources import Entry
from ..snapshot.snapshot import Snapshot
from ..storage import binary
from ..text import Tell
from .games.schedule import MAX_CYCLES, Fixture, Tournament, labels_for

GAMES = 100  # for each pairing

Place = str | os.PathLike[str]


class GameSettings(SectorFlags, LimitFlags):
    """These shape the games, and say where they are played."""

    games: int | None = count(f"for each pairing (default {GAMES})", 10**8, group="games")
    sectors: Place | None = flag("PACK", "play this pack's starts, and no new sectors", group="games")
    max_cycles: int | None = count(f"then a game is a draw (default {MAX_CYCLES})", 10**5, group="games")
    adjudicate: bool = switch("end a game once it is as good as decided", group="games")
    jobs: int | None = count("processes (default: one for each core)", 256, group="games")
    scheduler: str | None = flag("ADDRESS", "play on the Dask cluster there", group="games")
    send: Sequence[Place] = flag("PATH", "let this file or folder go there too", (), action="append", group="games")

    def __post_init__(self) -> None:
        self.games, self.max_cycles, self.jobs = map(_plain, (self.games, self.max_cycles, self.jobs))
        super().__post_init__()
        if self.extra is not None and len(self.extra) != 2:
            raise StarclashError("--extra takes two numbers, one for each side")
        if isinstance(self.send, str | os.PathLike):
            self.send = [self.send]

    @property
    def handicap(self) -> tuple[int, int]:
        return (0, 0) if self.extra is None or self.sectors else (self.extra[0], self.extra[1])

    def tournament(
        self, specs: Sequence[str], entries: Sequence[Entry], tell: Tell, sizes: tuple[int, ...] = (), **more: Any
    ) -> Tournament:
        """`more` gives the tournament's fields that are not settled here."""
        if self.sectors:
            more["starts"] = _starts_in(os.fspath(self.sectors), tell)
        else:
            one_size = None if self.systems is None else (self.systems,)
            sector = {"sizes": sizes or one_size, "depth": self.depth, "fair": self.fair}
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
        for sector_number in range(len(tournament.sizes)):  # refuses a bad set-up before any worker starts
            tournament.game(Fixture(0, 1, 2 * sector_number))
        return tournament


class ArenaSettings(GameSettings):
    gauntlet: bool = switch("only the first against each of the rest")
    sprt: bool = switch("stop as soon as it is known which of two is better")
    bounds: Sequence[float] | None = flag(("LOW", "HIGH"), "an SPRT between two leads, in Elo", type=float, nargs=2)
    out: Place | None = flag("DIR", "keep a league there, and play only what it lacks")
    afresh: Sequence[str] = flag("NAME", "play this member's games in the league again", (), action="append")
    entries: Place | None = flag("FOLDER", "each file or folder there is a member of the league")
    new_round: bool = switch("begin the league's next round, on fresh sectors")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.bounds is not None and not (len(self.bounds) == 2 and -1000 <= self.bounds[0] < self.bounds[1] <= 1000):
            raise StarclashError("--bounds takes two leads in Elo, from -1000 to 1000, the lower first")
        if self.afresh and not self.out:
            raise StarclashError("--afresh plays a league's games again, so it needs --out")
        if (self.entries or self.new_round) and not self.out:
            raise StarclashError("--entries and --new-round are for a league, so they need --out")
        if isinstance(self.afresh, str):
            self.afresh = [self.afresh]


def _plain(count: Any) -> Any:
    """A program may give one of numpy's numbers, or 1e3."""
    if count is not None and whole(count) is None:
        raise StarclashError(f"{count!r} is not a whole number")
    return whole(count)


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
