"""The set-up questions on screen. Enter takes the default, and Esc goes back one."""

from collections.abc import Callable

from ...engine.errors import StarclashError
from ...keys import as_command
from ...match.choices import Choices
from ...phrasing.ink import Ink, Line, Span, offer, wrapped
from ...play.input.opponent_choice import OpponentChoice
from ...play.input.setup_questions import SetupQuestion, questions_for
from ...play.messages import Listed
from ...plugins import discovery
from ...plugins.sources import Entry
from ...text import sentence
from ..pages.opponent_list import draw_opponents
from ..term.canvas import Area
from ..term.screen import Screen
from ..term.standard_screens import HOW_TO_CHOOSE, LineInput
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


class OpponentList(Screen):
    """It looks for the opponents once it has said that it is doing so."""

    def __init__(self, choice: OpponentChoice) -> None:
        self._choice = choice

    @property
    def help(self) -> str:
        return f"{self._choice.help}\n\n{HOW_TO_CHOOSE}"

    @property
    def pause(self) -> float | None:
        return 0 if self._choice.busy else None

    def tick(self) -> None:
        if self._choice.busy:
            self._choice.receive(Listed(discovery.catalogue()))

    def draw(self, area: Area) -> None:
        draw_opponents(area, self._choice)

    def press(self, key: str) -> None:
        self.tick()  # a key may have been typed ahead
        self._choice.press(as_command(key))
        if self._choice.closed:
            self.close()
