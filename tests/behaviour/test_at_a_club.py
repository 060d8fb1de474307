"""A club's own actions in the plain mode. tests/club/ has them on the screen."""

from starclash.club import limits
from starclash.play.game.club import Vigil
from starclash.ui.club.plain_game import PlainClubGame
from tests.club.conftest import alice, bob, game, house  # noqa: F401 (fixtures)

# ruff: noqa: F811


def test_half_a_cycle_and_a_standing_order_outlast_the_visit(house, alice, game):
    order = alice.words(game)
    alice.run(f"play {game}", order, f"standing {order[2:]}")
    house.restart()
    desk = house.caller("alice").game(game).state().desk
    assert (len(desk.orders), len(desk.standing), desk.done) == (1, 1, False)


def test_an_order_opens_sealed_ones_again(alice, bob, game):
    assert "Your orders are in." in alice.run(f"play {game}", "done") and alice.status == 0
    assert "open again" in alice.run(f"play {game}", alice.words(game))
    assert "The orders of" not in bob.run(f"play {game}", "done") and bob.row(game).cycle == 1


def test_wait_reads_no_line_until_the_cycle_is_resolved(alice, bob, game, monkeypatch):
    assert "nothing to wait for" in alice.run(f"play {game}", "wait")
    tell_status = PlainClubGame._tell_status

    def answer_the_vigil(self, turn):
        if isinstance(turn.dialogue, Vigil):
            bob.passes(game)
        tell_status(self, turn)

    monkeypatch.setattr(PlainClubGame, "_tell_status", answer_the_vigil)
    alice.run(f"play {game}", "done", "wait", alice.words(game))
    view, desk = alice.game(game).state()
    assert view.cycle == 2 and desk.orders


def test_a_draw_is_offered_and_taken(alice, bob, game):
    assert "You have offered a draw" in alice.run(f"play {game}", "draw")
    said = bob.run(f"play {game}", "draw")
    assert said.index("alice offers a draw") < said.index("A draw is agreed")


def test_a_win_on_time_is_claimed(house, alice, game):
    assert "still has 3 days" in alice.run(f"play {game}", "done", "claim")
    house.let_pass(4 * limits.DAY)
    said = alice.run(f"play {game}", "claim")
    assert said.index("bob is out of time") < said.index("alice wins: bob forfeits")


def test_onward_goes_to_the_next_game_and_the_lobby_takes_the_commands_of_ssh(alice, bob, game):
    second = alice.challenge(bob)
    said = alice.run("", "next", "done", "onward", "done", "quit", "games", "dance", "download 1")
    assert f"Game {second} against bob: their move" in said and "'dance' is not a command" in said


def test_hints_and_the_deputy_are_off_in_a_rated_game(alice, game):
    said = alice.run(f"play {game}", "help", "hint", "deputy", "accept")
    assert said.count("is off in a rated game between members") == 3 and "deputy captain" not in said


def test_a_done_that_another_connection_has_overtaken_does_not_end_the_next_cycle(house, alice, bob, game, monkeypatch):
    bob.passes(game)
    answer = PlainClubGame._answer

    def overtaken(self, turn, line):
        house.caller("alice").passes(game)
        answer(self, turn, line)

    monkeypatch.setattr(PlainClubGame, "_answer", overtaken)
    assert "Too late: that was for cycle 1" in alice.run(f"play {game}", "done")
    assert alice.row(game).cycle == 2 and alice.row(game).your_move
