from contextlib import closing
from dataclasses import replace

import pytest

from starclash import IllegalOrder, Order, StarclashError, new_game
from starclash.engine.log import Log
from starclash.match.match import Match
from starclash.match.replay import Replay
from starclash.plugins.player import Direct
from starclash.snapshot.seats import LogEntry, OpponentSeat, PersonSeat
from starclash.snapshot.snapshot import Snapshot
from starclash.staff.desk import Desk
from starclash.storage import binary
from tests.support import eventually, played


class Counter:
    name = "counter"
    memory = 0

    def orders(self, view):
        self.memory += 1
        return []


def against_counter(snapshot):
    match = Match(snapshot)
    match.seat(1, Direct("counter", Counter))
    return closing(match)


def finish_cycle(match):
    cycle = match.view(0).cycle
    match.write(0, cycle, Desk(done=True))
    eventually(lambda: match.view(0).cycle > cycle)


def test_memory_saved_in_mid_cycle_counts_each_cycle_once():
    with against_counter(Snapshot(new_game(seed=1))) as match:
        finish_cycle(match)
        finish_cycle(match)
        saved = binary.decode(binary.encode(match.snapshot), "")
    with against_counter(saved) as match:
        finish_cycle(match)
        assert match.snapshot.seats[1].memory == "3"


def test_orders_for_an_earlier_cycle_change_nothing_and_illegal_ones_are_refused():
    match = Match(Snapshot(new_game(seed=1), seats=(PersonSeat(), PersonSeat())))
    view = match.view(0)
    desk = Desk((Order(view.my_home, view.enemy_home, 1),), done=True)
    for side, written in [(0, desk), (0, desk), (1, Desk(done=True)), (0, desk)]:
        match.write(side, 1, written)
    assert len(match.view(0).my_fleets) == 1 and match.desk(0) == Desk()
    with pytest.raises(IllegalOrder):
        match.write(0, 2, Desk((Order(view.enemy_home, view.my_home, 1),)))


def test_a_replay_of_an_unfinished_game_keeps_the_other_sides_secrets():
    seats = PersonSeat(), OpponentSeat("original", log=(LogEntry(2, "my plan"),))
    open_game, finished = Replay(Snapshot(played(8), seats=seats)), Replay(Snapshot(played(), seats=seats))
    with pytest.raises(StarclashError, match="stay hidden"):
        open_game.view(3, 1)
    assert (open_game.open_sides, open_game.unveiled(3, 0), open_game.log(1, 0)) == ((0,), [], "")
    assert finished.open_sides == (0, 1) and finished.unveiled(3, 0) and "my plan" in finished.log(1, 0)


def test_a_record_that_does_not_reproduce_names_the_cycle():
    game = played(9)
    turns = list(game.turns)
    turns[4] = turns[4]._replace(events=turns[4].events[1:])
    replay = Replay(Snapshot(replace(game, turns=Log(turns))))
    assert "diverges in cycle 5" in replay.problem and len(replay) == 5
