import subprocess
import sys

import pytest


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
