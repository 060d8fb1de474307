"""A user's folder and an arena's, as version 1 left them. Never rewrite the samples."""

import json
import shutil
from pathlib import Path

import pytest

from starclash.storage.settings import Settings, load_settings

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture
def released_home(home):
    shutil.copytree(SAMPLES / "v1-home", home)
    return home


def test_settings_still_apply(released_home):
    assert load_settings() == (Settings(theme="amber", mouse=False), None)


def test_a_record_is_still_the_one_to_beat_and_still_verifies(cli, released_home, typed):
    typed("resign", "y")
    assert "Your best: won in cycle 3 (with hint)." in cli("play", "academy:first-move", "--plain")[1]
    (record,) = (released_home / "records").iterdir()
    shown = json.loads(cli("show", record, "--json")[1])
    assert (shown["scenario"], shown["verified"]) == ("academy:first-move", True)


def test_a_tournament_goes_on_from_its_results(cli, tmp_path):
    folder = shutil.copytree(SAMPLES / "v1-arena", tmp_path / "league")
    before = (folder / "results.jsonl").read_text()
    status, out, _ = cli("arena", "original", "aggressive", "--games", 4, "--systems", 4, "--jobs", 1, "--out", folder)
    after = (folder / "results.jsonl").read_text()
    assert status == 0 and out.startswith("4 games") and "--seed 3" in out
    assert after.startswith(before) and len(after.splitlines()) == 4
