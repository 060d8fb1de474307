"""Takes the docs' pictures: the real game runs in a pty, and the emulator's cells are painted.

python -m tools.pictures
"""

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pyte
from PIL import Image

import starclash
from starclash.storage import saves
from tests.support import ROOT, course
from tests.terminals import Pty

from .painting import painted

FOLDER = ROOT / "docs" / "pictures"
MIDDLE, FILMED = 14, range(12, 14)  # cycles that have passed
FRAME, TYPING, LOOKING, READING = 60, 200, 700, 1600  # milliseconds

# Where to start, the size of the terminal, the keys, and a text that shows that they have been obeyed.
# Any further keys wait for that text.
PICTURES = {
    "chart": ("middle", (80, 24), ["1", "2", "k", "\t"], "arrives"),
    "report": ("middle", (80, 24), ["F1"], "ECONOMICS"),
    "tank": ("middle", (80, 24), ["F2", "=", "c", "\t"], "arrives"),
    "large": ("middle", (140, 42), ["2", "6", "k", "a"], "arrives"),
    "scenarios": ("menu", (80, 24), ["ENTER", "s", "DOWN", "DOWN", "DOWN", "ENTER", "DOWN"], "Marshal Oss"),
    "editor": ("editor", (80, 24), ["c"], "C: Cordon"),
    "debrief": ("end", (80, 24), ["d"], "DEBRIEF"),
    "review": ("end", (80, 24), ["v"], "The thing to"),
    "review-map": ("end", (80, 24), ["v"], "The thing to", ["ENTER"]),
}
ELSEWHERE = {"menu": [], "editor": ["edit", ROOT / "scenarios" / "stratagems" / "depth.toml"]}


def opened(game: starclash.Game, folder: Path, words: list | None = None, size: tuple[int, int] = (80, 24)) -> Pty:
    starclash.save(game, file := folder / "game.clash")
    terminal = Pty(*(["play", file] if words is None else words), size=size, COLORTERM="truecolor")
    terminal.see("Press", "Cycle", "cycle")
    return terminal


def until_still(terminal: Pty) -> None:
    while terminal.read(0.5):
        pass


def play_a_cycle(terminal: Pty, game: starclash.Game) -> Iterator[tuple[bytes, int]]:
    """Types admiral's two largest orders, and ends the cycle. Gives what each frame sent, and how long it stays."""
    view = game.view(0)
    orders = sorted(starclash.find_opponent("admiral")().orders(view), key=lambda order: -order.units)[:2]
    keys = []
    for source, destination, units in orders:
        keys += [(digit, TYPING) for digit in str(units)]
        keys += [(view.systems[system].letter, LOOKING) for system in (source, destination)]
    end_of_frame = f"\x1b[{terminal.screen.lines};{terminal.screen.columns}H".encode()
    for key, pause in [*keys, ("ENTER", TYPING), ("y", READING)]:
        already = len(terminal.raw)
        terminal.write(key)
        if key == "y":
            terminal.see(f"Cycle {game.cycle + 1} ")
        until_still(terminal)
        *passing, last = terminal.raw[already:].removesuffix(end_of_frame).split(end_of_frame)
        yield from ((sent, FRAME) for sent in passing)
        yield last, pause


def film(game: starclash.Game, folder: Path) -> None:
    with opened(game, folder) as terminal:
        until_still(terminal)
        frames = [(terminal.raw, READING)]
        for _ in FILMED:
            frames += play_a_cycle(terminal, game)
            game = starclash.load(saves.saved_games()[0].path)
    screen = pyte.Screen(80, 24)
    stream, images = pyte.ByteStream(screen), []
    for sent, _ in frames:
        stream.feed(sent)
        images.append(painted(screen))
    palette = _one_above_another(images[::4]).quantize(64)
    first, *rest = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images)
    first.save(FOLDER / "play.gif", save_all=True, append_images=rest, duration=[stay for _, stay in frames], loop=0)


def _one_above_another(images: list[Image.Image]) -> Image.Image:
    width, height = images[0].size
    return Image.frombytes("RGB", (width, height * len(images)), b"".join(image.tobytes() for image in images))


def main() -> None:
    games = course(starclash.new_game(seed=76, fair=True), ("original", "aggressive"))
    with tempfile.TemporaryDirectory() as folder:
        os.environ["STARCLASH_HOME"] = folder
        film(games[FILMED.start], Path(folder))
        for name, (moment, size, keys, sign, *later) in PICTURES.items():
            game = games[-1 if moment == "end" else MIDDLE]
            with opened(game, Path(folder), ELSEWHERE.get(moment), size) as terminal:
                terminal.send(*keys).see(sign, seconds=120)
                for more_keys in later:
                    terminal.send(*more_keys)
                until_still(terminal)
                painted(terminal.screen).quantize(128).save(FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
