"""The last guard of a visitor's process, for a screen that should never have been opened to it.

From here on it can read the program's own files, and do nothing else with files, processes or the network. This
guards against our mistakes. It is no sandbox for hostile code, and none runs here.
"""

import os
import resource
import sys
from typing import Any

_PROGRAMS_FILES = (".py", ".pyc", ".so", ".clashnet", ".clashpack")
# Python's audit events: the families that reach outside the process, and those of them that are allowed.
_GUARDED = (
    *("os.", "shutil.", "glob.", "pathlib.", "tempfile.", "mmap.", "sqlite3."),
    *("subprocess.", "_posixsubprocess.", "pty.", "ctypes.", "resource.", "webbrowser."),
    *("socket.", "urllib.", "http.", "ftplib.", "smtplib."),
    *("pdb.", "builtins.breakpoint"),
)
_ALLOWED = ("os.putenv", "os.unsetenv", "ctypes.dlsym", "ctypes.call_function")  # the last two for numpy's threads
_LISTING = ("os.listdir", "os.scandir")


def confine() -> None:
    """For good: an audit hook cannot be removed."""
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    sys.dont_write_bytecode = True
    own_folders = _programs_folders()

    def is_the_programs(path: object) -> bool:
        return isinstance(path, str | os.PathLike) and f"{os.path.normpath(path)}/".startswith(own_folders)

    def guard(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            path, _, flags = arguments
            is_for_reading = flags & os.O_ACCMODE == os.O_RDONLY and not flags & os.O_CREAT
            is_allowed = isinstance(path, int) or (
                is_for_reading and is_the_programs(path) and str(path).endswith(_PROGRAMS_FILES)
            )
        elif event in _LISTING:
            is_allowed = is_the_programs(arguments[0])
        else:
            is_allowed = not event.startswith(_GUARDED) or event in _ALLOWED
        if not is_allowed:
            raise PermissionError("that is closed at the club")

    sys.addaudithook(guard)


def _programs_folders() -> tuple[str, ...]:
    """Where modules come from. A package that is installed for editing is not on the path."""
    packages = [module for name, module in list(sys.modules.items()) if "." not in name]
    folders = [*sys.path, *(folder for package in packages for folder in getattr(package, "__path__", ()))]
    return tuple({f"{os.path.normpath(folder)}/" for folder in folders if folder.startswith("/")})
