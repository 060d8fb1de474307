"""A Logbook: it follows a game in play, so that a rating counts what this player did, once, from the start."""

import hashlib
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import structs

from ...engine.game import Game
from ...match.access import Credit
from ...match.choices import Choices, game_from
from ...snapshot.seats import CHANGE_OF_OPPONENT, MOPPING_UP, RETRY, TAKEOVER, opponent_in
from ...snapshot.snapshot import Snapshot
from ...staff.desk import Desk
from ...staff.estimate import clearly_lost
from ...storage import best_results, folders, service
from ...storage.disk import BadFile
from ...storage.files import read_snapshot
from ...storage.furthest_cycles import Progress, Stake, read_progress, write_progress
from ...storage.service import ServedGame
from ...storage.stored.game import StoredPosition
from .entries import described, enter, enter_given_up, start_of
from .par import known_par
from .unrated import PLAYED_BEFORE, why_not


class Logbook:
    """It writes nothing until it is shown a move, so a game can be opened and left without a trace."""

    def __init__(self, opened: Snapshot) -> None:
        self._start, self._at = start_of(opened), digest_of(opened.game)
        self._progress = read_progress(self._start)
        self._is_own = self._at in self._progress.reached or _is_untouched(opened)
        self._is_entered = bool(service.served_from(self._start))  # some game from this start, which alone is rated
        self._par = known_par(opened)
        self._set_up = described(opened, 0)
        self._noted: Snapshot | None = None
        self._foreseen: tuple[Snapshot, Credit] | None = None  # what the first move from there would come to
        self._entry: ServedGame | None = None
        self._is_best = False
        self._problem = ""

    @property
    def is_latest(self) -> bool:
        """Whether this is where the player has got to from its start."""
        return self._at in self._progress.latest

    @property
    def autosave(self) -> Path:
        """Of the game that was played last from this start."""
        return folders.saves() / self._progress.autosave

    def credit(self, snapshot: Snapshot) -> Credit:
        best = best_results.compared(snapshot, self._is_best) if snapshot.game.outcome else ""
        if self._noted:
            return self._credit_for(self._progress)._replace(warning=self._problem, entry=self._entry, best=best)
        if snapshot.game.outcome:
            return Credit(best=best)
        if self._foreseen is None or self._foreseen[0] is not snapshot:  # it is asked for at every key
            after = self._progress_after(snapshot)
            self._foreseen = snapshot, self._credit_for(after)._replace(warning=self._warning(after))
        return self._foreseen[1]

    @contextmanager
    def noting(self, snapshot: Snapshot, autosave: Path | None) -> Iterator[None]:
        """Goes around the autosave's writing. Wherever a kill strikes, the game on disk is one that is expected."""
        if snapshot is self._noted and not self._problem:
            yield
            return
        if not self._problem:  # the game may be open in another window too
            self._progress = read_progress(self._start)
        self._problem = ""
        with self._reporting_failure():
            self._enter_any_loss(snapshot)
        after = structs.replace(self._progress_after(snapshot), autosave=autosave.name if autosave else "")
        here = digest_of(snapshot.game)
        if snapshot.game.outcome:
            with self._reporting_failure():
                self._enter(_with_aids(snapshot, after.aids), after.stake)
        with self._reporting_failure():
            write_progress(self._start, structs.replace(after, latest=tuple({self._at, here})))
        has_moved = here != self._at
        self._at, self._progress, self._noted = here, after, snapshot
        yield
        if has_moved:
            with self._reporting_failure():
                write_progress(self._start, after)

    def _credit_for(self, progress: Progress) -> Credit:
        reason = ""
        if progress.stake is not Stake.EVERYTHING:
            aids = () if self._is_entered else progress.aids
            reason = why_not(self._set_up, aids) or PLAYED_BEFORE
        return Credit(progress.stake, why_not=reason, par=self._par)

    def _progress_after(self, snapshot: Snapshot) -> Progress:
        after = advanced(self._progress, snapshot, self._aids_unknown_to(snapshot))
        if self._is_own:
            reached = dict.fromkeys([*after.reached, self._at, *after.latest])
            after = structs.replace(after, reached=tuple(reached))
        if self._is_entered or not self._is_own:
            after = structs.replace(after, stake=Stake.NOTHING, if_given_up=None)
        return after

    def _aids_unknown_to(self, snapshot: Snapshot) -> set[str]:
        before = self._progress
        if not self._is_own:
            is_explained = snapshot.has_guest or RETRY in snapshot.seats[snapshot.player_side].aids
            return set() if is_explained else {TAKEOVER}
        if snapshot.scenario.identity:  # it may be tried any number of times
            return set()
        if not self.is_latest:
            return {RETRY} if before.latest or self._is_entered else set()
        if before.opponents and before.opponents != _opponents(snapshot):
            return {*before.aids, CHANGE_OF_OPPONENT}
        return set(before.aids)

    def _enter_any_loss(self, snapshot: Snapshot) -> None:
        if self._progress.if_given_up and (loss := self._given_up_by(self._progress_after(snapshot))):
            enter_given_up(loss, time.time())
            self._is_entered = True

    def _enter(self, finished: Snapshot, stake: Stake) -> None:
        self._entry = enter(finished, time.time(), stake, self._is_own)
        if self._is_own and best_results.keep_if_best(finished):
            self._is_best = True

    def _given_up_by(self, after: Progress) -> ServedGame | None:
        """To leave a clearly lost game for another from its start, or to take help in it, is to lose it."""
        before = self._progress
        if not before.if_given_up or not self.is_latest:
            return before.if_given_up
        return structs.replace(before.if_given_up, aids=after.aids) if after.stake < before.stake else None

    def _warning(self, after: Progress) -> str:
        """What the first move would cost the player, before it is made."""
        before = self._progress
        if self._is_entered:
            return ""
        if self._given_up_by(after):
            return "You left this game clearly lost. To play on from here rates it as lost."
        if not before.latest or after.stake == before.stake:
            return ""
        if after.stake is Stake.LOSS:
            return "You have played further than this. From here, only a loss is rated."
        return "This is not the game as you left it. To play on makes yours unrated."

    @contextmanager
    def _reporting_failure(self) -> Iterator[None]:
        try:
            yield
        except BadFile as error:
            self._problem = f"The service record {error.reason}."


def credit_for_a_new_game(choices: Choices) -> Credit:
    start = game_from(choices)
    return Logbook(start).credit(start)


class OpenGame(NamedTuple):
    snapshot: Snapshot
    path: Path


def left_open(start: Snapshot) -> OpenGame | None:
    """The player's own game from that start, unless it is over or its autosave is gone."""
    progress = read_progress(start_of(start))
    for folder in (folders.saves(), folders.older_saves()):
        with suppress(BadFile):
            snapshot = read_snapshot(folder / progress.autosave)
            if not snapshot.game.outcome and digest_of(snapshot.game) in progress.reached:
                return OpenGame(snapshot, folder / progress.autosave)
    return None


def advanced(before: Progress, snapshot: Snapshot, more_aids: set[str]) -> Progress:
    """The player's progress, once they have played on to this snapshot."""
    game, side = snapshot.game, snapshot.player_side
    as_lost = described(snapshot, 0)
    aids = {*as_lost.aids, *more_aids}
    stake = min(before.stake, _stake_with(aids)) if as_lost.is_ratable else Stake.NOTHING
    is_lost = stake is not Stake.NOTHING and not game.outcome and clearly_lost(game.view(side))
    return structs.replace(
        before,
        latest=(digest_of(game),),
        opponents=_opponents(snapshot) if game.turns else (),
        aids=tuple(sorted(aids)),
        stake=stake,
        if_given_up=as_lost if is_lost else None,
    )


def digest_of(game: Game) -> str:
    state = StoredPosition.of(game.position), game.outcome is not None
    return hashlib.sha256(msgspec.json.encode(state)).hexdigest()[:12]


def _stake_with(aids: set[str]) -> Stake:
    if aids - {MOPPING_UP, RETRY}:
        return Stake.NOTHING
    return Stake.LOSS if RETRY in aids else Stake.EVERYTHING


def _is_untouched(opened: Snapshot) -> bool:
    """Then nobody else has had a hand in it. A scenario may begin with a history, or with orders."""
    if opened.game.outcome:
        return False
    if opened.scenario.identity == best_results.fingerprint(opened):
        return True
    return not opened.game.turns and all(seat.desk == Desk() and not seat.aids for seat in opened.seats)


def _opponents(snapshot: Snapshot) -> tuple[str, ...]:
    return tuple((opponent_in(seat) or "").casefold() for seat in snapshot.seats)


def _with_aids(snapshot: Snapshot, aids: tuple[str, ...]) -> Snapshot:
    side = snapshot.player_side
    return snapshot.with_seat(side, replace(snapshot.seats[side], aids=aids))
