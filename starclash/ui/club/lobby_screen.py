"""The club's first screen: my games and challenges, who is here, and the ladder."""

import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ...club import requests
from ...club.clock import on_the_dial, until_the_dial_moves
from ...club.names import ANYONE
from ...club.replies import ChallengeRow, GameRow, Standing
from ...engine.errors import StarclashError
from ...keys import as_command, clicked_item, moved
from ...phrasing.ink import Ink, Line, Span, clip, offer, pad, unmarked, wrapped
from ...phrasing.rules import RULES
from ...text import sentence
from ..game.problem_screen import ProblemScreen
from ..pages.settings_menu import SettingsMenu
from ..term.canvas import Area
from ..term.decoration import draw_stars
from ..term.question_boxes import ChoiceBox
from ..term.screen import Screen
from ..term.standard_screens import MenuItem, Reader
from ..term.widgets import fill, flowed, menu
from . import sentences
from .account_screen import AccountScreen
from .challenge_form import choose_opponent
from .daily_screen import ClubDailyScreen
from .finished_screen import FinishedScreen
from .ladder_screen import LadderScreen
from .record import Record
from .usher import Usher
from .visitor import Visitor

_SIDE = 28  # columns for who is here, and the ladder
_ABOUT_ROWS = 3
_KEYS = (
    offer(("N", "next game"), ("Enter", "open"), ("C", "challenge"), ("D", "daily"), ("L", "ladder"), ("?", "help")),
    offer(("F", "finished games"), ("Y", "your record"), ("K", "keys and bots"), ("O", "settings"), ("Q", "quit")),
)
_EMPTY = """You have no open games.

`C` challenges a member, anyone, or a built-in opponent. A game between members can take days: give your orders, \
leave, and come back when you like.

`D` is today's sector, the same for the whole club.

New to the game? Challenge `random`, and choose the academy's first lesson as the start."""
_HELP = f"""`N`      Go to the next game that awaits you. In a game, `>` does the same
`↑` `↓`    Choose a game or a challenge, which `Enter` or a click opens
`C`      Challenge a member, anyone, or a built-in opponent
`D`      The club's daily sector, and the day's results
`L`      The whole ladder. A rating with ? after it is provisional
`F`      Everyone's finished games, to replay, review or download
`Y`      Your rating, the commonest themes of your reviews, and problems on them
`K`      Add another key of yours, or a bot

Both sides give their orders at once. Yours are sealed, and you can change them until the other side's are in. \
Each is kept as you give it, so you can leave at any moment. Nobody loses on time unless the other claims it.

{RULES}"""


class _Row(NamedTuple):
    line: Line
    game: int | None = None  # or it is a heading
    about: str = ""
    open: Callable[[], object] | None = None


class LobbyScreen(Screen):
    help = _HELP

    def __init__(self, visitor: Visitor, wake: Callable[[], object]) -> None:
        self._visitor = visitor
        self.usher = Usher(visitor, self, wake, self._tell)
        self._chosen: int | None = None  # by its number, so that the pointer stays with it as the list changes
        self._remark = ""
        self._look()

    @property
    def pause(self) -> float | None:
        """For the clocks."""
        clocks = [left for row in self._games() if (left := row.running_clock) and left > 0]
        return min(map(until_the_dial_moves, clocks), default=None)

    def poll(self) -> None:
        if self._nudges != self._visitor.link.all_nudges:
            self._look()

    def resume(self) -> None:
        self._look()

    def press(self, key: str) -> None:
        self._remark = ""
        try:
            self._obey(as_command(key))
        except StarclashError as error:
            self._remark = sentence(str(error))

    def draw(self, area: Area) -> None:
        draw_stars(area)
        page = area.middle(110, 36)
        upper = page.part(height=page.height - 2)
        self._draw_games(upper.part(width=upper.width - _SIDE))
        side = upper.part(upper.width - _SIDE)
        rows = self._draw_here(side.part(height=side.height // 2))
        self._draw_ladder(side.part(0, rows))
        for y, keys in enumerate(_KEYS, upper.height):
            page.put(0, y, " " * page.width)
            page.write(1, y, keys)

    def _look(self) -> None:
        self._visitor.link.watch(self.usher.wake, general_too=True)
        self._nudges = self._visitor.link.all_nudges
        self._overview, self._looked_at = self._visitor.overview(), time.monotonic()

    def _tell(self, remark: str, game: int | None) -> None:
        self._remark, self._chosen = remark, game

    def _obey(self, key: str) -> None:
        visitor, usher = self._visitor, self.usher
        match key:
            case "N" | ">":
                usher.play(visitor.next_game())
            case "C":
                choose_opponent(usher, self._overview.here)
            case "D":
                self.open(ClubDailyScreen(usher))
            case "L":
                self.open(LadderScreen(usher))
            case "F":
                self.open(FinishedScreen(usher))
            case "Y":
                self._show_record()
            case "K":
                self.open(AccountScreen(visitor.link))
            case "O":
                self.open(SettingsMenu(visitor.preferences, self.draw))
            case "Q":
                self.close()
            case _:
                self._point(key)

    def _show_record(self) -> None:
        def learn(key: str) -> None:
            if key == "L":
                self.open(ProblemScreen(record.problems()))

        record = Record(self._visitor.link)
        learning = [("L", "work on your themes")] if record.habits else []
        self.open(Reader("YOUR RECORD", "\n".join(record.lines()), offer(*learning, ("Esc", "back")), learn))

    def _point(self, key: str) -> None:
        rows = self._rows(0)
        choices = [row for row in rows if row.open]
        clicked, chosen = clicked_item(key), self._chosen_among(rows)
        if clicked is not None:
            chosen = rows[clicked] if clicked < len(rows) else None
        elif chosen:
            chosen = choices[moved(choices.index(chosen), key, len(choices))]
        if chosen and chosen.open:
            self._chosen = chosen.game
            if key == "ENTER" or clicked is not None:
                chosen.open()

    def _chosen_among(self, rows: list[_Row]) -> _Row | None:
        choices = [row for row in rows if row.open]
        return next((row for row in choices if row.game == self._chosen), choices[0] if choices else None)

    def _games(self) -> list[GameRow]:
        return [row.later(time.monotonic() - self._looked_at) for row in self._overview.games]

    def _rows(self, room: int) -> list[_Row]:
        games = self._games()
        sections = {
            "YOUR MOVE": [self._of_a_game(row) for row in games if row.your_move],
            "JUST FINISHED": [self._of_a_game(row) for row in games if row.outcome],
            "CHALLENGES": [self._of_a_challenge(row, room) for row in self._overview.challenges],
            "THEIR MOVE": [self._of_a_game(row) for row in games if not row.your_move and not row.outcome],
        }
        rows: list[_Row] = []
        for heading, listed in sections.items():
            if listed:
                rows += [_Row([]), _Row([Span(heading, Ink.FAINT)]), *listed]
        return rows[1:]

    def _of_a_game(self, row: GameRow) -> _Row:
        line: Line = [
            Span(f"{row.game:>4} ", Ink.FAINT),
            pad(row.opponent, 20),
            Span(f" cycle {row.cycle:<4}"),
            _state_of(row),
        ]
        about = " ".join([sentence(sentences.of_the_terms(row)), *sentences.news_in(row)])
        return _Row(line, row.game, about, partial(self.usher.play, row.game))

    def _of_a_challenge(self, row: ChallengeRow, room: int) -> _Row:
        state = Span("declined", Ink.ALERT) if row.is_declined else Span(row.terms.of_the_clock())
        line: Line = [Span(f"{row.game:>4} ", Ink.FAINT), pad(sentences.between(row), 20 + room), " ", state]
        return _Row(line, row.game, sentences.of_a_challenge(row), partial(self._answer, row))

    def _answer(self, row: ChallengeRow) -> None:
        link = self._visitor.link
        accept = MenuItem("Accept it", lambda: self.usher.go_to(link.ask(requests.Accept(row.game))), "A")
        decline = partial(link.ask, requests.Decline(row.game))
        leave = MenuItem("Leave it for now", lambda: None)
        if row.is_declined:
            items = [MenuItem("Take it off the list", decline)]
        elif row.is_mine:
            items = [leave, MenuItem("Withdraw it", decline, "W")]
        elif row.challenged == ANYONE:
            items = [accept, leave]
        else:
            items = [accept, MenuItem("Decline it", decline, "D"), leave]
        self.open(ChoiceBox("A CHALLENGE", items, self.draw, sentences.of_a_challenge(row)))

    def _draw_games(self, box: Area) -> None:
        inside = box.box("THE STARCLASH CLUB", [Span(self._overview.me.name, Ink.OURS)]).part(1, 1)
        inside = inside.part(width=inside.width - 1)
        listing, foot = inside.part(height=inside.height - _ABOUT_ROWS - 1), inside.part(0, inside.height - _ABOUT_ROWS)
        rows = self._rows(max(0, min(inside.width - 48, 16)))
        if chosen := self._chosen_among(rows):
            menu(listing, [row.line for row in rows], rows.index(chosen))
            fill(foot, wrapped(unmarked(chosen.about), foot.width, Ink.FAINT))
        else:
            fill(listing, wrapped(_EMPTY, listing.width))
        if self._remark:
            fill(foot, [[" " * foot.width]] * foot.height)
            fill(foot, wrapped(unmarked(self._remark), foot.width, Ink.ALERT))

    def _draw_here(self, area: Area) -> int:
        """Returns the rows that it has taken."""
        here = self._overview.here
        names = [[Span(name, Ink.OURS if name == self._overview.me.name else Ink.PLAIN)] for name in here]
        lines = flowed(names, area.width - 4)
        box = area.part(height=len(lines) + 2)
        fill(box.box("HERE NOW", [Span(str(len(here)), Ink.FAINT)]).part(1), lines)
        return box.height

    def _draw_ladder(self, box: Area) -> None:
        inside = box.box("THE LADDER").part(1)
        me, leaders = self._overview.me, self._overview.leaders[: inside.height]
        if me.rank and me.rank > len(leaders):
            leaders[-1] = me
        if leaders:
            fill(inside, [_on_the_ladder(row, row.name == me.name) for row in leaders])
        else:
            fill(inside, wrapped("Nobody has finished a rated game yet.", inside.width - 1, Ink.FAINT))


def _state_of(row: GameRow) -> Span:
    """In a word, the most pressing thing."""
    if row.may_claim:
        return Span("claim?", Ink.ALERT)
    if row.is_offered_a_draw:
        return Span("draw?", Ink.ALERT)
    if row.unread:
        return Span("message", Ink.ALERT)
    if row.running_clock is not None:
        return Span(on_the_dial(row.running_clock))
    return Span(row.outcome or "")


def _on_the_ladder(row: Standing, is_me: bool) -> Line:
    ink = Ink.OURS if is_me else Ink.PLAIN
    return [
        Span(f"{row.rank:>2} ", Ink.FAINT),
        Span(f"{clip(row.name, 15):15} {row.rating:>4}", ink),
        Span("?" if row.is_provisional else "", Ink.FAINT),
    ]
