"""A PackDraft: a pack's folder in the editor. Its document is the index, `pack.toml`."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ..engine.errors import StarclashError
from ..storage import disk, drafts, folders, my_scenarios
from ..storage.pack_source import INDEX, key_of, key_of_listed, read_folder
from ..storage.packs import ENDING, NAME_RULE, Pack, is_scenario_name, scenario_name_for
from ..text import plural
from .assessment import solution_holds
from .document import TOP, Document
from .draft import Draft, read_source, to_bytes
from .field import Field, FieldMaker
from .sketch import Sketch, require_a_map

REMOVED = "removed"  # a folder within the pack's


class PackScenario(NamedTuple):
    name: str  # as the index has it
    path: Path | None
    sketch: Sketch | None = None
    trouble: str = ""
    has_unsaved_work: bool = False

    @property
    def title(self) -> str:
        return self.sketch.snapshot.title if self.sketch else ""

    def require_saved(self) -> None:
        if self.has_unsaved_work:
            raise StarclashError(f"{self.name} has unsaved work: open it, and save or discard that first")


@dataclass
class _Removal:
    after: Document  # the index, as the removal left it
    path: Path
    aside: Path


class PackDraft:
    def __init__(self, folder: Path, title: str = "") -> None:
        """The title is for a pack that has no index yet."""
        self.folder = folder.resolve()
        path = next((path for path in folders.sources_in(folder) if _is_index(path)), folder / INDEX)
        self.index = Draft.open(path, Document.parse("").with_values(TOP, {"title": title or self.folder.name}))
        self._read: dict[Path, tuple[int, PackScenario]] = {}  # with the time at which its file was written
        self._removals: list[_Removal] = []

    @property
    def product(self) -> Path:
        """Where it is built: beside the folder, unless it would hide that among the installed packs."""
        return (self.folder if self.is_installed_in_place else self.folder.parent) / f"{self.folder.name}{ENDING}"

    @property
    def is_installed_in_place(self) -> bool:
        return self.folder.parent == folders.scenarios().resolve()

    def fields(self) -> list[Field]:
        top = FieldMaker(self.index.document, TOP)
        return [
            top.line("title", "Title", "As the browser lists it.", self.folder.name),
            top.line("author", "Author", "Whom the browser credits."),
            top.paragraphs("description", "Description", "What a player will find in this pack."),
        ]

    def members(self) -> list[PackScenario]:
        """In the order of play."""
        paths = {key_of(path.stem): path for path in folders.sources_in(self.folder) if not _is_index(path)}
        listed = {key_of_listed(name): name for name in self._listed()}
        names = listed | {key: path.stem for key, path in paths.items() if key not in listed}
        return [self._member(name, paths.get(key)) for key, name in names.items()]

    def move(self, position: int, step: int) -> int:
        """Returns where it is now."""
        names = self._names()
        target = max(0, min(position + step, len(names) - 1))
        if target != position:
            names.insert(target, names.pop(position))
            self._list(names)
        return target

    def free_name(self, wanted: str) -> str:
        """For a new scenario, with a number after it if it needs one."""
        taken = {key_of_listed(member.name) for member in self.members() if member.path} | {key_of(Path(INDEX).stem)}
        return disk.free_name(self.folder / f"{wanted}.toml", lambda path: key_of(path.stem) in taken).stem

    def add(self, name: str, document: Document) -> Path:
        name = scenario_name_for(name.removesuffix(".toml"))
        if not is_scenario_name(name):
            raise StarclashError(f"that cannot be a scenario's name: {NAME_RULE}")
        if any(member.path and key_of_listed(member.name) == key_of_listed(name) for member in self.members()):
            raise StarclashError(f"this pack has a scenario named {name} already")
        path = self.folder / f"{name}.toml"
        disk.write(path, to_bytes(document, path))
        my_scenarios.add(path)
        self._list(sorted(self._names(), key=lambda other: key_of_listed(other) == key_of_listed(name)))
        return path

    def remove(self, member: PackScenario) -> None:
        """Its file is put aside, and undoing this brings it back."""
        member.require_saved()
        names = self._names()
        aside = member.path and self._put_aside(member.path)
        self._list(names)  # so that there is a step to undo, even for a file that was not listed
        self._list([name for name in names if name != member.name])
        if member.path and aside:
            self._removals.append(_Removal(self.index.document, member.path, aside))

    def undo_removal(self) -> bool:
        """Brings the file back, if the step that is about to be undone removed one."""
        removal = self._latest_removal()
        if not removal or removal.path.exists() or not removal.aside.exists():
            return False
        my_scenarios.add(disk.put_aside(removal.aside, self.folder, removal.path.name))
        return True

    def redo_removal(self) -> bool:
        """Puts the file aside again, if the step that has been redone removed one."""
        removal = self._latest_removal()
        if not removal or not removal.path.exists():
            return False
        removal.aside = self._put_aside(removal.path)
        return True

    def built(self) -> Pack:
        """From what is saved."""
        for member in self.members():
            member.require_saved()
            if member.trouble:
                raise StarclashError(f"mend {member.name} first: {member.trouble}")
            if member.sketch and not solution_holds(member.sketch.snapshot):
                raise StarclashError(f"the solution of {member.name} no longer wins: open it, and F7 finds another")
        return read_folder(self.folder)

    def _put_aside(self, path: Path) -> Path:
        aside = disk.put_aside(path, self.folder / REMOVED)
        my_scenarios.forget(path)
        return aside

    def _latest_removal(self) -> _Removal | None:
        return next((removal for removal in self._removals if removal.after is self.index.document), None)

    def _listed(self) -> list[str]:
        names = self.index.document.get("scenarios")
        return list(map(str, names)) if isinstance(names, list) else []

    def _names(self) -> list[str]:
        return [member.name for member in self.members()]

    def _list(self, names: Sequence[str]) -> None:
        """Each name is moved or removed as an item, so that its comments go with it."""
        items = self._listed()
        items += [name for name in names if name not in items]
        document = self.index.document.with_values(TOP, {"scenarios": items})
        for index, name in reversed(list(enumerate(items))):
            if name not in names or items.index(name) < index:
                document = document.without_item("scenarios", index)
        left = document.get("scenarios")
        self.index.change(document.reordered("scenarios", [left.index(name) for name in names]))

    def _member(self, name: str, path: Path | None) -> PackScenario:
        if not path or not path.exists():
            return PackScenario(name, None, trouble="there is no such file")
        written = path.stat().st_mtime_ns
        if path not in self._read or self._read[path][0] != written:
            self._read[path] = written, _examined(path)
        return self._read[path][1]._replace(name=name, has_unsaved_work=bool(drafts.kept_for(path.resolve())))


def _examined(path: Path) -> PackScenario:
    try:
        document = read_source(path, path.name)
        require_a_map(document, path.name)
    except StarclashError as error:
        return PackScenario(path.stem, path, trouble=str(error))
    sketch = Sketch(document)
    return PackScenario(path.stem, path, sketch, plural(len(sketch.mistakes), "mistake") if sketch.mistakes else "")


def _is_index(path: Path) -> bool:
    return path.name.lower() == INDEX
