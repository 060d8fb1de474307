"""What a page holds, and what it must not."""

import json
from contextlib import closing

import pytest

import starclash
from starclash.engine.game import concede
from starclash.snapshot.seats import LogEntry, OpponentSeat, PersonSeat, RemoteSeat
from starclash.snapshot.snapshot import Snapshot
from starclash.staff.grid import grid_for
from starclash.storage.files import write_snapshot
from starclash.web.replay_page import page_of
from tests.behaviour.people import AtTheScreen
from tests.support import A, B, C, course, eventually, four_against_one, played, sector, star, step, thrown_away
from tests.web.made_up import film_in, finished_raid, raid


def test_the_frames_are_the_engines_positions_on_the_charts_layout():
    games = course(starclash.new_game(seed=3, systems=6), ("original", "aggressive"), cycles=12)
    film = film_in(page_of(Snapshot(concede(games[-1], 0)), 0))
    for frame, game in zip(film["frames"], games, strict=True):
        assert tuple(system["owner"] for system in frame["systems"]) == game.position.owners
        assert tuple(zip(*(system["units"] for system in frame["systems"]))) == game.position.units
        for side, secrets in enumerate(frame["secrets"]):
            flying = [fleet["units"] for fleet in secrets["fleets"] if fleet["departed"] < game.cycle]
            assert sum(flying) == frame["forces"][side]["flying"] == game.position.in_hyperspace(side)
    wide, sector = film["wide"], games[0].sector
    assert (
        tuple(map(tuple, wide["cells"])) == grid_for(sector.points, sector.travel, wide["columns"], wide["rows"]).cells
    )


def test_events_are_told_by_name_and_a_resignation_keeps_the_last_cycles():
    film = film_in(page_of(Snapshot(concede(raid().game.at(3), 0)), 0))
    battle, capture = (sentence["text"] for sentence in film["frames"][-1]["headlines"])
    assert battle.startswith("At Calder, Argol's 40 lost") and battle.endswith(": Argol wins.")
    assert capture.startswith("Argol captured Calder") and film["ending"] == "original wins: Argol resigns."


def test_a_traceback_in_the_notes_gives_away_no_path_and_no_code():
    last_words = LogEntry(1, 'Planning.\n  File "/home/ada/bot.py", line 3\n    secret_plan()\nForfeits: it raised')
    seats = OpponentSeat("ada", log=(last_words,)), OpponentSeat("random")
    film = json.dumps(film_in(page_of(Snapshot(concede(starclash.new_game(seed=1), 0), seats=seats), 0)))
    assert "Planning." in film and "Forfeits" in film
    assert "/home/ada" not in film and "secret_plan" not in film


@pytest.mark.parametrize("seat", [PersonSeat(), RemoteSeat("guest"), None], ids=["person", "guest", "opponent"])
def test_unfinished_games_that_differ_only_in_secrets_have_the_same_page(seat):
    one, other = raid(to=A, hidden=7), raid(to=B, hidden=2)
    if seat:
        one, other = one.handed_to(1, seat), other.handed_to(1, seat)
    assert one.game != other.game and page_of(one, 0) == page_of(other, 0)


def test_units_lost_to_the_limit_are_a_secret_until_the_end():
    game, _ = step(sector(star(0, 9, (995, 0)), star(1, 1, (0, 1))))
    told = ["limit of 999" in str(film_in(page_of(Snapshot(each), 0))) for each in (game, concede(game, 0))]
    assert told == [False, True]


def test_a_game_between_opponents_has_no_secrets_even_if_it_was_stopped():
    stopped = raid().with_seat(0, OpponentSeat("original"))
    film = film_in(page_of(stopped, 0))
    assert film["names"] == ["Argol", "Savvis"] and film["ending"] == "The game was stopped in cycle 4."
    assert film["frames"][0]["secrets"][0]["fleets"][1]["ways"] == [{"destination": C, "arrives": 3}]


def test_fifty_busy_cycles_fit_in_150_kb():
    game = played(50, ("random", "random"), systems=20)
    assert game.cycle == 51 and len(page_of(Snapshot(concede(game, 0)), 0)) < 150_000


def test_convert_writes_a_page_and_says_when_it_is_short_of_secrets(cli, tmp_path):
    write_snapshot(finished_raid(), tmp_path / "over.clash")
    write_snapshot(raid(), tmp_path / "open.clash")
    assert cli("convert", "over.clash", "game.HTML") == (0, "Wrote game.HTML\n", "")
    assert "give --force" in cli("convert", "open.clash", "game.HTML")[2]
    assert "only what both sides know" in cli("convert", "open.clash", "open.html")[2]
    assert "#cycle=" in cli("convert", "over.clash", "other.html", "--cycle", 2)[2]
    assert len(film_in((tmp_path / "game.HTML").read_bytes())["frames"]) == 4


@pytest.mark.parametrize("venue", ["local", "guest"])
def test_a_key_writes_the_page_of_a_game_that_has_ended(venue, home, idle):
    with closing(AtTheScreen(four_against_one(), venue)) as person:
        person.do("resign | y", "ESC r y")
        assert eventually(lambda: "Argol resigns" in person.text)
        assert "in a browser" in person.do("page", "p")
    (page,) = (home / "pages").iterdir()
    assert film_in(page.read_bytes())["ending"].endswith("Argol resigns.")


def test_a_game_that_has_been_reviewed_has_its_verdicts(cli, tmp_path, brief_reviews):
    def review_in_the_page():
        assert cli("convert", "lost.clash", "lost.html", "--force")[0] == 0
        return film_in((tmp_path / "lost.html").read_bytes())["review"]

    write_snapshot(thrown_away(), tmp_path / "lost.clash")
    assert review_in_the_page() is None
    cycles = json.loads(cli("review", "lost.clash", "--json")[1])["cycles"]
    review = review_in_the_page()
    assert review["chances"][:-1] == pytest.approx([cycle["chance"] for cycle in cycles], abs=0.001)
    assert [each["mark"].startswith("?") for each in review["cycles"]] == [bool(each["verdict"]) for each in cycles]
