import tomllib
from difflib import ndiff

import pytest
from hypothesis import given
from hypothesis import strategies as st

from starclash import StarclashError, new_game
from starclash.editor import forms, system_edits, templates
from starclash.editor.document import TOP, Document, Place
from starclash.editor.draft import to_bytes
from starclash.editor.mirror import Half, mirrored
from starclash.editor.sketch import Sketch, require_a_map
from starclash.editor.solution import Solution
from starclash.snapshot.snapshot import Snapshot
from starclash.storage.toml_fields import Mistakes
from starclash.storage.toml_reader import from_toml
from tests.editor.siege import SIEGE, SOLVED
from tests.support import ROOT

INLINE = """\
sides = [{name = "Argol", home = "A"}, {name = "Savvis", home = "S"}]
systems = [
    {name = "Argol", position = [1, 1, 1], productivity = 1, owner = "Argol", units = [1, 0]},  # ours
    {name = "Savvis", position = [50, 50, 1], productivity = 1, owner = "Savvis", units = [0, 1]},
]
"""


def sketch_of(text=SOLVED):
    return Sketch(Document.parse(text))


def changes(before, after):
    return [line for line in ndiff(before.splitlines(), after.text.splitlines()) if line[0] in "+-"]


def entered(fields, label, text):
    return next(field for field in fields if field.label.strip() == label).entered(text)


def test_every_source_that_ships_is_parted_and_joined_unchanged():
    for path in (ROOT / "scenarios").glob("*/*.toml"):
        text = path.read_text("utf-8")
        document = Document.parse(text)
        assert (document.text, document.values) == (text, tomllib.loads(text))


def test_a_move_changes_one_line_and_keeps_its_layout():
    sketch = sketch_of(SIEGE)
    assert changes(SIEGE, system_edits.moved(sketch, sketch.stars[0], (11, 20, 99))) == [
        "- position = [ 10, 20,  0 ]  # near the edge",
        "+ position = [ 11, 20,  57 ]  # near the edge",
    ]


def test_a_removed_system_takes_its_own_comment_and_what_refers_to_it():
    sketch = sketch_of()
    assert system_edits.lost_with(sketch, sketch.stars[1]) == ["1 hint", "the solution"]
    after = system_edits.removed(sketch, sketch.stars[1])
    assert "reserve" not in after.text and "# The enemy.\n[[systems]]" in after.text
    assert after.get("hints") is after.get("solution") is None and after.get("fleets")


def test_a_new_solution_keeps_the_comments_of_the_old():
    text = SOLVED.replace('A"\n', 'A"  # the point\n') + "# The end.\n"
    after = Solution(7, 6, {1: "30 B A", 2: "3 B A"}).written_into(Document.parse(text))
    assert after.text.endswith('1 = "30 B A"  # the point\n2 = "3 B A"\n# The end.\n')
    assert after.without(Place("solution")).text.endswith("# The end.\n")


def test_a_home_cannot_be_removed():
    sketch = sketch_of()
    with pytest.raises(StarclashError, match="is the home of Argol"):
        system_edits.removed(sketch, sketch.stars[0])


def test_whatever_refers_to_a_system_follows_its_new_name():
    sketch = sketch_of()
    after = system_edits.renamed(sketch, sketch.stars[1], "corran")
    assert after.values["hints"] == [{"text": "{Move 30 c a}.", "owned": "Corran"}]
    assert after.values["solution"] == {"1": "30 C A"} and not Sketch(after).mistakes


@pytest.mark.parametrize(("name", "cause"), [("Altair", "initial A"), ("Zed", "A to T"), ("B" * 11, "too long")])
def test_a_name_that_will_not_do_is_refused(name, cause):
    sketch = sketch_of()
    with pytest.raises(StarclashError, match=cause):
        system_edits.renamed(sketch, sketch.stars[1], name)


def test_whatever_refers_to_a_side_follows_its_new_name():
    after = Sketch(system_edits.side_renamed(sketch_of(), 1, "The Horde"))
    assert after.names[1] == after.document.values["fleets"][0]["side"] == "The Horde" and not after.mistakes


def test_a_key_keeps_the_case_that_it_was_written_in():
    sketch = sketch_of()
    assert 'Name = "Tarn"' in system_edits.renamed(sketch, sketch.stars[2], "Tarn").text


def test_inline_tables_stay_inline():
    larger = Sketch(system_edits.added(sketch_of(INLINE)))
    assert len(larger.stars) == 3 and "[[" not in larger.document.text and "# ours" in larger.document.text
    assert system_edits.removed(larger, larger.stars[2]).values == tomllib.loads(INLINE)


@given(st.text(max_size=200) | st.text("an \n\r\\\"'#[\u0303", min_size=90, max_size=300))
def test_any_text_is_read_back_as_it_was_typed(text):
    written = to_bytes(Document.parse(SIEGE).with_values(TOP, {"briefing": text}), "f")
    assert tomllib.loads(written.decode())["briefing"] == from_toml(written, "f", print).scenario.briefing == text


def test_paragraphs_are_written_as_paragraphs_and_accents_as_people_type_them():
    after = entered(forms.of_the_scenario(sketch_of()), "Briefing", 'Cafe\u0301.\n\n"Go" \\n')
    assert 'briefing = """\nCafé.\n\n\\"Go\\" \\\\n"""\n' in after.text


@given(st.integers(1, 10**6), st.integers(2, 10), st.sampled_from(Half))
def test_mirroring_gives_a_fair_sector_or_says_why_not(seed, count, half):
    sketch = Sketch(templates.copy_of(Snapshot(new_game(count, seed=seed))))
    if any(half.holds(star.point) and star.home_of is not None for star in sketch.stars):
        assert Sketch(mirrored(sketch, half)).is_fair
    else:
        with pytest.raises(StarclashError, match="no home"):
            mirrored(sketch, half)


def test_the_editor_finds_the_mistakes_that_reading_the_file_does():
    text = SIEGE.replace("arrives = 4", "arrives = 40\npar = 3").replace("productivity = 3", "productivity = 0")
    with pytest.raises(Mistakes) as raised:
        from_toml(text.encode(), "f", print)
    assert [f"f: {place}: {words}" for place, words in sketch_of(text).mistakes] == str(raised.value).splitlines()
    assert "par has slipped under a table" in str(raised.value)


def test_a_stray_key_has_a_field_in_which_it_can_be_cleared():
    sketch = sketch_of(SIEGE.replace("arrives = 4", "arrives = 4\npar = 3"))
    assert entered(forms.of_a_fleet(sketch, 0), "par", "").text == SIEGE


def test_an_opponent_that_does_not_exist_is_a_mistake():
    (mistake,) = Sketch(entered(forms.of_the_scenario(sketch_of()), "Opponent", "orignal")).mistakes
    assert mistake.place == "opponent" and "did you mean original?" in mistake.text


@pytest.mark.parametrize("aim", ["win", "hold", "take", "keep", ""])
def test_choosing_a_goal_makes_no_mistake(aim):
    after = Sketch(entered(forms.of_the_scenario(sketch_of()), "Goal", aim))
    assert (after.goal.kind if after.goal else "") == aim and not after.mistakes


def test_a_table_of_trips_keeps_up_with_the_systems():
    lane = Sketch(entered(forms.of_the_trips(sketch_of(), 1), "To Savvis", "9"))
    larger = Sketch(system_edits.added(lane))
    assert larger.travel[2][1] == 9 and len(larger.travel) == 4 and not larger.mistakes
    assert Sketch(system_edits.removed(larger, larger.stars[3])).travel == lane.travel


def test_two_hints_change_places():
    document = Document.parse(SIEGE).with_another("hints", {"text": "Later."})
    swapped = document.reordered("hints", [1, 0])
    assert tomllib.loads(swapped.text)["hints"] == document.values["hints"][::-1]


def test_a_file_without_a_map_is_refused_with_the_reason():
    with pytest.raises(StarclashError, match="systems: is missing"):
        require_a_map(Document.parse('title = "x"'), "f")
