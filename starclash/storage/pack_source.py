"""A pack as a folder of text: `pack.toml`, and one `.toml` for each scenario."""

from collections.abc import Callable
from pathlib import Path

import tomlrt

from ..text import folded
from . import disk, folders
from .disk import BadFile
from .files import as_text
from .packs import NAME_RULE, Pack, PackEntry, entry_of, is_scenario_name, name_of_pack, scenario_name_for
from .toml_fields import Mistakes, parse
from .toml_reader import from_toml
from .toml_text import toml_text

INDEX = "pack.toml"


def read_folder(folder: Path, tell: Callable[[str], object] = lambda note: None) -> Pack:
    """Raises Mistakes with every mistake in every file."""
    sources: dict[str, Path] = {}
    problems = []
    for path in folders.sources_in(folder):
        if (first := sources.setdefault(key_of(path.stem), path)) != path:
            problems.append(f"{path}: as a scenario it would have the same name as {first.name}: rename one of them")
    title, author, description, order = name_of_pack(folder), "", "", []
    if index := sources.pop("pack", None):
        try:
            table = parse(disk.read(index), index)
            title, author, description = (table.text("title", title), table.text("author"), table.text("description"))
            order = list(map(key_of_listed, table.texts("scenarios")))
            for name in order:
                if name not in sources:
                    table.mistake("scenarios", f"there is no file {name}.toml in this folder")
            table.finish()
        except (Mistakes, BadFile) as error:
            problems.append(str(error))
    if not sources:
        raise BadFile(folder, "the folder holds no scenario: each is a .toml file")

    entries: list[PackEntry] = []
    for key in dict.fromkeys([*filter(sources.__contains__, order), *sources]):
        path = sources[key]
        name = scenario_name_for(path.stem)
        if not is_scenario_name(name):
            problems.append(f"{path}: this file's name cannot be a scenario's: {NAME_RULE}")
        try:
            entries.append(entry_of(name, from_toml(disk.read(path), path, tell)))
        except (Mistakes, BadFile) as error:
            problems.append(str(error))
    if problems:
        raise Mistakes("\n".join(problems))
    return Pack(folder, title, author, description, tuple(entries))


def folder_files(pack: Pack) -> dict[str, bytes]:
    """The files of a pack's folder, by name. Reading a pack has checked that its names are no paths."""
    index = {"title": pack.title, "author": pack.author, "description": pack.description}
    listing = toml_text({**index, "scenarios": tomlrt.Array((entry.name for entry in pack.entries), multiline=True)})
    files = {f"{entry.name}.toml": as_text(pack.open(entry), entry.name) for entry in pack.entries}
    return {INDEX: listing.encode(), **files}


def key_of(stem: str) -> str:
    """By which the index finds a file."""
    return folded(scenario_name_for(stem))


def key_of_listed(name: str) -> str:
    """The index may give a file's name with its ending."""
    return key_of(name.casefold().removesuffix(".toml"))
