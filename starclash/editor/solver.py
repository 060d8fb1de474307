"""Looking for a winning line against a scenario's live opponent.

It keeps the best line so far, beginning with the recorded one. Each try follows that line for a while, perhaps
gives one order on a whim, and hands the player's seat to somebody else. The same scenario always gives the same result.
"""

from collections.abc import Iterable, Iterator
from random import Random

from ..engine.ending import Aim
from ..engine.errors import StarclashError
from ..engine.game import Game
from ..engine.orders import Order
from ..engine.view import View
from ..match.rehearsal import rehearse, rival_in, scripted
from ..neural.trained import Trained
from ..plugins import discovery
from ..plugins.hooks import Opponent
from ..plugins.loading import load_class
from ..plugins.options import defaults_of
from ..plugins.player import Direct, Player
from ..plugins.sources import Entry
from ..snapshot.snapshot import Snapshot
from .background import Bulletin
from .solution import Script, Solution, is_won, script_of

TRIES = 40
_PERSISTENCE = 10  # times as many, for as long as nothing has won
_LONGEST = 120  # cycles; a win that takes longer is no model for a player
_RESTARTS = 0.3  # the share of tries that keep nothing of the best line
_WHIMS = 0.5
_MOST_PRUNED = 40  # orders, each of which costs a game
_SPREAD = 0.5  # of the logarithm of each number in admiral's style
# The classic two are rash, and find wins that admiral would not risk.
_SUCCESSORS = {"admiral": 10, "sovereign": 3, "original": 2, "aggressive": 1, None: 4}


def solve(scenario: Snapshot, tries: int = TRIES) -> Iterator[Bulletin]:
    if not scenario.scenario.seeded:
        raise StarclashError("give it a seed first, since a solution holds for one run of luck")
    side, start = scenario.player_side, scenario.game.cycle
    rival = rival_in(scenario)
    dice = Random(1)
    kinds = {entry.name: load_class(entry) for entry in discovery.built_in().entries}
    best = rehearse(scenario, scripted(dict(scenario.scenario.solution)), _LONGEST, rival).game
    for attempt in range(tries * _PERSISTENCE):
        has_won = is_won(best, side)
        if has_won and attempt >= tries:
            break
        yield Bulletin(attempt / (tries if has_won else tries * _PERSISTENCE), [_standing(best, side, attempt)])
        fork = start if dice.random() < _RESTARTS else dice.randrange(start, max(best.cycle, start + 1))
        (name,) = dice.choices(list(_SUCCESSORS), list(_SUCCESSORS.values()))
        whim = Random(dice.random()) if dice.random() < _WHIMS else None
        player = _branching(script_of(best, side), fork, whim, _varied(kinds[name], dice) if name else None)
        # Once there is a win, a game that outlasts it cannot be better.
        game = rehearse(scenario, player, best.cycle - start if has_won else _LONGEST, rival).game
        best = max(best, game, key=lambda each: _merit(each, side))
    yield _conclusion(_pruned(best, scenario, rival) if is_won(best, side) else best, side, tries)


def _pruned(won: Game, scenario: Snapshot, rival: Entry) -> Game:
    """Without the orders that make no difference, since a solution is there to be read."""
    side = scenario.player_side
    given = [(cycle, order) for cycle, orders in script_of(won, side).items() for order in orders]
    for cycle, needless in reversed(given[-_MOST_PRUNED:]):
        script = dict(script_of(won, side))
        script[cycle] = tuple(order for order in script.get(cycle, ()) if order != needless)
        game = rehearse(scenario, scripted(script), won.cycle - scenario.game.cycle, rival).game
        won = max(won, game, key=lambda each: _merit(each, side))
    return won


def _standing(best: Game, side: int, attempts: int) -> str:
    found = f"a win in cycle {best.cycle}" if is_won(best, side) else "no win yet"
    return f"After {attempts} tries: {found}."


def _conclusion(best: Game, side: int, tries: int) -> Bulletin:
    if not is_won(best, side):
        gist = f"No win was found in {tries * _PERSISTENCE} tries. The best lasted to cycle {best.cycle}."
        return Bulletin(1, [gist], gist, failure=f"no win was found in {tries * _PERSISTENCE} tries")
    solution, gist = Solution.of(best, side), f"Found a win in cycle {best.cycle}."
    orders = [f"Cycle {cycle}: {given}" for cycle, given in solution.orders.items()]
    return Bulletin(1, [gist, *(orders or ["It takes no orders at all."])], gist, solution)


def _varied(kind: type[Opponent], dice: Random) -> Opponent:
    opponent = kind()
    if isinstance(opponent, Trained):
        opponent.foresight = 0  # the search needs many tries, and so quick ones
    for name, value in sorted(defaults_of(kind).items()):
        if isinstance(value, float):
            most = 0.95 if value < 1 else float("inf")  # a number below 1 may be a chance
            setattr(opponent, name, min(value * dice.lognormvariate(0, _SPREAD), most))
    return opponent


def _branching(script: Script, fork: int, whim: Random | None, successor: Opponent | None) -> Player:
    """Follows `plan` before the cycle `fork`. With no successor, it goes back to the plan after that cycle."""

    class Branch:
        name = "branch"

        def orders(self, view: View) -> Iterable[Order]:
            if view.cycle == fork and whim:
                return _on_a_whim(view, whim, script.get(fork, ()))
            if view.cycle >= fork and successor:
                return successor.orders(view) or ()
            return () if view.cycle == fork else script.get(view.cycle, ())

    return Direct(Branch.name, Branch)


def _on_a_whim(view: View, dice: Random, planned: Iterable[Order]) -> list[Order]:
    """One garrison does something else."""
    held = [system for system in view.systems if system.my_units]
    if not held:
        return []
    source = dice.choice(held)
    destination = dice.choice([system for system in view.systems if system != source])
    units = dice.choice([1, source.my_units, source.my_units, dice.randint(1, source.my_units)])
    return [*(order for order in planned if order.source != source.id), Order(source.id, destination.id, units)]


def _merit(game: Game, side: int) -> tuple[bool, int, float]:
    """Ranks failures too, so that the search can climb towards its first win."""
    if is_won(game, side):  # the sooner the better, and then the easier to read
        return True, -game.cycle, -sum(map(len, script_of(game, side).values()))
    is_siege = game.goal is not None and game.goal.kind in (Aim.HOLD, Aim.KEEP)
    ours, theirs = (sum(game.position.units[each]) + game.position.in_hyperspace(each) for each in (side, 1 - side))
    return False, game.cycle if is_siege else 0, ours / (ours + theirs + 1)
