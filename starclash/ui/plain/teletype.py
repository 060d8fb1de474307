"""A Teletype: lines out, and lines in."""

import sys
import threading
from collections.abc import Callable

from ...phrasing.ink import BARS, BARS_IN_ASCII
from ...text import printable
from ..term.appearance import can_show


class EndOfInput(Exception):
    pass


class Teletype:
    def __init__(self) -> None:
        # Taken now, since a trusted opponent's prints are caught by swapping sys.stdout while it thinks.
        self._input, self._output = sys.stdin, sys.stdout
        self._woken = threading.Event()
        has_bars = can_show(self._output.encoding or "utf-8")
        self._stand_ins = {} if has_bars else str.maketrans(BARS, BARS_IN_ASCII)

    @property
    def has_a_reader(self) -> bool:
        """Whether a person is reading the output as it comes, rather than a program or a file."""
        return self._output.isatty()

    def say(self, *lines: str) -> None:
        for line in lines:
            print(printable(line).translate(self._stand_ins), file=self._output, flush=True)

    def ask(self, prompt: str) -> str:
        print(printable(prompt), end=" " if self._input.isatty() else "\n", file=self._output, flush=True)
        line = self._input.readline()
        if not line:
            raise EndOfInput
        return line.lstrip("\ufeff").strip()

    def wake(self) -> None:
        """Safe from any thread."""
        self._woken.set()

    def wait(self) -> None:
        """Until woken. It also returns now and then, which lets Windows deliver a Ctrl-C."""
        self._woken.wait(1)
        self._woken.clear()

    def wait_until(self, condition: Callable[[], object]) -> None:
        while not condition():
            self.wait()
