"""The set-up questions, each of which fills in one of a new game's choices."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ..engine.errors import StarclashError
from ..engine.sector import MAX_SYSTEMS, MIN_SYSTEMS, SIZE
from ..engine.setup import DEFAULT_NAMES, MAX_NAME, check_name, check_names
from ..match.choices import Choices

_SIZES = (
    f"From {MIN_SYSTEMS} to {MAX_SYSTEMS}. Five make a short game, "
    "good for a beginner; twelve a full one; twenty a long war."
)
_DEPTHS = f"From 1 to {SIZE}. One level is a flat map, the easiest to read; {SIZE} make a full cube of space."
_HUMANS = "1 to face the program, or 2 taking turns at this keyboard."
_FAIRNESS = (
    "y mirrors the sector, so that both sides start with the same chances. n scatters the stars at random, as in 1983."
)


class SetupQuestion(NamedTuple):
    text: str
    answer: str  # the default, and later what was answered
    advice: str
    accept: Callable[[str], None] | None  # None for the opponent, which is picked from a list


def questions_for(choices: Choices, hosting: bool) -> list[SetupQuestion]:
    """Later questions depend on earlier answers, so ask for the list again after each."""

    def take_systems(text: str) -> None:
        choices.systems = _number(text, MIN_SYSTEMS, MAX_SYSTEMS)

    def take_depth(text: str) -> None:
        choices.depth = _number(text, 1, SIZE)

    def take_humans(text: str) -> None:
        choices.humans = _number(text, 1, 2)

    def take_fairness(text: str) -> None:
        if text.lower() not in ("y", "yes", "n", "no"):
            raise StarclashError("answer y or n")
        choices.fair = text[0] in "yY"

    questions = [
        SetupQuestion("How many star systems?", str(choices.systems), _SIZES, take_systems),
        SetupQuestion("How many depth levels?", str(choices.depth), _DEPTHS, take_depth),
    ]
    if not hosting:
        questions.append(SetupQuestion("How many human players?", str(choices.humans), _HUMANS, take_humans))
    if not hosting and choices.humans == 1:
        questions.append(SetupQuestion("Which opponent?", choices.opponent_name, "", None))
    sides = ("your", "the other") if hosting or choices.humans == 1 else ("the first", "the second")
    for side, whose in enumerate(sides):
        advice, accept = f"Up to {MAX_NAME} characters.", partial(_take_name, choices, side)
        questions.append(SetupQuestion(f"Name of {whose} side?", choices.names[side], advice, accept))
    questions += [_extra_systems(choices, 0), _extra_systems(choices, 1)]
    return [*questions, SetupQuestion("A fair sector?", "y" if choices.fair else "n", _FAIRNESS, take_fairness)]


def _take_name(choices: Choices, side: int, name: str) -> None:
    check_name(name)
    if side == 1:
        check_names([choices.names[0], name])
    elif name.casefold() == choices.names[1].casefold():
        choices.names[1] = next(other for other in DEFAULT_NAMES if other.casefold() != name.casefold())
    choices.names[side] = name


def _extra_systems(choices: Choices, side: int) -> SetupQuestion:
    most = choices.systems - 2 - sum(choices.extra[:side])

    def accept(text: str) -> None:
        choices.extra[side] = _number(text, 0, most)

    advice = f"From 0 to {most}, besides its home. One more than the enemy is a large advantage."
    default = min(choices.extra[side], most)
    return SetupQuestion(f"Extra systems for {choices.names[side]}?", str(default), advice, accept)


def _number(text: str, low: int, high: int) -> int:
    text = {"one": "1", "two": "2"}.get(text.lower(), text)
    if not text.isdecimal() or len(text) > 9 or not low <= int(text) <= high:
        raise StarclashError(f"{text[:40]!r} will not do: the answer is a whole number from {low} to {high}")
    return int(text)
