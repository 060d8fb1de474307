"""Games that were played in this user folder before their progress was noted."""

from dataclasses import replace

from starclash.coach.career.entries import start_of
from starclash.coach.career.migration import carry_over
from starclash.coach.career.service_record import ServiceRecord
from starclash.engine.game import concede
from starclash.snapshot.seats import OpponentSeat, PersonSeat
from starclash.snapshot.snapshot import Snapshot
from starclash.storage import folders
from starclash.storage.files import write_snapshot
from starclash.storage.furthest_cycles import Stake, read_progress
from starclash.storage.saves import lock_named
from tests.support import played

ORIGINAL = OpponentSeat("original")


def after(cycles, rival="aggressive", aids=()):
    """Games against two rivals share a start, and then part."""
    return Snapshot(played(cycles, ("original", rival), systems=4, fair=True), seats=(PersonSeat(aids=aids), ORIGINAL))


def progress_from(*autosaves):
    for number, snapshot in enumerate(autosaves):
        write_snapshot(snapshot, folders.saves() / f"autosave-{number}.clash")
        with lock_named(f"autosave-{number}"):
            pass
    carry_over()
    return read_progress(start_of(autosaves[0]))


def test_the_player_has_got_as_far_as_the_longest_autosave_and_an_earlier_one_is_no_retry():
    progress = progress_from(after(2), after(4))
    assert (progress.autosave, progress.aids, progress.stake) == ("autosave-1.clash", (), Stake.EVERYTHING)


def test_two_games_that_part_from_one_start_are_a_retry():
    progress = progress_from(after(4), after(3, "random"))
    assert (progress.aids, progress.stake) == (("retry",), Stake.LOSS)


def test_a_hint_is_not_forgotten_by_a_copy_from_before_it():
    assert progress_from(after(3), after(3, aids=("hint",))).stake is Stake.NOTHING


def test_a_game_between_two_opponents_is_not_the_players():
    assert not progress_from(replace(after(3), seats=(ORIGINAL, ORIGINAL))).reached


def test_a_finished_game_that_a_kill_kept_out_of_the_record_is_entered_and_rated():
    progress_from(after(3), replace(after(3), game=concede(after(3).game, 1)))
    assert [game.rated_as for game in ServiceRecord().games] == ["won"]
