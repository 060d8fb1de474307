"""`starclash`: the title, and then the menu."""

from argparse import Namespace

from . import opening


def run(args: Namespace) -> int | None:
    chosen = opening.choices(args)
    if args.plain:
        from . import lines

        lines.menu(args, chosen)
        return None
    from ..ui.screens import title
    from .screen import on_screen

    return on_screen(args, chosen, [], lambda app: app.title(), title.draw)
