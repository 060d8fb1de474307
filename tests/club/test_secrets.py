"""Nobody can cheat or get out."""

import os
import subprocess
import sys
from contextlib import closing

import pytest

from starclash import StarclashError
from starclash.club import requests
from starclash.play.action import Action
from starclash.play.dispatch import actions_in
from starclash.play.state import Mode
from starclash.play.table import TABLE
from starclash.storage import binary
from starclash.ui.club.permits import ACTIONS
from tests.club.clubhouse import Clubhouse, spellings_of
from tests.support import plugin

SEED = 0x5EC2E7_0123456789ABCDEF_5EC2E70001


def all_that_bob_hears(folder, destination, drafts):
    """Alice's fleet is still in flight at the end, so only the secrets differ between two such games."""
    with closing(Clubhouse(folder)) as house:
        alice, bob = house.member("alice"), house.member("bob")
        house.club.uptime.now = lambda: 0.0
        game = alice.challenge(bob, systems=12)
        view = alice.game(game).state().view
        trips = [trip for system, trip in enumerate(view.travel[view.my_home]) if system != view.my_home]
        far = [place for place, trip in enumerate(trips) if trip > 2]
        for units in range(drafts):
            alice.order(game, units + 1, to=far[destination])
        bob.run(f"play {game}", "report", "fleets", "threats", "hint")
        alice.order(game, 2, done=True, to=far[destination])
        bob.run(f"play {game}", "intelligence", "done", "last", "fleets", "threats")
        for command in ("games", "finished", "ladder", f"download {game}", f"replay {game}", f"review {game}"):
            bob.run(command)
        assert house.kept(game).snapshot.game.position.fleets[0]
        return bob.heard, bob.link.all_nudges


def test_the_bytes_that_reach_a_visitor_do_not_depend_on_the_other_sides_orders(tmp_path, monkeypatch):
    monkeypatch.setattr("starclash.engine.setup.fresh_seed", lambda: SEED)
    heard, nudges = all_that_bob_hears(tmp_path / "one", destination=0, drafts=0)
    assert (heard, nudges) == all_that_bob_hears(tmp_path / "two", destination=1, drafts=3)
    assert not any(spelling in b"".join(heard) for spelling in spellings_of(SEED))


def test_an_open_game_is_opened_to_nobody_and_a_finished_one_to_every_member(house, alice, bob, carol, game):
    for caller in (alice, carol):
        for request in (requests.Download(game), requests.PlayOn(game, 1, 1), requests.AskReview(game, 1)):
            with pytest.raises(StarclashError, match="keeps its secrets"):
                caller.ask(request)
    alice.run(f"say {game} between ourselves")
    alice.run(f"resign {game}")
    data = carol.run(f"download {game}").encode(errors="surrogateescape")
    assert binary.decode(data, "").game == house.kept(game).snapshot.game
    assert "bob beat alice" in carol.run("finished") and b"ourselves" not in b"".join(carol.heard)


def test_every_permit_is_for_an_action_that_exists():
    for mode, words in ACTIONS.items():
        assert set(words) <= {action.word for action in actions_in(mode)}, mode


def test_a_new_action_is_closed_until_it_is_listed(alice, game, monkeypatch):
    done = []
    new = Action("shell", ["\\"], "Opens a shell", done.append)
    monkeypatch.setitem(TABLE, Mode.PLAYING, (*TABLE[Mode.PLAYING], TABLE[Mode.PLAYING][0]._replace(actions=[new])))
    said = alice.run(f"play {game}", "help", "shell", "save", "restart", "invitation")
    alice.at_the_screen("n \\ ;shell ENTER")
    assert said.count("is closed here") == 4 and "Opens a shell" not in said and not done


def test_no_word_or_argument_reaches_a_file_or_anyones_code(house, alice, home, tmp_path):
    mark = tmp_path / "ran"
    file = plugin(home / "opponents", before=f"open({str(mark)!r}, 'w')")
    game = alice.challenge("random")
    for name in ("mine", file, f"exec:touch {mark}", "admiral:greed=2"):
        assert "Nobody here is called" in alice.run(f"challenge '{name}'")
        assert "no opponent named" in alice.run(f"play {game}", f"deputy {name} 1").lower()
    assert "mine" not in alice.at_the_screen("n ~").text
    assert "not a shipped scenario" in alice.run(f"challenge random --scenario {file}:1")
    for command in (
        "sh",
        "edit x",
        "club invite",
        f"play {file}",
        f"play {game} --opponent mine",
        f"@{file}",
        "--version",
    ):
        alice.run(command)
        assert alice.status == 2, command
    assert not mark.exists() and sorted(path.name for path in home.iterdir()) == ["club", "opponents"]


def test_what_is_no_request_is_refused(house, alice):
    for data in (b"", b"\xc1", b"\x81\xa4type\xa5Shell", b"\x82\xa4type\xa4Look\xa4game\xff"):
        assert b"cannot take that" in house.referee.answer(alice.visit, data)


_CONFINED = """
import os, socket, sqlite3, subprocess, sys
from starclash.club.visitor.confinement import confine
folder = sys.argv[1]
sys.path.append(folder)
confine()
import colorsys
for attempt in (
    "open(folder + '/club.db')", "open(folder + '/new.py', 'w')", "sqlite3.connect(folder + '/club.db')",
    "os.listdir(folder + '/..')", "os.remove(folder + '/club.db')", "subprocess.run(['true'])", "socket.socket()",
):
    try:
        eval(attempt)
    except PermissionError:
        continue
    print(attempt)
"""


@pytest.mark.skipif(os.name != "posix", reason="a club's server is for POSIX")
def test_a_visitors_process_can_import_and_reach_nothing_else(tmp_path):
    (tmp_path / "club.db").touch()
    result = subprocess.run([sys.executable, "-c", _CONFINED, tmp_path], capture_output=True, text=True)
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
