"""The bridge: where a player spends a cycle, looking at displays and giving orders."""

from collections.abc import Callable
from enum import Enum, auto

from ..engine.view import Owner
from ..match.table import MAX_MESSAGE, Link, Table, unseen
from ..staff.desk import all_orders, available
from ..staff.forecast import home_danger
from ..text import plural
from . import dialogs, planning
from .canvas import Area
from .clerk import Clerk
from .console import Console
from .ink import Ink, Line, Span, marked, offer
from .movement import ALL, Movement, is_count
from .screens import messages
from .wording import danger_text

_STAFF = offer(
    ("U", "undo"),
    ("X", "strike"),
    ("Y", "standing"),
    ("W", "threats"),
    ("Z", "advance"),
    ("V", "events"),
    ("+", "hint"),
    ("~", "deputy"),
)


class Request(Enum):
    """Why the bridge hands back control."""

    NOTHING = auto()  # the game has moved on, or the orders are in
    MENU = auto()
    ADVANCE = auto()
    HINT = auto()
    DEPUTY = auto()


class Bridge(Clerk):
    def __init__(
        self, console: Console, table: Table, side: int, link: Link | None, trouble: Callable[[], str | None]
    ) -> None:
        super().__init__(console, table, side)
        self.link, self._trouble = link, trouble
        self._message_seen: object = None

    def command(self, interrupted: Callable[[], object] = bool) -> Request:
        """Obeys keys until the player is done or wants something beyond the bridge."""
        was_done, just_ordered = self.scene.desk.done, False
        while self.scene.desk.done == was_done:
            key = self.ask(self._status, until=lambda: self.overtaken() or interrupted())
            if not key:
                break
            if key == " " or (key == "ENTER" and just_ordered):  # a habit, not a wish to end the cycle
                just_ordered = False
                continue
            self.message, before = (), self.scene.desk
            self._see_messages()
            if request := self._obey(key):
                return request
            just_ordered = self.scene.desk is not before or bool(self.message)
        return Request.NOTHING

    def _obey(self, key: str) -> Request | None:
        scene = self.scene
        if key == "ESC":
            if scene.display == "report":
                return Request.MENU
            if scene.display != "tank" or scene.selected is None:
                scene.open("report")
            scene.selected = None
        elif key == ":" and self.link:
            self._talk(self.link)
        elif scene.desk.done:
            self.look(key)
        elif key == "F5":
            Movement(self, scene.desk).run()
        elif key == "F7":
            planning.review(self)
        elif key in ("F10", "ENTER"):
            self._finish()
        elif scene.aids:
            return self._obey_with_aids(key)
        else:
            self.look(key)
        return None

    def _obey_with_aids(self, key: str) -> Request | None:
        scene = self.scene
        clicked = self.system_for(key) if key.startswith("SYSTEM_") and scene.display != "system" else None
        if is_count(key):
            Movement(self, scene.desk, key).run()
        elif clicked and available(scene.view, scene.desk)[clicked.id]:
            Movement(self, scene.desk, ALL, True, clicked).run()
        elif key == "U":
            self.undo()
        elif key == "X":
            planning.new_strike(self)
        elif key == "Y":
            planning.new_standing(self)
        elif not self.look(key):
            return {"Z": Request.ADVANCE, "+": Request.HINT, "~": Request.DEPUTY}.get(key)
        return None

    def _finish(self) -> None:
        view, desk = self.scene.view, self.scene.desk
        question: Line = [
            Span(f"Done with cycle {view.cycle}, and {plural(len(all_orders(view, desk)), 'order')}?", Ink.TITLE)
        ]
        if self.scene.aids and (danger := home_danger(view, desk, self.scene.board)):
            question = [Span(danger_text(*danger), Ink.ALERT), Span(" Done?", Ink.TITLE)]
        if dialogs.confirm(self.console, self.draw, question, also_yes=("F10", ")")):
            self.commit()
        else:
            self.scene.open("report")

    def _talk(self, link: Link) -> None:
        names = self.scene.view.names

        def draw(area: Area, line: Line) -> None:
            talk = [(names[self.side if ours else 1 - self.side], ours, text) for ours, text in link.messages]
            self.draw(area, line, lambda body, _: messages.draw(body, talk))

        if text := dialogs.ask_text(self.console, draw, "Say:", MAX_MESSAGE):
            link.say(text)
        self._see_messages()

    def _see_messages(self) -> None:
        if self.link and self.link.messages:
            self._message_seen = self.link.messages[-1]

    def _status(self) -> Line:
        scene, link = self.scene, self.link
        other = scene.view.names[1 - self.side]
        if link and (news := unseen(link.messages, self._message_seen)):
            return [*offer((":", "reply")), "  ", Span(f"{other}: ", Ink.ALERT), news[-1][1]]
        if self.message:
            return self.message
        if trouble := (link and link.trouble) or self._trouble():
            return [Span(trouble, Ink.ALERT)]
        if link:
            state = "is done" if link.peer_done else "is giving orders"
            waiting = "Your orders are in. " if scene.desk.done else ""
            more = offer((":", "message"), *[("?", "more keys")] * (not scene.desk.done))
            return [waiting, Span(f"{other} {state}.", Ink.TITLE if link.peer_done else Ink.PLAIN), "   ", *more]
        if scene.desk.done:
            return [Span("I'm still thinking…", Ink.TITLE)]
        if not scene.view.history and not scene.desk.orders and not scene.hints and (advice := self._first_move()):
            return advice
        return _STAFF if scene.aids else offer(("V", "the last Resolution Phase"))

    def _first_move(self) -> Line:
        view = self.scene.view
        home = view.systems[view.my_home]
        empty = [system for system in view.systems if system.owner is Owner.NOBODY]
        if not empty or not home.my_units:
            return ()
        near = min(empty, key=lambda system: view.travel[home.id][system.id])
        keys = (
            f"`1 {home.letter.lower()} {near.letter.lower()}`"
            if self.scene.aids
            else f"`F5 1 Enter {home.letter} {near.letter}`"
        )
        return marked(f"Type {keys} to send 1 unit from {home.name} to settle {near.name}.")
