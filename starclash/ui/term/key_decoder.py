"""Bytes from the keyboard, as keys.

A key is the character typed, or a name in capitals such as "F5". Terminals often send other sequences than
their TERM promises, so one table takes every dialect, and an unknown sequence is dropped whole.
"""

import codecs
import re
from typing import NamedTuple

from ...play.keys import FUNCTION_KEYS


class Click(NamedTuple):
    x: int
    y: int


Input = str | Click

_CONTROLS = {"\r": "ENTER", "\n": "ENTER", "\t": "TAB", "\x7f": "BACKSPACE", "\b": "BACKSPACE"}
_CONTROLS |= {"\x0c": "REDRAW", "\x15": "CLEAR"}
_CURSOR = dict(zip("ABCDHF", ["UP", "DOWN", "RIGHT", "LEFT", "HOME", "END"]))
_SEQUENCES = {
    **{lead + final: name for lead in "[O" for final, name in _CURSOR.items()},
    **{f"[{code}~": key for code, key in zip([11, 12, 13, 14, 15, 17, 18, 19, 20, 21], FUNCTION_KEYS)},
    **{f"O{final}": key for final, key in zip("PQRSTUVWXY", FUNCTION_KEYS)},  # xterm; PuTTY's VT100+
    **{f"O{final}": key for final, key in zip("tuvlwx", FUNCTION_KEYS[4:])},  # vt100
    **{f"[[{final}": key for final, key in zip("ABCDE", FUNCTION_KEYS)},  # the Linux console
    **dict(zip("1234567890", FUNCTION_KEYS)),  # Alt and a digit
    "[1~": "HOME",
    "[7~": "HOME",
    "[4~": "END",
    "[8~": "END",
    "[5~": "PAGE_UP",
    "[6~": "PAGE_DOWN",
    "[3~": "DELETE",
    "[Z": "BACKTAB",
    "OM": "ENTER",
}
_SEQUENCE = re.compile(
    r"""\x1b(
        \[M[\s\S]{3}                          # a mouse report in the old form
      | \[\[[A-E] | \[(?![M\[])[0-?]*[ -/]*[@-~] | O[0-9;]*[@-~]
      | [\]P_^][ -~]*(?:\x07|\x1b\\)          # a terminal's answer to some program's query
      | [0-9]
    )""",
    re.VERBOSE,
)
_UNFINISHED = re.compile(r"\x1b(\[M[\s\S]{0,2}|\[\[|\[[ -?]*|O[0-9;]*|[\]P_^][ -~]*\x1b?)?\Z")
_BROKEN = re.compile(r"\x1b\[[ -?]*")
_MOUSE = re.compile(r"\[<(\d{1,4});(\d{1,4});(\d{1,4})M")


class KeyDecoder:
    def __init__(self, encoding: str) -> None:
        self._decoder = codecs.getincrementaldecoder(encoding)("ignore")
        self._text = ""

    @property
    def patience(self) -> float | None:
        """Seconds to wait for the rest of a sequence before calling `give_up`, if one has begun."""
        return None if not self._text else 0.06 if self._text == "\x1b" else 0.5

    def feed(self, data: bytes) -> list[Input]:
        text = (self._text + self._decoder.decode(data)).replace("\r\n", "\r")
        keys: list[Input | None] = []
        at = 0
        while at < len(text):
            if text[at] != "\x1b":
                keys.append(_CONTROLS.get(text[at]) or (text[at] if text[at].isprintable() else None))
                at += 1
            elif whole := _SEQUENCE.match(text, at):
                keys.append(_SEQUENCES.get(whole[1]) or _mouse(whole[1]))
                at = whole.end()
            elif _UNFINISHED.match(text, at) and len(text) - at < 256:
                break
            elif broken := _BROKEN.match(text, at):
                at = broken.end()
            else:
                keys.append("ESC")
                at += 1
        self._text = text[at:]
        return [key for key in keys if key]

    def give_up(self) -> list[Input]:
        begun, self._text = self._text, ""
        return ["ESC"] if begun == "\x1b" else []


def _mouse(sequence: str) -> Input | None:
    if report := _MOUSE.fullmatch(sequence):
        button, x, y = map(int, report.groups())
    elif sequence.startswith("[M"):
        button, x, y = (ord(character) - 32 for character in sequence[2:])
    else:
        return None
    return Click(x - 1, y - 1) if button == 0 else {2: "ESC", 64: "WHEEL_UP", 65: "WHEEL_DOWN"}.get(button)
