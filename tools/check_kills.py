"""python -m tools.check_kills [KILLS]

Kills a club's server with SIGKILL at random moments, while four members play two games through OpenSSH as fast as they
can. After each kill it checks the database against all that the players had been told.
"""

import random
import re
import sys
import tempfile
import threading
import time
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

from starclash.club.referee.club import Club
from starclash.club.referee.database import Database
from starclash.club.referee.games import KeptGame
from starclash.engine.game import Turn
from starclash.engine.orders import Order
from starclash.match.replay import Replay
from starclash.snapshot.snapshot import Snapshot
from tests.club.over_ssh import Client, Conversation, Server

_PROMPT = r"Cycle (\d+)>\n"


@dataclass
class Player:
    """It sends single units from home to an empty system, so that the game goes on for as long as is needed."""

    client: Client
    game: int
    side: int
    order: Order
    confirmed: dict[int, int] = field(default_factory=dict)  # orders, by cycle
    sent: dict[int, int] = field(default_factory=dict)
    sealed: set[int] = field(default_factory=set)  # the cycles in which it was told that its orders were in
    ended: set[int] = field(default_factory=set)  # those in which it typed done
    seen: int = 1  # the latest cycle

    def play(self) -> None:
        """Until the line drops. The classic game asks no questions."""
        with suppress(EOFError), self.client.conversation(f"play {self.game} --classic") as talk:
            is_in = "Your orders are in" in self._until_prompt(talk)
            while True:
                cycle = self.seen
                if not is_in:
                    self._give_orders(talk, cycle)
                while self.seen == cycle:
                    self._until_prompt(talk)
                is_in = False

    def _give_orders(self, talk: Conversation, cycle: int) -> None:
        while self.sent.get(cycle, 0) < 2:
            self.sent[cycle] = self.sent.get(cycle, 0) + 1
            talk.type(f"1 {'abcdefgh'[self.order.source]} {'abcdefgh'[self.order.destination]}")
            talk.until("arrives")
            self.confirmed[cycle] = self.confirmed.get(cycle, 0) + 1
            self._until_prompt(talk)
        self.ended.add(cycle)
        talk.type("done")
        if "Your orders are in" in self._until_prompt(talk):
            self.sealed.add(cycle)

    def _until_prompt(self, talk: Conversation) -> str:
        said = talk.until(_PROMPT)
        self.seen = int(re.findall(_PROMPT, said)[-1])
        return said


def stored(server: Server, id: int) -> Snapshot:
    with closing(Database(server.path)) as database:
        assert database.value("PRAGMA integrity_check") == "ok"
        return KeptGame.find(Club(database), id).with_desks()


def check(snapshot: Snapshot, players: list[Player], earlier: list[Turn]) -> None:
    game = snapshot.game
    assert not Replay(snapshot).problem, "the record does not reproduce"
    assert list(game.turns[: len(earlier)]) == earlier, "a cycle that was resolved has been resolved again"
    for player in players:
        desk = snapshot.seats[player.side].desk
        assert game.cycle >= player.seen, "a cycle that was shown has been lost"
        assert set(range(1, game.cycle)) <= player.ended, "a cycle was resolved without this side's orders"
        assert desk.done or game.cycle not in player.sealed, "orders that were in are open again"
        for cycle in range(1, game.cycle + 1):
            kept = desk.orders if cycle == game.cycle else game.orders(cycle)[player.side]
            assert len(kept) >= player.confirmed.get(cycle, 0), "an order that was confirmed has been lost"
            assert len(kept) <= player.sent.get(cycle, 0), "an order has been taken twice"


def seated(server: Server, names: tuple[str, str]) -> list[Player]:
    first, second = map(server.member, names)
    id = first.facts(f"challenge {second.name} --systems 8")["game"]
    second.run(f"accept {id}")
    homes = stored(server, id).game.sector.homes
    empty = [system for system in range(8) if system not in homes]
    return [Player(each, id, side, Order(homes[side], empty[side], 1)) for side, each in enumerate((first, second))]


def main(kills: int) -> None:
    dice = random.Random(1)
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        tables = [seated(server, ("alice", "bob")), seated(server, ("carol", "dave"))]
        players = [player for table in tables for player in table]
        records: list[list[Turn]] = [[] for _ in tables]
        for kill in range(1, kills + 1):
            threads = [threading.Thread(target=player.play) for player in players]
            before = [player.seen for player in players]
            for thread in threads:
                thread.start()
            while not all(player.seen > seen for player, seen in zip(players, before)):
                assert all(thread.is_alive() for thread in threads), server.log
                time.sleep(0.005)
            time.sleep(dice.uniform(0, 0.1))
            server.kill()
            for thread in threads:
                thread.join()
            server.start()
            for number, table in enumerate(tables):
                snapshot = stored(server, table[0].game)
                check(snapshot, table, records[number])
                records[number] = list(snapshot.game.turns)
            orders, cycles = sum(sum(player.confirmed.values()) for player in players), sum(map(len, records))
            print(f"kill {kill}: all {orders} confirmed orders are kept, and {cycles} cycles resolved once", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 50)
