"""What is particular to the plain mode. tests/behaviour has what it shares with the full screen."""

import re

import pytest

import starclash
from starclash.storage import autosave
from starclash.storage.library import pack_named
from tests.support import played, sector, star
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


def test_the_plain_mode_plays_a_whole_game_in_words(cli, typed):
    looks = ["help", "rules", "system b", "range a b", "times", "fleets", "intelligence", "threats", "last", "hint"]
    typed(
        "n",
        "99",
        "5",
        "1",
        "",
        "random",
        *[""] * 5,
        "1 b e",
        "half b d",
        "undo",
        "standing b e",
        "strike c 2 b",
        "orders",
        "scratch 2",
        "99 b a",
        "fly",
        *looks,
        "save Mine",
        "done",
        "advance",
        "deputy original",
    )
    status, out, _ = cli("--plain", "--seed", 12)
    assert status == 0 and "\x1b" not in out and out.splitlines()[-2].endswith(" has no units left.")
    for words in [
        "'99' will not do",
        "B Bastion: ours, our home, builds 5",
        "1 Bastion (ours) to Ember (unexplored) arrives cycle 2",
        "Insufficient units",
        "'fly' is not a command",
        "clash1.clash",
    ]:
        assert words in out


def test_the_plain_mode_keeps_standing_orders_through_a_deputy(cli, typed):
    typed("standing b c", "deputy original 1", "orders")
    assert "Each cycle" in cli("play", "--plain", "--systems", 3, "--seed", 1)[1].partition("Cycle 2>")[2]


def test_the_plain_mode_lets_the_player_act_on_a_warning(cli, typed, tmp_path):
    starclash.save(sector(star(0, 1, (1, 0)), star(), star(1, 1, (0, 1)), fleets=[(1, 2, 0, 90, 2)]), "raid.clash")
    typed("done")
    out = cli("play", "raid.clash", "--plain")[1]
    assert "Type done again" in out and out.count("Cycle 1>") == 2
