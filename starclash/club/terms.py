"""The Terms of a challenge, and the start that they lead to."""

from dataclasses import replace
from functools import cache

from msgspec import Struct

from ..coach.career import unrated
from ..engine.errors import StarclashError
from ..engine.replaying import without_record
from ..engine.sector import SIZE
from ..engine.setup import fresh_seed, new_game
from ..snapshot.snapshot import Snapshot
from ..storage.library import built_in_paths
from ..storage.packs import Pack, PackEntry, read_pack
from ..text import folded, plural, suggestion
from .clock import DEFAULT_CLOCK, Clock


class Terms(Struct, frozen=True):
    systems: int = 12
    depth: int = SIZE
    fair: bool = True
    extra: tuple[int, int] = (0, 0)  # systems for the challenger, and for the other
    scenario: str | None = None  # PACK:NAME, in place of all those
    clock: str = DEFAULT_CLOCK
    casual: bool = False
    swapped: bool = False  # the challenger takes the second side, which in a scenario is the enemy's

    @property
    def is_rated(self) -> bool:
        return not self.why_not_rated

    @property
    def why_not_rated(self) -> str:
        """Only an even start says anything of the players."""
        if self.scenario:
            return unrated.A_SCENARIO
        if self.extra[0] != self.extra[1]:
            return unrated.EXTRA_SYSTEMS
        if not self.fair:
            return unrated.NOT_FAIR
        return "it is a casual game" if self.casual else ""

    def of_the_sector(self, for_challenger: bool) -> str:
        if self.scenario:
            is_the_enemy = self.swapped == for_challenger
            return shipped_scenario(self.scenario)[1].title + (", as its enemy" if is_the_enemy else "")
        mine, theirs = self.extra if for_challenger else reversed(self.extra)
        words = f"{'fair' if self.fair else 'random'}, {plural(self.systems, 'system')}"
        return f"{words}, you begin with {mine + 1} to {theirs + 1}" if mine or theirs else words

    def of_the_clock(self) -> str:
        return str(Clock.parse(self.clock))

    def in_words(self, for_challenger: bool, has_clock: bool = True) -> str:
        clock = [self.of_the_clock()] if has_clock else []
        return ", ".join([self.of_the_sector(for_challenger), *clock, "rated" if self.is_rated else "not rated"])


def start_on(terms: Terms) -> Snapshot:
    """Its `player_side` is the first side. The seed is new, since a shipped scenario's own is no secret."""
    if not terms.scenario:
        extra = terms.extra[::-1] if terms.swapped else terms.extra
        return Snapshot(new_game(terms.systems, terms.depth, None, extra, terms.fair))
    pack, entry = shipped_scenario(terms.scenario)
    shipped = pack.open(entry)
    game = replace(without_record(shipped.game), seed=fresh_seed())
    return replace(shipped, game=game, scenario=replace(shipped.scenario, solution=(), identity=None)).seeded()


@cache
def shipped_packs() -> list[Pack]:
    """Never those that the operator has installed, and never a path."""
    return [read_pack(path) for path in built_in_paths()]


def shipped_scenario(words: str) -> tuple[Pack, PackEntry]:
    wanted, colon, name = words.partition(":")
    for pack in shipped_packs():
        if colon and folded(pack.name) == folded(wanted):
            return pack, pack.entry(name)
    advice = suggestion(words, (f"{pack.name}:{entry.name}" for pack in shipped_packs() for entry in pack.entries))
    raise StarclashError(f"{words[:40]!r} is not a shipped scenario, named as PACK:SCENARIO: {advice}")
