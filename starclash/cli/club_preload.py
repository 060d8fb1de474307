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
from ..text import characters

_ROOMS = ("play", "phrasing", "coach.review", "club.visitor", "ui.club", "ui.game", "ui.plain", "ui.term")
_OTHERS = ("cli.club_visit", "cli.club_commands", "club.referee.referee", "club.server.work_queue")

for room in _ROOMS:
    package = importlib.import_module(f"starclash.{room}")
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        importlib.import_module(module.name)
for name in _OTHERS:
    importlib.import_module(f"starclash.{name}")

house_opponents()
shipped_packs()
mentor()
true_chance(new_game(), 0)
characters("")
tqdm.set_lock(threading.RLock())  # its own would be a semaphore, which outlives a visitor

gc.collect()
gc.freeze()  # or a child's first collection would touch every page, and so copy it
