"""Making a challenge: whom, and then on what terms."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any, NamedTuple

from msgspec import structs

from ...club import requests
from ...club.clock import Clock
from ...club.house_opponents import house_opponents
from ...club.names import ANYONE
from ...club.replies import Kind
from ...club.terms import Terms, shipped_packs, shipped_scenario
from ...engine.errors import StarclashError
from ...engine.sector import MAX_SYSTEMS, MIN_SYSTEMS, SIZE
from ...keys import clicked_item, moved
from ...phrasing.forecasts import percent
from ...phrasing.ink import Ink, Line, Span, offer, pad, unmarked, wrapped
from ...plugins.rating_scale import expected_score
from ...text import sentence
from ..term.canvas import Area
from ..term.question_boxes import LineQuestion
from ..term.screen import Screen
from ..term.widgets import fill, menu, sheet
from .picker import Option, Picker
from .usher import Usher

_PROMPT = offer(("Enter", "challenge"), ("↑↓", "choose"), ("←→", "change"), ("Esc", "back"), ("?", "help"))
_STEPS = {"LEFT": -1, "RIGHT": 1, " ": 1}
_CLOCKS = ("5m+10s", "10m+30s", "20m+1m", "1h", "12h", "1d", "3d", "7d", "14d")
_OF_A_CLOCK = "A time for each cycle, as 12h; or for a live game a time in all and what each cycle adds, as 10m+30s."


def choose_opponent(usher: Usher, here: Collection[str]) -> None:
    """Those who are here come first, then the other members, and then the built-in opponents."""

    def option(name: str, about: str) -> Option:
        return Option(name, about, lambda: usher.lobby.open(ChallengeForm(usher, name)))

    def figures(rating: int) -> str:
        return f"{rating:>4}, you win {percent(expected_score(me.rating, rating)):>4}" if me.games else f"{rating:>4}"

    ladder = usher.visitor.link.ask(requests.ShowLadder())
    me = next(row for row in ladder if row.name == usher.visitor.name)
    others = [row for row in ladder if row.kind is not Kind.BUILT_IN and row is not me]
    options = [option(ANYONE, "The first member who accepts")]
    for row in sorted(others, key=lambda row: (row.name not in here, row.name.casefold())):
        about = figures(row.rating) if row.games else "Not yet rated"
        options.append(option(row.name, f"{about}  Here now" if row.name in here else about))
    options += [
        option(entry.name, f"{figures(entry.rating or 0)}  {entry.summary}") for entry in house_opponents().entries
    ]
    usher.lobby.open(Picker("WHOM WILL YOU CHALLENGE?", options))


class _Field(NamedTuple):
    label: str
    value: str
    advice: str
    step: Callable[[int], object]
    take_typing: Callable[[str], object] | None = None


class ChallengeForm(Screen):
    help = """`↑` and `↓` choose one of the terms, and `←` and `→` or a click change it. `Enter` makes the challenge.

A game is rated if it is on a fair sector with no handicap. In a rated game between members there are no hints and \
no deputy. Against a built-in opponent there are, and they cost the game its rating."""

    def __init__(self, usher: Usher, opponent: str) -> None:
        self._usher, self._opponent = usher, opponent
        self._has_a_clock = not house_opponents().named(opponent)
        self._terms = Terms()
        self._cursor = 0
        self._complaint = ""

    def draw(self, area: Area) -> None:
        fields = self._fields()
        box = sheet(area, f"CHALLENGE {self._opponent}", _PROMPT)
        inside = box.part(3, 2, box.width - 6, box.height - 3)
        rows: list[Line] = [[pad(field.label, 28), Span(field.value, Ink.KEY)] for field in fields]
        menu(inside.part(height=len(rows)), rows, self._cursor)
        room = inside.width - 2
        lines = [*wrapped(sentence(self._terms.in_words(True, self._has_a_clock)), room, Ink.TITLE), []]
        lines += [*wrapped(fields[self._cursor].advice, room, Ink.FAINT), []]
        fill(inside.part(2, len(rows) + 1), [*lines, *wrapped(unmarked(self._complaint), room, Ink.ALERT)])

    def press(self, key: str) -> None:
        fields, self._complaint = self._fields(), ""
        field = fields[self._cursor]
        if key == "ESC":
            self.close()
        elif key == "ENTER":
            self._send()
        elif key in _STEPS or clicked_item(key) == self._cursor:
            field.step(_STEPS.get(key, 1))
        elif field.take_typing and len(key) == 1 and key.isalnum():
            self.open(LineQuestion(field.label.upper(), field.advice, field.take_typing, self.draw, key))
        else:
            self._cursor = moved(self._cursor, key, len(fields))

    def _send(self) -> None:
        try:
            self._usher.go_to(self._usher.visitor.link.ask(requests.Challenge(self._opponent, self._terms)))
        except StarclashError as error:
            self._complaint = sentence(str(error))

    def _fields(self) -> list[_Field]:
        terms = self._terms
        start = shipped_scenario(terms.scenario)[1].title if terms.scenario else "a new sector"
        fields = [_Field("Start", start, "`→` lists the scenarios.", lambda step: self._choose_start())]
        fields += self._of_a_scenario() if terms.scenario else self._of_a_sector()
        if self._has_a_clock:
            advice = f"{_OF_A_CLOCK} Type any other."
            fields.append(
                _Field("Clock", terms.of_the_clock(), advice, self._stepper("clock", _CLOCKS), self._set_clock)
            )
        if structs.replace(terms, casual=False).is_rated:
            advice = "A game that is not rated has hints and the deputy."
            fields.append(_Field("Rated", _yes_or_no(terms.is_rated), advice, self._stepper("casual", (False, True))))
        return fields

    def _of_a_scenario(self) -> list[_Field]:
        side = "its enemy's" if self._terms.swapped else "its player's"
        advice = "The briefing and any lesson are for its player's side."
        return [_Field("Your side", side, advice, self._stepper("swapped", (False, True)))]

    def _of_a_sector(self) -> list[_Field]:
        terms = self._terms
        sizes = "Five make a short game, twelve a full one, and twenty a long war."
        depths = "One level is a flat map, the easiest to read."
        fairness = "A fair sector is mirrored. Any other is scattered at random, and is not rated."
        handicap = "Besides the home. One more than the other side is a large advantage, and is not rated."
        return [
            self._number("Star systems", "systems", sizes, range(MIN_SYSTEMS, MAX_SYSTEMS + 1)),
            self._number("Depth levels", "depth", depths, range(1, SIZE + 1)),
            _Field("A fair sector", _yes_or_no(terms.fair), fairness, self._stepper("fair", (True, False))),
            _Field("Extra systems for you", str(terms.extra[0]), handicap, partial(self._step_extra, 0)),
            _Field("Extra systems for them", str(terms.extra[1]), handicap, partial(self._step_extra, 1)),
        ]

    def _number(self, label: str, name: str, advice: str, allowed: range) -> _Field:
        def take(text: str) -> None:
            if text not in map(str, allowed):
                raise StarclashError(f"the answer is a whole number from {allowed[0]} to {allowed[-1]}")
            self._change(**{name: int(text)})

        return _Field(label, str(getattr(self._terms, name)), advice, self._stepper(name, allowed), take)

    def _stepper(self, name: str, values: Sequence[object]) -> Callable[[int], None]:
        def step(by: int) -> None:
            now = getattr(self._terms, name)
            place = values.index(now) + by if now in values else 0
            self._change(**{name: values[place % len(values)]})

        return step

    def _step_extra(self, whose: int, by: int) -> None:
        extra = list(self._terms.extra)
        extra[whose] = max(0, extra[whose] + by)
        if sum(extra) <= self._terms.systems - 2:
            self._change(extra=tuple(extra))

    def _set_clock(self, text: str) -> None:
        Clock.parse(text)
        self._change(clock=text)

    def _choose_start(self) -> None:
        options = [Option("A new sector", "", partial(self._change, scenario=None, swapped=False))]
        for pack in shipped_packs():
            for entry in pack.entries:
                take = partial(self._change, scenario=f"{pack.name}:{entry.name}")
                options.append(Option(entry.title, pack.title, take))
        self.open(Picker("THE START", options))

    def _change(self, **changes: Any) -> None:
        self._terms = structs.replace(self._terms, **changes)
        if sum(self._terms.extra) > self._terms.systems - 2:
            self._terms = structs.replace(self._terms, extra=(0, 0))


def _yes_or_no(answer: bool) -> str:
    return "yes" if answer else "no"
