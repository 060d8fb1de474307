"""The club on the full screen."""

from starclash.club import limits
from tests.club.clubhouse import shows


def test_a_stranger_is_asked_for_a_code_and_then_a_name(house, alice):
    house.caller("new").at_the_screen(
        *("wrong ENTER", shows("code is wrong")),
        *(f"CLEAR {house.invite()} ENTER alice ENTER", shows("alice is taken")),
        *("CLEAR bob ENTER", shows("You have no open games", "alice  bob")),
    )


def test_the_first_screen_shows_my_move_my_challenges_who_is_here_and_the_ladder(house, alice, bob, carol, game):
    finished, waiting = carol.challenge(bob), alice.challenge(carol)
    carol.run(f"resign {finished}")
    alice.passes(waiting)
    carol.leave()
    for size in ((80, 24), (160, 50)):
        text = alice.at_the_screen(lambda _: bob.run("challenge alice --clock 10m+30s"), size=size).text
        assert text.index("YOUR MOVE") < text.index("from bob") < text.index("THEIR MOVE")
        assert all(words in text for words in ("2d 23h", "10m + 30s", "alice  bob ", " 1 bob ", " 2 carol "))


def test_one_key_goes_to_the_next_game_that_awaits_me(alice, bob, carol, game):
    sooner = alice.challenge(carol, clock="1d")
    alice.at_the_screen(
        *("n", shows(f"Game {sooner}, ")),
        *("ENTER ENTER", shows("Your orders are in")),
        *(">", shows(f"Game {game}, ")),
        *("ENTER ENTER >", shows("No other game awaits you")),
    )


def test_a_challenge_is_made_and_accepted_by_keys_and_clicks(house, alice, bob):
    alice.at_the_screen("c bo ENTER DOWN 6 ENTER @Extra @Extra @Clock 2h ENTER ENTER", shows("You have challenged bob"))
    bob.at_the_screen("@from", shows("6 systems, you begin with 1 to 2", "2h a cycle"), "a", shows("unrated"))


def test_a_scenario_is_chosen_from_a_list(alice):
    alice.at_the_screen("c random ENTER RIGHT DOWN ENTER ENTER", shows("Goal:"))


def test_whoever_is_connected_sees_the_cycle_resolve_at_once(alice, bob, game):
    alice.at_the_screen("n ENTER ENTER 1", lambda _: bob.passes(game), shows("Cycle 2", "Your move"))


def test_whoever_comes_back_is_shown_what_happened_once(alice, bob, game):
    alice.passes(game)
    bob.order(game, units=3, done=True)
    alice.at_the_screen("n", shows("Since you were last here", "RESOLUTION"))
    assert "Since you" not in alice.at_the_screen("n").text


def test_a_change_opens_sealed_orders_and_another_connection_sees_it(house, alice, game):
    elsewhere = house.caller("alice")
    alice.at_the_screen(
        *(f"n ENTER ENTER {alice.words(game)}", lambda _: shows("your move")(elsewhere.run("games"))),
        *("F7", shows("Keep it?"), lambda _: elsewhere.passes(game), shows("Your orders are in")),
    )


def test_a_draw_a_claim_and_a_rematch_are_offered_where_they_can_be_seen(house, alice, bob, game):
    alice.at_the_screen(
        *("n ENTER ENTER", lambda _: house.let_pass(4 * limits.DAY), lambda _: bob.run(f"say {game} sorry")),
        *(shows("bob: sorry"), "F1", shows("bob is out of time")),
        *(lambda _: bob.run(f"draw {game}"), shows("bob offers a draw")),
        *(";draw ENTER y", shows("A draw is agreed", "+0 for this game")),
        *(lambda _: bob.run(f"rematch {game}"), shows("bob asks for a rematch")),
        *("a", shows("Game 2, ")),
    )


def test_a_finished_game_leaves_the_first_screen_once_its_end_is_seen(alice, bob, game):
    bob.run(f"resign {game}")
    alice.at_the_screen(shows("JUST FINISHED"), "n", shows("bob resigns"), "m", shows("no open games"))


def test_any_member_can_replay_a_finished_game(alice, bob, carol, game):
    alice.order(game, done=True)
    bob.passes(game)
    bob.run(f"resign {game}")
    carol.at_the_screen(
        *("f", shows("alice beat bob by resignation"), "ENTER d", shows(f"download {game} >")),
        *("_ ENTER r", shows("cycle 1 of 2"), "ESC TAB", shows("There are none yet")),
    )


def test_the_ladder_and_the_keys_have_screens(alice, bob):
    alice.at_the_screen(
        *("l", shows("sovereign", "not yet rated"), "DOWN ENTER", shows("CHALLENGE bob")),
        *("ESC ESC k a", shows("enrol ")),
    )
