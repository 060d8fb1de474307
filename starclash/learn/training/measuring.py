"""How a net fares against the built-in opponents. It needs nothing compiled, so the first figure comes at once."""

from collections.abc import Sequence
from random import Random

from ...engine.resolve import resolve
from ...engine.setup import new_game
from ...neural.action_space import orders
from ...neural.exact import Net, choose
from ...neural.features import features
from ...neural.observation import observe
from ...plugins.discovery import built_in, by_name
from ...plugins.loading import load_class
from ...plugins.rating_scale import expected_score
from ...storage.nets import Measurement, StoredNet, Tally
from ..episode import reward

WEAKEST, STRONGEST = 0, 1800

_GAMES = {"random": 1, "aggressive": 3, "original": 4, "captain": 2, "commodore": 1, "admiral": 2}
_DECIDED = 0.5  # a lead at which a game is called
_CYCLES = 40


def measure(stored: StoredNet, seed: int) -> tuple[Tally, ...]:
    net, rng = Net(stored, "the net"), Random(seed)
    return tuple(
        Tally(name, by_name(name).rating or 0, games, sum(_score(net, name, rng) for _ in range(games)))
        for name, games in _GAMES.items()
    )


def rating_by(curve: Sequence[Measurement]) -> int:
    """One measurement has few games, so the last tenth of them are taken together."""
    ratings = {entry.name: entry.rating or 0 for entry in built_in().entries}  # today's, whatever a checkpoint says
    tallies = [tally for measurement in curve[-1 - len(curve) // 10 :] for tally in measurement.tallies]
    points = sum(tally.points for tally in tallies)

    def expected(rating: int) -> float:
        return sum(tally.games * expected_score(rating, ratings.get(tally.opponent, tally.rating)) for tally in tallies)

    return min(range(WEAKEST, STRONGEST + 1, 10), key=lambda rating: abs(expected(rating) - points))


def _score(net: Net, name: str, rng: Random) -> float:
    opponent, game = load_class(by_name(name))(), new_game(seed=rng.getrandbits(128), fair=True)
    while not game.outcome and game.cycle <= _CYCLES:
        observations = observe(game.view(0))[None]
        if abs(lead := features(observations).lead[0]) > _DECIDED:
            return float(lead > 0)
        ours = orders(game.view(0), choose(net.consider(observations), rng)[0])
        game, _ = resolve(game, [ours, opponent.orders(game.view(1)) or ()])
    return (reward(game.outcome, 0) + 1) / 2
