"""An opponent in our own process behaves as it would in one of its own."""

import re
import subprocess
import sys

import pytest

from starclash.storage.files import read_snapshot
from tests.arena.short_games import SHORT, entrants_after
from tests.support import plugin

SENDS = "return [Order(view.my_home, view.enemy_home, UNITS)]"


def in_a_new_process(*words, cwd, command=("-m", "starclash"), typed=""):
    done = subprocess.run(
        [sys.executable, *command, *map(str, words)], input=typed, capture_output=True, text=True, cwd=cwd, check=False
    )
    return done.stdout + done.stderr


def test_two_trusted_opponents_each_have_their_own_helper_even_if_it_is_imported_late(cli, tmp_path):
    for name, units in [("few", 1), ("many", 999)]:
        plugin(tmp_path / name, f"from _own_units import UNITS\n{SENDS}", name, before="import _own_units")
        (tmp_path / name / "_own_units.py").write_text(f"UNITS = {units}")
    ratings = entrants_after(cli, "few/few.py", "many/many.py", "--trust")
    assert (ratings["few"]["illegal_orders"], ratings["many"]["illegal_orders"]) == (0, 10)


def test_a_trusted_opponent_has_real_streams_and_cannot_move_the_arena(cli, tmp_path):
    body = """
        subprocess.run([sys.executable, "-c", "print('child')"], stdout=sys.stderr)
        sys.stdout.buffer.write(b"bytes\\n")
        sys.stdout.close()
        os.chdir(os.path.dirname(os.__file__))
    """
    assert entrants_after(cli, plugin(tmp_path, body), "random", "--trust", "--out", "run")["mine"]["forfeits"] == {}
    log = read_snapshot(min((tmp_path / "run").glob("*.clash"))).seats[0].log
    assert sorted(log[-1].text.split()) == ["bytes", "child"]


@pytest.mark.parametrize("trust", [[], ["--trust"]])
def test_one_seed_repeats_an_opponent_that_goes_through_a_set(tmp_path, trust):
    path = plugin(tmp_path, "raise ValueError(list(set('abcdefghij')), [s.id for s in set(view.systems)])")
    runs = [in_a_new_process("arena", path, "random", *SHORT, *trust, cwd=tmp_path) for _ in range(2)]
    assert len({re.search("raised ValueError.*", run)[0] for run in runs}) == 1


def test_under_a_debugger_an_exception_reaches_it(tmp_path):
    words = "arena", plugin(tmp_path, "clue = 'found it'\n1 / 0"), "random", *SHORT, "--trust"
    assert "'found it'" in in_a_new_process(
        *words, cwd=tmp_path, command=("-m", "pdb", "-m", "starclash"), typed="c\nclue\nq\nq\n"
    )
