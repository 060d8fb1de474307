"""What a club's fork server loads and warms once, so that each visitor starts at once and shares the memory."""

import gc
import importlib
import pkgutil
import threading

from tqdm import tqdm

from ..club.house_opponents import house_opponents
from ..club.terms import shipped_packs
from ..coach.review.mentor import mentor
from ..engine.setup import new_game
from ..neural.critic import true_chance
from ..play.news import DisplayName
from ..play.turn import PlayerTurn
from ..text import characters
from ..ui.game.chores import chores_of_a_cycle
from ..ui.game.viewport import Viewport
from ..ui.term.canvas import Canvas

_ROOMS = ("play", "phrasing", "coach.review", "club.visitor", "ui.club", "ui.game", "ui.plain", "ui.term")
_OTHERS = ("cli.club_visit", "cli.club_commands", "club.referee.referee", "club.server.work_queue")


def _import_everything() -> None:
    for room in _ROOMS:
        package = importlib.import_module(f"starclash.{room}")
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            importlib.import_module(module.name)
    for name in _OTHERS:
        importlib.import_module(f"starclash.{name}")


def _fill_the_caches() -> None:
    """From a game that nobody is playing."""
    game = new_game(seed=0, extra=(2, 2))
    turn = PlayerTurn(view=game.view(0), display=DisplayName.CHART)
    Viewport(turn).draw(Canvas(80, 24).area, (), ())
    for chore in chores_of_a_cycle(turn):
        chore()
    true_chance(game, 0)
    mentor()
    house_opponents()
    shipped_packs()
    characters("")


_import_everything()
_fill_the_caches()
tqdm.set_lock(threading.RLock())  # its own would be a semaphore, which outlives a visitor
gc.freeze()  # or a child's first collection would touch every page, and so copy it
