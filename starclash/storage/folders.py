"""Where the user's files live."""

import os
from pathlib import Path

LEAGUE_SETTINGS = "tournament.json"  # a folder that has one is a league's


def typed_path(text: str) -> Path:
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path.expanduser raises on an unknown ~name)


def home() -> Path:
    if chosen := os.environ.get("STARCLASH_HOME"):
        return typed_path(chosen).absolute()
    import platformdirs  # slow to import, and opponents' processes never need it

    return platformdirs.user_data_path("starclash", appauthor=False)


def settings() -> Path:
    return home() / "settings.toml"


def saves() -> Path:
    return home() / "saves"


def older_saves() -> Path:
    return home() / "older-saves"


def hosting() -> Path:
    return home() / "hosting"


def club() -> Path:
    return home() / "club"


def club_seats() -> Path:
    """The keys with which this user's bots dial in to clubs."""
    return home() / "club-seats"


def opponents() -> Path:
    return home() / "opponents"


def leagues() -> Path:
    return home() / "leagues"


def scenarios() -> Path:
    return home() / "scenarios"


def my_scenarios() -> Path:
    return home() / "my-scenarios"


def pages() -> Path:
    return home() / "pages"


def removed() -> Path:
    return home() / "removed"


def drafts() -> Path:
    return home() / "drafts"


def opponents_log() -> Path:
    return home() / "opponents.log"


def listing(folder: Path) -> list[Path]:
    """What a folder holds, by name, without hidden files. A missing folder holds nothing."""
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError:
        return []


def sources_in(folder: Path) -> list[Path]:
    return [path for path in listing(folder) if path.suffix.lower() == ".toml"]
