"""Invitations and addresses, as they come by way of a chat."""

import shlex

import pytest

from starclash import shell
from starclash.net.invitation import Address, Invitation

INVITATIONS = [
    Invitation(host, 41983, bytes(range(20)), b"\xfb\xef\xbe\xff" * 4) for host in ("10.0.0.7", "fe80::1", "den")
]


@pytest.mark.parametrize("invitation", INVITATIONS)
@pytest.mark.parametrize(
    "form",
    ["{},", "({})", "`{}`.", "\u200e{}", "«{}»", "Join me at {} tonight!", "run starclash join '{}'", "http://{}"],
)
def test_an_invitation_survives_what_is_written_around_it(invitation, form):
    assert Invitation.parse(form.format(invitation)) == invitation


@pytest.mark.parametrize("mark", ["\n", "\u200b", "\xad"])
def test_an_invitation_survives_a_break_anywhere(mark):
    text = str(INVITATIONS[0])
    assert {Invitation.parse(text[:at] + mark + text[at:]) for at in range(len(text))} == {INVITATIONS[0]}


@pytest.mark.parametrize(
    ("text", "address"),
    [
        (" 10.0.0.7/24 ", ("10.0.0.7", None)),
        ("http://10.0.0.7:5000/", ("10.0.0.7", 5000)),
        ("[::1]:5000", ("::1", 5000)),
        ("::1", ("::1", None)),
        ("den.", ("den", None)),
    ],
)
def test_an_address_may_be_pasted_from_another_program(text, address):
    assert Address.parse(text) == address


def test_a_suggested_command_is_quoted_for_its_platform(monkeypatch):
    words = ["replay", "/home/O'Neil/my games/a.clash", str(INVITATIONS[1])]
    assert shlex.split(shell.command(*words)) == ["starclash", *words]
    monkeypatch.setattr("sys.platform", "win32")
    assert shell.command("replay", r"C:\My Games\a.clash") == r'starclash replay "C:\My Games\a.clash"'
