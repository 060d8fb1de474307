"""The public names, gathered from where they are defined. Import them from `starclash` itself."""

from .cli.from_python import tournament
from .engine.ending import Goal, Outcome
from .engine.errors import IllegalOrder, StarclashError
from .engine.events import Arrived, Departed, Ended, Event, Fought, HomeLost, HomeRetaken, Overflowed, Produced, Taken
from .engine.game import Game
from .engine.orders import Order
from .engine.position import MAX_UNITS, Fleet
from .engine.resolve import resolve
from .engine.setup import new_game
from .engine.view import Owner, System, View
from .neural.trained import Trained
from .plugins.discovery import find_opponent
from .plugins.hooks import hookimpl
from .staff.enemy.guessing import guess
from .staff.enemy.landings import Landing, LikelyLandings
from .staff.enemy.threats import Threat, ThreatBoard
from .staff.estimate import win_chance
from .staff.forecast import forecast, plan_strike
from .staff.odds import battle_odds
from .staff.simulator import Simulation
from .storage.files import load, save

__all__ = [
    "MAX_UNITS",
    "Arrived",
    "Departed",
    "Ended",
    "Event",
    "Fleet",
    "Fought",
    "Game",
    "Goal",
    "HomeLost",
    "HomeRetaken",
    "IllegalOrder",
    "Landing",
    "LikelyLandings",
    "Order",
    "Outcome",
    "Overflowed",
    "Owner",
    "Produced",
    "Simulation",
    "StarclashError",
    "System",
    "Taken",
    "Threat",
    "ThreatBoard",
    "Trained",
    "View",
    "battle_odds",
    "find_opponent",
    "forecast",
    "guess",
    "hookimpl",
    "load",
    "new_game",
    "plan_strike",
    "resolve",
    "save",
    "tournament",
    "win_chance",
]
