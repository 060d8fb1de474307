"""A new game as one screen of remembered settings. Enter starts it."""

from collections.abc import Callable
from dataclasses import replace

from ...coach.career.entries import rating_of
from ...coach.career.logbook import credit_for_a_new_game
from ...coach.career.service_record import ServiceRecord
from ...coach.career.unrated import TWO_PEOPLE
from ...engine.errors import StarclashError
from ...keys import clicked_item, edited, moved, with_paste
from ...match.access import Credit
from ...match.choices import Choices, remember
from ...phrasing import career
from ...phrasing.ink import Ink, Line, Span, offer, pad, wrapped
from ...play.input.opponent_choice import OpponentChoice
from ...play.input.setup_questions import SetupQuestion, accept_as_shown, questions_for
from ...plugins.sources import Entry
from ...storage.furthest_cycles import Stake
from ...text import sentence
from ..pages.opponent_list import OpponentList
from ..term.canvas import Area
from ..term.screen import Screen
from ..term.widgets import fill, menu, sheet

_PROMPT = offer(("Enter", "start"), ("↑↓", "choose"), ("←→", "or type to change"), ("Esc", "back"), ("?", "help"))
_STEPS = {"LEFT": -1, "RIGHT": 1, " ": 1}
_IN_WORDS = {"y": "yes", "n": "no"}
_LONGEST = 40


class SetupForm(Screen):
    def __init__(self, choices: Choices, start: Callable[[Choices], object], hosting: bool) -> None:
        self._choices, self._start, self._hosting = choices, start, hosting
        self._cursor = 0
        self._typed = ""  # over the setting at the cursor
        self._complaint = ""
        self._record = ServiceRecord()

    @property
    def help(self) -> str:
        if self._typed:
            return ""
        return """These settings make a new sector, and are remembered for the next. `↑` and `↓` choose one. Type a \
new value, or step through them with `←` and `→` or by clicking. `Enter` starts the game."""

    @property
    def _questions(self) -> list[SetupQuestion]:
        return questions_for(self._choices, self._hosting)

    def draw(self, area: Area) -> None:
        questions = self._questions
        box = sheet(area, "HOST A GAME" if self._hosting else "NEW GAME", _PROMPT)
        inside = box.part(3, 2, box.width - 6, box.height - 3)
        rows = [self._row(question, index == self._cursor) for index, question in enumerate(questions)]
        menu(inside.part(height=len(rows)), rows, self._cursor)
        advice = questions[self._cursor].advice or "`→` shows all the opponents, weakest first."
        complaint = wrapped(self._complaint, inside.width - 2, Ink.ALERT)
        fill(inside.part(2, len(rows) + 1), [*wrapped(advice, inside.width - 2, Ink.FAINT), [], *complaint])
        stake = wrapped(self._of_the_stake(), inside.width - 2)
        fill(inside.part(2, inside.height - len(stake)), stake)

    def press(self, key: str) -> None:
        self._complaint = ""
        try:
            self._obey(key, self._questions[self._cursor])
        except StarclashError as error:
            if self.closed:  # it is the game that could not be started
                raise
            self._typed, self._complaint = "", sentence(str(error))

    def paste(self, text: str) -> None:
        if self._questions[self._cursor].accept:
            self._typed = with_paste(self._typed, text, _LONGEST)

    def _obey(self, key: str, question: SetupQuestion) -> None:
        is_text = question.accept and (len(key) == 1 or key in ("BACKSPACE", "CLEAR"))
        if key == "ESC" and self._typed:
            self._typed = ""
        elif key == "ESC":
            self.close()
        elif is_text and (key != " " or not question.allowed):
            self._typed = edited(self._typed, key, _LONGEST)
        elif key == "ENTER":
            self._take_typed(question)
            self._begin()
        elif key in _STEPS or clicked_item(key) == self._cursor:
            self._take_typed(question)
            self._step(self._questions[self._cursor], _STEPS.get(key, 1))
        else:
            self._take_typed(question)
            self._cursor = moved(self._cursor, key, len(self._questions))
            self._cursor = min(self._cursor, len(self._questions) - 1)

    def _of_the_stake(self) -> str:
        if self._hosting:
            return career.of_the_stake(Credit(why_not=TWO_PEOPLE))
        choices = replace(self._choices, names=list(self._choices.names), extra=list(self._choices.extra))
        accept_as_shown(choices, self._hosting)
        credit, name = credit_for_a_new_game(choices), choices.opponent_name
        rating = rating_of(name)
        if credit.stake is Stake.NOTHING or rating is None:
            return career.of_the_stake(credit)
        chance = career.of_an_opponent(name, rating, self._record)
        return f"{career.of_the_stake(credit)} {career.of_the_player(self._record)}\n{chance}"

    def _row(self, question: SetupQuestion, chosen: bool) -> Line:
        value = _IN_WORDS.get(question.answer, question.answer) if question.allowed else question.answer
        return [pad(question.label, 40), Span(f"{self._typed}_" if chosen and self._typed else value, Ink.KEY)]

    def _take_typed(self, question: SetupQuestion) -> None:
        typed, self._typed = self._typed.strip(), ""
        if typed and question.accept:
            question.accept(typed)

    def _step(self, question: SetupQuestion, step: int) -> None:
        if not question.accept:
            self.open(
                OpponentList(OpponentChoice(question.text, question.answer, self._take_opponent, record=self._record))
            )
        elif allowed := question.allowed:
            question.accept(allowed[(allowed.index(question.answer) + step) % len(allowed)])

    def _take_opponent(self, entry: Entry) -> None:
        self._choices.opponent = entry

    def _begin(self) -> None:
        accept_as_shown(self._choices, self._hosting)
        remember(self._choices)
        self.close()
        self._start(self._choices)
