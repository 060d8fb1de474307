"""A pack as a folder of text: `pack.toml`, and one `.toml` for each scenario."""

from collections.abc import Callable
from pathlib import Path

import tomli_w

from . import disk, folders
from .disk import BadFile
from .packs import NAME_RULE, Pack, PackEntry, entry_of, is_scenario_name
from .toml_fields import Mistakes, parse
from .toml_reader import from_toml
from .toml_writer import to_toml

INDEX = "pack.toml"


def read_folder(folder: Path, tell: Callable[[str], object] = lambda note: None) -> Pack:
    """Raises Mistakes with every mistake in every file."""
    texts = [path for path in folders.listing(folder) if path.suffix.lower() == ".toml"]
    sources = {path.stem.strip().casefold(): path for path in texts}
    problems = [
        f"{path}: another file has this name, but for its case" for path in texts if path not in sources.values()
    ]
    title, author, description, order = folder.resolve().name, "", "", []
    if index := sources.pop("pack", None):
        try:
            table = parse(disk.read(index), index)
            title, author, description = (table.text("title", title), table.text("author"), table.text("description"))
            order = [name.casefold().removesuffix(".toml") for name in table.texts("scenarios")]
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
        name = "-".join(path.stem.split())
        if not is_scenario_name(name) or name.casefold() in (
            entry.name.casefold() for entry in entries if name != path.stem
        ):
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
    texts = {
        INDEX: tomli_w.dumps({**index, "scenarios": [entry.name for entry in pack.entries]}, multiline_strings=True)
    }
    texts |= {f"{entry.name}.toml": to_toml(pack.open(entry)) for entry in pack.entries}
    return {name: text.encode() for name, text in texts.items()}
