"""Challenges, sealed orders, clocks, messages and ratings, as the referee rules on them."""

import shlex

import pytest

import starclash
from starclash import StarclashError
from starclash.club import limits, requests
from starclash.club.clock import Clock, on_the_dial
from starclash.club.terms import Terms, shipped_packs
from starclash.engine.setup import is_mirrored
from starclash.match.replay import Replay
from starclash.staff.desk import Desk
from starclash.storage import binary

DAY = limits.DAY


def test_a_challenge_is_by_default_fair_rated_and_three_days_a_cycle(house, alice, bob):
    id = alice.facts("challenge Bob")["game"]
    assert bob.facts("games")["challenges"][0]["terms"] == "fair, 12 systems, 3d a cycle, rated"
    assert "still a challenge" in alice.run(f"play {id}") and "your own" in alice.run(f"accept {id}")
    bob.run(f"accept {id}")
    (row,) = alice.facts("games")["games"]
    assert {"game": id, "opponent": "bob", "cycle": 1, "your_move": True, "outcome": None}.items() <= row.items()
    assert 2.9 * DAY < row["seconds_left"] <= 3 * DAY and is_mirrored(house.kept(id).snapshot.game)


def test_only_the_challenged_can_accept_and_the_challenger_hears_of_a_refusal(alice, bob, carol):
    id = alice.facts("challenge bob")["game"]
    assert f"No challenge {id} is open to you" in carol.run(f"accept {id}")
    bob.run(f"decline {id}")
    assert "bob has declined" in alice.run("games") and not bob.facts("games")["challenges"]
    assert "No challenge" in bob.run(f"accept {id}")


def test_a_challenge_to_anyone_goes_to_the_first_who_accepts(alice, bob, carol):
    id = alice.facts("challenge anyone")["game"]
    assert "stays for the others" in bob.run(f"decline {id}")
    assert "has begun" in carol.run(f"accept {id}") and "begun already" in bob.run(f"accept {id}")
    assert "not yours" in bob.run(f"play {id}") and "not yours" in bob.run(f"resign {id}")


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("bob --seed 5", "takes no --seed"),
        ("bob --systems 99", "from 2 to 20"),
        ("bob --systems 1000000000000000000000000", "far too large"),
        ("bob --systems 4 --extra 3 0", "from 0 to 2"),
        ("bob --clock soon", "is no clock"),
        ("bob --clock 90d", "30 days at most"),
        ("bob --scenario savvis:gat", "did you mean gate?"),
        ("alice", "cannot challenge yourself"),
        ("admirl", "did you mean admiral?"),
    ],
)
def test_a_challenge_that_cannot_be_met_says_why(alice, bob, words, complaint):
    assert complaint in alice.run(f"challenge {words}") and alice.status == 1
    assert alice.facts("games") == {"games": [], "challenges": []}


def test_challenges_and_games_are_limited(alice, bob, monkeypatch):
    for _ in range(limits.OPEN_CHALLENGES):
        alice.ask(requests.Challenge("bob", Terms(2)))
    assert "10 open challenges, which is the limit" in alice.run("challenge anyone")
    monkeypatch.setattr(limits, "OPEN_GAMES", limits.OPEN_CHALLENGES)
    assert "open games and challenges, which is the limit" in alice.run("challenge random")


def test_a_challenge_expires(house, alice, bob):
    alice.run("challenge bob")
    house.database.run("UPDATE challenges SET made_at = made_at - ?", limits.CHALLENGE_LIFE + 1)
    house.referee.make_rounds()
    assert not bob.facts("games")["challenges"]


def test_a_rematch_changes_the_sides_and_a_handicap_stays_with_its_player(house, alice, bob):
    def sides(id):
        game = house.kept(id).snapshot.game
        return [(name, game.start.owners.count(side)) for side, name in enumerate(game.names)]

    id = alice.challenge(bob, systems=6, extra=(2, 0))
    assert sides(id) == [("alice", 3), ("bob", 1)] and "not over" in bob.run(f"rematch {id}")
    for asker, other, due in ((bob, alice, [("bob", 1), ("alice", 3)]), (bob, alice, [("alice", 3), ("bob", 1)])):
        alice.run(f"resign {id}")
        assert not asker.facts(f"rematch {id}")["begun"] and other.game(id).is_offered_a_rematch
        id = other.facts(f"rematch {id}")["game"]
        assert sides(id) == due


def test_every_shipped_scenario_can_be_played_with_a_seed_of_its_own(house, alice, bob):
    scenarios = [(pack, entry) for pack in shipped_packs() for entry in pack.entries]
    for number, (pack, entry) in enumerate(scenarios):
        id = alice.challenge(bob, scenario=f"{pack.name}:{entry.name}", swapped=bool(number % 2))
        shipped, (player, enemy) = pack.open(entry), (bob, alice) if number % 2 else (alice, bob)
        assert player.game(id).scenario.briefing == shipped.scenario.briefing and not enemy.game(id).scenario.briefing
        assert player.game(id).state().view.side == shipped.player_side and not player.game(id).scenario.solution
        assert house.kept(id).snapshot.game.seed != shipped.game.seed
        alice.run(f"resign {id}")


def test_orders_can_be_changed_until_both_are_in(house, alice, bob, game):
    alice.order(game, units=1, done=True)
    last = alice.order(game, units=2, done=True)
    late = alice.game(game)
    theirs = bob.order(game, units=3, done=True)
    assert house.kept(game).snapshot.game.orders(1) == (last.orders, theirs.orders)
    with pytest.raises(StarclashError, match="too late: cycle 1 has been resolved"):
        late.write(1, Desk(done=True))
    assert alice.row(game).cycle == 2 and alice.row(game).your_move


def test_two_connections_cannot_give_two_sets_of_orders(house, alice, bob, game):
    elsewhere = house.caller("alice").game(game)
    desk = alice.order(game, done=True)
    with pytest.raises(StarclashError, match="changed from another connection"):
        elsewhere.write(1, Desk(done=True))
    assert elsewhere.state().desk == desk
    bob.passes(game)
    assert house.kept(game).snapshot.game.orders(1)[0] == desk.orders


def test_an_illegal_desk_is_refused(alice, game):
    with pytest.raises(StarclashError, match="units"):
        alice.order(game, units=500)
    assert alice.game(game).state().desk == Desk()


@pytest.mark.parametrize(
    ("text", "clock"),
    [("3d", (3 * DAY, None)), ("10m+30s", (600, 30)), ("3 Days", (3 * DAY, None)), ("1h30m + 0s", (5400, 0))],
)
def test_a_clock_is_read_as_people_write_it(text, clock):
    assert Clock.parse(text) == clock


def test_a_dial_shows_what_matters():
    assert list(map(on_the_dial, (-5, 59.9, 600, 7300, 2.5 * DAY))) == ["0:00", "0:59", "10:00", "2h 1m", "2d 12h"]


def test_nobody_loses_on_time_unless_the_other_claims_it(house, alice, bob, game):
    alice.passes(game)
    assert "bob still has 3 days" in alice.run(f"claim {game}")
    house.let_pass(4 * DAY)
    house.referee.make_rounds()
    bob.passes(game)
    assert bob.row(game).cycle == 2 and bob.row(game).seconds_left > 2.9 * DAY
    house.let_pass(4 * DAY)
    assert "own orders must be in" in alice.run(f"claim {game}")
    alice.passes(game)
    assert "won by forfeit" in alice.run(f"claim {game}") and bob.row(game).rating_change < 0


def test_a_claim_before_the_first_cycle_is_not_rated(house, alice, game):
    alice.passes(game)
    house.let_pass(4 * DAY)
    assert "won" in alice.run(f"claim {game}") and alice.row(game).rating_change is None


def test_a_live_clock_runs_only_while_the_orders_are_out_and_gains_each_cycle(house, alice, bob):
    game = alice.challenge(bob, clock="10h+1h")
    house.let_pass(2 * 3600)
    alice.passes(game)
    house.let_pass(3 * 3600)
    alice.order(game)
    house.let_pass(3600)
    alice.passes(game)
    bob.passes(game)
    assert [round(each.row(game).seconds_left / 3600) for each in (alice, bob)] == [8, 5]


def test_time_that_the_server_was_down_is_not_counted(house, alice, game, monkeypatch):
    house.let_pass(DAY)
    house.close()
    for name in ("time", "monotonic"):
        now = getattr(starclash.club.referee.club.time, name)
        monkeypatch.setattr(f"time.{name}", lambda now=now: now() + 30 * DAY)
    house._open()
    assert round(house.caller("alice").row(game).seconds_left / DAY) == 2


def test_a_draw_takes_both_and_an_offer_lapses_when_the_other_plays_on(house, alice, bob, game):
    bob.passes(game)
    assert "You have offered a draw" in alice.run(f"draw {game}")
    alice.passes(game)
    assert bob.row(game).is_offered_a_draw
    bob.passes(game)
    assert "You have offered" in bob.run(f"draw {game}") and "drawn by agreement" in alice.run(f"draw {game}")
    assert [row["games"] for row in alice.facts("ladder")["members"]] == [1, 1]


def test_an_agreed_draw_is_kept_in_both_formats(cli, alice, bob, game, tmp_path):
    alice.passes(game)
    bob.passes(game)
    alice.run(f"draw {game}")
    bob.run(f"draw {game}")
    (tmp_path / "drawn.clash").write_bytes(alice.ask(requests.Download(game)))
    assert cli("convert", "drawn.clash", "drawn.toml")[0] == 0
    assert starclash.load(tmp_path / "drawn.toml").outcome == (None, "agreement")
    assert "A draw is agreed" in cli("replay", "drawn.toml", "--plain", "--side", "alice")[1]


def test_a_message_stays_text_and_is_read_once(house, alice, bob, game):
    alice.run(f"say {game} it's \x1b]0;x\x07 `war`\u202e")
    assert bob.row(game).unread == 1 and "Message: it's ?]0;x? `war`?" in bob.run(f"play {game}")
    assert "Message" not in bob.run(f"play {game}")
    assert "201 characters, and 200 fit" in alice.run(f"say {game} {'x' * 201}")
    said = [alice.run(f"say {game} hello") for _ in range(limits.MESSAGES.most)]
    assert "limit is 20 in 1 minute" in said[-1]


def test_the_ladder_is_on_the_opponents_scale(alice, bob, carol, game):
    bob.run(f"resign {game}")
    id = carol.challenge("sovereign")
    carol.passes(id)
    carol.run(f"resign {id}")
    first, second, third = alice.facts("ladder")["members"]
    assert (first["name"], second["name"], third["name"]) == ("alice", "carol", "bob")
    assert first["rating"] - 750 == 750 - third["rating"] > 750 - second["rating"] > 0 and first["margin"] > 0


@pytest.mark.parametrize("terms", [{"casual": True}, {"extra": (1, 0)}, {"fair": False}, {"scenario": "savvis:gate"}])
def test_an_uneven_or_casual_game_is_not_rated_and_has_hints(alice, bob, terms):
    game = alice.challenge(bob, **terms)
    assert "Type accept" in alice.run(f"play {game}", "hint")
    alice.run(f"resign {game}")
    assert [row["games"] for row in alice.facts("ladder")["members"]] == [0, 0]


def test_the_referee_itself_gives_no_advice_in_a_rated_game_between_members(alice, game):
    with pytest.raises(StarclashError, match="off in a rated game"):
        alice.ask(requests.Advise(game, 1, "admiral", None))


def test_a_deputy_plays_a_built_in_opponent_to_the_end_and_costs_the_rating(house, alice):
    game = alice.challenge("random", systems=2)
    said = alice.run(f"play {game}", "deputy aggressive 3", "resign", "y")
    finished = binary.decode(alice.ask(requests.Download(game)), "")
    assert "makes this game unrated" in said and "was not rated" in said and finished.seats[0].aids == ("deputy",)
    assert finished.game.cycle > 1 and not Replay(finished).problem


def test_a_built_in_opponent_that_was_thinking_at_a_restart_is_asked_again(house, alice):
    house.holds_work = True
    game = alice.challenge("original")
    alice.passes(game)
    house.restart()
    house.referee.make_rounds()
    house.work()
    assert house.kept(game).heading.cycle == 2


def test_notices_go_only_to_those_who_are_away(house, alice, bob, game):
    bob.passes(game)
    assert not house.notices
    bob.leave()
    alice.passes(game)
    alice.run("challenge bob")
    assert house.notices == [
        "bob: your move against alice, in cycle 2 of game 1.",
        "bob: alice challenges you to game 2.",
    ]


def test_a_finished_game_can_be_played_on_against_a_stand_in(alice, bob, carol, game):
    alice.order(game, done=True)
    bob.passes(game)
    bob.run(f"resign {game}")
    row = carol.row(carol.ask(requests.PlayOn(game, side=1, cycle=2)))
    assert (row.opponent, row.cycle, row.your_move, row.stake) == ("sovereign", 2, True, 0)


def test_a_bot_answers_once_for_a_cycle_and_its_memory_is_its_own(house, alice, bob):
    bot = house.caller("bot")
    bot.ask(requests.Enrol(alice.facts("add-bot")["code"], "hunter", as_a_bot=True))
    bot.ask(requests.WhoAmI())
    game = bob.challenge("hunter.bot")
    for memory in ('"first"', '"second"'):
        bot.ask(requests.BotsOrders(game, 1, [(0, 0, 500)], memory, "a note"))
    bob.passes(game)
    assert bot.ask(requests.Look(game)).memory == '"first"'
    bob.run(f"resign {game}")
    seat = binary.decode(bob.ask(requests.Download(game)), "").seats[1]
    assert seat.memory is None and "a note" in seat.log[0].text and "Illegal order" in seat.log[0].text
    assert bob.row(game).stake and not alice.row(alice.challenge("hunter.bot")).stake


def test_endings_that_are_never_looked_at_do_not_pile_up(alice, bob):
    for _ in range(14):
        last = alice.challenge(bob, systems=2)
        bob.run(f"resign {last}")
    assert [row.game for row in alice.ask(requests.ShowOverview()).games] == list(range(last - 9, last + 1))
    assert not bob.ask(requests.ShowOverview()).games


@pytest.mark.parametrize("typed", ["it's Sam's move", "\"it's Sam's move\"", shlex.join(["it's Sam's move"])])
def test_a_message_is_the_same_whether_or_not_it_is_quoted(alice, bob, game, typed):
    alice.run(f"say {game} {typed}")
    assert bob.ask(requests.Look(game)).chat[-1].text == "it's Sam's move"
