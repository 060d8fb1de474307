"""A member's keys and bots."""

from collections.abc import Callable
from functools import partial

from ...club import requests
from ...club.replies import Key
from ...club.visitor.link import Link
from ...phrasing.ink import Ink, wrapped
from ..term.canvas import Area
from ..term.question_boxes import whether_to_remove
from ..term.standard_screens import CHOOSING, ItemMenu, MenuItem, Reader, rows_of
from ..term.widgets import fill, menu, sheet
from . import sentences


class _CodeReader(Reader):
    wants_mouse = False  # so that the code can be selected and copied


class AccountScreen(ItemMenu):
    about = "Your keys are your account, and there is no password. Add a second, in case you lose the first."

    def __init__(self, link: Link) -> None:
        self._link = link
        self.resume()

    def resume(self) -> None:
        self._account = self._link.ask(requests.ShowAccount())
        add_key = partial(self._show_code, "ANOTHER KEY", requests.CodeForAKey(), sentences.how_to_add_a_key)
        add_bot = partial(self._show_code, "A BOT OF YOURS", requests.CodeForABot(), sentences.how_to_seat_a_bot)
        self.items = [
            MenuItem("Add another key, as for a second computer", add_key, "A"),
            MenuItem("Seat a bot of yours, which plays from your computer", add_bot, "B"),
            *(MenuItem(sentences.of_a_key(key), partial(self._offer_removal, key)) for key in self._account.keys),
        ]
        self.cursor = min(self.cursor, len(self.items) - 1)

    def draw(self, area: Area) -> None:
        box = sheet(area, "YOUR KEYS AND BOTS", CHOOSING)
        inside = box.part(2, 2, box.width - 4, box.height - 3)
        menu(inside.part(height=len(self.items)), rows_of(self.items), self.cursor)
        notes = f"{sentences.of_the_bots(self._account)}\n\n{self.about} `Enter` on a key removes it."
        fill(inside.part(2, len(self.items) + 1), wrapped(notes, inside.width - 2, Ink.FAINT))

    def _show_code(self, title: str, request: requests.Request[str], directions: Callable[[str], str]) -> None:
        code = self._link.ask(request)
        self.open(_CodeReader(title, f"\n`{code}`\n\n" + directions(code).replace("\n", "\n\n")))

    def _offer_removal(self, key: Key) -> None:
        remove = partial(self._link.ask, requests.RemoveKey(key.fingerprint))
        self.open(whether_to_remove("THIS KEY", key.fingerprint, remove, self.draw))
