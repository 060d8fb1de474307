"""What the editor opens for a user's words. A source is edited in place, and anything else as a copy."""

from pathlib import Path

from ..engine.errors import StarclashError
from ..storage import disk, folders
from ..storage.finding import find_pack, is_one_game, name_in, open_game
from ..storage.library import read_any_pack
from ..storage.pack_source import INDEX, folder_files, key_of
from ..storage.packs import require_new_folder, scenario_name_for
from ..text import Tell
from .document import Document
from .draft import Draft, read_source
from .file_names import free_path, name_from
from .pack_draft import PackDraft
from .sketch import require_a_map
from .templates import copy_of, two_homes

AnyDraft = Draft | PackDraft

_NAMELESS_PACK = "my-pack"
_OF_A_SAVE = ("history", "conceded")


def opened(words: str, tell: Tell, cycle: int | None = None) -> AnyDraft:
    if not words:
        raise StarclashError("name something to open")
    path = folders.typed_path(words)
    if path.name.lower() == INDEX:
        return PackDraft(path.parent)
    if source := _source_in(words, tell):
        draft = opened_source(source)
        if cycle is None and not _is_a_save(draft.document):
            return draft
        draft.close()
    if is_one_game(words):
        return unnamed(copy_of(open_game(words, tell), cycle), name_in(words))
    if words.endswith("/") and not path.exists():
        return new_pack(words)
    try:
        found = find_pack(words, tell)
    except StarclashError as error:
        raise StarclashError(f"{error}\nA new scenario is {words}.toml, and a new pack is {words}/") from None
    return _pack(found, tell)


def opened_source(path: Path) -> Draft:
    """A file that is not there is a new scenario."""
    draft = Draft.open(path, two_homes())
    try:
        require_a_map(draft.document, path)
    except StarclashError:
        draft.close()
        raise
    return draft


def source_to_copy(words: str) -> tuple[Document, str]:
    """With its name. A text file keeps its comments."""
    path = _source_in(words, lambda note: None)
    if path and not _is_a_save(document := read_source(path, path)):
        require_a_map(document, path)
        return document, path.stem
    return copy_of(open_game(words, lambda note: None)), name_in(words)


def _is_a_save(document: Document) -> bool:
    return any(document.get(name) is not None for name in _OF_A_SAVE)


def unnamed(document: Document, name: str) -> Draft:
    return Draft(free_path(name), document, is_named=False)


def new_pack(words: str) -> PackDraft:
    """Its folder is made when something is first saved in it."""
    folder = folders.typed_path(words)
    require_new_folder(folder)
    return PackDraft(folder)


def pack_titled(title: str) -> PackDraft:
    """A new one in the current folder, under a free name that comes from its title."""
    return PackDraft(disk.free_name(Path.cwd() / (name_from(title) or _NAMELESS_PACK)), title)


def _source_in(words: str, tell: Tell) -> Path | None:
    """The scenario's own text file, if the words name one."""
    path = folders.typed_path(words)
    if path.suffix.lower() == ".toml" and not path.is_dir():
        return path
    pack, colon, name = words.rpartition(":")
    if not colon or path.exists():
        return None
    sources = folders.sources_in(find_pack(pack, tell))
    return next((source for source in sources if key_of(source.stem) == key_of(name) != "pack"), None)


def _pack(path: Path, tell: Tell) -> PackDraft:
    if path.is_dir():
        return PackDraft(path)
    pack = read_any_pack(path)
    wanted = Path.cwd() / f"my-{scenario_name_for(pack.name)}"
    if folders.sources_in(wanted):
        tell(f"A built pack cannot be edited, so this is your copy in {wanted}. Rename that to get a fresh one.")
        return PackDraft(wanted)
    folder = disk.free_name(wanted)
    for name, data in folder_files(pack).items():
        disk.write(folder / name, data)
    tell(f"A built pack cannot be edited, so {pack.name} has been copied to {folder}")
    return PackDraft(folder)
