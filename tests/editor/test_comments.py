"""Whatever the edits and the file's style, each comment stays with its item, and the file reads back as it is shown."""

import re
from dataclasses import dataclass

import pytest
import tomli
from hypothesis import given, settings
from hypothesis import strategies as st

from starclash import StarclashError
from starclash.editor import forms, system_edits, toml_edits
from starclash.editor.document import GOAL, TOP, Document, Place
from starclash.editor.draft import Draft, to_bytes
from starclash.editor.pack_draft import PackDraft
from starclash.editor.sketch import Sketch
from starclash.storage.decoding import decoded
from tests.editor.siege import SIEGE

STARS = ["Argol", "Savvis", "Brenn", "Corran", "Dara"]  # the first two are the homes
HINTS = ["Settle", "Attack", "Wait"]


@dataclass
class Style:
    """Writes each item with three comments: one that stands apart, one above it, and one beside it."""

    commas: str
    tables: str
    has_apart: bool
    line_end: str

    def lines(self, name, first, *rest):
        apart = ["", f"#apart {name}", ""] if self.has_apart else []
        return [*apart, f"# above {name}", f"{first}  # beside {name} [\"'", *rest]

    def listed(self, key, items, brackets="[]"):
        lines = [f"{key} = {brackets[0]} # opens {key}"]
        for number, (name, item) in enumerate(items.items(), 1):
            if self.commas == "first":
                item = f"  {item}" if number == 1 else f", {item}"
            elif self.commas == "after each" or number < len(items):
                item += ","
            lines += self.lines(name, f"  {item}")
        return [*lines, f"  # closes {key}", brackets[1]]

    def tables_of(self, key, tables):
        if self.tables == "inline":
            return self.listed(key, {name: f"{{{', '.join(pairs)}}}" for name, pairs in tables.items()})
        return [line for name, pairs in tables.items() for line in self.lines(name, f"[[{key}]]", *pairs)]

    def goal(self):
        if self.tables == "inline":
            return self.listed("goal", {"kind": 'kind = "take"', "cycle": "cycle = 9", "system": 'system="S"'}, "{}")
        return [*self.lines("cycle", "goal.cycle = 9"), *self.lines("kind", 'goal.kind = "take"'), 'goal.system="S"']

    def scenario(self):
        trips = {f"row {name}": str([(i + j) * (i != j) for j in range(len(STARS))]) for i, name in enumerate(STARS)}
        stars = {
            name: [f'name = "{name}"', f"position = [{i}, 9, 0]", "productivity = 1", "units = [1, 1]"]
            for i, name in enumerate(STARS)
        }
        lines = [
            "# opens file",
            "sides = [{name = 'Red', home = 'A'}, {name = 'Blue', home = 'S'}]",
            *self.lines("title", "title = 'Ford'"),
            *self.listed("travel", trips),
            *self.goal(),
            *self.lines("par", "par = 7"),
            *self.tables_of("systems", stars),
            *self.tables_of("hints", {name: [f'text = "{name}"'] for name in HINTS}),
            "# closes file",
        ]
        return self.line_end.join(lines)


STYLES = st.builds(
    Style,
    st.sampled_from(["after each", "between", "first"]),
    st.sampled_from(["inline", "headed"]),
    st.booleans(),
    st.sampled_from(["\n", "\r\n"]),
)


def items_with_comments(text):
    """The code that each name's comments are with, which for a heading is the line under it."""
    lines, items = text.splitlines(), {}
    for number, line in enumerate(lines):
        if beside := re.search(r"# beside (.*) \[", line):
            assert lines[number - 1].strip() == f"# above {beside[1]}"
            items[beside[1]] = lines[number + 1] if line.startswith("[[") else line[: beside.start()].strip(" ,")
    assert text.count("# above") == text.count("# beside") == len(items)
    return items


def loose_comments(text):
    return sorted(re.findall(r"# ?((?:apart|opens|closes) [\w ]+)", text))


class Editing:
    """Makes each edit to a document, and keeps its own account of what the document should then hold."""

    def __init__(self, text):
        self.document = Document.parse(text)
        self.stars, self.hints = list(STARS), list(HINTS)
        self.keys = {"title": "Ford", "par": 7, "cycle": 9}

    def add_a_system(self, _):
        self.document = system_edits.added(Sketch(self.document))
        self.stars.append(self.document.get("systems")[-1]["name"])

    def remove_a_system(self, number):
        if len(self.stars) > 2:
            sketch, index = Sketch(self.document), 2 + number % (len(self.stars) - 2)
            self.document = system_edits.removed(sketch, sketch.stars[index])
            del self.stars[index]

    def move_a_system(self, number):
        sketch = Sketch(self.document)
        self.document = system_edits.moved(sketch, sketch.stars[number % len(self.stars)], (number, 30, 1))

    def change_a_trip(self, number):
        self.document = forms.of_the_trips(Sketch(self.document), number % len(self.stars))[1].entered(str(number + 1))

    def add_a_hint(self, number):
        self.hints.append(f"New {number}")
        self.document = self.document.with_another("hints", {"text": self.hints[-1]})

    def remove_a_hint(self, number):
        if self.hints:
            self.document = self.document.without(Place("hints", number % len(self.hints)))
            del self.hints[number % len(self.hints)]

    def move_a_hint(self, number):
        if self.hints:
            order = list(range(len(self.hints)))
            order.insert(number // 3 % len(order), order.pop(number % len(order)))
            self.document = self.document.reordered("hints", order)
            self.hints = [self.hints[index] for index in order]

    def change_a_key(self, number):
        key = ["title", "par", "cycle"][number % 3]
        if key in self.keys:
            self.keys[key] = f"Ford # {number}" if key == "title" else number + 2
            self.document = self.document.with_values(GOAL if key == "cycle" else TOP, {key: self.keys[key]})

    def clear_a_key(self, number):
        key = ["title", "par", "cycle"][number % 3]
        self.keys.pop(key, None)
        self.document = self.document.with_values(GOAL if key == "cycle" else TOP, {key: None})


EDITS = st.tuples(st.sampled_from([name for name in vars(Editing) if name[0] != "_"]), st.integers(0, 11))


@settings(max_examples=60)
@given(STYLES, st.lists(EDITS, min_size=3, max_size=8))
def test_comments_stay_with_their_items_through_every_edit(style, edits):
    text = decoded(style.scenario().encode())
    editing, commented = Editing(text), items_with_comments(text).keys()
    for edit, number in edits:
        getattr(editing, edit)(number)
        saved = to_bytes(editing.document, "f", style.line_end).decode()
        values, items = tomli.loads(saved), items_with_comments(saved)
        assert [star["name"] for star in values["systems"]] == editing.stars
        assert [hint["text"] for hint in values.get("hints", [])] == editing.hints
        assert not Sketch(Document.parse(saved)).mistakes

        rows = {f"row {name}": row for name, row in zip(editing.stars, values["travel"], strict=True)}
        commented = commented & {*editing.stars, *editing.hints, *editing.keys, *rows, "kind", "system"}
        assert items.keys() == commented and loose_comments(saved) == loose_comments(text)
        for name, code in items.items():
            if name in rows:
                assert tomli.loads(f"row = {code}")["row"] == rows[name]
            else:
                assert name in code and str(editing.keys.get(name, "")) in code


@given(STYLES, st.lists(st.tuples(st.integers(0, 3), st.integers(-2, 2)), max_size=4))
def test_comments_stay_with_a_packs_scenarios(tmp_path_factory, style, moves):
    folder, names = tmp_path_factory.mktemp("pack"), ["one", "Two.toml", "three", "unlisted"]
    text = "\n".join(style.listed("scenarios", {name: f"'{name}'" for name in names[:-1]}))
    (folder / "pack.toml").write_text(text, newline=style.line_end)
    for name in ("one", "two", "three", "unlisted"):
        (folder / f"{name}.toml").write_text("")
    pack = PackDraft(folder)
    for position, step in moves:
        names.insert(pack.move(position, step), names.pop(position))
    pack.remove(pack.members()[1])
    del names[1]
    pack.add("new", Document.parse(SIEGE))
    pack.index.save()
    saved = (folder / "pack.toml").read_text()
    assert tomli.loads(saved)["scenarios"] == [*names, "new"] and loose_comments(saved) == loose_comments(text)
    assert items_with_comments(saved) == {name: f"'{name}'" for name in names if name != "unlisted"}


def test_a_comment_under_a_table_is_that_tables():
    first, second = "[[hints]]\ntext = 'a'\n# last = 2\n", "# Later.\n[[hints]]\ntext = 'b'\n"
    top = "seed = 7\n# par = 3\n\n## Hints ##\n\n"
    document = Document.parse(f"{top}{first}\n{second}")
    assert document.reordered("hints", [1, 0]).text == f"{top}{second}\n{first}"
    assert document.without(Place("hints", 0)).text == top + second


def test_a_column_of_trips_takes_its_own_comments():
    document = Document.parse("travel = [[\n0, # A\n2, # B\n2, # S\n], [2, 0, 2], [2, 2, 0]]\n" + SIEGE)
    sketch = Sketch(document)
    assert system_edits.removed(sketch, sketch.stars[1]).text.startswith("travel = [[\n0, # A\n2, # S\n], [2, 0]]\n")


@pytest.mark.parametrize("travel", ["3", "[]", "[[0], 1]", "[[0, 1, 1, 1], 'a', [], []]"])
def test_a_system_is_removed_from_a_table_of_trips_that_has_mistakes(travel):
    sketch = Sketch(Document.parse(f"travel = {travel}\n{SIEGE}"))
    assert [len(row) for row in system_edits.removed(sketch, sketch.stars[1]).get("travel")] == [2, 2]


def test_a_garrison_of_none_keeps_its_comment():
    sketch = Sketch(Document.parse(SIEGE.replace("[30, 0]", "[30, 0] # enough")))
    assert "units = [0, 0] # enough" in system_edits.owned(sketch, sketch.stars[1], None).text


@pytest.mark.parametrize("where", ['home = "S"\n', 'owned = "Brenn"\n'])
def test_tables_within_tables_can_be_edited_around(where):
    document = Document.parse(SIEGE.replace(where, f"{where}[[sides.log]]\ncycle = 1\ntext = 'x'\n"))
    document = document.with_another("hints", {"text": "Later."}).reordered("hints", [1, 0])
    document = document.with_values(Place("sides", 1), {"name": "Blue"}).without(Place("systems", 1)).without(GOAL)
    values = tomli.loads(document.text)
    assert values["sides"][1] == {"name": "Blue", "home": "S", "log": [{"cycle": 1, "text": "x"}]}
    assert (values["hints"][0], len(values["systems"]), "goal" in values) == ({"text": "Later."}, 2, False)


def test_an_edit_that_would_not_read_back_is_refused(monkeypatch):
    monkeypatch.setattr(toml_edits, "toml_text", lambda values, before: before + "# par = 3\n")
    with pytest.raises(StarclashError, match="cannot be changed safely"):
        Document.parse(SIEGE).with_values(TOP, {"par": 3})


@pytest.mark.parametrize(
    ("body", "cause"),
    [("# seed = 7\n", "read back"), ("seed = \n", "read back"), ("seed = 7 #" + "x" * 2**20 + "\n", "too large")],
    ids=["other values", "no TOML", "too large"],
)
def test_what_would_not_read_back_is_not_saved(tmp_path, body, cause):
    (path := tmp_path / "siege.toml").write_text(SIEGE)
    draft = Draft.open(path)
    top, *others = Document.parse("seed = 7").blocks
    draft.change(Document((top._replace(body=body), *others)))
    with pytest.raises(StarclashError, match=f"not saved.*{cause}"):
        draft.save()
    assert path.read_text() == SIEGE and draft.has_unsaved_work


def test_comments_that_stand_apart_around_a_leading_comma_are_kept():
    text = "t = [\n 1\n # x\n ,\n # y\n\n # its own\n 2\n , 3\n]\n"
    assert toml_edits.without(text, ["t", 1]) == "t = [\n 1\n # x\n # y\n\n , 3\n]\n"


def test_a_file_that_only_one_library_reads_is_left_alone():
    with pytest.raises(StarclashError, match="mended in a text editor"):
        Document.parse(f"x = {'[' * 150}{']' * 150}").with_values(TOP, {"par": 3})
