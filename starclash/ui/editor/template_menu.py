"""Choosing what a new scenario starts from."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ...editor import templates
from ...editor.document import Document
from ...editor.field import whole_number
from ...engine.errors import StarclashError
from ...engine.sector import MAX_SYSTEMS, MIN_SYSTEMS
from ...storage.library import find_packs
from ...storage.packs import Pack, PackEntry
from ...storage.saves import saved_games
from ..term.question_boxes import ChoiceBox, LineQuestion
from ..term.screen import Screen
from ..term.standard_screens import MenuItem

_USUAL_SYSTEMS = 8


class TemplateMenu:
    """`then` is given the document, and a name to suggest for its file."""

    def __init__(self, over: Screen, then: Callable[[Document, str], object]) -> None:
        self._over, self._then = over, then

    def menu_items(self) -> list[MenuItem]:
        return [
            MenuItem("Two homes, and empty space", lambda: self._then(templates.two_homes(), ""), "N"),
            MenuItem("A random sector", partial(self._ask_size, fair=False), "R"),
            MenuItem("A fair sector", partial(self._ask_size, fair=True), "F"),
            MenuItem("A copy of an installed scenario", self._offer_packs, "C"),
            MenuItem("A cycle of a finished game", self._offer_games, "G"),
        ]

    def _ask_size(self, fair: bool) -> None:
        def take(text: str) -> None:
            self._then(templates.new_sector(whole_number(text or str(_USUAL_SYSTEMS)), fair), "")

        about = f"From {MIN_SYSTEMS} to {MAX_SYSTEMS}. Enter alone gives {_USUAL_SYSTEMS}."
        self._over.open(LineQuestion("HOW MANY SYSTEMS?", about, take, self._over.draw))

    def _offer_packs(self) -> None:
        packs, _ = find_packs()
        self._offer("WHICH PACK?", [MenuItem(pack.title, partial(self._offer_scenarios, pack)) for pack in packs])

    def _offer_scenarios(self, pack: Pack) -> None:
        def copy(entry: PackEntry) -> None:
            self._then(templates.copy_of(pack.open(entry)), entry.name)

        self._offer(
            "WHICH SCENARIO?", [MenuItem(each.title or each.name, partial(copy, each)) for each in pack.entries]
        )

    def _offer_games(self) -> None:
        games = [saved for saved in saved_games() if saved.is_finished]
        if not games:
            raise StarclashError("there is no finished game among the saves: open any other game by its file's name")
        self._offer("WHICH GAME?", [MenuItem(saved.summary(), partial(self._ask_cycle, saved.path)) for saved in games])

    def _ask_cycle(self, path: Path) -> None:
        def take(text: str) -> None:
            self._then(templates.cycle_of(path, whole_number(text)), "")

        cycles = templates.cycles_in(path)
        about = f"From {cycles.start} to {cycles.stop - 1}."
        self._over.open(LineQuestion("WHICH CYCLE?", about, take, self._over.draw))

    def _offer(self, title: str, items: list[MenuItem]) -> None:
        self._over.open(ChoiceBox(title, items, self._over.draw))
