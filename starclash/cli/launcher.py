"""The one launcher. Every game that a person plays is started here, and closed here however it ends."""

from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Self

from ..coach.career import daily
from ..coach.career.logbook import Logbook, left_open
from ..coach.career.migration import carry_over
from ..coach.career.par import par_of
from ..coach.career.service_record import ServiceRecord
from ..engine.errors import StarclashError
from ..match.access import GameAccess, Retry, Sequel
from ..match.choices import Choices, game_from
from ..match.local import LocalGame
from ..match.rewind import retried, with_memories
from ..match.sequels import sequel_to
from ..match.sides import as_seated, claimed
from ..plugins.discovery import built_in, by_name
from ..plugins.player import Player
from ..plugins.runner import Runner
from ..plugins.sources import Entry
from ..snapshot.seats import RETRY, PersonSeat, name_in, opponent_in
from ..snapshot.snapshot import Snapshot
from ..storage import best_results
from ..storage.autosave import Autosave
from ..storage.files import read_snapshot
from ..storage.packs import Pack, PackEntry
from ..text import Tell


class GameLauncher:
    """The network is imported only when it is used."""

    def __init__(self, runner: Runner, choices: Choices, address: str | None = None, port: int | None = None) -> None:
        """`address` and `port` are for any game that is hosted."""
        carry_over()
        self.runner, self.choices = runner, choices
        self._address, self._port = address, port
        self.latest: GameAccess | None = None
        self._asked_for = choices.opponent  # by a flag
        self._depth: int | None = None  # that the latest game was made with, if it was made here

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self.latest:
            self.latest.close()

    def farewell(self) -> str:
        return self.latest.farewell() if isinstance(self.latest, LocalGame) else ""

    def new_game(self, choices: Choices) -> GameAccess:
        game = self.play(game_from(choices), opponent=choices.opponent)
        self._depth = choices.depth
        return game

    def follow(self, sequel: Sequel | Retry) -> GameAccess:
        if isinstance(sequel, Retry):
            return self.retry(sequel.replay.whole, sequel.side, sequel.cycle)
        assert isinstance(self.latest, LocalGame)
        played, depth = self.latest, self._depth
        opponent = None if sequel is Sequel.NEXT else played.opponent
        game = self.play(sequel_to(played.match.snapshot, sequel, depth), opponent=opponent)
        self._depth = depth
        return game

    def retry(self, finished: Snapshot, side: int, cycle: int) -> GameAccess:
        start = retried(finished, side, cycle)
        name = opponent_in(start.seats[1 - side])
        seated = [self._asked_for, self.latest.opponent if isinstance(self.latest, LocalGame) else None]
        candidates = [as_seated(entry, start.seats) for entry in seated if entry]
        opponent = next((entry for entry in candidates if entry.label == name), None)

        def player_called(name: str) -> Player:
            return self.runner.player(opponent or by_name(name, self.runner))

        with suppress(StarclashError):  # the game itself will say what is wrong with its opponent
            start = with_memories(start, finished, player_called)
        return self.play(start, opponent=opponent if name else None)

    def daily(self, day: date) -> GameAccess:
        """Against the built-in opponent, even where a user's own has its name."""
        opponent = built_in().named(daily.WEEK[day.weekday()].opponent)
        start = daily.start_of(day)
        par_of(day)  # now, so that the game can show it
        if not ServiceRecord().daily_result(day) and (attempt := left_open(start)):
            return self.play(attempt.snapshot, attempt.path, opponent)
        return self.play(start, opponent=opponent)

    def resume(self, path: Path, tell: Tell, side: int | None = None) -> GameAccess:
        """Against the save's own opponent, whatever a flag has chosen for new games."""
        snapshot, asked_for = claimed(read_snapshot(path, tell), side), self._asked_for
        own = opponent_in(snapshot.seats[1 - snapshot.player_side])
        if not asked_for or not own:
            return self.play(snapshot, path)
        if asked_for.name.casefold() == name_in(own).casefold():
            return self.play(snapshot, path, asked_for)
        tell(f"This game goes on against {own}. --opponent is for a new one.")
        return self.play(snapshot, path)

    def attempt(self, pack: Pack, entry: PackEntry) -> GameAccess:
        return self.play(best_results.attempt(pack.open(entry)))

    def host(self, choices: Choices) -> GameAccess:
        return self.invite(game_from(choices))

    def join(self, invitation: str) -> GameAccess:
        from ..net.guest import Guest
        from ..net.invitation import Invitation

        self.latest = Guest(Invitation.parse(invitation))
        return self.latest

    def play(self, snapshot: Snapshot, resumed: Path | None = None, opponent: Entry | None = None) -> GameAccess:
        if snapshot.has_guest and not snapshot.game.outcome:
            return self.invite(snapshot, resumed)
        if not snapshot.humans:  # two opponents began it, and the player takes over the first side
            snapshot = snapshot.handed_to(0, PersonSeat())
        logbook = Logbook(snapshot)
        if not logbook.is_latest:
            snapshot = _awaiting_orders(snapshot)
        goes_on_in = logbook.autosave if resumed and logbook.is_latest else resumed
        autosave = Autosave(goes_on_in, at_once=not resumed and _is_newly_drawn(snapshot))
        seated = opponent and as_seated(opponent, snapshot.seats)
        self.latest = game = LocalGame(snapshot, self.runner, autosave, seated, logbook)
        game.seed_is_known = snapshot.game.seed == self.choices.seed
        self._depth = None
        return game

    def invite(self, snapshot: Snapshot, resumed: Path | None = None) -> GameAccess:
        from ..net.hosting import HostedGame

        self.latest = HostedGame(snapshot, resumed, self._address, self._port)
        return self.latest


def _is_newly_drawn(snapshot: Snapshot) -> bool:
    """Any other start can be had again, so it needs no autosave until it is played."""
    is_retry = RETRY in snapshot.seats[snapshot.player_side].aids
    return not (is_retry or snapshot.scenario.identity or daily.day_of(snapshot))


def _awaiting_orders(snapshot: Snapshot) -> Snapshot:
    """Orders that were handed in before it was saved would be carried out as soon as it was opened."""
    if not all(snapshot.seats[side].desk.done for side in snapshot.humans):
        return snapshot
    side = snapshot.humans[-1]
    return snapshot.with_desk(side, snapshot.seats[side].desk._replace(done=False))
