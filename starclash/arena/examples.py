"""What a tournament keeps in the user's folder, such as its crashes and each entrant's first loss."""

import hashlib
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ..storage import disk, folders
from ..storage.disk import BadFile

MOST_KEPT = 1000


def file_name(label: str) -> str:
    return re.sub(r"[^\w-]+", "_", label)[-30:]


def keep_example(labels: Sequence[str], replay: bytes) -> Path | None:
    with suppress(BadFile):
        return _kept("-".join(map(file_name, labels)), replay, ".clash")
    return None


def keep_plugin(name: str, code: str) -> Path:
    """One that stands for a class, so that the command which reproduces its crash has a file to name."""
    return _kept(file_name(name), code.encode(), ".py")


def drop_old_examples() -> None:
    with suppress(OSError):
        examples = [
            each
            for each in folders.listing(examples_folder())
            if re.fullmatch(r".*-[0-9a-f]{8}\.(clash|py)", each.name)
        ]
        for old in sorted(examples, key=os.path.getmtime)[:-MOST_KEPT]:
            old.unlink()


def _kept(name: str, content: bytes, ending: str) -> Path:
    """Named after its content, so that nothing else can come to stand under a name that we have printed."""
    path = examples_folder() / f"{name}-{hashlib.sha256(content).hexdigest()[:8]}{ending}"
    disk.write(path, content)
    return path


def examples_folder() -> Path:
    return folders.home() / "arena"
