"""The set-up questions. Enter takes the default, and Esc goes back one."""

from collections.abc import Callable
from typing import NamedTuple

from ..engine.errors import StarclashError
from ..engine.sector import MAX_SYSTEMS, MIN_SYSTEMS, SIZE
from ..engine.setup import DEFAULT_NAMES, MAX_NAME, check_name, check_names
from ..match.choices import Choices
from ..storage.snapshot import DEFAULT_OPPONENT
from . import dialogs
from .canvas import Area
from .choosing import choose_opponent
from .console import Console
from .ink import Ink, Line, Span, offer, wrapped
from .widgets import fill, sheet
from .wording import sentence


class Question(NamedTuple):
    text: str
    answer: str  # the default, and later what was answered
    advice: str
    accept: Callable[[str], None] | None  # None for the opponent, which is picked from a list


def ask_setup(console: Console, choices: Choices, hosting: bool = False) -> bool:
    """Fills in `choices`. Returns False if the player backs out."""
    step, complaint = 0, ""
    while 0 <= step < len(questions := questions_for(choices, hosting)):
        question = questions[step]

        def backdrop(
            area: Area, line: Line, asked: list[Question] = questions[: step + 1], complaint: str = complaint
        ) -> None:
            _draw(area, asked, line, complaint)

        if question.accept is None:
            entry = choose_opponent(console, "Which opponent?", question.answer)
            choices.opponent, step = entry or choices.opponent, step + (1 if entry else -1)
        elif (typed := dialogs.ask_text(console, backdrop, f"{question.text} [{question.answer}]", 40)) is None:
            step, complaint = step - 1, ""
        else:
            try:
                question.accept(typed or question.answer)
                step, complaint = step + 1, ""
            except StarclashError as error:
                complaint = sentence(str(error))
    return step > 0


def _draw(area: Area, asked: list[Question], line: Line, complaint: str) -> None:
    box = sheet(area, "SETUP", offer(("Enter", "takes the answer in brackets"), ("Esc", "goes back")))
    inside = box.part(3, 2, box.width - 5, box.height - 3)
    lines: list[Line] = [[Span(f"{earlier.text} ", Ink.FAINT), earlier.answer] for earlier in asked[:-1]]
    lines += [[]] * bool(lines)
    fill(
        inside,
        [
            *lines,
            line,
            [],
            *wrapped(asked[-1].advice, inside.width, Ink.FAINT),
            [],
            *wrapped(complaint, inside.width, Ink.ALERT),
        ],
    )


def questions_for(choices: Choices, hosting: bool) -> list[Question]:
    def number(name: str, low: int, high: int) -> Callable[[str], None]:
        return lambda text: setattr(choices, name, _number(text, low, high))

    def name(side: int) -> Question:
        def accept(text: str) -> None:
            check_name(text)
            if side:
                check_names([choices.names[0], text])
            choices.names[side] = text
            if text.casefold() == choices.names[1].casefold() and not side:
                choices.names[1] = next(other for other in DEFAULT_NAMES if other.casefold() != text.casefold())

        whose = ("your", "the other") if choices.humans == 1 or hosting else ("the first", "the second")
        return Question(f"Name of {whose[side]} side?", choices.names[side], f"Up to {MAX_NAME} characters.", accept)

    def extra(side: int) -> Question:
        most = choices.systems - 2 - (choices.extra[0] if side else 0)
        advice = f"From 0 to {most}, besides its home. One more than the enemy is a large advantage."
        default = str(min(choices.extra[side], most))
        return Question(
            f"Extra systems for {choices.names[side]}?",
            default,
            advice,
            lambda text: choices.extra.__setitem__(side, _number(text, 0, most)),
        )

    def fair(text: str) -> None:
        if text.lower() not in ("y", "yes", "n", "no"):
            raise StarclashError("answer y or n")
        choices.fair = text[0] in "yY"

    sizes = (
        f"From {MIN_SYSTEMS} to {MAX_SYSTEMS}. Five make a short game, "
        "good for a beginner; twelve a full one; twenty a long war."
    )
    depths = f"From 1 to {SIZE}. One level is a flat map, the easiest to read; {SIZE} make a full cube of space."
    humans = Question(
        "How many human players?",
        str(choices.humans),
        "1 to face the program, or 2 taking turns at this keyboard.",
        number("humans", 1, 2),
    )
    opponent = Question("Which opponent?", choices.opponent.name if choices.opponent else DEFAULT_OPPONENT, "", None)
    mirror = (
        "y mirrors the sector, so that both sides start with the same chances. "
        "n scatters the stars at random, as in 1983."
    )
    return [
        Question("How many star systems?", str(choices.systems), sizes, number("systems", MIN_SYSTEMS, MAX_SYSTEMS)),
        Question("How many depth levels?", str(choices.depth), depths, number("depth", 1, SIZE)),
        *([] if hosting else [humans, opponent] if choices.humans == 1 else [humans]),
        name(0),
        name(1),
        extra(0),
        extra(1),
        Question("A fair sector?", "y" if choices.fair else "n", mirror, fair),
    ]


def _number(text: str, low: int, high: int) -> int:
    text = {"one": "1", "two": "2"}.get(text.lower(), text)
    if not text.isdecimal() or not low <= int(text) <= high:
        raise StarclashError(f"{text!r} will not do: the answer is a whole number from {low} to {high}")
    return int(text)
