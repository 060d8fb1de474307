"""Codes, names, keys, and the limits on visits."""

import json

import pytest

from starclash import StarclashError
from starclash.cli.club_visit import COMMANDS
from starclash.club import limits, requests


def test_an_invitation_admits_one_person_once(house):
    code = house.invite()
    assert "Welcome, alice" in house.caller("one").run(f"enrol {code} alice")
    second = house.caller("two")
    assert "wrong, used or expired" in second.run(f"enrol {code} bob") and second.status == 1


def test_an_invitation_expires(house):
    assert "expired" in house.caller("one").run(f"enrol {house.invite(life=-1)} alice")


@pytest.mark.parametrize("retyped", [str.upper, "“{}”.".format, lambda code: code.replace("-", " ").replace("1", "l")])
def test_a_code_is_read_as_people_retype_it(house, retyped):
    assert house.caller("one").ask(requests.Enrol(retyped(house.invite()), "alice")).name == "alice"


def test_the_database_does_not_hold_a_code(house):
    code = house.invite()
    assert code.replace("-", "") not in "".join(house.database.connection.iterdump()).replace("-", "")


@pytest.mark.parametrize(
    "name",
    [
        *("alice", "ALICE", "A1ice", "aIice", "al-ice", "àlice", "аlice", "ａlice", "alice\u200b", "alice.bot"),
        *("admiral", "Admira1", "anyone", "operator", "zed-bot", "z", "z" * 17, "7of9", "a b", "\x1b[2Jzed", "z`d"),
    ],
)
def test_no_name_can_pass_for_another_and_a_bad_one_does_not_spend_the_code(house, alice, name):
    code, caller = house.invite(), house.caller("new")
    with pytest.raises(StarclashError, match=r"will not do|choose another"):
        caller.ask(requests.Enrol(code, name))
    assert caller.ask(requests.Enrol(code, "Jose\u0301")).name == "José"


def test_a_bot_is_marked_and_may_be_named_only_for_its_owner(house, alice, bob):
    code = alice.facts("add-bot")["code"]
    assert "is for a bot" in house.caller("person").run(f"enrol {code} carol")
    with pytest.raises(StarclashError, match="too like bob"):
        house.caller("bot").ask(requests.Enrol(code, "bob", as_a_bot=True))
    assert house.caller("bot").ask(requests.Enrol(code, "alice", as_a_bot=True)).name == "alice.bot"
    assert "Your bots: alice.bot" in alice.run("keys")
    assert "is a bot's" in house.caller("bot").run("challenge bob")


def test_a_stranger_can_do_nothing_but_enrol(house, alice, bob, game):
    bob.run(f"resign {game}")
    stranger = house.caller("stranger")
    arguments = {"challenge": "alice", "say": f"{game} hello", "remove-key": "alice", "seat": "mine"}
    for command in set(COMMANDS) - {"enrol", "enroll"}:
        said = stranger.run(f"{command} {arguments.get(command, '')}")
        if stranger.status == 2:
            said = stranger.run(f"{command} {game}")
        assert stranger.status == 1 and ("not a member's" in said or "does not know" in said), command
    assert b"alice" not in b"".join(stranger.heard)


def test_a_stranger_is_asked_for_a_code_and_a_name(house, alice):
    said = house.caller("new").run("", "games", house.invite(), "alice", "bob", "ladder")
    assert "code is wrong" in said and "alice is taken" in said and "Welcome, bob" in said and "built in" in said


def test_guesses_are_limited_for_a_key_and_for_an_address(house):
    def guess(key, address, code="wrong"):
        caller = house.caller(key, address)
        said = caller.run(f"enrol {code} zed")
        caller.leave()
        return said

    assert all("code is wrong" in guess("one", "far") for _ in range(limits.GUESSES_BY_A_KEY.most))
    assert "limit is 5 in 10 minutes" in guess("one", "far", house.invite())
    for number in range(limits.GUESSES_FROM_AN_ADDRESS.most - limits.GUESSES_BY_A_KEY.most):
        assert "code is wrong" in guess(f"key {number}", "far")
    assert "from your address" in guess("fresh", "far")
    assert "Welcome" in guess("fresh", "near", house.invite())


def test_a_second_key_is_the_same_member_until_it_is_removed(house, alice, game):
    laptop = house.caller("laptop")
    assert "Welcome, alice" in laptop.run(f"enrol {alice.facts('add-key')['code']}")
    assert laptop.facts("games")["games"][0]["game"] == game
    assert "came in with" in alice.run("remove-key alice") and "no such" not in alice.run("remove-key laptop")
    assert "no longer a member's" in laptop.run("games")
    assert "no key with that" in alice.run("remove-key bob")


def test_the_operator_lists_and_removes_members_while_it_runs(cli, house, alice, bob, game):
    house.caller("bot").ask(requests.Enrol(bob.facts("add-bot")["code"], "hunter", as_a_bot=True))
    listed = json.loads(cli("club", "members", "--json")[1])["members"]
    assert [(each["name"], each["owner"]) for each in listed] == [("alice", None), ("bob", None), ("hunter.bot", "bob")]
    assert "did you mean bob?" in cli("club", "remove", "bobb")[2]
    assert "Removed bob, hunter.bot" in cli("club", "remove", "Bob")[1]
    assert "no longer a member's" in bob.run(f"play {game}", "done")
    house.referee.make_rounds()
    row = alice.row(game)
    assert bob.dismissals and not alice.dismissals
    assert (row.outcome, row.reason, row.rating_change) == ("won", "forfeit", None)
    assert "bob" not in cli("club", "members")[1]
    assert "is taken" in house.caller("new").run(f"enrol {json.loads(cli('club', 'invite', '--json')[1])['code']} bob")


def test_visits_are_limited_with_a_clear_refusal(house, alice, bob, monkeypatch):
    for _ in range(limits.VISITS_OF_A_MEMBER - 1):
        house.caller("alice")
    with pytest.raises(StarclashError, match="10 connections open, which is the limit"):
        house.caller("alice")
    for number in range(limits.STRANGERS_AT_AN_ADDRESS):
        house.caller(f"stranger {number}")
    with pytest.raises(StarclashError, match="your address has 10"):
        house.caller("another")
    house.caller("bob")
    monkeypatch.setattr(limits, "VISITS", len(house.club.visits))
    with pytest.raises(StarclashError, match="the club is full"):
        house.caller("bob")


def test_settings_are_kept_for_the_member_and_a_flag_is_not(house, alice, bob, game):
    alice.run(f"play {game} --theme amber", "classic")
    assert alice.ask(requests.WhoAmI()).settings[:2] == ("colour", True)
    assert not bob.ask(requests.WhoAmI()).settings.classic


def test_the_operator_gives_a_new_key_to_a_member_who_has_lost_theirs(cli, house, alice):
    house.member("hunter", as_a_bot=True)
    for_alice, for_the_bot = (cli("club", "invite", "--for", name)[1].split()[0] for name in ("alice", "hunter"))
    assert "Welcome, alice" in house.caller("new").run("", for_alice)
    assert "is for a bot" in house.caller("newer").run(f"enrol {for_the_bot}")
    assert house.caller("newer").ask(requests.Enrol(for_the_bot, "other", as_a_bot=True)).name == "hunter.bot"
