"""A Post: one person's way through each cycle, from the curtain and the report to their last order."""

from collections.abc import Callable

from ..engine.events import Fought, Taken
from ..plugins import discovery
from ..plugins.seating import Seating
from ..plugins.sources import Entry
from ..staff.estimate import beyond_doubt
from ..text import plural
from . import dialogs, game_menu
from .autopilot import Advance, Autopilot, Deputy, give_hint
from .bridge import Bridge, Request
from .canvas import Area
from .choosing import choose_opponent
from .ink import Ink, Line, Span, marked, named
from .keys import FUNCTION_KEYS
from .movement import is_count
from .screens import tank, title
from .wording import goal_line

_PRESS_A_KEY: Line = [Span("Press a key", Ink.KEY), " (", Span("S", Ink.KEY, "S"), " to stop) . . ."]
_FRAME = 0.09


class Post:
    def __init__(self, bridge: Bridge, seating: Seating) -> None:
        self.bridge, self._seating = bridge, seating
        self._console, self._scene = bridge.console, bridge.scene
        self._shared = len(bridge.table.humans) > 1  # so nothing of ours may show while we are away
        self._reported = bridge.scene.view.cycle
        self._autopilot: Autopilot | None = None
        self._mopping_offered = False

    def take_cycle(self) -> None:
        """Returns when our orders are in, or the game has moved on without them."""
        bridge = self.bridge
        bridge.catch_up()
        if self._autopilot and self._autopilot.plays(bridge, self._draw_absent):
            return
        self.dismiss()
        if self._shared:
            self._curtain()
        self.report()
        self._offer_mopping_up()
        while not self._scene.desk.done and not bridge.overtaken():
            if not self._autopilot:
                self._grant(bridge.command())
            elif not self._autopilot.plays(bridge, self._draw_absent):
                self.dismiss()

    def wait(self, over: Callable[[], object]) -> None:
        """While the other side finishes, the displays stay open."""
        self.bridge.catch_up()
        self._console.wait(over, 0.25)  # most opponents have long been ready
        while not over():
            if not self._autopilot:
                self._grant(self.bridge.command(over))
            elif self._console.ask(self._draw_absent, until=over):
                self.dismiss()

    def report(self) -> None:
        """The Resolution Phase, unless it has been seen."""
        scene, message = self._scene, self.bridge.message
        if self._reported == scene.view.cycle:
            return
        self._reported, display = scene.view.cycle, scene.display
        if (key := self._animate()) == "S" or self._is_command(key):
            self._console.unread(key)
        scene.open("resolution")
        self._press_a_key(_PRESS_A_KEY)
        scene.open(display)
        self.bridge.message = message

    def welcome(self) -> None:
        """Ends set-up, with the chance to save the start."""
        view = self._scene.view
        line: Line = ["Set-up is complete. ", *_PRESS_A_KEY]
        if not self._shared:
            line = [
                "Your home is ",
                named(view.systems[view.my_home]),
                ", theirs ",
                named(view.systems[view.enemy_home]),
                ". ",
                *_PRESS_A_KEY,
            ]
        self._press_a_key(line)

    def brief(self) -> None:
        table, view = self.bridge.table, self._scene.view
        par = f"\nPar: cycle {table.scenario.par}" if table.scenario.par else ""
        text = f"{table.scenario.briefing.strip()}\n\n`Goal: {goal_line(view) or 'Total victory'}`{par}"
        dialogs.read(
            self._console, (table.snapshot and table.snapshot.title) or "BRIEFING", text, marked("`Press a key`")
        )

    def delegate(self, entry: Entry, watched: bool = False) -> None:
        self._scene.open("tank")
        self._autopilot = Deputy(self.bridge, entry, self._seating, watched)

    def dismiss(self) -> None:
        if self._autopilot:
            self._autopilot.dismiss(self.bridge)
        self._autopilot = None

    def _press_a_key(self, line: Line) -> None:
        bridge, scroll = self.bridge, self._scene.scroll
        while (key := bridge.ask(line)) == "?" or (scroll.limit and scroll.press(key)):
            if key == "?":
                bridge.explain(self._scene.display)
        if key == "S":
            game_menu.stop(bridge)
        elif self._is_command(key):
            self._console.unread(key)

    def _is_command(self, key: str) -> bool:
        """Such a key does more than dismiss a report, or `12 a b` typed over it would send 2."""
        return key in FUNCTION_KEYS[:-1] or (self._scene.aids and is_count(key))

    def _animate(self) -> str:
        """Returns the key that cut it short, if one did."""
        scene, key = self._scene, ""
        fights = [
            e for e in scene.view.events if isinstance(e, Fought) or (isinstance(e, Taken) and e.previous is not None)
        ]
        if fights and scene.aids and self._console.settings.animations:
            scene.open("tank")
            status = [Span(f"Fighting at {plural(len({event.system for event in fights}), 'system')}", Ink.ALERT)]
            for scene.blast in range(tank.BLAST_FRAMES):
                if key := self.bridge.ask(status, seconds=_FRAME):
                    break
            scene.blast = None
        return key

    def _curtain(self) -> None:
        view = self._scene.view
        lines: list[Line] = [
            [f"Cycle {view.cycle}"],
            [],
            [Span(view.names[view.side], Ink.OURS), ", it is your turn."],
            [Span(view.names[1 - view.side], Ink.ENEMY), ", please look away."],
            [],
            [Span("Press Enter when you are alone", Ink.KEY, "ENTER")],
        ]
        menu: list[Line] = [["Back to the game"], ["Main menu (the game is kept)"]]
        while (key := self._console.ask(lambda area: title.draw_curtain(area, lines))) != "ENTER":
            if key == "ESC" and dialogs.choose(self._console, bool, "MENU", menu):
                raise game_menu.Leave(to_menu=True)

    def _draw_absent(self, area: Area) -> None:
        status = self._autopilot.status if self._autopilot else ()
        if self._shared:
            title.draw_curtain(area, [status])
        else:
            self.bridge.draw(area, status)

    def _offer_mopping_up(self) -> None:
        scene = self._scene
        if scene.aids and not self._mopping_offered and not scene.view.goal and beyond_doubt(scene.view):
            self._mopping_offered = True
            question = "The war is as good as won. Shall the staff finish the mopping up?"
            if dialogs.confirm(self._console, self.bridge.draw, question):
                self.delegate(discovery.adviser())

    def _grant(self, request: Request) -> None:
        wish = game_menu.ask_menu(self.bridge, self.bridge.link) if request is Request.MENU else None
        if request is Request.ADVANCE:
            self._autopilot = Advance()
        elif request is Request.HINT:
            give_hint(self.bridge)
        elif wish == "briefing":
            self.brief()
        elif request is Request.DEPUTY or wish == "deputy":
            question = "Who shall take command? It cancels your timed strikes, and any key takes command back."
            if entry := choose_opponent(self._console, question, discovery.adviser().name):
                self.delegate(entry, watched=True)
