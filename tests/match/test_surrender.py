"""A win by surrender, once the game is over: whether it stands, how it ranks, and what its replay shows."""

from dataclasses import replace
from functools import cache

import pytest

from starclash.coach.career import daily
from starclash.coach.career.days import played_on
from starclash.coach.career.service_record import ServiceRecord
from starclash.coach.review.debrief import course_of
from starclash.engine.ending import Reason
from starclash.engine.game import concede
from starclash.match.replay import Replay
from starclash.phrasing.daily import to_share
from starclash.snapshot.scenario import Scenario
from starclash.snapshot.seats import OpponentSeat
from starclash.staff.surrender import is_beaten
from starclash.storage.best_results import Achievement, attempt
from starclash.storage.files import write_snapshot
from starclash.storage.library import pack_named
from tests.coach.career.games import MONDAY, enter, moment
from tests.support import course


@cache
def until_beaten():
    games = course(daily.start_of(MONDAY).game, ("captain", "aggressive"), 25)
    return next(game for game in games if is_beaten(game.view(1)))


def surrendered(cycles_early=0, reason=Reason.RESIGNATION):
    game = until_beaten().at(until_beaten().cycle - cycles_early)
    return replace(daily.start_of(MONDAY), game=concede(game, 1, reason))


def test_a_true_surrender_verifies_and_is_shared_as_one(cli):
    enter(surrendered(), moment(0))
    cycle = until_beaten().cycle
    status, shown, _ = cli("show", daily.result_path(MONDAY))
    assert status == 0 and f"Verified against the live aggressive: won by surrender in cycle {cycle}" in shown
    assert f"Won by surrender in cycle {cycle}" in to_share(played_on(MONDAY, ServiceRecord()))[1]


@pytest.mark.parametrize(
    "forged",
    [
        lambda: surrendered(cycles_early=1),
        lambda: surrendered(reason=Reason.FORFEIT),
        lambda: surrendered().with_seat(1, OpponentSeat("aggressive", revision="abc", origin="theirs")),
        lambda: replace(surrendered(), scenario=Scenario(par=30)),
    ],
    ids=["too soon", "forfeit", "not built in", "race"],
)
def test_a_surrender_that_was_never_offered_does_not_verify(cli, tmp_path, forged):
    write_snapshot(forged(), tmp_path / "forged.clash")
    status, _, error = cli("show", "forged.clash")
    assert status == 1 and "said to have given up" in error


def test_a_race_has_no_surrender_even_in_a_file_that_leaves_out_its_par(cli, tmp_path):
    pack = pack_named("duplicate")
    race = attempt(pack.open(pack.entry("race-5")))
    beaten = next(game for game in course(race.game, ("captain", "original"), 30) if is_beaten(game.view(1)))
    forged = replace(race, game=concede(beaten, 1), scenario=replace(race.scenario, par=None))
    write_snapshot(forged, tmp_path / "forged.clash")
    status, _, error = cli("show", "forged.clash")
    assert status == 1 and "said to have given up" in error


def test_a_surrender_never_displaces_a_full_win_from_the_records():
    loss, late, soon = Achievement(False, 90, ()), Achievement(True, 20, (), True), Achievement(True, 12, (), True)
    assert loss.merit() < late.merit() < soon.merit() < Achievement(True, 40, ()).merit()


def test_the_replay_ends_with_the_last_resolution_and_then_the_surrender():
    replay = Replay(surrendered())
    last = replay.view(len(replay) - 1, 0)
    assert last.events[:-1] == until_beaten().view(0).events
    assert course_of(replay, 0)[-1].news == "They resign"
