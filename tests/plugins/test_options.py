"""OPPONENT:KEY=VALUE, wherever an opponent is named."""

import json
import shlex
import sys
from dataclasses import replace

import pytest

import starclash
from starclash import StarclashError, find_opponent
from starclash.plugins.discovery import locate
from starclash.snapshot.seats import OpponentSeat, PersonSeat
from starclash.storage import autosave
from starclash.storage.files import read_snapshot, write_snapshot
from tests.support import four_against_one, plugin

STYLES = {
    "class": "class Bot:\n    name = 'bot'\n    ratio = 1.5\n    reach = 2\n    bold = False\n    mood = 'calm'",
    "arguments": "class Bot:\n    name = 'bot'\n    def __init__(self, ratio=1.5, reach=2, bold=False, mood='calm'):\n"
    "        self.ratio, self.reach, self.bold, self.mood = ratio, reach, bold, mood",
    "instance": "class Bot:\n    name = 'bot'\n    def __init__(self):\n"
    "        self.ratio, self.reach, self.bold, self.mood = 1.5, 2, False, 'calm'",
    "dataclass": "@dataclass(frozen=True, slots=True)\nclass Bot:\n    name = 'bot'\n"
    "    ratio: float = 1\n    reach: int = 2\n    bold: bool = False\n    mood: str = 'calm'",
}
REST = """
    def orders(self, view):
        raise ValueError((self.ratio, self.reach, self.bold, self.mood))

@hookimpl
def starclash_opponents():
    return [Bot]
"""


@pytest.fixture
def bot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(style="class"):
        imports = "from dataclasses import dataclass\nfrom starclash import hookimpl\n"
        (tmp_path / "bot.py").write_text(imports + STYLES[style] + REST)
        return "bot.py"

    return write


@pytest.mark.parametrize("style", STYLES)
def test_options_take_the_types_of_their_defaults_and_leave_the_class_alone(bot, style):
    varied = find_opponent(f"{bot(style)}:bot:reach=3, ratio=2.5,bold=yes,mood=7")()
    assert (varied.ratio, varied.reach, varied.bold, varied.mood) == (2.5, 3, True, "7")
    assert type(varied).__base__().reach == 2


@pytest.mark.parametrize("trust", [[], ["--trust"]])
def test_two_variants_meet_in_the_arena_under_their_options(cli, bot, trust):
    out = cli("arena", f"{bot()}:reach=3,ratio=2.0", "bot.py", "--games", 2, "--jobs", 1, "--json", *trust)[1]
    faults = {rating["name"]: rating["first_fault"] for rating in json.loads(out)["ratings"]}
    assert "(2.0, 3, False" in faults["bot:ratio=2,reach=3"] and "(1.5, 2, False" in faults["bot"]


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("raech=3", "has no option 'raech': did you mean reach?"),
        ("name=other", "there are bold, mood, ratio, reach"),
        ("reach=2.5", "needs a whole number for reach, as in reach=2, not '2.5'"),
        ("ratio=nan", "needs a number for ratio"),
        ("ratio=1,5", "a comma begins the next"),
        ("bold=maybe", "needs true or false"),
        ("reach=1,reach=2", "reach twice"),
        ("reach", "Options follow one colon"),
        ("reach=1:ratio=2", "parted by commas"),
        ("mood=a/b", "no slash"),
    ],
)
def test_a_wrong_option_is_explained(bot, options, complaint):
    with pytest.raises(StarclashError, match=complaint.replace("?", r"\?")):
        locate(f"{bot()}:{options}")


def test_a_spec_that_names_an_opponent_keeps_that_meaning(tmp_path):
    assert locate(f"{plugin(tmp_path, name='a=b', file='odd')}:a=b").label == "a=b"
    assert locate(str(plugin(tmp_path, file="odd:c=d"))).label == "mine"


def test_admirals_numbers_are_options():
    view = starclash.new_game(6, seed=1).view(0)
    assert find_opponent("admiral")().orders(view) and not find_opponent("admiral:lapses=100")().orders(view)


@pytest.mark.parametrize("again", [[], ["--opponent", "captain"]])
def test_options_survive_in_a_save(cli, typed, again):
    typed("done")
    cli("play", "--plain", "--systems", 4, "--opponent", "captain:lapses=100")
    typed("y", "done")
    cli("--plain", *again)
    saved = read_snapshot(autosave.to_continue().path)
    assert saved.seats[1].name == "captain:lapses=100" and saved.game.cycle == 3 and not saved.seats[0].aids


def test_a_scenarios_wrong_option_is_explained_to_its_player(cli, typed, tmp_path):
    write_snapshot(
        replace(four_against_one(), seats=(PersonSeat(), OpponentSeat("captain:gred=2"))), tmp_path / "a.toml"
    )
    typed("done", "quit")
    assert "did you mean greed?" in cli("play", "--plain", "a.toml")[1]


@pytest.mark.parametrize("ending", [".clash", ".toml"])
def test_a_file_may_give_options_but_no_command(tmp_path, ending):
    def against(label):
        return replace(four_against_one(), seats=(PersonSeat(), OpponentSeat(label)))

    write_snapshot(against("admiral:greed=2"), path := tmp_path / f"game{ending}")
    assert read_snapshot(path).seats[1].name == "admiral:greed=2"
    for label in ("exec:a=b", "mine.py:a=b", "mine:a=/etc", "mine:other"):
        with pytest.raises(StarclashError, match="never a path or a command"):
            write_snapshot(against(label), path)


def test_a_program_declares_options_and_is_given_their_values(cli, tmp_path):
    (tmp_path / "bot.py").write_text(
        "import json, sys\n"
        "given = json.loads(input()).get('options')\n"
        "options = {'nerve': 1.0, 'mood': 'calm', 'odd': chr(0xD800)}\n"
        "print(json.dumps({'type': 'hello', 'protocol': 1, 'options': options}), flush=True)\n"
        "input()\n"
        "print(json.dumps({'type': 'error', 'message': repr(given)}), flush=True)\n"
    )
    spec = f"exec:{shlex.quote(sys.executable)} bot.py"
    out = cli("arena", f"{spec}:mood=7", "random", "--games", 1, "--jobs", 1)[1]
    assert "program:mood=7 {'nerve': 1.0, 'mood': '7', 'odd':" in out
    assert "did you mean nerve" in cli("arena", f"{spec}:nerv=2", "random")[2]
