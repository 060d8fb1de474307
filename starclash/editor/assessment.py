"""Whether a scenario is any good: how hard it is, whether doing nothing wins, and whether luck decides it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ..engine.luck import SEEDS
from ..engine.orders import Order
from ..engine.view import View, garrisons
from ..match.duel import Duel
from ..match.rehearsal import player_for, rehearse, rival_in, scripted
from ..plugins import discovery
from ..plugins.player import Direct, Player
from ..plugins.sources import Entry
from ..snapshot.snapshot import Snapshot
from .background import Bulletin
from .solution import Script, is_won

LUCKS = 5  # the scenario's own, and others
SOLUTION, IDLE = "the solution", "no orders"

_HARDNESS = {"random": "Trivial", "aggressive": "Easy", "original": "Easy", "captain": "Middling"}
_HARDNESS |= {"commodore": "Middling", "admiral": "Hard", "sovereign": "Hard"}
_RELIABLE = LUCKS - 1  # wins


class Showing(NamedTuple):
    """How one kind of player fared."""

    player: str
    fate: str  # with the scenario's own luck
    won: bool  # likewise
    wins: int  # with every luck

    def __str__(self) -> str:
        return f"{self.player:14} {self.fate}; wins {self.wins} of {LUCKS} as the luck varies"


def assess(scenario: Snapshot, rival: Entry | None = None) -> Iterator[Bulletin]:
    """Each kind of player takes the person's seat. The report only ever grows, by whole lines."""
    rival = rival or rival_in(scenario)
    script = dict(scenario.scenario.solution)
    players: dict[str, Callable[[], Player]] = {SOLUTION: partial(_following, script)} if script else {}
    players[IDLE] = partial(scripted, {})
    players |= {entry.name: partial(player_for, entry) for entry in discovery.built_in().entries}
    lines = [] if scenario.scenario.seeded else ["It has no seed, so each game of it has new luck."]
    showings: list[Showing] = []
    for done, (name, player) in enumerate(players.items()):
        duels = []
        for luck in range(LUCKS):
            yield Bulletin((done + luck / LUCKS) / len(players), tuple(lines))
            is_to_the_letter = name == SOLUTION and not luck
            seated = scripted(script) if is_to_the_letter else player()
            duels.append(rehearse(_with_luck(scenario, luck), seated, rival=rival))
        showings.append(_showing(name, duels, scenario.player_side))
        lines.append(str(showings[-1]))
        if name == SOLUTION:
            lines += _on_par(scenario, duels[0])
    failure = "the solution fails" if script and not showings[0].won else ""
    conclusions = [_hardness(showings), _idleness(showings), _luck(showings)]
    gist = " ".join(conclusion.partition(":")[0].removesuffix(".") + "." for conclusion in conclusions)
    yield Bulletin(1, (*lines, *conclusions), f"The solution fails. {gist}" if failure else gist, failure=failure)


def solution_holds(scenario: Snapshot) -> bool:
    """True also if it has none."""
    if not (script := dict(scenario.scenario.solution)) or scenario.game.outcome:
        return True
    return _showing(SOLUTION, [rehearse(_with_luck(scenario, 0), scripted(script))], scenario.player_side).won


def _with_luck(scenario: Snapshot, luck: int) -> Snapshot:
    own = scenario.game.seed if scenario.scenario.seeded else 0
    return replace(scenario, game=replace(scenario.game, seed=(own + luck) % SEEDS.stop))


def _following(script: Script) -> Player:
    """With other luck a garrison may be a little short of an order, and a person would send what there is."""

    class Follower:
        name = "script"

        def orders(self, view: View) -> Iterable[Order]:
            left = garrisons(view)
            for source, destination, wanted in script.get(view.cycle, ()):
                if units := min(wanted, left[source]):
                    left[source] -= units
                    yield Order(source, destination, units)

    return Direct(Follower.name, Follower)


def _showing(player: str, duels: Sequence[Duel], side: int) -> Showing:
    game, slip = duels[0].game, duels[0].conduct[side].first_illegal
    verb = "still open in"
    if game.outcome:
        verb = "wins in" if is_won(game, side) else "fails in"
    fate = f"{verb} cycle {game.cycle}" + (f"; illegal in cycle {slip.cycle}: {slip.reason}" if slip else "")
    if fault := duels[0].conduct[1 - side].fault:
        fate += f", since the opponent {fault}"
    return Showing(player, fate, is_won(game, side) and not slip, sum(is_won(duel.game, side) for duel in duels))


def _on_par(scenario: Snapshot, solved: Duel) -> list[str]:
    par = scenario.scenario.par
    is_late = par and is_won(solved.game, scenario.player_side) and par < solved.game.cycle
    return [f"par is cycle {par}, which the solution does not reach"] if is_late else []


def _hardness(showings: Sequence[Showing]) -> str:
    for showing in showings:
        if showing.player in _HARDNESS and 2 * showing.wins > LUCKS:
            return f"{_HARDNESS[showing.player]}: {showing.player} is the weakest opponent that mostly wins it."
    if any(showing.won for showing in showings):
        return "Very hard: it can be won, but no built-in opponent mostly does."
    return "Perhaps impossible: nobody has won it with the scenario's own seed."


def _idleness(showings: Sequence[Showing]) -> str:
    (idle,) = (showing for showing in showings if showing.player == IDLE)
    if idle.won:
        return "Doing nothing wins."
    return "Doing nothing wins with other luck." if idle.wins else "Doing nothing fails."


def _luck(showings: Sequence[Showing]) -> str:
    best = max(showings, key=lambda showing: showing.wins)
    if 0 < best.wins < _RELIABLE:
        return f"Luck decides it: nobody wins more than {best.wins} of {LUCKS}."
    if swayed := [showing.player for showing in showings if 0 < showing.wins < LUCKS]:
        return f"Luck plays a part: it sways the result for {', '.join(swayed)}."
    return "Luck does not matter: it changes nobody's result."
