"""Bytes from the keyboard, as keys.

A key is the character typed, or a name in capitals such as "F5". Terminals often send other sequences than
their TERM promises, so one table takes every dialect, and an unknown sequence is dropped whole.
"""

import codecs
import os
import re
import time
from typing import NamedTuple

from ...keys import FUNCTION_KEYS
from ...text import one_line


class Click(NamedTuple):
    x: int
    y: int


class Paste(NamedTuple):
    text: str


Input = str | Click | Paste


class _Read(NamedTuple):
    found: Input | None
    end: int  # where it began, if more bytes are needed


_ESCAPE_DELAY = 0.06  # seconds, unless ESCDELAY gives milliseconds
_LATEST = 3.0  # seconds within which the tail of a sequence is still known for one
_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"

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
    "\t": "BACKTAB",  # the Linux console
    "OM": "ENTER",
}
_SEQUENCE = re.compile(
    r"""\x1b(
        \[M[\s\S]{3}                          # a mouse report in the old form
      | \[\[[A-E] | \[(?![M\[])[0-?]*[ -/]*[@-~] | O[0-9;]*[@-~]
      | [\]P_^][ -~]*(?:\x07|\x1b\\)          # a terminal's answer to some program's query
      | [0-9\t]
    )""",
    re.VERBOSE,
)
_UNFINISHED = re.compile(r"\x1b(\[M[\s\S]{0,2}|\[\[|\[[ -?]*|O[0-9;]*|[\]P_^][ -~]*\x1b?)?\Z")
_BROKEN = re.compile(r"\x1b\[[ -?]*")
_MOUSE = re.compile(r"\[<(\d{1,4});(\d{1,4});(\d{1,4})M")


class KeyDecoder:
    """It reads each byte as one character until it knows that the byte is text, since a mouse report may hold any."""

    def __init__(self, encoding: str) -> None:
        self._encoding = encoding
        self._text_decoder = codecs.getincrementaldecoder(encoding)("ignore")
        self._pending = ""  # the start of a sequence
        self._abandoned = ""  # one whose rest did not come in time
        self._abandoned_at = 0.0
        self._is_late = False  # whether the pending one had been abandoned
        self._pasted: str | None = None  # so far, while a paste is under way
        delay = os.environ.get("ESCDELAY", "")
        self._escape_delay = max(int(delay), 1) / 1000 if re.fullmatch("[0-9]{1,5}", delay) else _ESCAPE_DELAY

    @property
    def patience(self) -> float | None:
        """Seconds to wait for the rest of a sequence before calling `give_up`, if one has begun."""
        if self._pasted is not None:
            return _LATEST
        if not self._pending:
            return None
        return self._escape_delay if self._pending == "\x1b" else max(self._escape_delay, 0.5)

    def feed(self, data: bytes) -> list[Input]:
        rest = data.decode("latin-1")
        rest = (self._pending or self._taken_up_by(rest)) + rest
        inputs: list[Input | None] = []
        at = 0
        while at < len(rest):
            if self._pasted is not None:
                found, end = self._read_paste(rest, at)
            elif rest[at] == "\x1b":
                found, end = self._read_sequence(rest, at)
            else:
                found, end = self._read_character(rest, at)
            if end == at:
                break
            inputs.append(found)
            at, self._is_late = end, False
        self._pending = rest[at:]
        return [each for each in inputs if each]

    def give_up(self) -> list[Input]:
        if self._pasted is not None:
            self._pending = ""
            return [self._end_paste()]
        begun, self._pending = self._pending, ""
        was_late, self._is_late = self._is_late, False
        if was_late and begun == "\x1bO":
            return ["O"]  # typed after a real Esc
        if begun:
            self._abandoned, self._abandoned_at = begun, time.monotonic()
        return ["ESC"] if begun == "\x1b" else []

    def _taken_up_by(self, text: str) -> str:
        """The abandoned start of a sequence, if this is its tail, which must not pass for typing."""
        if not text:
            return ""
        begun, self._abandoned = self._abandoned, ""
        joined = begun + text
        if not begun or time.monotonic() - self._abandoned_at > _LATEST or joined[1] not in "[O":
            return ""
        if whole := _SEQUENCE.match(joined):
            self._is_late = joined[1] == "[" or whole[1] in _SEQUENCES
        else:
            self._is_late = bool(_UNFINISHED.match(joined))
        return begun if self._is_late else ""

    def _read_character(self, text: str, at: int) -> _Read:
        if text.startswith("\r\n", at):
            return _Read("ENTER", at + 2)
        character = self._text_decoder.decode(text[at].encode("latin-1"))
        is_text = one_line(character) == character  # as a joiner is, which `isprintable` denies
        return _Read(character if is_text else _CONTROLS.get(character), at + 1)

    def _read_sequence(self, text: str, at: int) -> _Read:
        if text.startswith(_PASTE_START, at):
            self._pasted = ""
            return _Read(None, at + len(_PASTE_START))
        if whole := _SEQUENCE.match(text, at):
            return _Read(_SEQUENCES.get(whole[1]) or _mouse(whole[1]), whole.end())
        if _UNFINISHED.match(text, at) and len(text) - at < 256:
            return _Read(None, at)
        if broken := _BROKEN.match(text, at):
            return _Read(None, broken.end())
        return _Read("ESC", at + 1)

    def _read_paste(self, text: str, at: int) -> _Read:
        assert self._pasted is not None
        end = text.find(_PASTE_END, at)
        if end >= 0:
            self._pasted += text[at:end]
            return _Read(self._end_paste(), end + len(_PASTE_END))
        taken_to = max(at, len(text) - len(_PASTE_END) + 1)  # the end mark may be cut in two
        self._pasted += text[at:taken_to]
        return _Read(None, taken_to)

    def _end_paste(self) -> Paste:
        pasted, self._pasted = self._pasted or "", None
        return Paste(pasted.encode("latin-1").decode(self._encoding, "ignore"))


def _mouse(sequence: str) -> Input | None:
    if report := _MOUSE.fullmatch(sequence):
        button, x, y = map(int, report.groups())
    elif sequence.startswith("[M"):
        button, x, y = (ord(character) - 32 for character in sequence[2:])
    else:
        return None
    return Click(x - 1, y - 1) if button == 0 else {2: "ESC", 64: "WHEEL_UP", 65: "WHEEL_DOWN"}.get(button)
