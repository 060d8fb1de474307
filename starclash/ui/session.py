"""One game on screen, from its first cycle to "Play again?"."""

from collections.abc import Callable
from functools import partial

from ..engine.ending import Outcome
from ..engine.view import outcome_of
from ..match.match import Match
from ..match.replay import Replay
from ..match.table import Link, Table
from ..plugins.seating import Seating
from ..plugins.sources import Entry
from . import dialogs
from .bridge import Bridge
from .canvas import Area
from .choosing import mend_fault
from .console import Console
from .game_menu import Leave
from .ink import Ink, Line, Span, offer
from .post import Post
from .replay import show_debrief, watch
from .screens import final
from .verdict import keep_record


class Session:
    def __init__(
        self,
        console: Console,
        table: Table,
        seating: Seating,
        link: Link | None = None,
        trouble: Callable[[], str | None] = lambda: None,
    ) -> None:
        self._console, self._table, self._seating = console, table, seating
        self._posts = [Post(Bridge(console, table, side, link, trouble), seating) for side in table.humans]

    def run(self, welcome: bool = False, deputy: Entry | None = None) -> bool:
        """Returns whether the player wants the menu next, rather than to quit."""
        table, first = self._table, self._posts[0]
        try:
            if deputy:
                first.delegate(deputy)
            elif table.scenario.briefing and not first.bridge.scene.view.history:
                first.brief()
            if welcome:
                first.welcome()
            while not (outcome := outcome_of(table.view(first.bridge.side))):
                if post := next((post for post in self._posts if not table.desk(post.bridge.side).done), None):
                    post.take_cycle()
                else:
                    self._wait_for_the_enemy(first)
            return self._finish(outcome)
        except Leave as leaving:
            return leaving.to_menu
        finally:
            for post in self._posts:
                post.dismiss()

    def _wait_for_the_enemy(self, post: Post) -> None:
        table, side = self._table, post.bridge.side
        faults = table.faults if isinstance(table, Match) else {}
        post.wait(lambda: faults or not table.desk(side).done or outcome_of(table.view(side)))
        if faults and isinstance(table, Match) and not mend_fault(self._console, table, self._seating):
            raise Leave(to_menu=False)

    def _finish(self, outcome: Outcome) -> bool:
        post = next((post for post in self._posts if post.bridge.side == outcome.winner), self._posts[0])
        console, bridge, remark = self._console, post.bridge, keep_record(self._table.snapshot)
        post.dismiss()
        bridge.catch_up()
        post.report()

        def backdrop(area: Area, prompt: Line) -> None:
            final.draw(area, bridge.scene.view, outcome, remark, prompt)

        question = "On to the list of scenarios?" if self._table.scenario.briefing else "Play again?"
        while True:
            snapshot = self._table.snapshot
            more = offer(("R", "replay"), *[("D", "debrief")] * bridge.scene.aids) if snapshot else []
            key = console.ask(partial(backdrop, prompt=[Span("Press a key", Ink.KEY), "   ", *more])).upper()
            if key == "R" and snapshot:
                watch(console, Replay(snapshot), bridge.side)
            elif key == "D" and snapshot and bridge.scene.aids:
                show_debrief(console, Replay(snapshot), bridge.side)
            elif (again := dialogs.confirm(console, backdrop, question)) is not None:
                return again
