"""The one launcher. Every game that a person plays is started here, and closed here however it ends."""

from pathlib import Path
from typing import Self

from ..match.access import GameAccess, Sequel, Tell
from ..match.choices import Choices, game_from
from ..match.local import LocalGame
from ..match.sequels import sequel_to
from ..match.sides import claimed
from ..plugins.runner import Runner
from ..plugins.sources import Entry
from ..storage import records
from ..storage.files import read_snapshot
from ..storage.packs import Pack, PackEntry
from ..storage.seats import opponent_in
from ..storage.snapshot import Snapshot


class GameLauncher:
    """The network is imported only when it is used."""

    def __init__(self, runner: Runner, choices: Choices, address: str | None = None, port: int | None = None) -> None:
        """`address` and `port` are for any game that is hosted."""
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

    def follow(self, sequel: Sequel) -> GameAccess:
        assert isinstance(self.latest, LocalGame)
        played, depth = self.latest, self._depth
        opponent = None if sequel is Sequel.NEXT else played.opponent
        game = self.play(sequel_to(played.match.snapshot, sequel, depth), opponent=opponent)
        self._depth = depth
        return game

    def resume(self, path: Path, tell: Tell, side: int | None = None) -> GameAccess:
        """Against the save's own opponent, whatever a flag has chosen for new games."""
        snapshot, asked_for = claimed(read_snapshot(path, tell), side), self._asked_for
        own = next(filter(None, map(opponent_in, snapshot.seats)), None)
        if not asked_for or not own:
            return self.play(snapshot, path)
        if asked_for.name.casefold() == own.casefold():
            return self.play(snapshot, path, asked_for)
        tell(f"This game goes on against {own}. --opponent is for a new one.")
        return self.play(snapshot, path)

    def attempt(self, pack: Pack, entry: PackEntry) -> GameAccess:
        return self.play(records.attempt(pack.open(entry)))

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
        self.latest = game = LocalGame(snapshot, self.runner, resumed, opponent)
        game.seed_is_known = snapshot.game.seed == self.choices.seed
        self._depth = None
        return game

    def invite(self, snapshot: Snapshot, resumed: Path | None = None) -> GameAccess:
        from ..net.hosting import HostedGame

        self.latest = HostedGame(snapshot, resumed, self._address, self._port)
        return self.latest
