"""Waiting for the next thing to happen: a key, a signal, or a nudge from another thread."""

import os
import select
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, suppress
from typing import Any, Protocol

from .key_decoder import Input, KeyDecoder

if sys.platform != "win32":
    import termios


class Interrupted(BaseException):
    """The program was told to end, or lost its terminal."""

    def __init__(self, signal_number: int) -> None:
        self.status = 128 + signal_number


class Keyboard(Protocol):
    def open(self) -> None: ...
    def close(self) -> None: ...

    def wake(self) -> None:
        """Makes `read` return. Safe from any thread."""

    def read(self, seconds: float | None) -> list[Input]:
        """The keys that arrive first, or none if the time is up or something else has happened."""


class PosixKeyboard:
    """Reads the bytes itself, because blessed's reader leaks unknown sequences and dies of a stray byte."""

    def __init__(self, on_stop: Callable[[], None], on_resume: Callable[[], None]) -> None:
        self._on_stop, self._on_resume = on_stop, on_resume
        self._input = sys.stdin.fileno()
        self._decoder = KeyDecoder(sys.stdin.encoding)
        self._signals: set[int] = set()
        self._ending = False
        # Never closed, since a thread may still wake us late.
        self._wake_reader, self._wake_writer = os.pipe()
        os.set_blocking(self._wake_writer, False)

    def open(self) -> None:
        self._mode_before = termios.tcgetattr(self._input)
        handlers = dict.fromkeys([signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT], self._end)
        handlers |= dict.fromkeys([signal.SIGWINCH, signal.SIGTSTP, signal.SIGCONT], self._note)
        self._handlers = {number: signal.signal(number, handler) for number, handler in handlers.items()}
        signal.set_wakeup_fd(self._wake_writer, warn_on_full_buffer=False)  # a signal may land in any thread
        self._enter_raw_mode()

    def close(self) -> None:
        self._ending = True
        self._restore_mode()
        signal.set_wakeup_fd(-1)
        for number, handler in self._handlers.items():
            signal.signal(number, handler)

    def wake(self) -> None:
        with suppress(BlockingIOError):
            os.write(self._wake_writer, b"\0")

    def read(self, seconds: float | None) -> list[Input]:
        patience = self._decoder.patience
        ready, _, _ = select.select([self._input, self._wake_reader], [], [], patience or seconds)
        if self._wake_reader in ready:
            os.read(self._wake_reader, 4096)
        if self._signals:
            self._obey_signals()
            return ["REDRAW"]
        if self._input not in ready:
            return [] if ready else self._decoder.give_up()
        with suppress(OSError):
            if data := os.read(self._input, 4096):
                return self._decoder.feed(data)
        self._ending = True
        raise Interrupted(signal.SIGHUP)

    def _end(self, number: int, _: object) -> None:
        if not self._ending:  # a second signal must not cut the saving short
            self._ending = True
            raise Interrupted(number)

    def _note(self, number: int, _: object) -> None:
        self._signals.add(number)
        self.wake()

    def _obey_signals(self) -> None:
        signals, self._signals = self._signals, set()
        if signal.SIGTSTP in signals:
            self._on_stop()
            self._restore_mode()
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            signal.raise_signal(signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, self._note)
            self._signals.discard(signal.SIGCONT)
        if signals & {signal.SIGTSTP, signal.SIGCONT}:
            self._enter_raw_mode()
            self._on_resume()

    def _enter_raw_mode(self) -> None:
        mode: list[Any] = termios.tcgetattr(self._input)
        mode[0] &= ~(termios.IXON | termios.ICRNL)  # so that Ctrl-S cannot freeze the screen
        mode[3] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN)
        mode[6][termios.VMIN], mode[6][termios.VTIME] = 1, 0
        termios.tcsetattr(self._input, termios.TCSANOW, mode)

    def _restore_mode(self) -> None:
        with suppress(termios.error):
            termios.tcsetattr(self._input, termios.TCSANOW, self._mode_before)
            termios.tcflush(self._input, termios.TCIFLUSH)  # unread keys are not for the shell


class PolledKeyboard:
    """For Windows, where blessed does the reading and there is nothing to select on."""

    def __init__(self, mode: Callable[[], AbstractContextManager[object]], inkey: Callable[[float], str]) -> None:
        self._mode, self._inkey = mode, inkey
        self._decoder = KeyDecoder("utf-8")
        self._modes = ExitStack()
        self._woken = threading.Event()

    def open(self) -> None:
        self._modes.enter_context(self._mode())

    def close(self) -> None:
        self._modes.close()

    def wake(self) -> None:
        self._woken.set()

    def read(self, seconds: float | None) -> list[Input]:
        deadline = time.monotonic() + min(0.5 if seconds is None else seconds, 0.5)  # to notice a resize
        while not (text := self._inkey(0.02)) and not self._woken.is_set() and time.monotonic() < deadline:
            pass
        self._woken.clear()
        return self._decoder.feed(text.encode(errors="ignore")) + self._decoder.give_up()
