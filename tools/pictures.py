"""Takes the docs' pictures: the real game runs in a pty, and the emulator's cells are painted.

python -m tools.pictures
"""

import os
import tempfile
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

import starclash
from tests.support import ROOT, course
from tests.terminals import Pty

WIDTH, HEIGHT, MARGIN = 12, 23, 12  # pixels
FONTS = {False: "DejaVuSansMono.ttf", True: "DejaVuSansMono-Bold.ttf"}  # by boldness
PAPER, PEN = "#11151c", "#d4d8de"

# Where to start, the size of the terminal, the keys, and a text that shows that they have been obeyed.
PICTURES = {
    "chart": ("middle", (80, 24), ["=", "c", "\t"], "arrives"),
    "report": ("middle", (80, 24), ["F1"], "ECONOMICS"),
    "tank": ("middle", (80, 24), ["F2", "=", "c", "\t"], "arrives"),
    "large": ("middle", (140, 42), ["c"], "likely most"),
    "scenarios": ("menu", (80, 24), ["ENTER", "s", "DOWN", "DOWN", "DOWN", "ENTER", "DOWN"], "Marshal Oss"),
    "editor": ("editor", (80, 24), ["c"], "C: Cordon"),
    "debrief": ("end", (80, 24), ["d"], "DEBRIEF"),
    "review": ("end", (80, 24), ["v"], "Better was"),
}
ELSEWHERE = {"menu": [], "editor": ["edit", ROOT / "scenarios" / "stratagems" / "depth.toml"]}


def painted(screen: pyte.Screen) -> Image.Image:
    image = Image.new("RGB", (WIDTH * screen.columns + 2 * MARGIN, HEIGHT * screen.lines + 2 * MARGIN), PAPER)
    draw, fonts = ImageDraw.Draw(image), {bold: ImageFont.truetype(file, 20) for bold, file in FONTS.items()}
    for y in range(screen.lines):
        for x in range(screen.columns):
            cell, left, top = screen.buffer[y][x], MARGIN + x * WIDTH, MARGIN + y * HEIGHT
            ink = PEN if cell.fg == "default" else f"#{cell.fg}"
            if cell.reverse:
                draw.rectangle((left, top, left + WIDTH - 1, top + HEIGHT - 1), ink)
            draw.text((left, top), cell.data, PAPER if cell.reverse else ink, fonts[cell.bold])
    return image.quantize(64)


def main() -> None:
    games = course(starclash.new_game(seed=76, fair=True), ("original", "aggressive"))
    with tempfile.TemporaryDirectory() as folder:
        os.environ["STARCLASH_HOME"] = folder
        for name, (moment, size, keys, sign) in PICTURES.items():
            starclash.save(games[-1 if moment == "end" else 14], file := Path(folder) / "game.clash")
            with Pty(*ELSEWHERE.get(moment, ["play", file]), size=size) as game:
                game.see("Press", "Cycle", "cycle")
                game.send(*keys).see(sign)
                while game.read(0.5):
                    pass
                painted(game.screen).save(ROOT / "docs" / "pictures" / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
