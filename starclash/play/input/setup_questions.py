"""The set-up questions, each of which fills in one of a new game's choices."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ...engine.errors import StarclashError
from ...engine.sector import MAX_SYSTEMS, MIN_SYSTEMS, SIZE
from ...engine.setup import DEFAULT_NAMES, MAX_NAME, check_name, check_names
from ...match.choices import Choices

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
    label: str  # in a form
    text: str
    answer: str  # the default, and later what was answered
    advice: str
    accept: Callable[[str], None] | None  # None for the opponent, which is picked from a list
    allowed: Sequence[str] = ()  # all the answers in order, unless it takes any text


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

    sizes, depths = _numbers(MIN_SYSTEMS, MAX_SYSTEMS), _numbers(1, SIZE)
    questions = [
        SetupQuestion("Star systems", "How many star systems?", str(choices.systems), _SIZES, take_systems, sizes),
        SetupQuestion("Depth levels", "How many depth levels?", str(choices.depth), _DEPTHS, take_depth, depths),
    ]
    if not hosting:
        humans = str(choices.humans)
        questions.append(SetupQuestion("People", "How many human players?", humans, _HUMANS, take_humans, "12"))
    if not hosting and choices.humans == 1:
        questions.append(SetupQuestion("Opponent", "Which opponent?", choices.opponent_name, "", None))
    sides = ("your", "the other") if hosting or choices.humans == 1 else ("the first", "the second")
    for side, whose in enumerate(sides):
        label, text = f"{whose.capitalize()} side", f"Name of {whose} side?"
        accept = partial(_take_name, choices, side)
        questions.append(SetupQuestion(label, text, choices.names[side], f"Up to {MAX_NAME} characters.", accept))
    questions += [_extra_systems(choices, 0), _extra_systems(choices, 1)]
    fair = "y" if choices.fair else "n"
    return [*questions, SetupQuestion("A fair sector", "A fair sector?", fair, _FAIRNESS, take_fairness, "ny")]


def accept_as_shown(choices: Choices, hosting: bool) -> None:
    """Each answer is taken as it is shown, since fewer systems may have cut the extra ones down."""
    for index in range(len(questions_for(choices, hosting))):
        question = questions_for(choices, hosting)[index]
        if question.accept:
            question.accept(question.answer)


def _numbers(low: int, high: int) -> list[str]:
    return [str(number) for number in range(low, high + 1)]


def _take_name(choices: Choices, side: int, name: str) -> None:
    check_name(name)
    if side == 1:
        check_names([choices.names[0], name])
    elif name.casefold() == choices.names[1].casefold():
        choices.names[1] = next(other for other in DEFAULT_NAMES if other.casefold() != name.casefold())
    choices.names[side] = name


def _extra_systems(choices: Choices, side: int) -> SetupQuestion:
    most = max(0, choices.systems - 2 - sum(choices.extra[:side]))

    def accept(text: str) -> None:
        choices.extra[side] = _number(text, 0, most)

    advice = f"From 0 to {most}, besides its home. One more than the enemy is a large advantage."
    default = min(choices.extra[side], most)
    label = f"Extra systems for {choices.names[side]}"
    return SetupQuestion(label, f"{label}?", str(default), advice, accept, _numbers(0, most))


def _number(text: str, low: int, high: int) -> int:
    text = {"one": "1", "two": "2"}.get(text.lower(), text)
    if not text.isdecimal() or len(text) > 9 or not low <= int(text) <= high:
        raise StarclashError(f"{text[:40]!r} will not do: the answer is a whole number from {low} to {high}")
    return int(text)
