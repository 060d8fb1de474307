"""Opening the leagues and tunings of format 1, which knew an opponent's files only by their bare names."""

import textwrap
from pathlib import Path
from typing import Any

from ..plugins.digests import digest_of_bytes, digest_of_file, digest_of_text
from ..plugins.fingerprint import Fingerprint, Version
from ..plugins.installed import is_installed
from ..plugins.programs import files_under, named_paths
from ..plugins.sources import FIRST_REVISION, Entry, Source
from .games.discretion import public_name

_DIGEST = 16  # characters. Those of files with one name stood end to end
_OUTPUT = "output"  # in place of a digest
_WHOLE = "code"  # in place of a name, for one digest of a plugin's own code and nets


def league_in_format_2(folder: Path, stored: dict[str, Any]) -> dict[str, Any]:
    """It is one round. Its ids follow from its folder, so that a migration which was stopped goes on with the same."""
    league_id = digest_of_text(f"{folder.resolve()} {stored['seed']}")
    members: list[dict[str, Any]] = []
    for number in range(len(stored["opponents"])):
        member = _member_from(stored, number)
        member["version"] = 1 + sum(each["label"] == member["label"] for each in members)
        member["id"] = member["copy_id"] = digest_of_text(f"{league_id} {number}")
        members.append(member)
    latest = {member["place"]: number for number, member in enumerate(members)}
    only_round = {
        "id": league_id,
        "seed": stored["seed"],
        "terms": stored | {"systems": [stored["systems"]]},
        "roll_calls": [{"date": None, "members": sorted(latest.values())}],
        "is_complete": True,
    }
    return {"format": 1, "id": league_id, "rounds": [only_round], "members": members}


def _member_from(stored: dict[str, Any], number: int) -> dict[str, Any]:
    """The first folders had only `opponents`, a label and a digest for each."""
    label, digest = stored["opponents"][number]
    needs = stored["needs"][number] if stored.get("needs") else None
    if digest:
        needs = (needs or {}) | {_WHOLE: digest}
    elif needs is None:
        needs = {"revision": str(FIRST_REVISION)}
    return {
        "label": public_name(label),
        "name": public_name(stored["names"][number] if stored.get("names") else label),
        "place": stored["places"][number] if stored.get("places") else number,
        "date": None,
        "retired": False,
        "fingerprint": _fingerprint_from(needs),
        "spec": label,
    }


def tuning_in_format_2(stored: dict[str, Any]) -> dict[str, Any]:
    return stored | {"format": 2, "fingerprints": list(map(_fingerprint_from, stored["needs"]))}


def revision_in_format_1(earlier: Fingerprint, entry: Entry) -> str:
    """It was a digest of the code and the nets among an opponent's files."""
    if entry.source.built_in:
        return earlier.identity
    named = named_paths(entry.source.target) if entry.source.kind == "exec" else []
    suffixes = {".py", ".clashnet", *(path.suffix for path in named)}
    code = [each for name, digests in earlier.bare_names.items() if Path(name).suffix in suffixes for each in digests]
    return digest_of_text(" ".join(sorted(code)))


def _fingerprint_from(needs: dict[str, str]) -> dict[str, Any]:
    files = {name: digests for name, digests in needs.items() if name not in ("revision", "command")}
    bare_names = {name: textwrap.wrap(digests, _DIGEST) for name, digests in files.items() if digests != _OUTPUT}
    return {"identity": needs.get("revision") or needs.get("command") or "", "bare_names": bare_names}


def completed(earlier: Fingerprint, version: Version) -> Fingerprint:
    """With a path for each bare name: that of a file which has this name and still the same content."""
    if not earlier.bare_names:
        return earlier
    # Format 1 knew a library by its first file alone.
    files = {version.name_of(path): digest for path, digest in version.files().items() if is_installed(path)}
    for name, digests in earlier.bare_names.items():
        for digest in digests:
            paths = _holders(name, digest, version)
            files |= {version.name_of(path): digest_of_file(path) for path in paths} or {name: digest}
    return Fingerprint(earlier.identity or version.fingerprint.identity, files)


def _holders(name: str, digest: str, version: Version) -> list[Path]:
    if name == _WHOLE:
        own = _own_code(version.entry.source)
        return own if digest_of_bytes(b"".join(file.read_bytes() for file in own)) == digest else []
    return [path for path in _candidates(name, version) if path.name == name and digest_of_file(path) == digest]


def _candidates(name: str, version: Version) -> list[Path]:
    in_a_package = files_under(version.folder) if version.folder == Path(version.entry.source.target) else []
    return [*version.files(), version.folder / name, Path.cwd() / name, *in_a_package]


def _own_code(source: Source) -> list[Path]:
    if source.kind != "file":
        return []
    path = Path(source.target)
    return sorted([*path.rglob("*.py"), *path.rglob("*.clashnet")]) if path.is_dir() else [path]
