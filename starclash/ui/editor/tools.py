"""A Tool: one thing that a key does in the editor. The help, the footer and the menu all come from a list of them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...keys import SUBSTITUTES
from ...phrasing.ink import Ink, Line, Span, pad

_SHOWN = {" ": "Space", "DELETE": "Del", "ENTER": "Enter", "ESC": "Esc", "LEFT": "←", "RIGHT": "→"}
_ALSO = {"=": "+", "-": "DELETE", "BACKSPACE": "DELETE"}


class Tool(NamedTuple):
    key: str
    label: str
    about: str
    use: Callable[[], object]

    @property
    def shown(self) -> str:
        return _SHOWN.get(self.key, self.key)


def tool_for(key: str, tools: Sequence[Tool]) -> Tool | None:
    return next((tool for tool in tools if tool.key == _ALSO.get(key, key)), None)


def offered(tools: Sequence[Tool], labels: str) -> Line:
    by_label = {tool.label: tool for tool in tools}
    line: list[Span | str] = []
    for tool in map(by_label.__getitem__, labels.split()):
        line += [Span(tool.shown, Ink.KEY, tool.key), Span(f" {tool.label}", Ink.PLAIN, tool.key), "  "]
    return line


def explained(tools: Sequence[Tool]) -> str:
    keys = [f"{tool.shown} {SUBSTITUTES.get(tool.key, '')}".strip() for tool in tools]
    return "\n".join(f"`{key}`{pad('', 11 - len(key))}{tool.about}" for key, tool in zip(keys, tools))
