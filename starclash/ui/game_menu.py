"""Stepping out of the game for a moment: saving, stopping, settings and the Esc menu."""

from dataclasses import replace

import msgspec

from ..match.table import Link
from ..storage.disk import BadFile
from ..storage.saves import save_numbered
from ..storage.settings import store_setting
from ..text import one_line
from . import dialogs
from .clerk import Clerk
from .console import Console, Draw
from .ink import Ink, Line, Span
from .lobby import show_invitation
from .themes import THEMES
from .wording import sentence

MAX_HEADER = 100


class Leave(Exception):
    """The player is leaving the game, which its autosave keeps."""

    def __init__(self, to_menu: bool) -> None:
        self.to_menu = to_menu


def save(clerk: Clerk) -> None:
    if not clerk.table.snapshot:
        clerk.message = ["The host keeps this game, and saves it every cycle."]
        return
    header = dialogs.ask_text(clerk.console, clerk.draw, "Header for this save (or just Enter):", MAX_HEADER)
    if header is not None and (snapshot := clerk.table.snapshot):
        try:
            path = save_numbered(replace(snapshot, title=one_line(header) or snapshot.title))
            clerk.message = ["Saved as ", Span(path.name, Ink.TITLE), "."]
        except BadFile as error:
            dialogs.tell(clerk.console, "NOT SAVED", f"{error}. The game goes on.", clerk.draw)


def stop(clerk: Clerk) -> None:
    """S to stop: save it? resume play? play again?"""
    console = clerk.console
    if (wanted := dialogs.confirm(console, clerk.draw, "Stopped. Save the game?")) is None:
        return
    if wanted:
        save(clerk)
    saved, clerk.message = [*clerk.message, " "] if clerk.message else [], ()
    if dialogs.confirm(console, clerk.draw, [*saved, Span("Resume play?", Ink.TITLE)]) is False:
        again = dialogs.confirm(console, clerk.draw, "Play again?")
        if again is not None:
            raise Leave(to_menu=again)


def ask_menu(clerk: Clerk, link: Link | None) -> str | None:
    """Does what it can itself. Returns "deputy" or "briefing" if one of those was chosen."""
    options = {"B": "Back to the game", "S": "Save"}
    options |= {"I": "Briefing"} if clerk.table.scenario.briefing else {}
    options |= {"V": "The invitation"} if link and link.welcome else {}
    options |= {"H": "Hand command to an opponent"} if clerk.scene.aids and not clerk.scene.desk.done else {}
    options |= {"O": "Settings", "R": "Resign", "M": "Main menu (the game is kept)", "Q": "Quit (the game is kept)"}
    letters = "".join(options)
    chosen = dialogs.choose(clerk.console, clerk.draw, "MENU", [[text] for text in options.values()], letters=letters)
    match letters[chosen or 0]:
        case "S":
            save(clerk)
        case "O":
            change_settings(clerk.console, clerk.draw)
            clerk.scene.aids = not clerk.console.settings.classic
        case "R" if dialogs.confirm(clerk.console, clerk.draw, "Resign, and lose the game?"):
            clerk.table.resign(clerk.side)
        case "M" | "Q" as letter:
            raise Leave(to_menu=letter == "M")
        case "V" if link and link.welcome:
            show_invitation(clerk.console, *link.welcome)
        case "H":
            return "deputy"
        case "I":
            return "briefing"
    return None


def change_settings(console: Console, behind: Draw) -> None:
    cursor = 0
    while True:
        now, themes = console.settings, list(THEMES)
        rows = {
            "theme": ("Theme", now.theme, themes[(themes.index(now.theme) + 1) % len(themes)]),
            "classic": ("Classic: 1983, with no aids", "on" if now.classic else "off", not now.classic),
            "animations": ("Battle animations", "on" if now.animations else "off", not now.animations),
            "mouse": ("Mouse", "on" if now.mouse else "off", not now.mouse),
        }
        items: list[Line] = [[f"{label:30}", Span(f"{state:10}", Ink.KEY)] for label, state, _ in rows.values()]
        if (chosen := dialogs.choose(console, behind, "SETTINGS", items, cursor)) is None:
            return
        cursor, name = chosen, list(rows)[chosen]
        console.adopt(msgspec.structs.replace(now, **{name: rows[name][2]}))
        try:
            store_setting(name, rows[name][2])
        except BadFile as error:
            dialogs.tell(console, "NOT REMEMBERED", sentence(str(error)), behind)
