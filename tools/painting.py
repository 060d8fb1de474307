"""Painting a terminal emulator's cells as an image."""

from functools import cache

import pyte
from PIL import Image, ImageDraw, ImageFont

from starclash.ui.term.appearance import is_braille

WIDTH, HEIGHT, MARGIN = 12, 24, 12  # pixels
FONTS = {False: "DejaVuSansMono.ttf", True: "DejaVuSansMono-Bold.ttf"}  # by boldness
PAPER, PEN = "#11151c", "#d4d8de"
BRAILLE_DOTS = (0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)  # the column and row of each bit


def painted(screen: pyte.Screen) -> Image.Image:
    image = Image.new("RGB", (WIDTH * screen.columns + 2 * MARGIN, HEIGHT * screen.lines + 2 * MARGIN), PAPER)
    for y in range(screen.lines):
        for x in range(screen.columns):
            image.paste(_tile(screen.buffer[y][x]), (MARGIN + x * WIDTH, MARGIN + y * HEIGHT))
    return image


@cache
def _tile(cell: pyte.screens.Char) -> Image.Image:
    """Terminals draw blocks and Braille themselves, so that they join up."""
    ink = PEN if cell.fg == "default" else f"#{cell.fg}"
    paper = PAPER if cell.bg == "default" else f"#{cell.bg}"
    if cell.reverse:
        ink, paper = paper, ink
    tile = Image.new("RGB", (WIDTH, HEIGHT), ink if cell.data == "█" else paper)
    draw = ImageDraw.Draw(tile)
    if cell.data == "▀":
        draw.rectangle((0, 0, WIDTH, HEIGHT // 2 - 1), ink)
    elif is_braille(cell.data):
        for bit, (column, row) in enumerate(BRAILLE_DOTS):
            if ord(cell.data) >> bit & 1:
                left, top = 2 + column * WIDTH // 2, 2 + row * HEIGHT // 4
                draw.rectangle((left, top, left + 2, top + 2), ink)
    else:
        draw.text((0, 0), cell.data, ink, ImageFont.truetype(FONTS[cell.bold], 20))
    return tile
