"""A Viewer that can write on the player's desk, and take it back."""

from ..match.table import Table
from ..staff.desk import Desk
from .console import Console
from .ink import Ink, Span
from .scene import Scene
from .screens.dispositions import Item, describe
from .viewer import Viewer


class Clerk(Viewer):
    def __init__(self, console: Console, table: Table, side: int) -> None:
        scene = Scene(table.view(side), table.desk(side), not console.settings.classic, table.scenario.hints)
        super().__init__(console, scene)
        self.table, self.side = table, side
        self._earlier: list[Desk] = []

    def catch_up(self) -> None:
        """Takes up the cycle that the table has reached."""
        scene, view = self.scene, self.table.view(self.side)
        if view.cycle != scene.view.cycle:
            self._earlier.clear()
            self.message, scene.selected = (), None
            scene.open("tank" if scene.aids and scene.display == "tank" else "report")
        scene.view, scene.desk = view, self.table.desk(self.side)
        if scene.aids:
            self.console.homework = scene.chores()

    def overtaken(self) -> bool:
        """Whether the game has moved on from what is shown."""
        return self.table.view(self.side) is not self.scene.view

    def write(self, desk: Desk, item: Item | None = None) -> None:
        """Replaces the desk, and reads back the item that is new on it."""
        self._earlier.append(self.scene.desk)
        self._hand_in(desk)
        if item:
            self.message = describe(self.scene.view, desk, item, self.scene.aids)

    def undo(self) -> None:
        self.message = ["Undone."] if self._earlier else [Span("There is nothing to undo in this cycle.", Ink.FAINT)]
        if self._earlier:
            self._hand_in(self._earlier.pop())

    def commit(self) -> None:
        self._hand_in(self.scene.desk._replace(done=True))

    def _hand_in(self, desk: Desk) -> None:
        self.scene.desk = desk
        self.table.write(self.side, self.scene.view.cycle, desk)
