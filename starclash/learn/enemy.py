"""The opponent in an environment or in training. It can be copied in mid-game, though a process cannot."""

import pickle
import weakref
from contextlib import suppress
from itertools import takewhile
from pathlib import Path

from ..engine.errors import StarclashError
from ..engine.game import Game
from ..engine.orders import Order
from ..engine.replaying import replayed
from ..match.answer import consult
from ..plugins.faults import Fault
from ..plugins.hooks import Opponent
from ..plugins.player import Direct, Player
from ..plugins.runner import Runner
from ..plugins.sources import Entry


class Enemy:
    """A copy starts the opponent anew, and brings it up to date when it is first asked for orders."""

    def __init__(self, opponent: Entry | type[Opponent]) -> None:
        if isinstance(opponent, Entry) and opponent.source.kind == "exec":
            # A copy may be in another folder, where the command's paths mean nothing.
            opponent = opponent._replace(source=opponent.source._replace(working_folder=str(Path.cwd())))
        self._opponent = opponent
        self.label = opponent.label if isinstance(opponent, Entry) else opponent.name
        self._memory: str | None = None
        self._attributes: bytes | None = None  # the pickled attributes of the opponent that this is a copy of
        self._is_up_to_date = True
        self._player: Player | None = self._start()

    def orders(self, game: Game, side: int) -> tuple[Order, ...]:
        """A fault is an error here. As a forfeit, it would teach a policy to win by crashing its opponent."""
        try:
            player = self._player = self._player or self._start()
            if not self._is_up_to_date:
                self._catch_up(player, game, side)
                self._is_up_to_date = True
            answer = consult(player, game.view(side), self._memory)
        except Fault as fault:
            raise StarclashError(f"{self.label} {fault}\n{fault.detail}".rstrip()) from None
        self._memory = answer.memory
        return answer.orders

    def forget(self) -> None:
        """The next game is another."""
        self._memory = self._attributes = None
        self._is_up_to_date = True
        if self._player:
            self._player.forget()

    def close(self) -> None:
        if self._player:
            self._player.close()

    def __getstate__(self) -> dict[str, object]:
        if isinstance(self._opponent, Entry) and self._opponent.source.built_in:  # these keep nothing outside `memory`
            return vars(self) | {"_player": None}
        attributes = _attributes_of(self._player) if self._is_up_to_date else self._attributes
        return vars(self) | {"_player": None, "_attributes": attributes, "_is_up_to_date": False}

    def _start(self) -> Player:
        if not isinstance(self._opponent, Entry):
            return Direct(self.label, self._opponent)
        player = Runner(trust=True).player(self._opponent)
        weakref.finalize(self, player.close)  # copies are seldom closed
        return player

    def _catch_up(self, player: Player, game: Game, side: int) -> None:
        """Seeing the game again is enough, unless the opponent has luck of its own or recalls earlier games."""
        if self._plays_alike_again(player, game, side):
            return
        if self._attributes and isinstance(player, Direct):
            vars(player.opponent).update(pickle.loads(self._attributes))
        elif self._memory:
            player.forget()  # so that it resumes from its memory, as after a save

    def _plays_alike_again(self, player: Player, game: Game, side: int) -> bool:
        player.forget()
        memory, is_alike = None, True
        for earlier in takewhile(lambda earlier: earlier.cycle < game.cycle, replayed(game)):
            answer = consult(player, earlier.view(side), memory)
            memory = answer.memory
            if answer.orders != game.orders(earlier.cycle)[side]:
                is_alike = False
        return is_alike and memory == self._memory


def _attributes_of(player: Player | None) -> bytes | None:
    if isinstance(player, Direct):
        with suppress(Exception):  # they may hold anything, such as an open file
            return pickle.dumps(vars(player.opponent))
    return None
