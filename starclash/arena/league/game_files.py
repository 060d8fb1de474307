"""A league's games on the disk: a line of results.jsonl and a replay for each. Entrants are numbered as members."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import msgspec

from ...storage import binary, disk, folders
from ...storage.disk import BadFile
from ...text import cause
from ..examples import file_name
from ..games.discretion import public_replay, public_result, title_of
from ..games.result import Result
from .private_folder import PrivateFolder
from .stored_league import StoredLeague

RESULTS = "results.jsonl"


def results_in(folder: Path, league: StoredLeague) -> Iterator[Result]:
    """Without a last line that was cut short."""
    path = folder / RESULTS
    if not path.exists():
        return
    with path.open("rb") as file:
        for number, line in enumerate(file, 1):
            if not line.endswith(b"\n"):
                return
            try:
                result = msgspec.json.decode(line, type=Result)
            except msgspec.DecodeError:
                result = None
            if not result or not _is_possible(result, league):
                raise BadFile(path, f"line {number} is damaged: remove it, and its game is played again")
            yield result


def replay_name(result: Result, league: StoredLeague) -> str:
    """From the league's folder."""
    name = _file_name(result, [member.label for member in league.members])
    return name if result.round == 1 else f"round-{result.round}/{name}"


class GameFiles:
    """The league's folder gets what anyone may see of a game. If that is not all, the private one gets the whole."""

    def __init__(self, folder: Path, league: StoredLeague, private: PrivateFolder) -> None:
        self._folder, self._league, self._private = folder, league, private

    def results(self) -> Iterator[Result]:
        """With their complaints in full."""
        for result in results_in(self._folder, self._league):
            has_a_complaint = any(showing.complaint for showing in result.showings)
            whole = self._private.result(self._private_name(result)) if has_a_complaint else None
            yield whole if whole and public_result(whole) == result else result

    def fullest_replay(self, result: Result) -> Path:
        return self._private.replay(self._private_name(result)) or self._folder / replay_name(result, self._league)

    def keep(self, result: Result, replay: bytes, replay_for_all: bytes) -> None:
        self._private.drop_game(self._private_name(result))  # it may have been played before, within lower limits
        self._keep_replays(result, replay, replay_for_all)
        try:
            with (self._folder / RESULTS).open("ab") as file:
                file.write(_line_for(result))
        except OSError as error:
            raise BadFile(self._folder / RESULTS, f"cannot be written: {cause(error)}") from None

    def drop_a_cut_line(self) -> None:
        """A kill may leave one, and its game is played again."""
        with suppress(FileNotFoundError), (self._folder / RESULTS).open("r+b") as file:
            file.truncate(sum(len(line) for line in file if line.endswith(b"\n")))

    def make_public(self) -> None:
        """Format 1 had tracebacks in its results and replays, and paths in its titles and the names of its files."""
        results = list(results_in(self._folder, self._league))
        self._private.keep_originals(self._folder / RESULTS, self._folder / folders.LEAGUE_SETTINGS)
        for result in reversed(results):  # a game that was played twice has the later one's replay
            with suppress(BadFile):  # its replay is lost, or has been moved already
                self._make_replay_public(result)
        draft = self._folder / f".{RESULTS}"  # it may be too long for `disk.write`
        draft.write_bytes(b"".join(map(_line_for, results)))
        draft.replace(self._folder / RESULTS)

    def _make_replay_public(self, result: Result) -> None:
        members = self._league.members
        old = self._folder / _file_name(result, [member.spec for member in members])
        replay = disk.read(old)
        whole = binary.decode(replay, old)
        for_all = public_replay(whole, result)
        is_renamed = old != self._folder / replay_name(result, self._league)
        if is_renamed:
            for_all = replace(for_all, title=title_of(result.fixture, [member.label for member in members]))
        if is_renamed or for_all.seats != whole.seats:
            self._keep_replays(result, replay, binary.encode(for_all))
        if is_renamed:
            old.unlink()

    def _keep_replays(self, result: Result, replay: bytes, replay_for_all: bytes) -> None:
        if replay != replay_for_all or result != public_result(result):
            self._private.keep_game(self._private_name(result), result, replay)
        disk.write(self._folder / replay_name(result, self._league), replay_for_all)

    def _private_name(self, result: Result) -> str:
        a, b = (self._league.members[number] for number in result.fixture[:2])
        return f"{self._league.rounds[result.round - 1].id}/{a.id}-{b.id}-{result.fixture.number + 1:04}"


def _is_possible(result: Result, league: StoredLeague) -> bool:
    are_members = all(0 <= number < len(league.members) for number in result.fixture.seats)
    is_a_game = result.fixture.a != result.fixture.b and result.winner in (None, *result.fixture.seats)
    return are_members and is_a_game and 1 <= result.round <= len(league.rounds)


def _file_name(result: Result, labels: list[str]) -> str:
    first, second = (f"{number + 1}{file_name(labels[number])}" for number in result.fixture[:2])
    return f"{first}-{second}-{result.fixture.number + 1:04}.clash"


def _line_for(result: Result) -> bytes:
    return msgspec.json.encode(public_result(result)) + b"\n"
