"""The table of actions, and all that is made from it."""

import os
import re

import pytest

from starclash.keys import SUBSTITUTES
from starclash.play.dispatch import actions_in
from starclash.play.messages import Pressed, Typed
from starclash.play.news import DisplayName, Remark
from starclash.play.scenario_hints import spelled_out
from starclash.play.state import Mode, Need
from starclash.play.table import TABLE
from starclash.play.turn import PlayerTurn
from starclash.play.update import update
from starclash.snapshot.scenario import HINT_SCREENS
from starclash.ui.displays import new_displays
from starclash.ui.help import help_for_screen
from tests.support import ROOT, four_against_one

MANUAL = [ROOT / "docs" / "playing.md", ROOT / "docs" / "coach.md", ROOT / "docs" / "club.md"]


def turn(**options):
    return PlayerTurn(view=four_against_one().game.view(0), **options)


@pytest.mark.parametrize("mode", Mode)
def test_each_action_has_a_word_of_its_own_and_a_way_to_be_done(mode):
    actions = actions_in(mode)
    assert len({action.word for action in actions}) == len(actions)
    assert all(action.does or action.typed for action in actions)
    assert all(action.does or action.keyed for action in actions if action.keys)
    letters = [action.menu.letter for action in actions if action.menu]
    assert len({"B", *letters}) == len(letters) + 1


def test_the_help_gives_each_action_one_line_at_eighty_columns():
    lines = help_for_screen(turn(), "").replace("`", "").splitlines()
    assert any(line.startswith("X      strike") for line in lines)
    assert max(len(action.help) for mode in Mode for action in actions_in(mode)) <= 76 - 20


def test_every_display_has_its_record():
    assert set(new_displays(aids=True)) == set(DisplayName) >= set(HINT_SCREENS)


def table_for(group):
    def row(action):
        keys = [action.key, SUBSTITUTES.get(action.key)]
        shown = " ".join(f"`{key}`" for key in keys if key)
        staff = " (staff)" if Need.AIDS in action.needs and group.heading != "Your staff" else ""
        return f"| {shown} | `{action.usage}` | {action.help}{staff} |"

    return "\n".join(["| Key | Word | |", "|---|---|---|", *map(row, group.actions)])


def test_golden_key_tables_of_the_manual():
    groups = {group.heading: group for groups in TABLE.values() for group in groups}
    marked, listed = re.compile(r"<!-- actions: (.*?) -->\n(?:\|.*\n)*"), set()
    for page in MANUAL:
        text = page.read_text("utf-8")
        due = marked.sub(lambda found: f"<!-- actions: {found[1]} -->\n{table_for(groups[found[1]])}\n", text)
        if os.environ.get("UPDATE_GOLDENS"):
            page.write_text(due, "utf-8")
        assert page.read_text("utf-8") == due
        listed |= set(marked.findall(text))
    assert listed == set(groups)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("standing banana e", "'banana' is no system"),
        ("strike e half banana", "'banana' is no system"),
        ("strike e", "needs at least one source. Try: strike f a"),
        ("strike e 21 a", "Aldrin has 20 units to spare"),
        ("standing e a", "Ember is not ours"),
        ("standing a b 1000", "more than 999"),
        ("2 a", "A system is missing. Try: move 12 a b"),
        ("2 a b c", "'c' is one word too many"),
        ("9" * 5000 + " a b", "far too large"),
        ("done 5 a b", "one word too many"),
        ("z", "not a command"),
        ("report now", "Nothing follows report"),
        ("scratch 1", "its number in the list"),
        ("accept", "no hint in this cycle"),
        ("threat", "did you mean threats?"),
        ("say hello", "another computer"),
        ("settings", "belongs to the full screen"),
    ],
)
def test_a_line_that_cannot_be_obeyed_is_refused_with_its_reason(line, complaint):
    state = turn(on_screen=False)
    (remark,) = [news for news in update(state, Typed(line)) if isinstance(news, Remark)]
    assert complaint in remark.text and state.desk == turn().desk


@pytest.mark.parametrize("line", ["2 a b", "2ab", "move 2 ab", "2 ALDRIN brenn", "2 a, Brenn", "MOVE\t2 aldrin b"])
def test_a_system_is_its_initial_or_its_name(line):
    state = turn(on_screen=False)
    update(state, Typed(line))
    assert state.desk.orders == ((0, 1, 2),)


def test_a_key_after_the_tanks_options_is_not_swallowed():
    state = turn()
    for key in ["F2", "F2", *"12ab"]:
        update(state, Pressed(key))
    assert state.desk.orders == ((0, 1, 12),)


@pytest.mark.parametrize(
    ("text", "on_screen", "in_plain"),
    [
        ("{Tank}.", "Press `F2`.", "Type `tank`."),
        ("Then {done}.", "Then press `F10`, then `y`.", "Then type `done`."),
        ("{move all a b}", "type `= a b`", "type `all a b`"),
        ("{standing a c 0}", "type `Y a c 0` and `Enter`", "type `standing a c 0`"),
        ("{save}", "press `;` and type `save`", "type `save`"),
        ("{set} {x y}", None, "{set} {x y}"),
        (
            "Press `F2`, or `@`. `U` undoes `12 a s` at `A`.",
            None,
            "Type `tank`, or `tank`. `undo` undoes `12 a s` at `A`.",
        ),
        ("Type `Y a c 0` and `Enter`, then press `F10`, `y`.", None, "Type `standing a c 0`, then type `done`."),
        ("Press `F3`, then `b`, or press `s`.", None, "Type `system b`, or type `system s`."),
        ("{select s}", "type `s`", "type `system s`"),
        ("Send `= a s` from `b`.", None, "Send `= a s` from `b`."),
    ],
)
def test_a_hint_is_worded_for_the_front_end_even_if_it_names_keys(text, on_screen, in_plain):
    assert (spelled_out(text, turn()), spelled_out(text, turn(on_screen=False))) == (on_screen or text, in_plain)
