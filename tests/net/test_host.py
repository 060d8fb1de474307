"""A host and a guest in this process, on loopback."""

import socket
import ssl
import struct
from contextlib import ExitStack, closing, suppress
from types import SimpleNamespace

import msgpack
import msgspec
import pytest

from starclash import Order, StarclashError, find_opponent, new_game
from starclash.net import connection
from starclash.net.guest import Guest
from starclash.net.hosting import HostedGame
from starclash.net.invitation import Invitation
from starclash.snapshot.seats import PersonSeat
from starclash.snapshot.snapshot import Snapshot
from starclash.staff.desk import Desk
from starclash.storage.files import read_snapshot
from starclash.storage.saves import saved_games
from starclash.storage.stored.seat import StoredDesk
from starclash.wire.views import encode_view
from tests.net.relay import Relay
from tests.support import eventually

SEED = 2**120 + 12345


@pytest.fixture
def table():
    with ExitStack() as stack:
        game = stack.enter_context(closing(HostedGame(Snapshot(new_game(5, seed=SEED)), port=0)))
        host = game.host

        def join(**changes):
            guest = stack.enter_context(closing(Guest(host.invitation._replace(**changes))))
            eventually(guest.is_ready)
            return guest

        relay = stack.enter_context(closing(Relay(host.invitation.port)))
        yield SimpleNamespace(match=game.match, host=host, join=join, relay=relay, stack=stack)


def refusal(table, **changes):
    with pytest.raises(StarclashError) as refused:
        table.join(**changes)
    return str(refused.value)


def pass_a_cycle(table, guest, orders=((), ())):
    cycle = guest.state().view.cycle
    table.match.write(0, cycle, Desk(tuple(orders[0]), done=True))
    guest.write(cycle, Desk(tuple(orders[1]), done=True))
    eventually(lambda: guest.state().view.cycle > cycle)


def framed(body):
    packed = msgpack.packb(body)
    return struct.pack(">I", len(packed)) + packed


def call(table, data):
    """Sends bytes to our own host over TLS, and returns all that comes back before it hangs up."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    heard = b""
    with context.wrap_socket(socket.create_connection(("127.0.0.1", table.host.invitation.port), 20)) as caller:
        caller.sendall(data)
        with suppress(ConnectionError, ssl.SSLError):
            while more := caller.recv(65536):
                heard += more
    return heard


def test_the_guest_is_sent_only_its_own_view_until_the_game_is_over(table, monkeypatch):
    sent, send = [], connection.Connection.send
    monkeypatch.setattr(
        connection.Connection, "send", lambda self, message: (sent.append(message), send(self, message))
    )
    guest, players = table.join(port=table.relay.port), [find_opponent(name)() for name in ("original", "aggressive")]
    views = [table.match.view(1)]
    while not guest.replay():
        pass_a_cycle(table, guest, [players[0].orders(table.match.view(0)), players[1].orders(guest.state().view)])
        views.append(table.match.view(1))
        assert guest.state().view == views[-1]

    states = [message for message in sent if type(message).__name__ == "State"]
    assert {type(message).__name__ for message in sent} == {"Hello", "Ping", "State", "Orders"}
    assert [state.view for state in states if state.view] == [
        encode_view(now, last) for now, last in zip(views, [None, *views])
    ]
    assert all(state.desk in (None, StoredDesk()) for state in states)
    before_the_end = msgspec.msgpack.encode([state for state in states if not state.replay])
    assert SEED.to_bytes(16) not in before_the_end and str(SEED).encode() not in before_the_end
    assert [bool(state.replay) for state in states if state.view] == [False] * (len(views) - 1) + [True]
    kept = read_snapshot(next(each.path for each in saved_games() if each.heading.seats[1] == PersonSeat()))
    assert kept.game == table.match.snapshot.game and kept.humans == (1,)
    assert b"Argol" not in table.relay.carried and table.host.invitation.token not in table.relay.carried


def test_a_wrong_token_a_wrong_host_and_a_second_guest_are_refused(table):
    assert "token is wrong" in refusal(table, token=bytes(16))
    assert "not the host of this invitation" in refusal(table, fingerprint=bytes(20))
    guest = table.join()
    assert "seat is taken" in refusal(table)
    pass_a_cycle(table, guest)


@pytest.mark.parametrize(
    ("data", "answer"),
    [
        (framed({"type": "hello", "version": 2, "token": b"", "visit": "x", "new": 1}), b"speaks version 1"),
        (b"\x00\x00\x00\x03\xc1\xc1\xc1", b"not a starclash message"),
        (b"GET / HTTP/1.1\r\n", b"over the limit"),
        (framed({"type": "ping"}), b"begins with hello"),
        (b"\x00\x00\x00\x50half", b""),
    ],
)
def test_a_stranger_is_refused_and_the_game_goes_on(table, monkeypatch, data, answer):
    guest = table.join()
    monkeypatch.setattr("starclash.net.host.GREETING_TIME", 1.5)
    heard = call(table, data)
    assert answer in heard and b"Argol" not in heard
    pass_a_cycle(table, guest)


def test_a_hundred_idle_connections_do_not_keep_the_guest_out(table, monkeypatch):
    monkeypatch.setattr("starclash.net.host.GREETING_TIME", 1.5)
    address = "127.0.0.1", table.host.invitation.port
    idlers = [table.stack.enter_context(socket.create_connection(address, 20)) for _ in range(100)]
    pass_a_cycle(table, table.join())
    assert all(idler.recv(1) == b"" for idler in idlers)


def test_the_host_validates_every_order(table):
    view = table.match.view(1)
    hello = framed({"type": "hello", "version": 1, "token": table.host.invitation.token, "visit": "x"})
    for order in ([view.enemy_home, view.my_home, 1], [view.my_home, 77, 1]):
        orders = framed(
            {"type": "orders", "cycle": 1, "desk": [[order], [], [], [], True], "aids": [], "resigns": False}
        )
        assert b"refuses these orders" in call(table, hello + orders) and table.match.desk(1) == Desk()


def test_a_silent_peer_is_noticed_and_orders_and_words_get_through_once(table, monkeypatch):
    assert connection.SILENCE < 15
    monkeypatch.setattr(connection, "SILENCE", 1.0)
    monkeypatch.setattr(connection, "HEARTBEAT", 0.1)
    guest = table.join(port=table.relay.port)
    guest.say("early")
    eventually(lambda: table.host.chat)
    table.relay.silent = True
    view = guest.state().view
    guest.write(1, Desk((Order(view.my_home, view.enemy_home, 2),), done=True))
    guest.say("late \x1b[2J")
    eventually(lambda: guest.trouble and table.host.trouble)
    table.relay.silent = False
    table.relay.cut()
    table.match.write(0, 1, Desk(done=True))
    eventually(lambda: guest.state().view.cycle == 2 and len(table.host.chat) > 1)
    assert [fleet.units for fleet in guest.state().view.my_fleets] == [2]
    assert table.host.chat == ((1, False, "early"), (2, False, "late ?[2J"))


def test_it_listens_on_loopback_and_a_port_in_use_or_a_missing_host_gets_a_plain_message(table):
    assert table.host.invitation.host == "127.0.0.1"
    with pytest.raises(StarclashError, match="address already in use"):
        HostedGame(table.match.snapshot)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        assert "no game is hosted there" in refusal(table, port=unused.getsockname()[1])


def test_an_invitation_survives_copying_and_its_key_is_private(table, home):
    text = str(table.host.invitation)
    assert Invitation.parse(f' starclash join "{text[:30]}\n {text[30:]}"') == table.host.invitation
    assert {path.stat().st_mode & 0o077 for path in (home / "hosting").iterdir()} == {0}
