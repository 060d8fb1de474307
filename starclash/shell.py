"""Commands that we suggest, quoted so that they run when pasted into this platform's shell."""

import re
import shlex
import sys


def command(*words: object) -> str:
    return " ".join(["starclash", *(quoted(str(word)) for word in words)])


def quoted(word: str) -> str:
    if re.fullmatch(r"[\w./:=+-]+", word):
        return word
    if sys.platform != "win32":
        return shlex.quote(word)
    # Both cmd and PowerShell take double quotes.
    return word if re.fullmatch(r"[\w./:\\-]+", word) else '"{}"'.format(word.replace('"', '""'))
