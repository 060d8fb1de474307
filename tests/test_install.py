"""The game as pip installs it, away from the checkout."""

import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import msgspec
import pytest

from tests.support import ROOT
from tests.terminals import Pty


def run(*words, cwd=None):
    return subprocess.run(list(map(str, words)), cwd=cwd, check=True, capture_output=True, text=True).stdout


@pytest.fixture
def installed(tmp_path):
    """An environment with a wheel of the game and the example plugin. It borrows our other libraries."""
    sources, environment = tmp_path / "sources", tmp_path / "environment"
    shutil.copytree(
        ROOT, sources, ignore=shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "docs", "node_modules")
    )
    pip = [sys.executable, "-m", "pip", "--disable-pip-version-check"]
    offline = ["--no-deps", "--no-index", "--no-build-isolation"]
    run(*pip, "wheel", *offline, "-w", tmp_path, sources, sources / "examples" / "starclash-picket")
    shutil.rmtree(sources)
    venv.create(environment, symlinks=True)
    run(*pip, "--python", environment / "bin" / "python", "install", *offline, *tmp_path.glob("*.whl"))
    (packages,) = environment.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return environment / "bin"


def test_the_wheel_plays_from_anywhere_and_finds_an_installed_plugin(installed, tmp_path):
    where = Path(run(installed / "python", "-c", "import starclash; print(starclash.__path__[0])", cwd="/").strip())
    assert where.is_relative_to(tmp_path) and (where / "py.typed").exists()
    listing = run(installed / "starclash", "opponents", cwd=tmp_path)
    assert "admiral" in listing and "picket" in listing
    for words in (["opponents", "new", "mine"], ["scenarios", "new", "mine"], ["show", "academy:first-move"]):
        assert run(installed / "starclash", *words, cwd=tmp_path)
    assert run(installed / "starclash", "convert", "academy:first-move", "game.html", cwd=tmp_path)
    for opponent in ("picket", "admiral", "sovereign"):
        with Pty("play", "--opponent", opponent, command=[str(installed / "starclash")], cwd=tmp_path) as game:
            game.see("IN DANGER")
            game.send("F10", "y").see("Cycle 2")


def test_msgspecs_errors_are_the_value_errors_that_readers_of_damaged_files_catch():
    with pytest.raises(ValueError, match="truncated"):
        msgspec.json.decode(b"{")
