"""A result belongs to the version of the opponent that played it."""

import json
import os
import shlex
import shutil
import sys

import pytest

from starclash.plugins.programs import folder_of_program
from tests.support import ROOT, plugin

pytestmark = pytest.mark.usefixtures("few_draws", "no_pages")

SAMPLES = ROOT / "tests" / "storage" / "samples"
SHORT = "--games", 2, "--seed", 1, "--jobs", 1, "--systems", 4, "--max-cycles", 3
LATE = "if len(view.systems) == 4: "  # in the league's games, and never in an audition
PROGRAM = """import json, os, sys
log = open(os.path.join(os.path.dirname(__file__), 'log.txt'), 'a')
for line in sys.stdin:
    log.write('.')
    reply = {'type': 'orders', 'orders': json.loads(os.environ.get('ORDERS', '[]'))}
    print(line if 'hello' in line else json.dumps(reply), flush=True)
"""


@pytest.fixture
def league(cli, tmp_path):
    """Returns the number of games that the folder holds."""

    def run(spec, *words):
        run.status, run.out, run.error = cli("arena", spec, "random", *SHORT, "--out", "league", *words)
        results = tmp_path / "league" / "results.jsonl"
        return len(results.read_text().splitlines()) if results.exists() else 0

    return run


@pytest.fixture
def program(tmp_path):
    (tmp_path / "dan").mkdir()
    (tmp_path / "dan" / "__main__.py").write_text(PROGRAM)
    return f"exec:{shlex.quote(sys.executable)} -m dan"


@pytest.mark.parametrize("trust", [[], ["--trust"]])
def test_a_file_is_watched_however_and_whenever_it_is_opened(league, tmp_path, trust):
    path = plugin(tmp_path, LATE + "open('we' + 'ights').read(); open('mine.log', 'a').write('.')")
    (tmp_path / "weights").write_text("1")
    assert league(path, *trust) == league(path, *trust) == 2
    (tmp_path / "weights").write_text("2")
    assert league(path, *trust) == 4 and "mine's weights has changed" in league.error


@pytest.mark.parametrize(
    ("body", "file"),
    [
        ("os.path.exists('extra')", "extra"),
        ("__import__('importlib.util').util.find_spec('extra')", "extra.py"),
        ("__import__('sqlite3').connect('extra.db').close()", "extra.db"),
    ],
)
def test_so_is_one_that_was_only_looked_for(league, tmp_path, body, file):
    (tmp_path / "extra.db").touch()
    path = plugin(tmp_path, LATE + body)
    league(path)
    (tmp_path / file).write_text("1")
    assert league(path) == 4 and f"mine's {file} has changed" in league.error


def test_a_file_that_made_the_opponent_die_is_watched(league, tmp_path):
    path = plugin(tmp_path, LATE + "open('fuse').read() and os._exit(1)")
    (tmp_path / "fuse").write_text("lit")
    league(path)
    (tmp_path / "fuse").write_text("")
    assert league(path) == 4 and "exited" not in league.out


def test_a_name_in_a_comment_is_no_file_of_the_opponents_and_its_folder_may_move(league, tmp_path):
    league(plugin(tmp_path / "here", before="# see 'notes.txt'"))
    (tmp_path / "here" / "notes.txt").write_text("new")
    assert league((tmp_path / "here").rename(tmp_path / "there") / "mine.py") == 2


def test_an_opponent_that_throws_its_own_dice_is_known_by_its_files(league, tmp_path):
    path = plugin(tmp_path, "return [Order(view.my_home, view.enemy_home, random.randint(1, 9))]")
    assert league(path) == league(path) == 2


@pytest.mark.parametrize("out", [["--out", "league"], []])
def test_the_games_stop_when_a_file_changes_and_the_figure_is_of_the_first_version(cli, tmp_path, out):
    trainer = "os.system('echo 2 > weights')"  # another process, for which the opponent only picks the moment
    path = plugin(tmp_path, f"open('weights').read()\nif view.side == 1: {trainer}")
    (tmp_path / "weights").write_text("1")
    status, printed, error = cli("arena", path, "random", *SHORT, *out)
    assert status == 1 and printed.startswith("1 game,") and "mine's weights changed while the games ran" in error


def test_an_opponent_may_learn_in_a_passing_tournament_but_not_in_a_league(league, cli, tmp_path):
    path = plugin(tmp_path, "count = int(open('count').read())\nopen('count', 'w').write(str(count + 1))")
    (tmp_path / "count").write_text("0")
    assert cli("arena", path, "random", *SHORT)[0] == 0
    assert league(path) == 0 and "mine rewrites count, which it also reads" in league.error


def test_a_cache_that_an_opponent_makes_once_is_no_change(league, tmp_path):
    path = plugin(tmp_path, "os.path.exists('cache') or open('cache', 'w').write('1')\nopen('cache').read()")
    assert league(path) == league(path) == 2 and league.status == 0


def test_a_program_is_known_by_its_folder_and_its_decisions_but_not_by_its_log(league, program, tmp_path, monkeypatch):
    assert league(program) == league(program) == 2
    (tmp_path / "dan" / "book.txt").write_text("new")
    assert league(program) == 4 and "program's book.txt has changed" in league.error
    monkeypatch.setenv("ORDERS", "[[0, 0, 0]]")
    assert league(program) == 6 and "gives other orders than it did" in league.error


@pytest.mark.parametrize(
    ("command", "folder"),
    [
        ("python dan", "dan"),
        ("python -m dan", "dan"),
        ("sh dan/__main__.py ../key", "dan"),
        ("cargo run", None),
        ("python --env=home/.env dan/__main__.py", "dan"),
        ("cat home/.env", None),
    ],
)
def test_a_programs_folder_is_that_of_the_first_file_in_its_command(cli, program, tmp_path, command, folder):
    (tmp_path / "home").mkdir(exist_ok=True)
    (tmp_path / "home" / ".env").touch()
    assert folder_of_program(command) == (folder and tmp_path / folder)


def test_afresh_plays_one_members_games_again_and_for_good(league, tmp_path):
    assert league("original") == 2
    assert league("original", "--afresh", "original") == league("original") == 4
    members = json.loads((tmp_path / "league" / "tournament.json").read_text())["members"]
    assert [(member["place"], member["retired"]) for member in members] == [(0, True), (1, False), (0, False)]
    assert league("original", "--afresh", "orignal") == 4 and "did you mean original" in league.error


@pytest.mark.parametrize(("changed", "games"), [(None, 2), ("_size.py", 4), ("last.json", 4)])
def test_a_league_of_format_1_keeps_its_games_unless_a_file_has_changed(league, tmp_path, changed, games):
    shutil.copytree(SAMPLES / "v1-league", tmp_path, dirs_exist_ok=True)
    if changed:
        with (tmp_path / "bot" / changed).open("a") as file:
            file.write("\n")
    assert league("bot/mine.py") == league("bot/mine.py") == games and league.status == 0


def test_a_tuning_of_format_1_goes_on(cli, home):
    shutil.copytree(SAMPLES / "v1-tunings", home / "tuning")
    for trials in (2, 3):
        error = cli("tune", "captain", "lapses=0:50", "--against", "random", "--trials", 3, *SHORT)[2]
        assert f"Going on after {trials} trials" in error


def test_a_file_in_the_current_folder_does_not_hide_a_workers_library(cli, new_interpreters, tmp_path):
    (tmp_path / "select.py").write_text("open('was-run', 'w')")
    (tmp_path / "own").mkdir()
    (tmp_path / "own" / "beside.py").write_text("")
    (tmp_path / "own" / "program.py").write_text("import beside\n" + PROGRAM)
    spec = f"exec:{shlex.quote(sys.executable)} own/program.py"
    status, out, _ = cli("arena", spec, "random", *SHORT, "--jobs", 2)
    assert status == 0 and "exited" not in out and not (tmp_path / "was-run").exists()


def test_a_version_that_imports_an_earlier_one_is_not_taken_for_it(league, tmp_path):
    first = plugin(tmp_path, file="first_version")
    (tmp_path / "second.py").write_text("from first_version import starclash_opponents\n")
    assert league("second.py") == 2 and league(first) == 4


def test_an_opponent_may_write_to_a_database_in_a_passing_tournament(cli, tmp_path):
    path = plugin(
        tmp_path, "sqlite3.connect('log.db').execute(f'create table t{time.time_ns()} (x)')", before="import sqlite3"
    )
    assert cli("arena", path, "random", *SHORT)[0] == 0


@pytest.mark.parametrize(("mode", "status"), [("a", 0), ("w", 1)])
def test_a_programs_file_may_grow_during_a_league_but_not_be_rewritten(league, program, tmp_path, mode, status):
    late = f"    if '\"position\"' in line and line.count('\"letter\"') == 4: open('dan/rare', {mode!r}).write('.')\n"
    (tmp_path / "dan" / "__main__.py").write_text(PROGRAM + late)
    (tmp_path / "dan" / "rare").write_text("earlier")
    league(program)
    assert league.status == status


def test_a_program_does_not_play_by_the_bytecode_of_an_earlier_version(league, program, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    source = tmp_path / "dan" / "__main__.py"
    for orders in ("[       ]", "[[0,0,0]]"):
        source.write_text(PROGRAM.replace("'[]'", repr(orders)))
        os.utime(source, (1e9, 1e9))  # the same size and date
        league(program)
    assert "gave an illegal order" in league.out
