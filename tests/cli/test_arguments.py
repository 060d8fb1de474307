import json
import subprocess
import sys
from importlib.metadata import version

import pytest

from tests.support import ROOT, plugin


@pytest.mark.parametrize(
    ("words", "ignored"),
    [
        ("--seed 3 --classic show academy:first-move", "--seed and --classic"),
        ("--trust scenarios", "--trust"),
        ("arena random --games 2 --systems 3 --jobs 1 --theme amber", "--theme"),
        ("--names A B arena random --games 2 --systems 3 --jobs 1", "--names"),
        ("play --plain --theme green", "--theme"),
    ],
)
def test_a_flag_that_a_command_ignores_is_reported_and_it_still_runs(cli, typed, words, ignored):
    typed("")
    status, out, error = cli(*words.split())
    assert status == 0 and out and f"ignoring {ignored}," in error


def test_a_flag_counts_before_the_command_as_well_as_after_it(cli, typed):
    typed("")
    _, out, error = cli("--systems", 3, "--plain", "play", "--names", "Ada", "Grace")
    assert "Ada against Grace" in out and "\nC " in out and "\nD " not in out and not error


def test_the_public_names_load_at_their_first_use():
    program = (
        "import sys, starclash.cli.main\nassert 'starclash.engine.game' not in sys.modules\n"
        "from starclash import *\nassert new_game and 'resolve' in dir(starclash)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


def test_the_version_is_the_packages(cli):
    assert cli("--version")[:2] == (0, f"starclash {version('starclash')}\n")


def test_every_key_of_the_json_outputs_is_in_the_docs(cli, tmp_path, home, typed):
    def keys_in(value):
        if isinstance(value, list):
            return {key for item in value for key in keys_in(item)}
        return {*value, *keys_in(list(value.values()))} if isinstance(value, dict) else set()

    typed("12 a s", "done", "1 a s", "done")
    cli("play", "academy:first-move", "--plain")
    shown = json.loads(cli("show", next((home / "records").iterdir()), "--json")[1])
    path = plugin(tmp_path, "assert view.cycle < 2\nreturn [7]")
    summary = json.loads(cli("arena", path, "random", "--games", 2, "--jobs", 1, "--sprt", "--out", "run", "--json")[1])
    results = [json.loads(line) for line in (tmp_path / "run" / "results.jsonl").read_text().splitlines()]
    for page, output in [("files.md", shown), ("arena.md", [summary, results])]:
        text = (ROOT / "docs" / page).read_text("utf-8")
        assert {key for key in keys_in(output) if f"`{key}`" not in text and key.isidentifier()} <= {"mine", "random"}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("play --systems 1", "from 2 to 20"),
        ("play --systems many", "invalid int value"),
        ("play --opponent nobody", "no opponent named"),
        ("play --hotseat --opponent random", "two people"),
        ("play absent.clash", "absent.clash: cannot be read"),
        ("play academy:absent", "has no scenario"),
        ("play acadamy:1", "did you mean academy"),
        ("play academy:1 --seed 3", "set-up is fixed"),
        ("play", "needs a terminal"),
        ("arena original random --games 0", "must be from 1"),
        ("arena original random aggressive --sprt", "exactly two"),
        ("convert academy:1 out.txt", "the ending must be"),
        ("join nonsense", "not a whole invitation"),
        ("host --resume", "none to resume"),
    ],
)
def test_a_mistake_gets_one_plain_message(cli, words, cause):
    status, out, error = cli(*words.split())
    assert status in (1, 2) and not out and cause in error and error.count("\n") == 1


def test_an_opponent_cannot_pass_for_a_built_in_one(cli, tmp_path):
    status, _, error = cli("play", "--plain", "--opponent", plugin(tmp_path, name="Original", file="copy"))
    assert status == 1 and "give it another `name`" in error


def test_an_unknown_users_folder_is_just_a_missing_file(cli):
    assert "no such file" in cli("show", "~nobody-at-all/game.clash")[2]
