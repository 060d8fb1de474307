"""The templates, the style sheets and the viewer's script, put together as a page needs them."""

import base64
import hashlib
import json
import re
from collections.abc import Iterable
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import jinja2

from ..text import in_a_series, plural

_HERE = Path(__file__).parent
_IMPORTED = re.compile(r'^import [^;]* from "\./(.+)";', re.MULTILINE)
_MODULE_SYNTAX = re.compile(r"^import [^;]*;\n|^export ", re.MULTILINE)
_COMMENTS_AND_INDENTS = re.compile(r"^ *(?://.*|/\*\*.*\*/)?\n|^ +", re.MULTILINE)


def rendered(template: str, **values: object) -> bytes:
    """Every value is escaped, unless the template calls it safe."""
    return _templates().get_template(template).render(values).encode()


@cache
def style_sheet(name: str) -> str:
    return _text("styles/theme.css") + _text(f"styles/{name}.css")


@cache
def viewer_script() -> str:
    """A page on the disk may load no modules, so ours are joined in one block. It brings the viewer's markup too."""
    modules = {path.name: _text(f"viewer/{path.name}") for path in sorted(_HERE.glob("viewer/*.js"))}
    imports = {name: _IMPORTED.findall(text) for name, text in modules.items()}
    code = "\n".join(_MODULE_SYNTAX.sub("", modules[name]) for name in TopologicalSorter(imports).static_order())
    markup = json.dumps(_lean(_text("viewer/markup.html")))
    return f'"use strict";\n{{\n{_lean(code)}start({markup});\n}}\n'


def _lean(source: str) -> str:
    """A page is for mailing, and what only a reader needs would add a fifth to its script."""
    return _COMMENTS_AND_INDENTS.sub("", source)


def _permit(inline: str) -> str:
    """What lets this very script or style sheet, and no other, past a page's security policy."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"


@cache
def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_HERE / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(permit=_permit, plural=plural, signed=_signed, percent=_percent, series=_series)
    return templates


def _signed(elo: float) -> str:
    return f"{round(elo):+}".replace("-", "−") if round(elo) else "0"


def _percent(share: float | None) -> str:
    return "" if share is None else f"{share:.0%}"


def _series(numbers: Iterable[int]) -> str:
    return in_a_series(map(str, numbers))


def _text(name: str) -> str:
    return (_HERE / name).read_text(encoding="utf-8")
