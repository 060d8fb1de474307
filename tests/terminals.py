"""Two ways to drive the game: a real process in a pty, and this process on a scripted device."""

import fcntl
import os
import re
import select
import struct
import subprocess
import sys
import termios
import threading
import time
from contextlib import suppress

import pyte

from starclash.cli.launcher import GameLauncher
from starclash.match.choices import Choices
from starclash.plugins.runner import Runner
from starclash.storage.settings import Settings
from starclash.ui.menus.game_starter import GameStarter
from starclash.ui.menus.main_menu import MainMenu
from starclash.ui.menus.title import Title
from starclash.ui.preferences import Preferences
from starclash.ui.term.console import Console
from starclash.ui.term.key_decoder import Click, Paste

KEYS = {
    "F1": "\x1bOP",
    "F2": "\x1bOQ",
    "F5": "\x1b[15~",
    "F10": "\x1b[21~",
    "DOWN": "\x1b[B",
    "ENTER": "\r",
    "ESC": "\x1b",
    "RIGHT": "\x1b[C",
}
# Takes the pty as its controlling terminal, and then becomes the command.
_LOGIN = "import os, sys; os.login_tty(0); os.execv(sys.argv[1], sys.argv[1:])"
_CURSOR_MOVE = re.compile(rb"\x1b\[(\d+);(\d+)H")


class Pty:
    """The game in a pty that answers no query, read through a terminal emulator."""

    def __init__(self, *words, size=(80, 24), command=(sys.executable, "-m", "starclash"), cwd=None, **environment):
        self.master, self.slave = os.openpty()
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.raw = b""
        self._is_mid_frame = False
        self._before_keys = ""
        self._set_size(*size)
        left_out = "NO_COLOR", "LC_ALL", "LC_CTYPE"
        inherited = {key: value for key, value in os.environ.items() if key not in left_out}
        self.process = subprocess.Popen(
            [sys.executable, "-S", "-c", _LOGIN, *command, *map(str, words)],
            stdin=self.slave,
            env={**inherited, "TERM": "xterm-256color", "LANG": "C.UTF-8", **environment},
            cwd=cwd,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        for descriptor in (self.master, self.slave):
            with suppress(OSError):
                os.close(descriptor)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def hang_up(self):
        os.close(self.master)
        self.master = os.open(os.devnull, os.O_RDONLY)

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display)

    def send(self, *keys):
        self._before_keys = self.text
        return self.write(*keys)

    def write(self, *keys):
        """Only the keys. Benchmarks use it, since reading the emulator takes longer than the game's answer."""
        for key in keys:
            os.write(self.master, key if isinstance(key, bytes) else KEYS.get(key, key).encode())
        return self

    def read(self, seconds=0.02):
        if select.select([self.master], [], [], seconds)[0]:
            data = os.read(self.master, 65536)
            self.raw += data
            self._stream.feed(data)
            self._follow_frames(data)
            return bool(data)
        return False

    def see(self, *texts, seconds=30):
        """Waits for a whole frame with one of the texts, and returns that text.

        A text that was there before the last keys is refused: the test would go on before they took effect.
        """
        stale = [text for text in texts if text in self._before_keys]
        assert not stale, f"{stale} cannot show that the keys took effect:\n{self._before_keys}"
        self._before_keys = ""
        deadline = time.monotonic() + seconds
        while True:
            while self.read(0):
                pass
            shown = self.text
            found = next((text for text in texts if text in shown), None)
            if found and not self._is_mid_frame:
                return found
            assert time.monotonic() < deadline, f"never saw {texts}:\n{shown}"
            self.read(0.2)

    def cell(self, text):
        """The first cell of `text` on the screen."""
        y = next(y for y, line in enumerate(self.screen.display) if text in line)
        return self.screen.buffer[y][self.screen.display[y].index(text)]

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self._set_size(columns, rows)

    def finish(self):
        while self.process.poll() is None or self.read(0):
            self.read()
        return self.process.returncode

    @property
    def echoes(self):
        return bool(termios.tcgetattr(self.slave)[3] & termios.ECHO)

    def _follow_frames(self, data):
        """A frame may come in pieces. It is whole once the cursor is parked in the corner."""
        longest_move = len(b"\x1b[200;500H")
        if moves := _CURSOR_MOVE.findall(self.raw[-len(data) - longest_move :]):
            self._is_mid_frame = tuple(map(int, moves[-1])) != (self.screen.lines, self.screen.columns)

    def _set_size(self, columns, rows):
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))


BUSY = "still thinking", "is in command", "Advancing.", "Asking ", "Looking for opponents", "Working: "


class OutOfKeys(BaseException):
    pass


def keys_in(script):
    """Keys are separated by spaces, with _ for the space bar. A word in capitals is a named key, and @TEXT a click.

    PASTE:TEXT, all in capitals, is a paste.
    """
    keys = []
    for word in script.split():
        is_named = len(word) > 1 and (word[0] == "@" or (word[0].isupper() and word.isupper()))
        keys += [word] if is_named else word.replace("_", " ")
    return keys


class Script:
    """A device that presses its keys one at a time, whenever the game is waiting for one."""

    def __init__(self, keys, size=(80, 24)):
        self.size, self.keyboard, self.frames = size, self, []
        self._keys = keys_in(keys)
        self._woken = threading.Event()

    @property
    def text(self):
        return "\n".join(self.frames[-1].lines())

    def everything(self):
        return "\n".join(line for frame in self.frames for line in frame.lines())

    def show(self, canvas):
        self.frames.append(canvas)

    def wake(self):
        self._woken.set()

    def read(self, seconds):
        if seconds == 0:
            return []
        if seconds is not None or self._is_busy():
            return self.doze()
        if not self._keys:
            raise OutOfKeys
        key = self._keys.pop(0)
        if key.startswith("PASTE:"):
            return [Paste(key.removeprefix("PASTE:"))]
        if key[0] == "@" and key[1:]:
            y, line = next((y, line) for y, line in enumerate(self.frames[-1].lines()) if key[1:] in line)
            return [Click(line.index(key[1:]), y)]
        return [key]

    def _is_busy(self):
        shown = self.text
        return any(busy in shown for busy in BUSY)

    def doze(self):
        self._woken.wait(0.002)
        self._woken.clear()
        return []

    def copy(self, text):
        self.clipboard = text

    def repaint(self):
        pass

    def set_theme(self, name):
        self.theme = name

    def set_mouse(self, wanted):
        pass


def menu(games):
    return MainMenu(games)


def title(games):
    root = menu(games)
    root.open(Title())
    return root


def drive(begin, keys="", size=(80, 24), trust=True, **settings):
    """Runs the screen that `begin(games)` makes, or plays a snapshot, until the keys run out.

    Returns the device, with the latest game's `snapshot` on it.
    """
    device = Script(keys, size)
    console = Console(device, Preferences(Settings(**{"animations": False, **settings})))
    device.ended = False
    with GameLauncher(Runner(trust), Choices(seed=1)) as launcher, suppress(OutOfKeys):
        games = GameStarter(console, launcher, launcher.runner, launcher.choices)
        if callable(begin):
            root = begin(games)
        else:
            root = menu(games)
            root.play(launcher.play(begin))
        console.run(root)
        device.ended = True
    device.snapshot = launcher.latest and launcher.latest.match.snapshot
    return device
