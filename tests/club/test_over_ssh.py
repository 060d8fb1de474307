"""The whole club, as it runs: its server, its visitors' processes, and OpenSSH's client."""

import re
import resource
import subprocess
import sys
from contextlib import suppress

import asyncssh
import psutil
import pytest

import starclash
from starclash.club.referee import members
from starclash.club.replies import Kind
from starclash.storage import binary
from tests.club.over_ssh import NO_SSH, SSH, Client, Reader, Server, running
from tests.support import eventually, plugin

pytestmark = pytest.mark.skipif(not SSH, reason=NO_SSH)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """At their usual priority, its workers could wait for as long as other tests keep the cores busy."""
    with Server(tmp_path_factory.mktemp("club"), THINKING_NICENESS=3, REVIEWING_NICENESS=1) as started:
        yield started
    assert "Traceback" not in started.log


@pytest.fixture(scope="module")
def alice(server):
    return server.member("alice")


@pytest.fixture(scope="module")
def bob(server):
    return server.member("bob")


@pytest.fixture
def game(alice, bob):
    id = alice.facts("challenge bob --systems 4")["game"]
    bob.run(f"accept {id}")
    return id


def snapshot_of(server, game):
    with server.database() as database:
        return binary.decode(database.value("SELECT data FROM snapshots WHERE game = ?", game), "")


def an_order(server, game, side):
    """To the other side's home, which is too far to reach in these tests."""
    homes = snapshot_of(server, game).game.sector.homes
    return f"1 {'abcd'[homes[side]]} {'abcd'[homes[1 - side]]}"


def test_it_starts_with_no_configuration_on_the_loopback_and_says_how_to_go_on(server, alice):
    known = (server.folder / "known_hosts").read_text().split(maxsplit=1)[1]
    fingerprint = asyncssh.import_public_key(known).get_fingerprint()
    assert all(words in server.greeting for words in ("on 127.0.0.1,", fingerprint, "starclash club invite"))
    assert server.path.stat().st_mode & 0o077 == server.path.parent.stat().st_mode & 0o077 == 0


def test_a_second_server_on_the_folder_is_refused(server, cli, monkeypatch):
    monkeypatch.setenv("STARCLASH_HOME", server.environment["STARCLASH_HOME"])
    assert "already running the club" in cli("club", "serve", "--port", 0)[2]


def test_a_visitor_with_no_key_is_told_how_to_make_one(alice):
    said = alice.run("games", keys=["none"])
    assert "ssh-keygen" in said and "Permission denied (publickey)" in said


def test_a_key_that_is_offered_and_not_proven_counts_for_nothing(server, alice, tmp_path):
    stranger, public_half = Client(server, "stranger"), tmp_path / "alice.pub"
    public_half.write_text(alice.key.with_suffix(".key.pub").read_text())
    public_half.chmod(0o600)
    assert "not a member's" in stranger.run("games", keys=[public_half, stranger.key])


def test_forwarding_subsystems_and_the_environment_are_off(server, alice):
    itself = f"127.0.0.1:{server.port}"
    assert "open failed" in alice.run("", options=["-W", itself])
    assert "forwarding failed" in alice.run(
        "games", options=["-R", f"127.0.0.1:0:{itself}", "-oExitOnForwardFailure=yes"]
    )
    assert "subsystem request failed" in alice.run("sftp", options=["-s"])
    assert "invalid choice: 'scp'" in alice.run("scp -f club.db")
    assert alice.run("help", options=["-oSetEnv=COLUMNS=30"]) == alice.run("help")


def test_the_full_screen_takes_keys_the_mouse_and_a_resize_and_sees_the_cycle_resolve(server, alice, bob, game):
    with alice.terminal() as screen:
        screen.see("YOUR MOVE")
        row = next(y for y, line in enumerate(screen.screen.display, 1) if re.search(rf" {game} bob ", line))
        screen.send(f"\x1b[<0;12;{row}M").see(f"Game {game}, 3d")
        screen.send("\x1a", an_order(server, game, 0)).see("arrives")
        screen.send("F10", "y").see("Your orders are in")
        screen.resize(120, 40)
        bob.run(f"play {game}", "done")
        screen.see("Cycle 2")
        assert "Menu" in screen.screen.display[39]
        screen.send(";quit\r")
        assert screen.finish() == 0 and screen.echoes
    assert str(snapshot_of(server, game).game.seed).encode() not in screen.raw


def test_a_game_outlasts_kills_and_is_played_to_its_end_and_a_bot_comes_back(server, alice, bob, game, tmp_path):
    body = "self.memory = (self.memory or 0) + 1\nassert self.memory == view.cycle < 3, 'tired'"
    home = {**server.environment, "STARCLASH_HOME": str(tmp_path / "at home")}
    code = alice.facts("add-bot")["code"]
    seat = server.command("seat", plugin(tmp_path, body), "--at", f"127.0.0.1:{server.port}", "--code", code)
    with running(seat, env=home, stdout=subprocess.PIPE) as process:
        bot = Reader(process.stdout)
        bot.until("mine.bot is seated")
        against_the_bot = bob.facts("challenge mine.bot --systems 4")["game"]
        assert "Cycle 2" in bob.run(f"play {against_the_bot}", "done")
        bob.run(f"play {game}", an_order(server, game, 1), "done")
        with alice.conversation(f"play {game}") as talk:
            talk.type(an_order(server, game, 0)).until("arrives")
            children = psutil.Process(server.process.pid).children(recursive=True)
            server.kill()
        eventually(lambda: not any(map(is_alive, children)))
        server.start()
        bot.until("mine.bot is seated")
        bob.run(f"play {against_the_bot}", "done")
        bot.until("(?s)tired.*lost against bob")
    assert "Cycle 2" in alice.run(f"play {game}", "done")
    assert "won by resignation" in bob.run(f"resign {game}") + alice.run("games")
    (tmp_path / "game.clash").write_bytes(bob.call(f"download {game}").stdout)
    finished = starclash.load(tmp_path / "game.clash")
    assert finished.cycle == 2 and [len(orders) for orders in finished.orders(1)] == [1, 1]
    assert "A review of the orders of bob" in bob.run(f"review {game}")


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_built_in_opponent_and_a_hint_think_in_a_worker_of_low_priority(server, alice):
    id = alice.facts("challenge original --systems 4")["game"]
    said = alice.run(f"play {id}", "hint", "done")
    assert "Type accept" in said and "Cycle 2" in said
    own = psutil.Process(server.process.pid)
    priorities = set()
    for child in own.children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            priorities.add(child.nice())
    assert min(own.nice() + 3, 19) in priorities


@pytest.mark.skipif(sys.platform != "linux", reason="only there can another process's limits be set")
def test_a_disk_that_takes_no_more_refuses_the_order_until_it_does(server, alice, game):
    order, (soft, hard) = an_order(server, game, 0), resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1024, hard))
    try:
        said = alice.run(f"play {game}", order)
    finally:
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (soft, hard))
    assert "the club's disk is full" in said and "arrives" not in said
    assert "arrives" in alice.run(f"play {game}", order)


def test_a_client_that_floods_and_does_not_read_holds_up_nobody(server, alice, bob, game):
    with alice.conversation(f"play {game}") as talk:
        talk.type("rules\n" * 5000).until("Cycle 1")
        assert "Your orders are in" in bob.run(f"play {game}", "done")


def test_a_member_who_is_removed_is_shown_out(server, cli, monkeypatch):
    monkeypatch.setenv("STARCLASH_HOME", server.environment["STARCLASH_HOME"])
    with server.member("carol").conversation("") as talk:
        talk.until("Club>")
        assert cli("club", "remove", "carol")[0] == 0
        talk.until("no longer a member's")


def test_those_who_stay_too_long_are_told_why_they_must_go_and_sigterm_closes_the_club(tmp_path):
    with Server(tmp_path, STRANGERS_TIME=0, IDLE_TIME=0, VISITS_OF_A_MEMBER=1) as hasty:
        stranger, member, bot = (Client(hasty, name) for name in ("stranger", "member", "bot"))
        with hasty.database() as database:
            for client, kind in ((member, Kind.PERSON), (bot, Kind.BOT)):
                admitted = members.admit(database, f"the-{kind}s", kind)
                members.add_key(database, admitted, asyncssh.read_private_key(client.key).get_fingerprint())
        for client, reason in ((stranger, "to enrol, and they are up"), (member, "You were idle")):
            with client.conversation("") as talk:
                talk.until(reason)
        with bot.conversation("seat mine") as talk:
            talk.until("hello")
            refused = bot.call("seat mine")
            assert refused.returncode == 75 and b"which is the limit" in refused.stderr
            hasty.process.terminate()
            talk.until("closing for now")
        assert hasty.process.wait() == 0 and "Traceback" not in hasty.log
