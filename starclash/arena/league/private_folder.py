"""The part of a league that must not be published. It is in the user's folder, so nobody else can have written it."""

import shutil
from contextlib import suppress
from pathlib import Path

import msgspec

from ...plugins.fingerprint import Fingerprint
from ...storage import disk, folders
from ...storage.disk import BadFile
from ..examples import file_name
from ..games.result import Result
from ..json_files import DAMAGE, read_json, write_json
from .members import Member
from .stored_league import Round, StoredLeague


class _MemberSecrets(msgspec.Struct):
    format: int
    spec: str
    fingerprint: Fingerprint | None


class PrivateFolder:
    """Its files are named by the ids in tournament.json, so the league's folder may be moved or copied."""

    def __init__(self, league_id: str, name: str) -> None:
        """`name` is for people, and counts only when the folder is made."""
        earlier = folders.leagues().glob(f"*-{league_id}")
        self.path = next(earlier, folders.leagues() / f"{file_name(name)}-{league_id}")
        self.roster = self.path / "roster.toml"

    def fill_in(self, league: StoredLeague) -> None:
        """With whatever is here. On another computer that is nothing."""
        for each in league.rounds:
            if self._seed_file(each).exists():
                each.seed = self._seed_of(each)
        for member in league.members:
            if self._member_file(member).exists():
                secrets = self._secrets_of(member)
                member.spec, member.fingerprint = secrets.spec, secrets.fingerprint

    def keep_seed(self, its_round: Round) -> None:
        disk.write(self._seed_file(its_round), f"{its_round.seed}\n".encode(), private=True)

    def keep_member(self, member: Member) -> None:
        write_json(self._member_file(member), _MemberSecrets(2, member.spec, member.fingerprint))

    def keep_game(self, name: str, result: Result, replay: bytes) -> None:
        """In full, where something had to be withheld from the league's own files."""
        disk.write(self._game_file(name, ".clash"), replay)
        disk.write(self._game_file(name, ".json"), msgspec.json.encode(result))

    def keep_originals(self, *files: Path) -> None:
        """Before a migration rewrites them."""
        folder = self.path / "format-1"
        folder.mkdir(parents=True, exist_ok=True)
        for file in files:
            if file.exists() and not (folder / file.name).exists():
                shutil.copy(file, folder)

    def drop_game(self, name: str) -> None:
        for ending in (".clash", ".json"):
            self._game_file(name, ending).unlink(missing_ok=True)

    def replay(self, name: str) -> Path | None:
        path = self._game_file(name, ".clash")
        return path if path.exists() else None

    def result(self, name: str) -> Result | None:
        with suppress(BadFile, msgspec.DecodeError):
            return msgspec.json.decode(disk.read(self._game_file(name, ".json")), type=Result)
        return None

    def copy_of(self, label: str, copy_id: str) -> Path:
        """The folder of one kept version."""
        return self.path / "versions" / file_name(label) / copy_id

    def _seed_of(self, its_round: Round) -> str:
        try:
            return str(int(disk.read(self._seed_file(its_round))))
        except ValueError:
            raise BadFile(self._seed_file(its_round), "the file is damaged: remove it") from None

    def _secrets_of(self, member: Member) -> _MemberSecrets:
        try:
            return read_json(self._member_file(member), _MemberSecrets)
        except DAMAGE:
            raise BadFile(self._member_file(member), "the file is damaged: remove it") from None

    def _seed_file(self, its_round: Round) -> Path:
        return self.path / "seeds" / its_round.id

    def _member_file(self, member: Member) -> Path:
        return self.path / "members" / f"{member.id}.json"

    def _game_file(self, name: str, ending: str) -> Path:
        return self.path / "games" / f"{name}{ending}"
