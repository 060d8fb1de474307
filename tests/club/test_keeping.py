"""Nothing is lost: a full disk, a failure in mid-cycle, backups, and the database's version."""

import sqlite3
import stat
from contextlib import closing, contextmanager

import pytest

from starclash import StarclashError
from starclash.club import requests
from starclash.club.referee import club_folder, schema
from starclash.club.referee.database import FILE_NAME, Database
from starclash.match.replay import Replay
from starclash.storage import binary
from tests.club.clubhouse import Clubhouse, shows
from tests.support import ROOT


@contextmanager
def full_disk(house):
    """SQLite's own error, for any change to a seat."""
    database = house.database
    database.run("CREATE TABLE ballast (data)")
    database.run("CREATE TRIGGER grow AFTER UPDATE ON seats BEGIN INSERT INTO ballast VALUES (zeroblob(1e6)); END")
    database.run(f"PRAGMA max_page_count = {database.value('PRAGMA page_count')}")
    yield
    database.run("DROP TRIGGER grow")
    database.run("PRAGMA max_page_count = 1000000")


def test_a_full_disk_refuses_an_order_and_says_so(house, alice, bob, game):
    order = alice.words(game)
    bob.passes(game)
    with full_disk(house):
        said = alice.run(f"play {game}", order, "orders", "done", "done", "resign", "y")
        alice.at_the_screen(f"n {order}", shows("Not recorded: the club's disk is full"))
    assert "Not recorded: the club's disk is full" in said and "No orders have been given" in said
    assert "arrives" not in said and "Your orders are in" not in said and alice.row(game).cycle == 1
    assert "Cycle 2" in alice.run(f"play {game}", order, "done", "done")


def test_a_failure_in_resolving_leaves_the_cycle_as_it_was(house, alice, bob, game, monkeypatch):
    desk = alice.order(game, done=True)
    with monkeypatch.context() as failing:
        failing.setattr("starclash.club.referee.cycles._open_cycle", lambda game: 1 / 0)
        with pytest.raises(StarclashError, match="Nothing was changed"):
            bob.passes(game)
    assert house.kept(game).snapshot.game.cycle == 1 and bob.row(game).your_move
    bob.passes(game)
    assert [turn.orders for turn in house.kept(game).snapshot.game.turns] == [(desk.orders, ())]


def test_a_backup_taken_during_play_restores_whole(cli, house, alice, bob, game, tmp_path, monkeypatch):
    alice.passes(game)
    bob.order(game, done=True)
    desk = alice.order(game)
    with house.database.transaction():
        house.database.run("DELETE FROM keys")
        assert cli("club", "backup", "backup.db")[0] == 0
    assert stat.S_IMODE((tmp_path / "backup.db").stat().st_mode) == 0o600
    assert "exists already" in cli("club", "backup", "backup.db")[2]
    house.close()
    assert "is kept in" in cli("club", "restore", "backup.db")[1]
    house._open()
    state = house.caller("alice").game(game).state()
    assert (state.view.cycle, state.desk) == (2, desk) and state.view.enemy_in_hyperspace == 1


def test_only_a_whole_backup_is_restored_and_never_under_a_running_server(cli, house, alice, home, tmp_path):
    cli("club", "backup", "backup.db")
    (tmp_path / "cut.db").write_bytes((tmp_path / "backup.db").read_bytes()[:9000])
    (tmp_path / "words.db").write_text("no database")
    assert all("not a whole backup" in cli("club", "restore", name)[2] for name in ("cut.db", "words.db"))
    with club_folder.locked(home / "club"):
        assert "already running" in cli("club", "restore", "backup.db")[2]
    assert "club's own file" in cli("club", "backup", home / "club" / FILE_NAME, "--force")[2]
    assert "alice" in cli("club", "members")[1]


def test_an_older_database_is_migrated_and_a_newer_one_is_left_alone(house, alice, monkeypatch):
    path = house.folder / FILE_NAME
    with monkeypatch.context() as later:
        later.setattr(schema, "STEPS", (*schema.STEPS, "ALTER TABLE members ADD motto TEXT DEFAULT 'onward';"))
        with closing(Database(path)) as database:
            assert database.value("SELECT motto FROM members") == "onward"
    with pytest.raises(StarclashError, match="newer starclash"):
        Database(path)


def test_another_programs_database_is_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as other:
        other.execute("CREATE TABLE mine (data)")
    with pytest.raises(StarclashError, match="some other program's"):
        Database(tmp_path / FILE_NAME)


def test_the_first_screen_takes_no_more_work_with_many_finished_games(house, alice, bob, game):
    def steps():
        counted = []
        house.database.connection.set_progress_handler(lambda: counted.append(1), 10)
        alice.ask(requests.ShowOverview())
        house.referee.make_rounds()
        house.database.connection.set_progress_handler(None, 0)
        return len(counted)

    def finish(count):
        for _ in range(count):
            id = alice.challenge(bob, systems=2)
            bob.ask(requests.Resign(id))
            for each in (alice, bob):
                each.game(id).mark_seen()

    finish(1)
    few = steps()
    finish(30)
    assert steps() <= few + 3


def test_a_club_of_version_1_opens_whole(cli, home):
    assert cli("club", "restore", ROOT / "tests" / "storage" / "samples" / "club-1.db")[0] == 0
    with closing(Clubhouse(home / "club")) as house:
        alice, bob = house.caller("alice"), house.caller("bob")
        assert [(row["game"], row["outcome"]) for row in bob.facts("games")["games"]] == [(2, None), (1, "drawn")]
        assert "Message: your move" in bob.run("play 2", "done") and bob.facts("games")["challenges"]
        assert alice.game(2).state().desk.standing and house.kept(2).snapshot.game.orders(1)[0]
        assert not Replay(binary.decode(alice.ask(requests.Download(1)), "")).problem
