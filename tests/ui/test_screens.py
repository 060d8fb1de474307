"""Golden screens are stored as visible text. `make goldens` rewrites them."""

import os
import random
from dataclasses import replace
from functools import cache
from itertools import product
from pathlib import Path

import pytest

from starclash import Owner, new_game
from starclash.engine.game import begin
from starclash.match.replay import Replay
from starclash.phrasing.ink import Ink
from starclash.phrasing.systems import OWNED
from starclash.snapshot.seats import PersonSeat
from starclash.snapshot.snapshot import Snapshot
from starclash.ui.game.replay_screen import screen_to_watch
from starclash.ui.term.appearance import THEMES
from tests.support import played
from tests.terminals import drive, title

GOLDENS = Path(__file__).parent / "goldens"


@cache
def midgame():
    return Snapshot(played(14, systems=12, seed=7, fair=True))


def crowded(seed=1):
    """Twenty systems, all in contact, with three-digit forces and long names."""
    game = new_game(20, seed=seed, extra=(9, 9), names=("薩維斯" * 6, "W" * 20))
    start = game.start._replace(units=((999,) * 20, (888,) * 20), productivity=(99,) * 20)
    return Snapshot(begin(game.names, 1, game.sector, start))


SCREENS = {
    "title": (title, ""),
    "menu": (title, "_"),
    "setup": (title, "_ n DOWN 99 ENTER"),
    "chart": (midgame, ""),
    "chart-selected": (midgame, "c"),
    "chart-opening": (lambda: Snapshot(new_game(seed=7, fair=True)), ""),
    "report": (midgame, "F1"),
    "tank": (midgame, "F2"),
    "tank-selected": (midgame, "F2 c"),
    "tank-rotated": (midgame, "F2 RIGHT RIGHT UP"),
    "tank-depth": (midgame, "F2 F2 d"),
    "system": (midgame, "F3 d"),
    "hyperspace": (midgame, "F4"),
    "ranging": (midgame, "F6 a b"),
    "times": (midgame, "F8"),
    "intelligence": (midgame, "F9"),
    "resolution": (midgame, "v"),
    "threats": (midgame, "w"),
    "strike": (midgame, "x a ="),
    "dispositions": (midgame, "x a = ENTER F7"),
    "help": (midgame, "?"),
    "command-line": (midgame, ";"),
    "command-line-typed": (midgame, ";st"),
    "game-menu": (midgame, "ESC"),
    "final": (lambda: Snapshot(played()), ""),
    "debrief": (lambda: Snapshot(played()), "d"),
    "replay": (lambda: Snapshot(played()), "r 12 ENTER x"),
    "curtain": (lambda: replace(midgame(), seats=(PersonSeat(), PersonSeat())), ""),
    "crowded-chart": (crowded, ""),
    "crowded-report": (crowded, "F1 DOWN"),
    "crowded-tank": (crowded, "F2"),
    "crowded-times": (crowded, "F8"),
    "crowded-resolution": (crowded, "F10 y v END"),
    "large": (midgame, "c"),
}


@pytest.mark.parametrize("name", SCREENS)
def test_golden(name):
    start, keys = SCREENS[name]
    text = drive(start if start is title else start(), keys, (132, 40) if name == "large" else (80, 24)).text + "\n"
    if os.environ.get("UPDATE_GOLDENS"):
        (GOLDENS / f"{name}.txt").write_text(text, encoding="utf-8")
    assert text == (GOLDENS / f"{name}.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("size", [(80, 24), (81, 25), (100, 30), (112, 24), (200, 60)])
@pytest.mark.parametrize("seed", range(4))
def test_nothing_is_eclipsed_in_the_opening_view(seed, size):
    shown = drive(crowded(seed), "F2", size).text
    assert all(f"999{letter}888" in shown for letter in "ABCDEFGHIJKLMNOPQRST")


@pytest.mark.parametrize("keys", ["", "F1", "F2", "F3", "F3 a", "F4", "F8", "v", "w", "x a", "F6 a b"])
def test_ownership_is_coded_wherever_a_system_appears(keys):
    frame, systems = drive(midgame(), keys).frames[-1], midgame().game.view(0).systems
    owners = {f"SYSTEM_{system.letter}": system.owner for system in systems}
    inks = [
        (Ink.OURS if frame.inks[y][x] is Ink.BADGE else frame.inks[y][x], OWNED[owners[key]])
        for y, x in product(range(frame.rows), range(frame.columns))
        if (key := frame.key_at(x, y)) in owners and frame.text[y][x] == key[-1]
        if frame.inks[y][x] != Ink.FAINT  # a caption
    ]
    assert inks and all(used == due for used, due in inks) and {Owner.ME, Owner.ENEMY} <= set(owners.values())


@pytest.mark.parametrize(("seed", "size"), list(enumerate([(80, 24), (80, 24), (113, 27), (150, 50)])))
def test_no_keys_can_crash_the_game(seed, size):
    dice = random.Random(seed)
    keys = [
        *"123=/abcdeuvwxyzn.?_-",
        "ENTER",
        "ESC",
        "TAB",
        "UP",
        "RIGHT",
        "BACKSPACE",
        "WHEEL_UP",
        "END",
        *(f"F{n}" for n in range(1, 11)),
    ]
    typed = " ".join(dice.choices(keys, k=400))
    device = drive(Snapshot(played(4, systems=5, seed=seed)), typed, size, classic=seed == 0)
    assert len(device.frames) > (20 if device.ended else 50)  # the keys may happen on Quit
    replay = Replay(Snapshot(played(systems=5, seed=seed)))
    watching = screen_to_watch(replay, play_on=lambda *_: None)
    assert drive(lambda _: watching, typed.replace("ESC", ">").replace("_", ","), size).frames


@pytest.mark.parametrize("colour", THEMES["colour"].values())
def test_the_default_colours_can_be_read_on_white_and_on_black(colour):
    number = colour.of_256
    cube = [(number - 16) // step % 6 for step in (36, 6, 1)]
    levels = [10 * (number - 232) + 8] * 3 if number >= 232 else [step and 40 * step + 55 for step in cube]
    red, green, blue = (level and ((level / 255 + 0.055) / 1.055) ** 2.4 for level in levels)
    luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue
    assert min(1.05 / (luminance + 0.05), (luminance + 0.05) / 0.05) >= 3
