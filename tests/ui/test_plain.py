"""What is particular to the plain mode. tests/behaviour has what it shares with the full screen."""

import re

import pytest

import starclash
from starclash.storage import autosave
from starclash.storage.library import pack_named
from tests.support import played
from tests.terminals import Pty

GAME = "play", "--plain", "--systems", 5, "--depth", 1, "--seed", 12


@pytest.mark.parametrize("lesson", [entry.name for entry in pack_named("academy").entries])
def test_a_lesson_names_no_key(cli, typed, lesson):
    typed(*["tank", "report", "times", "threats", "done", "done"] * 4)
    hints = re.findall("^Hint: .*", cli("play", f"academy:{lesson}", "--plain")[1], re.MULTILINE)
    assert hints and not re.search(r"[Pp]ress |\bF\d|[{`]", "".join(hints))


def test_the_first_lesson_is_won_by_typing_what_it_says(cli, typed):
    typed("12 a s", "done", "fleets", "done")
    out = cli("play", "academy:first-move", "--plain")[1]
    assert re.findall(r"[Tt]ype (12 a s|done|fleets)", out)[:2] == ["12 a s", "done"]
    assert "the goal is met" in out or "no units left" in out


def test_a_cycle_opens_with_what_changed_in_whole_sentences(cli, typed):
    typed("1 b e", "done")
    opening = cli(*GAME)[1].split("Cycle 1>")[2].partition("Cycle 2>")[0].strip().splitlines()
    assert "We sent 1 unit from Bastion." in opening and "1 of our units arrived at Ember." in opening
    assert all(line[0] == line[0].upper() and line.endswith(".") for line in opening)
    assert not any("unexplored" in line for line in opening)


def test_help_at_one_keyboard_lists_only_what_is_obeyed(cli, typed):
    typed("", "help")
    words = re.findall(r"^([a-z]+)[^:\n]*: [A-Z]", cli(*GAME, "--hotseat")[1], re.MULTILINE)
    assert {"advance", "deputy", "done"} <= set(words) and not {"say", "menu", "settings"} & set(words)


def test_continue_keeps_the_saves_own_opponent(cli, typed):
    typed("done")
    cli(*GAME, "--opponent", "aggressive")
    typed("y", "done")
    assert "goes on against aggressive" in cli("--plain", "--opponent", "random")[1]
    assert autosave.to_continue().heading.seats[1].name == "aggressive"


def test_a_replay_waits_for_a_person_and_runs_through_for_a_pipe(cli, tmp_path):
    starclash.save(played(systems=5), path := tmp_path / "game.clash")
    assert cli("replay", path, "--plain")[1].endswith("has no units left.\n")
    with Pty("replay", path, "--plain") as terminal:
        terminal.see("Cycle 1 of")
        assert b"Cycle 2" not in terminal.raw
        terminal.send("\r").see("Cycle 2 of")
        terminal.send("end\r").see("has no units left")
        assert terminal.send("\r").finish() == 0
