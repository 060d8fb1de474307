"""The player's settings, kept as a small TOML file."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec

from . import disk, folders
from .disk import BadFile

Theme = Literal["colour", "monochrome", "green", "amber"]


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    theme: Theme = "colour"
    classic: bool = False  # every aid off
    animations: bool = True
    mouse: bool = True


def _path() -> Path:
    return folders.home() / "settings.toml"


def load_settings() -> tuple[Settings, str | None]:
    """The settings; or the defaults and a notice, if their file is damaged."""
    path = _path()
    if not path.exists():
        return Settings(), None
    from .decoding import decoded, toml_values  # most people have no such file, and start sooner

    try:
        written = toml_values(decoded(disk.read(path, 2**20)))
        tidy = {k.strip().lower(): v.strip().lower() if isinstance(v, str) else v for k, v in written.items()}
        return msgspec.convert(tidy, Settings, strict=False), None
    except (BadFile, ValueError, RecursionError, msgspec.ValidationError) as error:
        reason = error.reason if isinstance(error, BadFile) else str(error)[:200]
    aside = path.with_suffix(".damaged")
    with suppress(OSError):
        path.replace(aside)
    notice = f"{path} is damaged ({reason}). The default settings apply, and the file is kept as {aside.name}."
    return Settings(), notice


def store_setting(name: str, value: object) -> None:
    """Changes one alone, so that a flag given for one run is not remembered with it."""
    import tomli_w  # seldom needed

    stored = {**msgspec.to_builtins(load_settings()[0]), name: value}
    disk.write(_path(), tomli_w.dumps(stored).encode())
