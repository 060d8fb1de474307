"""What each action does: at either front end, alone, at one keyboard, as the host and as the guest.

Each step is given twice, as it is typed and as it is keyed.
"""

import os
import re
from dataclasses import replace
from pathlib import Path

import pytest

from starclash import Arrived, Order
from starclash.play.dispatch import actions_in
from starclash.play.state import Mode, Need
from starclash.plugins.runner import Runner
from starclash.snapshot.scenario import Scenario
from starclash.snapshot.seats import OpponentSeat
from starclash.snapshot.snapshot import Snapshot
from starclash.staff.desk import Standing, Strike
from starclash.storage import binary
from starclash.storage.files import read_snapshot
from starclash.storage.settings import load_settings
from tests.support import A, B, C, D, eventually, four_against_one, played, plugin, sector, star

E = 4
DONE = "done", "F10 y"


def has(person, **parts):
    """Waits, since a guest's desk takes a moment to reach the host."""
    return eventually(lambda: all(getattr(person.desk, name) == value for name, value in parts.items()), 10)


def orders_given(person):
    return [turn.orders[0] for turn in person.snapshot.game.turns]


def test_orders_are_given_read_back_undone_scratched_and_carried_out(person):
    assert "arrives cycle 3" in person.do("move 12 a c", "F5 12 ENTER a c")
    person.do("send half b a", "/ b a")
    person.do("all brenn calder", "= b c")
    assert has(person, orders=(Order(A, C, 12), Order(B, A, 6), Order(B, C, 5)))
    assert "Undone" in person.do("undo", "u")
    assert re.search("6 Brenn.*Aldrin", person.do("orders", "F7"))
    person.do("scratch 1", "n ESC")
    person.do(*DONE)
    assert orders_given(person) == [(Order(B, A, 6),)]


def test_an_illegal_order_is_refused_in_the_manuals_words(person):
    assert "Insufficient units at Aldrin: 20 left, not 21." in person.do("21 a b", "21 a b")
    assert "nothing to undo" in person.do("undo", "u")


def test_a_strike_lands_together_and_advance_says_why_it_stops(person):
    person.do("strike e a half b 3 calder", "x e a / b 3 c ENTER")
    assert has(person, strikes=(Strike(E, 5, (Order(A, E, 20), Order(B, E, 6), Order(C, E, 3)), (A,)),))
    assert "There was a battle at Ember." in person.do("advance", "z")
    assert Arrived(5, 0, E, 29) in person.snapshot.game.view(0).events


def test_a_standing_order_is_given_in_every_cycle(person):
    person.do("standing aldrin b 15", "y a b 15 ENTER")
    person.do(*DONE)
    person.do(*DONE)
    assert orders_given(person) == [(Order(A, B, 5),), (Order(A, B, 3),)]


def test_every_display_tells_its_own_facts(sit, venue):
    person = sit(four_against_one(fleets=[(0, A, D, 7, 3), (1, E, B, 30, 3)]), venue)
    for line, keys, facts in [
        ("chart", "TAB", r"(?s)IN DANGER.*Brenn +\d+% risk in 2|Brenn.* at risk|Brenn.* falling"),
        ("report", "F1", r"Total units.* 50\b.* 55\b"),
        ("tank", "F2", r"20A|Aldrin: ours.* 20 of ours\. Nearest: Brenn"),
        ("system brenn", "F3 b", r"Average travel time: 1\.8"),
        ("fleets", "F4", r"7 .*Aldrin.*Dorne.*cycle 3"),
        ("range a ember", "F6 a e", r"Aldrin.*Ember.*: 4 cycles"),
        ("times", "F8", r"Aldrin +· +1 +2 +3 +4|From A: B 1, C 2, D 3, E 4"),
        ("intelligence", "F9", r"victory.* \d+%"),
        ("threats", "w", r"30/15!|At Brenn, at most 30 by cycle 3 against 15"),
        ("last", "v", r"Nothing has happened yet"),
        ("help", "?", r"strike.*Timed strike"),
        ("rules", "_ ;rules ENTER", r"You win when the enemy has no units left"),
    ]:
        assert re.search(facts, person.do(line, keys)), line


def test_the_threats_include_a_system_that_we_besiege(sit):
    siege = sector(star(0, 3, (20, 0)), star(1, 1, (40, 9)), star(), star(1, 3, (0, 5)), fleets=[(1, D, B, 30, 2)])
    person = sit(replace(four_against_one(), game=siege))
    assert re.search(r"Brenn +30/40|At Brenn, at most 30", person.do("threats", "w"))


def test_a_hint_can_be_accepted_and_is_noted(sit, venue):
    person = sit(Snapshot(played(0), seats=four_against_one().seats), venue)
    assert "admiral would order" in person.do("hint", "+")
    person.do("accept", "y")
    assert eventually(lambda: person.desk.orders) and person.snapshot.seats[0].aids == ("hint",)


def test_a_hint_says_what_it_would_do_to_the_desk(sit):
    person = sit()
    person.do("1 d c | standing c d | strike e a", "1dc y c d ENTER x e a ENTER")
    person.do("hint", "+ END")
    assert "replace your 1 order" in person.text and "Your strike on Ember is called off" in person.text
    person.do("accept", "y")
    assert has(person, strikes=(), standing=(Standing(C, D),))


def test_a_deputy_plays_and_hands_back_the_standing_orders(person):
    person.do("standing c d", "y c d ENTER")
    assert "in command again" in person.do("deputy random 1", ";deputy_random_1 ENTER")
    assert has(person, standing=(Standing(C, D),))
    assert (person.snapshot.game.cycle, person.snapshot.seats[0].aids) == (2, ("deputy",))


def test_standing_orders_are_in_the_game_itself_while_a_deputy_commands(sit):
    person = sit(venue="hotseat")
    person.passes_for_savvis = False
    person.do("standing c d | deputy random", "y c d ENTER ;deputy_random ENTER")
    resumed = sit(binary.decode(binary.encode(person.snapshot), ""), "hotseat")
    assert has(resumed, standing=(Standing(C, D),), set_aside=()) and resumed.snapshot.game.cycle == 2


def test_a_message_that_comes_while_an_order_is_being_typed_waits_to_be_seen(sit):
    person = sit(venue="host")
    person.do("", "1")
    person.peer.say("hurry up")
    eventually(lambda: person.game.status().peer.chat)
    assert "hurry up" in person.do("1 a b", "a b")


def test_a_save_holds_this_cycles_orders_but_a_guest_has_none_to_make(person, home):
    person.do("3 a b", "3 a b")
    answer = person.do("save Before the storm", "ESC s Before_the_storm ENTER")
    if person.venue == "guest":
        assert "host keeps this game" in answer
    else:
        saved = read_snapshot(home / "saves" / "clash1.clash")
        assert "clash1.clash" in answer and saved.title == "Before the storm"
        assert saved.seats[0].desk.orders == (Order(A, B, 3),)


def test_resigning_asks_first_and_ends_the_game(person):
    person.do("resign | n", "ESC r n")
    assert not person.snapshot.game.outcome
    person.do("resign | y", "ESC r y")
    assert eventually(lambda: person.snapshot.game.outcome) == (1, "resignation")
    assert "Savvis wins: Argol resigns." in person.text


def test_a_restart_asks_first_and_begins_the_same_sector_again(sit):
    person = sit()
    person.do(*DONE)
    assert "Begin this game again?" in person.do("restart", "ESC a")
    person.do("y", "y")
    assert person.has_left or "Cycle 1" in person.text


def test_quitting_keeps_the_game(person):
    person.do("3 a b", "3 a b")
    assert has(person, orders=(Order(A, B, 3),))
    person.do("quit", "ESC q")
    assert person.has_left and not person.snapshot.game.outcome


def test_the_briefing_comes_first_and_can_be_had_again(sit, venue):
    person = sit(replace(four_against_one(), scenario=Scenario("Read me.")), venue)
    assert "Read me." in person.text and "Read me." in person.do("briefing", "_ ESC i")


@pytest.mark.parametrize("venue", ["host", "guest"])
def test_messages_go_both_ways(person):
    person.do("say good luck", ": good_luck ENTER")
    assert eventually(lambda: person.peer.status().peer.unread(0))[0].text == "good luck"
    person.peer.say("you too")
    assert eventually(lambda: "you too" in person.do("", "REDRAW"))


def test_the_host_can_see_the_invitation_again(sit):
    assert re.search(r"127\S+/\S{48}", sit(venue="host").do("invitation", "ESC v"))


def test_the_classic_game_refuses_every_aid(sit, venue):
    person = sit(venue=venue, classic=True)
    for line in ["all a b", "strike e a", "standing a b", "advance", "hint", "deputy", "undo", "threats"]:
        assert "classic game has no" in person.do(line, f";{line.replace(' ', '_')} ENTER")
    assert "strike" not in person.do("help", "?") and person.snapshot.game.cycle == 1 and has(person, orders=())


def test_turning_classic_on_at_one_keyboard_does_so_for_both(sit):
    person = sit(venue="hotseat")
    person.do("classic", ";classic ENTER")
    person.passes_for_savvis = False
    person.do("done | hint", "F10 y ;hint ENTER")
    assert "classic game has none" in person.text and load_settings()[0].classic


def test_a_failed_opponent_is_logged_and_can_be_retried_or_replaced(sit, home):
    plugin(home / "opponents", "assert view.cycle > 1, 'tired'", name="flaky")
    person = sit(four_against_one().with_seat(1, OpponentSeat("flaky")))
    assert "AssertionError: tired" in person.do(*DONE) and "AssertionError: tired" in person.do("retry", "r")
    assert (home / "opponents.log").read_text().count("--- flaky raised") == 2
    person.do("another | aggressive", "a UP ENTER")
    assert (person.snapshot.game.cycle, person.snapshot.seats[1].name) == (2, "aggressive")


def test_a_missing_opponent_can_be_replaced(sit):
    person = sit(four_against_one().with_seat(1, OpponentSeat("gone")))
    assert "opponent, gone, is missing" in person.text
    person.do("", "ENTER")
    assert person.snapshot.seats[1].name == "original"


def test_a_hint_keeps_to_the_time_limit(sit):
    person = sit(venue="hotseat", runner=Runner(time_limit=1e-6))
    assert "The opponent admiral" in person.do("hint", "+") and person.snapshot.seats[0].aids == ()


def test_a_trusted_deputy_runs_in_this_process(sit, home, tmp_path):
    plugin(home / "opponents", f"open({str(tmp_path / 'pid')!r}, 'w').write(str(os.getpid()))", name="local")
    sit().do("deputy local 1", ";deputy_local_1 ENTER")
    assert (tmp_path / "pid").read_text() == str(os.getpid())


def test_the_staff_offer_to_mop_up_and_the_debrief_follows(sit):
    won = sector(star(0, 30, (900, 0)), star(0, 30, (900, 0)), star(1, 1, (0, 2)))
    person = sit(replace(four_against_one(), game=won))
    assert "mopping up?" in person.text
    assert re.search("Debrief|DEBRIEF", person.do("y", "y d"))
    assert person.snapshot.game.outcome == (0, "elimination") and person.snapshot.seats[0].aids == ("mopping up",)


def test_every_action_that_both_front_ends_have_is_typed_in_these_tests():
    tests = "".join(path.read_text() for path in Path(__file__).parent.glob("test_*.py"))
    typed = set(re.findall(r'(?:"|\| )([a-z]+)\b', tests))
    assert {action.word for action in actions_in(Mode.PLAYING) if Need.SCREEN not in action.needs} <= typed
