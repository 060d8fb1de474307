"""The files beside a plugin, which it can import as a script would.

Two plugins in one process may each have a helper of the same name, as two versions of one opponent do.
"""

import pkgutil
import sys
from pathlib import Path
from types import ModuleType

_offered: dict[Path, set[str]] = {}  # the modules in each plugin's folder, the favoured folder last
_shelved: dict[Path, dict[str, ModuleType]] = {}  # imported from a folder, and out of the way of another's


def favour_neighbours(folder: Path) -> None:
    """Until the next call, this folder's modules come before other plugins', though never before a library."""
    if next(reversed(_offered), None) == folder and str(folder) in sys.path:
        return
    names = _offered.pop(folder, None) or {module.name for module in pkgutil.iter_modules([str(folder)])}
    for other, theirs in _offered.items():
        for name in names & theirs:
            _shelve(other, name)
    sys.modules.update(_shelved.pop(folder, {}))
    _put_on_path(folder)
    _offered[folder] = names


def _shelve(folder: Path, name: str) -> None:
    file = getattr(sys.modules.get(name), "__file__", None)
    if file and Path(file) in (folder / f"{name}.py", folder / name / "__init__.py"):
        family = [each for each in sys.modules if each.partition(".")[0] == name]
        _shelved.setdefault(folder, {}).update({each: sys.modules.pop(each) for each in family})


def _put_on_path(folder: Path) -> None:
    rivals = [sys.path.index(str(other)) for other in _offered if str(other) in sys.path]
    place = min(rivals, default=len(sys.path))
    if str(folder) in sys.path[:place]:
        return
    if str(folder) in sys.path:
        sys.path.remove(str(folder))
    sys.path.insert(place, str(folder))
