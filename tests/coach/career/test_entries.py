"""A game's result as an entry of the service record."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from starclash import new_game
from starclash.coach.career import daily, entries
from starclash.coach.career.service_record import ServiceRecord
from starclash.engine.game import concede
from starclash.snapshot.seats import OpponentSeat, PersonSeat, RemoteSeat
from starclash.snapshot.snapshot import Snapshot
from starclash.storage.service import Company
from tests.coach.career.games import MONDAY, SAMPLES, ended, enter, finished


def test_games_that_end_at_once_are_all_entered_and_each_only_once():
    games = [finished(seed) for seed in range(8)] * 2
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(enter, games, range(16)))
    assert len(ServiceRecord().games) == 8


@pytest.mark.parametrize(
    ("other", "company", "opponent"),
    [(OpponentSeat("random"), Company.OPPONENT, "random"), (RemoteSeat("a"), Company.NETWORK, "Argol")],
)
def test_a_game_is_described_from_the_players_side_and_as_lost_while_it_is_open(other, company, opponent):
    start = Snapshot(new_game(6, seed=1, extra=(1, 2)), seats=(other, PersonSeat()))
    entry = entries.described(start, 0)
    assert (entry.company, entry.opponent, entry.holdings, entry.result) == (company, opponent, (3, 2), "lost")
    assert entries.described(ended(start, won=False), 0).result == "won"


def test_of_two_people_at_one_keyboard_the_player_is_the_first():
    entry = entries.described(Snapshot(new_game(6, seed=1, extra=(1, 2)), seats=(PersonSeat(), PersonSeat())), 0)
    assert (entry.company, entry.opponent, entry.holdings, entry.result) == (Company.KEYBOARD, "Savvis", (2, 3), "lost")


def test_a_game_that_is_resigned_before_its_first_cycle_is_not_rated():
    start = Snapshot(new_game(6, seed=1, fair=True))
    assert enter(replace(start, game=concede(start.game, 0)), 0).rated_as is None


def test_a_game_that_was_given_up_and_then_won_stays_one_loss_from_that_time():
    entries.enter_given_up(entries.described(finished(), 0), now=5)
    assert [(game.rated_as, game.played_out) for game in ServiceRecord().games] == [("lost", False)]
    enter(finished(), 9)
    (game,) = ServiceRecord().games
    assert (game.result, game.rated_as, game.ended_at, game.played_out) == ("won", "lost", 5, True)


def test_a_game_that_an_earlier_release_entered_is_not_entered_again(home):
    shutil.copytree(SAMPLES / "v1-service", home / "service")
    enter(ended(daily.start_of(MONDAY)), 0)
    assert len(ServiceRecord().games) == 1
