"""Enrolling in the plain mode."""

from ...club import names, requests
from ...engine.errors import StarclashError
from ...text import sentence
from . import sentences
from .visitor import Visitor


def enrol_plainly(visitor: Visitor) -> None:
    """Returns once the visitor is a member. A name that will not do is asked for again, without the code."""
    teletype, code = visitor.teletype, None
    teletype.say(sentences.STRANGER)
    while not visitor.identity:
        try:
            if code:
                code = _enrol_by_name(visitor, code)
            elif typed := teletype.ask("Your code?"):
                code = _try(visitor, typed)
        except StarclashError as error:
            teletype.say(sentence(str(error)))
    teletype.say(sentences.welcome(visitor.name))


def _try(visitor: Visitor, code: str) -> str:
    if not visitor.link.ask(requests.TryCode(code)):
        visitor.enrol(code, "")
    return code


def _enrol_by_name(visitor: Visitor, code: str) -> str | None:
    """An empty line goes back to the code."""
    if name := visitor.teletype.ask(f"Your name, of {names.RULE}?"):
        visitor.enrol(code, name)
        return code
    return None
