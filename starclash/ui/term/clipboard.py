"""Putting text on the clipboard of the terminal, which works over ssh too."""

from base64 import b64encode

COPIED = "Copied, if your terminal lets programs do that."


def to_clipboard(text: str) -> str:
    """The sequence, OSC 52. blessed would first ask the terminal about it, and wait for an answer."""
    return f"\x1b]52;c;{b64encode(text.encode()).decode()}\x07"
