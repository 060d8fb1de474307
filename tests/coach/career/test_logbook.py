"""A rating counts what this player did, once, from the start."""

import re
import shutil
from dataclasses import replace
from functools import cache

import pytest

import starclash
from starclash.cli.launcher import GameLauncher
from starclash.coach.career import daily, logbook
from starclash.coach.career.migration import carry_over
from starclash.coach.career.service_record import ServiceRecord
from starclash.match.choices import Choices
from starclash.plugins.runner import Runner
from starclash.snapshot.seats import OpponentSeat, PersonSeat
from starclash.snapshot.snapshot import Snapshot
from starclash.staff.desk import Desk
from starclash.staff.estimate import beyond_doubt, clearly_lost
from starclash.staff.surrender import is_beaten
from starclash.storage import autosave, best_results
from starclash.storage.disk import BadFile
from starclash.storage.files import read_snapshot, write_snapshot
from starclash.storage.furthest_cycles import Stake
from starclash.storage.library import pack_named
from tests.coach.career.games import MONDAY, SAMPLES, ended
from tests.support import course

NEW = "--fair", "--systems", 4, "--seed", 3, "--opponent", "random"
SEATS = PersonSeat(), OpponentSeat("random")
LOSING = ["done"] * 24  # by then it is clearly lost, but not over


@cache
def victory():
    return course(starclash.new_game(4, seed=3, fair=True), ("original", "random"))


def moves(first=1, until=None):
    """The lines that play these cycles of the victory."""
    won, lines = victory()[-1], []
    for cycle in range(first, until or won.cycle):
        for source, destination, units in won.orders(cycle)[0]:
            lines.append(f"{units} {'abcd'[source]} {'abcd'[destination]}")
        lines.append("done")
    return lines


def rated():
    return [each.game.rated_as for each in ServiceRecord().rated]


def entries():
    return [(game.result, *game.aids) for game in ServiceRecord().games]


def files_in(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file() and path.stat().st_size}


@pytest.fixture
def play(cli, typed):
    """In the classic game, unless the staff is wanted, since that asks no questions."""

    def run(words, *lines, staff=False):
        typed(*lines)
        status, out, err = cli("play", *words, "--plain", "--trust", *([] if staff else ["--classic"]))
        assert status == 0, err
        return out

    return run


def latest():
    carry_over()  # as the launcher does, before the menu looks for a game to continue
    return [autosave.to_continue().path]


def test_a_game_that_is_saved_and_resumed_honestly_is_rated_and_has_one_autosave(play, home):
    play(NEW, *moves(1, 3), "save")
    play(["clash1"], *moves(3, 5), "save")
    play(["clash1"], "quit")
    play(latest(), *moves(5))
    assert rated() == ["won"] and entries() == [("won",)]
    assert len(list((home / "saves").glob("autosave-*"))) == 1


@pytest.mark.parametrize(
    "setup", [["--seed", 3], ["--fair", "--opponent", "captain:lapses=50"], ["--fair", "--hotseat"]]
)
def test_only_a_fair_game_against_a_built_in_opponent_is_rated(play, setup):
    play(setup, "", "done", "", "done", "", "resign", "y")
    assert len(entries()) == 1 and rated() == []


@pytest.mark.parametrize("cycle", [3, -1])
def test_opening_a_file_leaves_no_trace(play, home, tmp_path, cycle):
    write_snapshot(Snapshot(victory()[cycle], seats=SEATS).with_desk(0, Desk(done=True)), tmp_path / "theirs.clash")
    ServiceRecord()
    before = files_in(home)
    assert "saved as" not in play(["theirs.clash"], "report", "quit")
    assert files_in(home) == before


def test_opening_a_result_uses_up_no_daily_and_sets_no_record(play, home, tmp_path):
    academy = pack_named("academy")
    write_snapshot(ended(best_results.attempt(academy.open(academy.entries[0]))).seeded(), tmp_path / "lesson.clash")
    write_snapshot(ended(daily.start_of(MONDAY)), tmp_path / "daily.clash")
    play(["lesson.clash"])
    play(["daily.clash"])
    assert entries() == [] and not (home / "records").exists() and not (home / "daily").exists()


def test_someone_elses_try_at_a_scenario_sets_no_record(play, home, tmp_path):
    academy = pack_named("academy")
    start = best_results.attempt(academy.open(academy.entries[0])).seeded()
    write_snapshot(replace(start, game=starclash.resolve(start.game, [[], []])[0]), tmp_path / "lesson.clash")
    play(["lesson.clash"], "resign", "y")
    assert not (home / "records").exists()


@pytest.mark.parametrize("first", [SEATS[0], OpponentSeat("original")], ids=["a person's", "an arena's"])
def test_a_game_that_is_taken_over_is_not_rated_even_after_it_is_saved_here(play, home, first):
    write_snapshot(Snapshot(victory()[3], seats=(first, SEATS[1])), home / "saves" / "autosave-theirs.clash")
    play(latest(), *moves(4, 6))
    play(latest(), *moves(6))
    assert entries() == [("won", "takeover")] and rated() == [] and ServiceRecord().tallies == []


def test_a_start_that_comes_with_someone_elses_orders_is_taken_over(play, tmp_path):
    theirs = Desk(victory()[1].orders(1)[0])
    write_snapshot(Snapshot(victory()[0], seats=SEATS).with_desk(0, theirs), tmp_path / "theirs.clash")
    play(["theirs.clash"], "done", "resign", "y")
    assert entries() == [("lost", "takeover")]


def test_a_scenario_that_begins_with_a_history_is_the_players_own(play, tmp_path):
    write_snapshot(best_results.attempt(Snapshot(victory()[3], seats=SEATS)), tmp_path / "lesson.clash")
    assert "A new best" in play(["lesson.clash"], "done", "resign", "y") and entries() == [("lost",)]


def test_to_play_on_from_someone_elses_finished_game_is_a_retry_and_no_more(play, tmp_path):
    write_snapshot(Snapshot(victory()[-1], seats=SEATS), tmp_path / "theirs.clash")
    play(["theirs.clash", "--cycle", 3], "done", "resign", "y")
    assert entries() == [("lost", "retry")] and rated() == []


def test_only_the_players_own_game_is_found_left_open(play):
    start = Snapshot(victory()[0], seats=SEATS)
    play(NEW, *moves(1, 3))
    assert logbook.left_open(start).snapshot.game == victory()[2]
    write_snapshot(Snapshot(victory()[5], seats=SEATS), *latest())
    assert logbook.left_open(start) is None


def test_a_position_keeps_the_digest_under_which_players_progress_is_stored():
    assert logbook.digest_of(victory()[0]) == "8b35b36fd99c"


def test_a_game_that_went_on_elsewhere_for_one_cycle_is_not_rated(play):
    play(NEW, *moves(1, 4))
    write_snapshot(Snapshot(victory()[4], seats=SEATS), *latest())
    play(latest(), *moves(5))
    assert entries() == [("won", "takeover")] and rated() == []


def test_a_game_that_was_hot_seat_for_a_time_is_not_rated(play):
    play(NEW, *moves(1, 3))
    play([*latest(), "--hotseat"], "", "done", "", "done")
    play([*latest(), "--opponent", "random"], "resign", "y")
    assert entries() == [("lost", "change of opponent")] and rated() == []


def test_a_win_from_an_autosave_that_was_copied_back_is_not_rated(play, tmp_path):
    play(NEW, *moves(1, 3))
    shutil.copy(*latest(), tmp_path / "copy")
    play(latest(), "done")
    shutil.copy(tmp_path / "copy", *latest())
    assert "only a loss is rated" in play(latest(), *moves(3))
    assert entries() == [("won", "retry")] and rated() == []


@pytest.mark.parametrize("again", [["clash1"], NEW], ids=["from a save", "from the same seed"])
def test_a_loss_after_going_back_is_rated(play, again):
    play(NEW, "done", "save", "done")
    play(again, "done", "resign", "y")
    assert rated() == ["lost"]


@pytest.mark.parametrize("again", [["clash1"], NEW], ids=["from a save", "from the same seed"])
def test_to_go_back_from_a_clearly_lost_game_is_to_lose_it(play, again):
    play(NEW, "save", *LOSING)
    assert clearly_lost(read_snapshot(*latest()).game.view(0))
    assert "rates it as lost" in play(again, "quit") and entries() == []
    play(again, *moves())
    assert rated() == ["lost"] and entries() == [("lost",), ("won", "retry")]


def test_a_game_that_was_given_up_is_the_only_loss_from_its_start(play):
    play(NEW, *LOSING)
    play(NEW, "done", "resign", "y")
    assert [game.rated_as for game in ServiceRecord().games] == ["lost", None]


def test_to_change_the_opponent_of_a_clearly_lost_game_is_to_lose_to_the_first(play):
    play(NEW, *LOSING)
    play([*latest(), "--opponent", "captain"], "resign", "y")
    assert [(each.game.opponent, each.game.rated_as) for each in ServiceRecord().rated] == [("random", "lost")]


@pytest.mark.parametrize("aid", ["hint", "deputy random 1"])
def test_help_makes_a_game_unrated_and_says_so_once(play, aid):
    out = play(NEW, "done", aid, aid, "resign", "y", staff=True)
    assert out.count("makes this game unrated") == 1 and "This game is not rated" in out and rated() == []


@pytest.mark.parametrize(
    ("setup", "said"),
    [
        (NEW, "This game (is|was) rated\\."),
        (["--seed", 3], "not rated: the sector is not a fair one"),
        (["--fair", "--extra", 1, 0], "not rated: one side has extra systems"),
        (["--fair", "--opponent", "captain:lapses=50"], "not rated: only the built-in opponents count"),
        (["academy:timing"], "not rated: it is a scenario"),
    ],
)
def test_a_game_says_at_its_start_and_at_its_end_whether_it_is_rated(play, setup, said):
    assert len(re.findall(said, play(setup, "done", "resign", "y", staff=True))) == 2


def test_a_game_that_is_begun_again_says_what_is_left_at_stake(play):
    play(NEW, "done", "done")
    assert "rated only if you lose: you went back" in play(NEW, "done", "resign", "y", staff=True)
    assert "not rated: your record has a game from this start" in play(NEW, "quit", staff=True)


def test_a_hint_is_not_forgotten_by_a_save_from_before_it(play):
    play(NEW, *moves(1, 3), "save")
    play(["clash1"], "hint", staff=True)
    play(["clash1"], *moves(3))
    assert entries() == [("won", "hint")] and rated() == []


def test_help_in_a_clearly_lost_game_is_a_loss_at_once_and_only_once(play):
    play(NEW, *LOSING)
    assert "rated as a loss" in play(latest(), "hint", staff=True)
    assert rated() == ["lost"]
    assert "This game was rated. Your rating is now" in play(latest(), "done", "done", "resign", "y", staff=True)
    assert rated() == ["lost"] and entries() == [("lost", "hint")]


def test_a_win_that_the_staff_mopped_up_is_rated(play):
    decided = next(game.cycle for game in victory() if beyond_doubt(game.view(0)))
    play(NEW, *moves(1, decided))
    out = play(latest(), "deputy", staff=True)
    assert "unrated" not in out and entries() == [("won", "mopping up")] and rated() == ["won"]


def test_a_win_by_surrender_is_rated(play):
    beaten = next(game.cycle for game in victory() if is_beaten(game.view(1)))
    play(NEW, *moves(1, beaten))
    out = play(latest(), "win", staff=True)
    assert "Your rating is now" in out and entries() == [("won",)] and rated() == ["won"]


def test_a_kill_after_any_write_leaves_the_game_rated(play, home, tmp_path, monkeypatch):
    """The folder is copied after each write, and play goes on from each copy."""
    last = victory()[-1].cycle
    play(NEW, *moves(1, last - 2))
    write, copies = autosave.disk.write, []

    def write_and_copy(path, data):
        write(path, data)
        copies.append(shutil.copytree(home, tmp_path / f"copy-{len(copies)}"))

    with monkeypatch.context() as patch:
        patch.setattr(autosave.disk, "write", write_and_copy)
        play(latest(), *moves(last - 2))
    for copy in copies:
        monkeypatch.setenv("STARCLASH_HOME", str(copy))
        if saved := autosave.to_continue():
            game, (seat, _) = read_snapshot(saved.path).game, saved.heading.seats
            play([saved.path], *moves(game.cycle + seat.desk.done)[0 if seat.desk.done else len(seat.desk.orders) :])
        assert rated() == ["won"] and entries() == [("won",)]


def test_a_full_disk_is_told_of_and_costs_no_rating(play, monkeypatch):
    write, failures = logbook.write_progress, iter([False] * 3 + [True] * 4)

    def write_or_fail(start, progress):
        if next(failures, False):
            raise BadFile(start, "cannot be written: no space left")
        write(start, progress)

    monkeypatch.setattr(logbook, "write_progress", write_or_fail)
    assert "The service record cannot be written" in play(NEW, *moves())
    assert rated() == ["won"]


@pytest.fixture
def released_game(home):
    """The first five cycles of the victory, and a save of its third, from before progress was noted."""
    shutil.copytree(SAMPLES / "v1-open-game", home)


def test_a_game_from_before_progress_was_noted_is_still_rated(play, released_game):
    play(latest(), *moves(6))
    assert rated() == ["won"]


def test_going_back_in_a_game_from_before_progress_was_noted_is_not(play, released_game):
    play(["clash1"], *moves(3))
    assert entries() == [("won", "retry")] and rated() == []


def test_to_look_ahead_in_a_second_window_is_to_go_back(play):
    play(NEW, "done", "save")
    with GameLauncher(Runner(trust=True), Choices()) as launcher:
        first = launcher.resume(*latest(), print)
        play(["clash1"], "done")
        first.sides[0].write(2, Desk(done=True))
        assert first.status().credit.stake is Stake.LOSS
