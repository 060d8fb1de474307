"""The set-up questions on screen. Enter takes the default, and Esc goes back one."""

from collections.abc import Callable

from ...engine.errors import StarclashError
from ...match.choices import Choices
from ...phrasing.ink import Ink, Line, Span, offer, wrapped
from ...play.input.opponent_choice import OpponentChoice
from ...play.input.setup_questions import SetupQuestion, questions_for
from ...plugins.sources import Entry
from ...text import sentence
from ..pages.opponent_list import OpponentList
from ..term.canvas import Area
from ..term.standard_screens import LineInput
from ..term.widgets import fill, sheet, typing_line

_PROMPT = offer(("Enter", "takes the answer in brackets"), ("Esc", "goes back"), ("?", "help"))


class SetupScreen(LineInput):
    about = "These questions make a new sector. To take the answer in brackets, type nothing."
    limit = 40

    def __init__(self, choices: Choices, start: Callable[[], object], hosting: bool = False) -> None:
        self._choices, self._start, self._hosting = choices, start, hosting
        self._step = 0
        self._complaint = ""

    @property
    def _questions(self) -> list[SetupQuestion]:
        return questions_for(self._choices, self._hosting)

    def draw(self, area: Area) -> None:
        *earlier, question = self._questions[: self._step + 1]
        box = sheet(area, "SETUP", _PROMPT)
        inside = box.part(3, 2, box.width - 5, box.height - 3)
        lines: list[Line] = [[Span(f"{each.text} ", Ink.FAINT), each.answer] for each in earlier]
        if lines:
            lines.append([])
        lines += [typing_line(f"{question.text} [{question.answer}]", self.text, inside.width, self.limit), []]
        lines += [*wrapped(question.advice, inside.width, Ink.FAINT), []]
        fill(inside, [*lines, *wrapped(self._complaint, inside.width, Ink.ALERT)])

    def enter(self, text: str) -> None:
        question = self._questions[self._step]
        assert question.accept
        try:
            question.accept(text or question.answer)
        except StarclashError as error:
            self.text, self._complaint = "", sentence(str(error))
        else:
            self._go_to(self._step + 1)

    def cancel(self) -> None:
        self._go_to(self._step - 1)

    def _go_to(self, step: int) -> None:
        questions = self._questions
        self._step, self.text, self._complaint = step, "", ""
        if step < 0:
            self.close()
        elif step == len(questions):
            self.close()
            self._start()
        elif not questions[step].accept:
            question = questions[step]
            self.open(OpponentList(OpponentChoice(question.text, question.answer, self._take_opponent, self.cancel)))

    def _take_opponent(self, entry: Entry) -> None:
        self._choices.opponent = entry
        self._go_to(self._step + 1)
