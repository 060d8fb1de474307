"""An opponent's options: its plain attributes, set by `KEY=VALUE,...` and typed by their defaults."""

import inspect
import math
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, cast

from ..snapshot.seats import OPTIONS_RULE, are_options
from ..text import storable, suggestion
from .faults import Fault, fault_from
from .hooks import Opponent

Value = bool | int | float | str

_NO_OPTIONS = {"name", "rating", "revision", "memory", "notes", "net"}  # the game's own attributes
_TRUTHS = {"true": True, "yes": True, "on": True, "1": True, "false": False, "no": False, "off": False, "0": False}
_KINDS = {bool: "true or false", int: "a whole number", float: "a number"}


def defaults_of(kind: type[Opponent]) -> dict[str, Value]:
    """From the class, from the arguments of `__init__`, and from what that sets."""
    try:
        on_instance = getattr(kind(), "__dict__", {})
    except Exception as error:
        raise fault_from(error) from None
    on_class = {key: inspect.getattr_static(kind, key) for key in dir(kind)}
    arguments = {key: parameter.default for key, parameter in _parameters(kind).items()}
    found = on_class | on_instance | arguments
    plain = {key: value for key, value in found.items() if type(value) in (bool, int, float, str)}
    plain |= {key: float(plain[key]) for key in _annotated_as_floats(kind) if type(plain.get(key)) is int}
    return {key: value for key, value in plain.items() if key not in _NO_OPTIONS and not key.startswith("_")}


def declared(options: object) -> tuple[tuple[str, Value], ...]:
    """The defaults in a program's hello. Anything else there is no option, and so may be the program's own affair."""
    items = options.items() if isinstance(options, dict) else ()
    plain = [(key, value) for key, value in items if key.isidentifier() and type(value) in (bool, int, float, str)]
    return tuple((key, storable(value) if isinstance(value, str) else value) for key, value in plain)


def typed(text: str, defaults: Mapping[str, Value]) -> dict[str, Value]:
    values: dict[str, Value] = {}
    for setting in filter(None, map(str.strip, text.split(","))):
        key, equals, value = map(str.strip, setting.partition("="))
        if not equals:
            raise Fault("protocol", f"cannot take {setting!r}: an option is KEY=VALUE, and a comma begins the next")
        if key in values:
            raise Fault("protocol", f"is given {key} twice")
        values[key] = value_for(key, value, defaults)
    if values and not are_options(worded(values)):
        raise Fault("protocol", f"cannot take these options: {OPTIONS_RULE}")
    return values


def value_for(key: str, text: str, defaults: Mapping[str, Value]) -> Value:
    if not defaults:
        raise Fault("protocol", f"has no options: give its class an attribute, such as {key} = {text}")
    if key not in defaults:
        raise Fault("protocol", f"has no option {key!r}: {suggestion(key, defaults)}")
    default = defaults[key]
    with suppress(ValueError, KeyError):
        return _converted(text, type(default))
    advice = f"; give it the default {default}.0 to allow fractions" if type(default) is int else ""
    example = worded({key: default})
    raise Fault("protocol", f"needs {_KINDS[type(default)]} for {key}, as in {example}, not {text!r}{advice}")


def worded(values: Mapping[str, Value]) -> str:
    """One wording for one set of values, so that a league knows a variant again."""
    return ",".join(f"{key}={_word(value)}" for key, value in sorted(values.items()))


def with_options(kind: type[Opponent], text: str) -> type[Opponent]:
    """A subclass, so that two variants of one class can meet in one process."""
    if not text:
        return kind
    values = typed(text, defaults_of(kind))
    arguments = {key: value for key, value in values.items() if key in _parameters(kind)}
    attributes = {key: value for key, value in values.items() if key not in arguments}

    def initialise(self: Any) -> None:
        kind.__init__(self, **arguments)
        vars(self).update(attributes)  # in case that has set them again

    members = {**attributes, "__init__": initialise, "__doc__": kind.__doc__, "__module__": kind.__module__}
    return cast("type[Opponent]", type(kind.__name__, (kind,), members))


def _parameters(kind: type) -> Mapping[str, inspect.Parameter]:
    return inspect.signature(kind).parameters


def _annotated_as_floats(kind: type) -> set[str]:
    annotations = [item for each in kind.__mro__ for item in inspect.get_annotations(each).items()]
    annotations += [(key, parameter.annotation) for key, parameter in _parameters(kind).items()]
    return {key for key, annotation in annotations if annotation in (float, "float")}


def _converted(text: str, kind: type) -> Value:
    if kind is bool:
        return _TRUTHS[text.lower()]
    if kind is str:
        return text
    if kind is int:
        return int(text.removesuffix(".0"))
    if not math.isfinite(float(text)):
        raise ValueError
    return float(text)


def _word(value: Value) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return repr(value).removesuffix(".0") if isinstance(value, float) else str(value)
