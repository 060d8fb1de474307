"""A Teletype that can go on telling the news while it waits for a line."""

import queue
import threading
from collections.abc import Callable

from ...club import limits
from ...text import printable
from ..plain.teletype import EndOfInput, Teletype


class ClubTeletype(Teletype):
    def __init__(self) -> None:
        super().__init__()
        self._lines: queue.Queue[str] = queue.Queue(1)
        self._is_prompting = False
        threading.Thread(target=self._read, daemon=True).start()

    def say(self, *lines: str) -> None:
        if lines and self._is_prompting:
            self._is_prompting = False
            if self._input.isatty():
                super().say("")
        super().say(*lines)

    def ask(self, prompt: str) -> str:
        while (line := self.ask_meanwhile(prompt, lambda: False)) is None:
            pass
        return line

    def ask_meanwhile(self, prompt: str, attend: Callable[[], bool]) -> str | None:
        """`attend` is called at each waking. If it says anything, or returns True, the question is dropped."""
        print(printable(prompt), end=" " if self._input.isatty() else "\n", file=self._output, flush=True)
        self._is_prompting = True
        while self._lines.empty():
            self.wait()
            if attend() or not self._is_prompting:
                return None
        self._is_prompting = False
        line = self._lines.get()
        if not line:
            raise EndOfInput
        if len(line) > limits.LINE:
            self.say(f"That line is over the limit of {limits.LINE:,} characters, and was not taken.")
            return None
        return line.lstrip("\ufeff").strip()

    def _read(self) -> None:
        """The end of the input is given for as often as it is asked for."""
        while True:
            line = rest = self._input.readline(limits.LINE + 1)
            while len(rest) > limits.LINE and not rest.endswith("\n"):
                rest = self._input.readline(limits.LINE + 1)
            self._lines.put(line)
            self.wake()
