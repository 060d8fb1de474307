"""An opponent's files, packed to be played on another computer."""

import os
import shlex
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ...engine.errors import StarclashError
from ...plugins.isolated import command_words
from ...plugins.revisions import dependencies
from ...plugins.sources import Entry

MAX_BYTES = 50 * 2**20


class File(NamedTuple):
    content: bytes
    mode: int


class Parcel(NamedTuple):
    """Unpacked, its files stand as they did here, under a folder in place of the root."""

    files: dict[str, File]  # by absolute path
    working_folder: str

    def unpack(self, root: Path) -> None:
        _under(root, self.working_folder).mkdir(parents=True, exist_ok=True)
        for name, file in self.files.items():
            path = _under(root, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(file.content)
            path.chmod(file.mode)

    def moved(self, entry: Entry, root: Path) -> Entry:
        """The entry that plays the unpacked files."""
        source = entry.source._replace(working_folder=str(_under(root, self.working_folder)))
        if source.kind == "file":
            source = source._replace(target=str(_under(root, source.target)))
        elif source.kind == "exec":
            words = [str(_under(root, word)) if word in self.files else word for word in command_words(source.target)]
            source = source._replace(target=(subprocess.list2cmdline if os.name == "nt" else shlex.join)(words))
        return entry._replace(source=source)


def packed(entries: Iterable[Entry]) -> Parcel:
    paths = {path for entry in entries for path in dependencies(entry) if not _is_installed(path)}
    if sum(path.stat().st_size for path in paths) > MAX_BYTES:
        largest = max(paths, key=os.path.getsize)
        raise StarclashError(f"the opponents' files are over {MAX_BYTES // 2**20} MB, and the largest is {largest}")
    return Parcel({str(path): File(path.read_bytes(), path.stat().st_mode) for path in paths}, str(Path.cwd()))


def _is_installed(path: Path) -> bool:
    """Libraries and interpreters are for each computer to have."""
    is_on_path = str(path.parent) in os.get_exec_path() and os.access(path, os.X_OK)
    return is_on_path or path == Path(sys.executable) or not {"site-packages", "dist-packages"}.isdisjoint(path.parts)


def _under(root: Path, absolute: str) -> Path:
    return root.joinpath(*Path(os.path.normpath(absolute)).parts[1:])
