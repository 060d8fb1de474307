"""A result is what it claims to be, and an ordinary opponent is not punished."""

import json
import re
import shlex
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

import starclash
from starclash import IllegalOrder, Order, Simulation, guess
from starclash.match.answer import consult_meanwhile
from starclash.plugins import child, discovery, pipes
from starclash.plugins.programs import command_words
from starclash.storage import autosave
from starclash.storage.files import read_snapshot, write_snapshot
from tests.support import A, B, eventually, four_against_one, played, plugin

SHORT = "--games", 2, "--seed", 1, "--jobs", 1, "--systems", 4, "--max-cycles", 5
SENDS = "return [Order(view.my_home, view.enemy_home, UNITS)]"


def arena(cli, *words):
    status, out, error = cli("arena", *words, *SHORT, "--json")
    assert status == 0, error
    return {rating["name"]: rating for rating in json.loads(out)["ratings"]}


def program(tmp_path, reply, ending=""):
    (path := tmp_path / "program.py").write_text(
        "import json, sys\nfor line in sys.stdin:\n    view = json.loads(line)\n"
        "    if view['type'] == 'hello': print(line, flush=True); continue\n"
        f"    {reply}\n{ending}"
    )
    return "exec:" + shlex.join([sys.executable, str(path)])


def in_a_new_process(*words, cwd, command=("-m", "starclash"), typed=""):
    done = subprocess.run(
        [sys.executable, *command, *map(str, words)], input=typed, capture_output=True, text=True, cwd=cwd, check=False
    )
    return done.stdout + done.stderr


def test_two_trusted_opponents_each_have_their_own_helper_even_if_it_is_imported_late(cli, tmp_path):
    for name, units in [("few", 1), ("many", 999)]:
        plugin(tmp_path / name, f"from _own_units import UNITS\n{SENDS}", name, before="import _own_units")
        (tmp_path / name / "_own_units.py").write_text(f"UNITS = {units}")
    ratings = arena(cli, "few/few.py", "many/many.py", "--trust")
    assert (ratings["few"]["illegal_orders"], ratings["many"]["illegal_orders"]) == (0, 10)


def test_a_trusted_opponent_has_real_streams_and_cannot_move_the_arena(cli, tmp_path):
    body = """
        subprocess.run([sys.executable, "-c", "print('child')"], stdout=sys.stderr)
        sys.stdout.buffer.write(b"bytes\\n")
        sys.stdout.close()
        os.chdir(os.path.dirname(os.__file__))
    """
    assert arena(cli, plugin(tmp_path, body), "random", "--trust", "--out", "run")["mine"]["forfeits"] == {}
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


def test_the_replay_under_a_traceback_is_that_game(cli, tmp_path):
    path = plugin(tmp_path, "assert view.side == 0, 'second seat'")
    out = cli("arena", path, "aggressive", *SHORT, "--max-cycles", 300)[1]
    (offered,) = re.findall("second seat.*?starclash replay (\\S+)", out, re.DOTALL)
    assert starclash.load(offered).outcome == (0, "forfeit")


@pytest.mark.parametrize("cycle", [7, 12])
def test_a_check_from_a_file_asks_about_its_position_and_its_history(cli, tmp_path, cycle):
    starclash.save(played(11, ("original", "original"), fair=True), "given.clash")
    path = plugin(tmp_path, f"return [1 / 0] if view.cycle == {cycle} and view.my_fleets else []")
    assert "ZeroDivisionError" in cli("opponents", "check", path, "--from", "given.clash", "--trust")[1]


def test_a_save_does_not_go_on_against_a_namesake_unasked_and_tells_of_an_edit(cli, typed, home, tmp_path):
    installed, other = plugin(home / "opponents"), plugin(tmp_path / "dev", "return None")
    typed("done")
    cli("play", "--plain", "--opponent", other)
    typed("y", "quit")
    assert "is not the same mine" in cli("--plain")[1] and autosave.to_continue().heading.cycle == 2
    typed("y", "mine", "done")
    cli("--plain")
    installed.write_text(installed.read_text() + "# edited\n")
    typed("y")
    assert "mine has changed since this game was saved" in cli("--plain")[1]


def test_a_result_against_another_revision_is_neither_verified_nor_called_false(cli, typed, home):
    typed("12 a s", "done", "done")
    cli("play", "academy:first-move", "--plain")
    result = read_snapshot(next((home / "records").iterdir()))
    assert result.seats[1].revision == "1"
    for revision, status, verified in [("1", 1, False), ("0", 0, None)]:
        other_orders = starclash.resolve(starclash.engine.game.opening(result.game), [[], [Order(1, 0, 1)]])[0]
        forged = replace(result, game=starclash.engine.game.concede(other_orders, 0))
        write_snapshot(forged.with_seat(1, replace(result.seats[1], revision=revision)), path := home / "other.clash")
        got, out, error = cli("show", path, "--json")
        assert (got, json.loads(out)["verified"]) == (status, verified)
    assert "against revision 0 of" in error


@pytest.mark.parametrize("jobs", [1, 2])
def test_at_the_end_an_opponent_may_finish_its_files(cli, new_interpreters, tmp_path, jobs):
    logger = plugin(tmp_path, "LOG.write('x')", before="LOG = open('mine.log', 'a')")
    learner = program(tmp_path, """print('{"type": "orders", "orders": []}', flush=True)""", "open('learned', 'w')")
    assert cli("arena", logger, learner, *SHORT, "--jobs", jobs)[0] == 0
    assert (tmp_path / "mine.log").read_text() == "x" * 10 and (tmp_path / "learned").exists()


@pytest.mark.parametrize("trust", [[], ["--trust"]])
@pytest.mark.parametrize("raised", ["ValueError('caf\\udce9')", "GeneratorExit('caf\\udce9')"])
def test_an_odd_exception_costs_one_game_and_no_more(cli, tmp_path, raised, trust):
    rating = arena(cli, plugin(tmp_path, f"raise {raised}"), "random", "--out", "run", *trust)["mine"]
    assert rating["forfeits"] == {"exception": 2} and "caf" in rating["first_fault"]


@pytest.mark.parametrize("kind", [pipes.SelectedPipes, pipes.ThreadedPipes])
def test_a_crash_is_heard_through_any_chatter(cli, tmp_path, monkeypatch, kind):
    monkeypatch.setattr(child, "_PIPES", kind)
    chatty = program(tmp_path, "print('chatter ' * 20000, file=sys.stderr); {}['no such lane']")
    assert "no such lane" in arena(cli, chatty, "random")["program"]["first_fault"]


@pytest.mark.parametrize("kind", [pipes.SelectedPipes, pipes.ThreadedPipes])
@pytest.mark.parametrize("orders", ["None", "{}"])
def test_a_program_may_write_an_empty_list_as_its_language_does(cli, tmp_path, monkeypatch, kind, orders):
    monkeypatch.setattr(child, "_PIPES", kind)
    quiet = program(tmp_path, f"print('\\r\\n' + json.dumps({{'type': 'orders', 'orders': {orders}}}), flush=True)")
    assert arena(cli, quiet, "random")["program"]["first_fault"] is None


@pytest.mark.parametrize("trust", [[], ["--trust"]])
def test_an_opponent_may_answer_in_numpys_terms(cli, tmp_path, trust):
    body = "self.memory = {'w': np.zeros(2), 'n': np.int8(1)}\nreturn np.array([[view.my_home, view.enemy_home, 1.0]])"
    assert (
        arena(cli, plugin(tmp_path, body, before="import numpy as np"), "random", *trust)["mine"]["first_fault"] is None
    )


@pytest.mark.parametrize(
    ("orders", "legal"),
    [
        ([(A, B, 2)], True),
        ([[A, B, 2.0]], True),
        (np.array([[A, B, 2]], np.uint8), True),
        ([Order(A, np.int64(B), np.float32(2))], True),
        *(([order], False) for order in [(A, B, 1.5), (A, B, True), (A, B, np.True_), (A, B, "2"), (A, B), "012"]),
        *(([order], False) for order in [(A, -1, 2), (A, A, 2), (A, B, 21), (A, B, float("nan")), None, {A, B, 2}]),
    ],
)
def test_the_engine_and_the_simulator_take_and_refuse_the_same_orders(orders, legal):
    game = four_against_one().game
    simulation = Simulation(game.view(0), guess(game.view(0)))
    if legal:
        simulation.step(orders)
        after, _ = starclash.resolve(game, [orders, None])
        assert after.turns[0].orders[0] == (Order(A, B, 2),) and simulation.my_units == list(after.position.units[0])
        assert {type(units) for units in (*simulation.my_units, *after.turns[0].orders[0][0])} == {int}
        return
    with pytest.raises(IllegalOrder) as simulated:
        simulation.step(orders)
    with pytest.raises(IllegalOrder, match=re.escape(str(simulated.value))):
        starclash.resolve(game, [orders, []])


def test_a_game_may_be_set_up_with_numpys_numbers():
    game = starclash.new_game(np.int8(6), 58.0, np.uint64(7), np.array([1, 0]))
    assert game == starclash.new_game(6, 58, 7, (1, 0)) and type(game.view(np.int64(1)).side) is int


def test_any_error_in_an_opponents_thread_comes_back_as_a_fault():
    class Broken:
        def play(self, view, memory):
            raise KeyboardInterrupt

    heard = []
    consult_meanwhile(Broken(), four_against_one().game.view(0), None, heard.append)
    assert "KeyboardInterrupt" in str(eventually(lambda: heard)[0])


def test_every_implementation_of_the_hook_counts(tmp_path):
    path = plugin(tmp_path)
    more = "class Yours(Mine):\n    name = 'yours'\n"
    more += "@hookimpl(specname='starclash_opponents')\ndef more():\n    yield Yours\n"
    path.write_text(path.read_text() + more)
    assert [discovery.locate(f"{path}:{name}").name for name in ("mine", "yours")] == ["mine", "yours"]


def test_a_plugin_that_is_asked_for_has_longer_to_start_and_others_are_surveyed_once(home, tmp_path, monkeypatch):
    monkeypatch.setattr(discovery, "TIME_LIMIT", 0)
    plugin(home / "opponents", name="slow", before="time.sleep(1)")
    plugin(home / "opponents", name="quick", before=f"open({str(tmp_path / 'imports')!r}, 'a').write('x')")
    names = ["slow", "quick", "random"]
    locator = discovery.Locator(names, discovery.Runner(time_limit=0.5))
    assert [locator.locate(name).name for name in names] == names
    assert (tmp_path / "imports").read_text() == "x"


def test_a_command_is_split_as_its_platforms_shell_would(monkeypatch):
    assert command_words(r"node 'my bot.js' a\ b #1") == ["node", "my bot.js", "a b", "#1"]
    monkeypatch.setattr("sys.platform", "win32")
    assert command_words(r'"C:\Program Files\node.exe" O' + "'" + r"Neil\bot.js") == [
        r"C:\Program Files\node.exe",
        r"O'Neil\bot.js",
    ]
