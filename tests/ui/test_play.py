from dataclasses import replace

import pytest

from starclash import Arrived, Goal, Order
from starclash.engine.ending import Aim
from starclash.match.replay import Replay
from starclash.snapshot.scenario import Hint, Scenario
from starclash.snapshot.seats import OpponentSeat, PersonSeat
from starclash.snapshot.snapshot import Snapshot
from starclash.staff.desk import Standing
from starclash.storage.files import read_snapshot
from starclash.storage.settings import load_settings
from starclash.ui.game.replay_screen import screen_to_watch
from tests.support import ROOT, A, B, C, D, four_against_one, played, plugin, sector, star
from tests.terminals import drive, menu

PEOPLE = PersonSeat(), PersonSeat()
DONE = " F10 y _ "


pytestmark = pytest.mark.usefixtures("idle")


def is_untouched(snapshot):
    return snapshot.with_fresh_seats() == four_against_one() and snapshot.seats[0] == PersonSeat()


def desk(keys, **options):
    return drive(four_against_one(), keys, **options).snapshot.seats[0].desk


def status(keys, snapshot=None, **options):
    lines = drive(snapshot or four_against_one(), keys, **options).text.splitlines()
    has_one_line_of_keys = "12 a b Send" in lines[-1] or "Cancel" in lines[-1]
    return lines[-2 if has_one_line_of_keys else -3].strip()


@pytest.mark.parametrize(
    "keys",
    [
        "F5 12 ENTER a c",
        "% 12 ENTER A C",
        "12_a_c",
        "12ac ENTER",
        "F4 139 BACKSPACE BACKSPACE 2 b BACKSPACE a c",
        "10a + + TAB TAB ENTER",
    ],
)
def test_all_the_ways_to_type_one_order(keys):
    assert desk(keys).orders == (Order(A, C, 12),)


def test_all_half_and_undo():
    assert desk("/ba =bc 1ab u").orders == (Order(B, A, 6), Order(B, C, 5))


def test_the_mouse_gives_orders_and_commands():
    assert desk("F1 @Aldrin WHEEL_DOWN WHEEL_DOWN @Calder").orders == (Order(A, C, 18),)
    assert desk("@♥Aldrin WHEEL_DOWN @Calder").orders == (Order(A, C, 19),)
    assert "TRAVEL TIMES" in drive(four_against_one(), "@Report @Times").text


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("F5 5 ENTER a c", "5 Aldrin → Calder arrives cycle 3"),
        ("F5 0 ENTER a c", "Cannot move a group of zero units."),
        ("F5 21 ENTER a c", "Insufficient units at Aldrin: 20 left, not 21."),
        ("F5 1 ENTER e c", "No units available at Ember."),
        ("F5 1 ENTER a a", "Source and destination are the same system, Aldrin."),
        ("F6 z a e", "Aldrin → Ember: 4 cycles"),
    ],
)
def test_movement_and_ranging_answer_as_the_manual_says(keys, words):
    assert status(keys, classic=True) == words


def test_an_order_is_read_back_with_what_else_lands_and_the_odds():
    assert (
        status("20ae", four_against_one(fleets=[(0, A, 4, 50, 5)]))
        == "20 Aldrin → Ember arrives cycle 5 with 50 more, wins 100% against 38"
    )


def test_classic_turns_every_aid_off():
    device = drive(four_against_one(), "12ac x e w z + ~ u a", classic=True)
    assert is_untouched(device.snapshot) and "GENERAL REPORT" in device.text and device.theme == "monochrome"


def test_the_tank_shows_what_is_left_but_system_detail_does_not():
    assert (
        "8A" in drive(four_against_one(), "12ac F2").text and "20 ours" in drive(four_against_one(), "12ac F3 a").text
    )


def test_e_reverses_which_label_is_on_top():
    side_on = "F2 RIGHT"
    near, far = (drive(four_against_one(), keys, classic=True).text for keys in (side_on, side_on + " F2 e"))
    assert ("20A" in near, "20A" in far) == (True, False)


def test_dispositions_keep_scratch_and_change():
    device = drive(four_against_one(), "F2 1ab 2ab 3ab F7 y n y")
    assert [order.units for order in device.snapshot.seats[0].desk.orders] == [1, 3] and "IN DANGER" in device.text
    assert desk("1ab F7 c + ENTER").orders == (Order(A, B, 2),)


@pytest.mark.parametrize(
    "begun", ["F5 1", "1a", "F6 a", "F3", "x e a", "y a b", "F10", "?", "ESC", "ESC s hello", "F2 F2 ESC"]
)
def test_esc_backs_out_of_anything(begun):
    device = drive(four_against_one(), f"{begun} ESC")
    assert is_untouched(device.snapshot) and device.text == drive(four_against_one()).text


def test_done_gives_one_chance_to_reconsider_and_warns_of_the_home():
    assert drive(four_against_one(), "F2 F10 n").snapshot.game.cycle == 1
    assert status("=ab F10", four_against_one(fleets=[(1, 4, A, 30, 3)])).startswith(
        "Home could fall: up to 30 against 6 by cycle 3."
    )


def test_an_order_typed_over_the_resolution_is_whole():
    assert desk("F10 y 12ac").orders == (Order(A, C, 12),)


def test_a_timed_strike_from_four_systems_takes_seven_keys_and_advance_sees_it_through():
    played_out = drive(four_against_one(), "x e a b c d ENTER z").snapshot.game
    assert [event.units >= 50 for event in played_out.view(0).events if isinstance(event, Arrived)] == [True]


def test_a_standing_order_is_given_every_cycle_and_can_be_cancelled():
    snapshot = drive(four_against_one(), "y a b 15 ENTER" + DONE + DONE + "F7 n" + DONE).snapshot
    assert [turn.orders[0] for turn in snapshot.game.turns] == [(Order(A, B, 5),), (Order(A, B, 3),), ()]


def test_a_save_keeps_its_header_and_this_cycles_orders_and_is_found_by_its_header(home):
    drive(four_against_one(), "3ab y c d ENTER ESC s Before_the_storm ENTER")
    saved = read_snapshot(home / "saves" / "clash1.clash")
    assert (saved.title, saved.seats[0].desk.orders, saved.seats[0].desk.standing) == (
        "Before the storm",
        (Order(A, B, 3),),
        (Standing(C, D),),
    )
    assert drive(menu, "l @Before").snapshot == saved


def test_s_stops_as_in_the_manual_and_continue_resumes(home):
    device = drive(four_against_one(), "1ab F10 y s y ENTER n n y", opens_on="report")
    assert device.ended and (home / "saves" / "clash1.clash").exists()
    assert drive(menu, "c").snapshot == device.snapshot and len(list((home / "saves").iterdir())) == 2


def test_play_goes_on_with_a_message_when_nothing_can_be_saved(home):
    (home / "saves").write_text("a file in the way")
    device = drive(four_against_one(), DONE + "ESC s ENTER _")
    assert (
        device.snapshot.game.cycle == 2
        and "NOT SAVED" in device.everything()
        and "The autosave cannot be written" in device.text
    )


def test_the_classic_set_up_explains_a_bad_answer_and_takes_defaults():
    keys = "n 1 ENTER 5 ENTER ENTER 2 ENTER Savvis ENTER savvis ENTER ENTER 4 ENTER 2 ENTER ENTER y ENTER"
    device = drive(menu, keys, classic=True)
    for complaint in ["from 2 to 20", "different names", "number from 0 to 3"]:
        assert complaint in device.everything()
    start = device.snapshot
    assert (start.game.names, start.humans, start.game.start.owners.count(0)) == (("Savvis", "Argol"), (0, 1), 3)
    assert "Press a key (S to stop)" in device.text


def test_two_people_are_parted_by_a_curtain_and_see_none_of_each_others_orders():
    device = drive(replace(four_against_one(), seats=PEOPLE), "ENTER 17ad y b c ENTER F10 y _ y ENTER F2 F4 F7")
    second = [("\n".join(frame.lines())) for frame in device.frames]
    second = second[next(index for index, text in enumerate(second) if "Savvis, it is your turn" in text) :]
    assert "17" not in "".join(second) and "A20" in "".join(second) and "No orders have been given" in device.text


def test_a_failed_opponent_offers_retry_another_or_quit(home):
    plugin(home / "opponents", "assert view.cycle < 2, 'tired'", name="flaky")
    flaky = replace(four_against_one(), seats=(PersonSeat(), OpponentSeat("flaky")))
    device = drive(flaky, DONE + "F10 y r a @aggressive _", trust=False)
    assert "AssertionError: tired" in device.everything() and "tired" in (home / "opponents.log").read_text()
    assert (device.snapshot.game.cycle, device.snapshot.seats[1].name) == (3, "aggressive")
    assert drive(flaky, DONE + "F10 y s", trust=False).ended


def test_a_save_whose_opponent_is_missing_offers_another():
    device = drive(replace(four_against_one(), seats=(PersonSeat(), OpponentSeat("gone"))), "ENTER")
    assert "opponent, gone, is missing" in device.everything() and device.snapshot.seats[1].name == "original"


def test_a_hint_can_be_adopted_and_is_noted():
    seat = drive(Snapshot(played(0)), "+ y").snapshot.seats[0]
    assert seat.desk.orders and seat.aids == ("hint",)


def test_in_a_race_the_staff_offer_to_mop_up_and_victory_stays_total():
    won = Snapshot(sector(star(0, 30, (900, 0)), star(0, 30, (900, 0)), star(1, 1, (0, 2))))
    device = drive(replace(won, scenario=Scenario(par=5)), "y _")
    assert device.snapshot.game.outcome == (0, "elimination") and device.snapshot.seats[0].aids == ("mopping up",)
    assert "FINAL SITUATION" in device.text


def test_resigning_ends_the_game_and_offers_another():
    device = drive(four_against_one(), "ESC r y _")
    assert device.snapshot.game.outcome == (1, "resignation") and "Play again?" in device.text


def test_a_scenario_shows_its_goal_and_hints_that_follow_the_player():
    hints = Hint("Go to Brenn."), Hint("Now end the cycle.", sent=B), Hint("Later.", first=2)
    lesson = replace(four_against_one(goal=Goal(Aim.KEEP, 0, 9, A)), scenario=Scenario("Read me.", hints=hints))
    for keys, words in [("", "Read me."), ("_", "Go to Brenn."), ("_ 1ab", "Now end"), ("_" + DONE, "Later.")]:
        assert words in drive(lesson, keys).text
    assert "Keep Aldrin until cycle 9 (8 to go)" in drive(lesson, "_ F2").text


def test_the_menu_offers_the_academy_first_and_the_browser_describes_it():
    shown = drive(menu, "ENTER").text
    assert all(label in shown for label in ("Goal", "Par", "not yet played", "♥A"))


def test_a_setting_is_remembered_but_a_flag_is_not():
    drive(menu, "o ENTER", classic=True)
    assert (load_settings()[0].theme, load_settings()[0].classic) == ("monochrome", False)


def test_a_replay_steps_jumps_and_keeps_an_open_games_secrets():
    def watching(cycles, keys):
        return drive(lambda _: screen_to_watch(Replay(Snapshot(played(cycles))), None), keys).text

    assert "cycle 7 of" in watching(300, "9 ENTER , , , .") and "Savvis (original) cycle 1" in watching(300, "TAB")
    assert "stay hidden" in watching(9, "TAB") and "stay hidden" in watching(9, "x")
    assert "wins" in watching(300, ">")


def lesson(name):
    return read_snapshot(ROOT / "scenarios" / "academy" / f"{name}.toml")


def test_the_strike_lesson_goes_as_its_hints_say():
    played = drive(lesson("strike"), "_ xs= ENTER z")
    game = played.snapshot.game
    assert [len(turn.orders[0]) for turn in game.turns] == [1, 1, 1, 1, 0]
    assert not any(turn.orders[1] for turn in game.turns) and game.position.owners[-1] == 0


def test_a_lesson_gives_no_advice_on_the_report_that_any_key_dismisses():
    keys = "_ 12as F10 y"
    assert "call it back" not in drive(lesson("first-move"), keys, opens_on="report").text
    assert "call it back" in drive(lesson("first-move"), f"{keys} _", opens_on="report").text


def test_one_lesson_leads_to_the_next():
    shown = drive(menu, "a ENTER _ 12as F10 y _ F10 y _ _ y").text
    assert "won" in shown and "not yet played" in shown
    assert "Learn to play" in drive(menu).text


def test_a_resumed_lesson_leads_to_the_list_of_scenarios_too():
    drive(lesson("first-move"), "_ 12as F10 y")
    assert "SCENARIO PACKS" in drive(menu, "c F10 y _ _ y").text


def test_the_command_line_completes_a_word_and_obeys_it():
    assert desk("; stan TAB a_b_3 ENTER").standing == (Standing(A, B, 3),)
    assert "TRAVEL TIMES" in drive(four_against_one(), ": ti ENTER").text
    assert status("; stri ENTER").startswith("Timed strike on")
    assert "is not a command" in status("; st ENTER")


@pytest.mark.parametrize("keys", ["", "n", "n ENTER ENTER ENTER", "s", "s ENTER", "j", "o"])
def test_every_menu_explains_itself_and_comes_back(keys):
    assert "HELP" in drive(menu, f"{keys} ?").text and drive(menu, f"{keys} ? _").text == drive(menu, keys).text


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("1 a", "Movement takes a count"),
        ("x e", "holds the nearer fleets back"),
        ("y a b", "is given again in every cycle"),
        ("1ab F7", "scratches it"),
        ("F10", "answers yes"),
        ("F2 4de F10 y", "Any key goes on"),
        ("ESC", "saves itself"),
        (";", "completes a word"),
        ("ESC r y", "turning points"),
        ("ESC r y r", "near means a short trip"),
        ("ESC r y d", "The debrief charts"),
    ],
)
def test_every_step_of_a_game_explains_itself_and_comes_back(keys, words):
    assert words in drive(four_against_one(), f"{keys} ?").text
    assert drive(four_against_one(), f"{keys} ? _").text == drive(four_against_one(), keys).text


def test_a_layout_without_latin_letters_plays_by_the_keys_places():
    assert drive(four_against_one(), "1 ф и F10 н").snapshot.game.turns[0].orders[0] == (Order(A, B, 1),)
    assert "switch the keyboard to Latin" in drive(four_against_one(), "F10 ש").text


def test_leaving_asks_first_if_the_game_cannot_be_saved(home):
    (home / "saves").write_text("a file in the way")
    assert "Quit (the game cannot be saved)" in drive(four_against_one(), "ESC").text
    asked = drive(four_against_one(), "ESC q")
    assert not asked.ended and "Leave, and lose the game?" in asked.text
    assert drive(four_against_one(), "ESC q y").ended and not drive(four_against_one(), "ESC q n").ended


def test_advance_warns_once_in_the_last_cycle_that_can_meet_a_deadline():
    hurried = four_against_one(goal=Goal(Aim.TAKE, 0, 2, 4))
    assert "last cycle in which an order can land" in status("z", hurried)
    assert drive(hurried, "z z").snapshot.game.outcome == (1, "goal")


def test_a_long_description_of_a_pack_can_be_read_to_its_end(home):
    (folder := home / "scenarios" / "zzz").mkdir(parents=True)
    (folder / "pack.toml").write_text('description = """' + "A line.\n" * 30 + 'The end."""')
    (folder / "one.toml").write_bytes((ROOT / "scenarios" / "academy" / "timing.toml").read_bytes())
    assert "Space shows more" in drive(menu, "s END").text
    assert "The end." in drive(menu, "s END _ _ _ _ _").everything()
