"""The critic: one chance of winning, judged from the true position.

It sees both sides' secrets, so it is for finished games alone. No opponent or aid may ask it about a game in play.
"""

from functools import cache
from pathlib import Path

import numpy as np

from ..engine.game import Game
from ..storage.nets import read_net
from .exact import Net, logistic
from .features import Array
from .observation import observe_truth

CRITIC_FILE = Path(__file__).with_name("critic.clashnet")


def true_chance(game: Game, side: int) -> float:
    """The two sides' chances sum to 1. A draw counts as half a win."""
    if game.outcome:
        return game.outcome.score_for(side)
    first = float(true_chances(observe_truth(game, 0)[None], observe_truth(game, 1)[None])[0])
    return first if side == 0 else 1 - first


def true_chances(ours: Array, theirs: Array) -> Array:
    """Our chance in each of many open positions, given as each side's true observations of them."""
    for_us, for_them = np.split(_critic().log_odds(np.concatenate([ours, theirs])), 2)
    return logistic((for_us - for_them) / 2)


@cache
def _critic() -> Net:
    return Net(read_net(CRITIC_FILE), "the critic")
