"""The key to the map's signs."""

from ...phrasing.ink import Ink, Line, Span
from ...phrasing.systems import HEART, HOUSE
from .fleets import PIP

SIGNS = f"""\
`[A 12]`  System A is yours, with 12 units. Theirs are in reverse
`(B)`     Unexplored. One unit settles it
`{HEART}` `{HOUSE}`     Your home, and theirs
`+5`      What it builds in a cycle
`×34`     The other side has 34 units there too, so the battle goes on
`!`       It is in danger
`→12{PIP * 2}`   12 units on their road. They land in two cycles, one for each {PIP}
`→21?`    An enemy fleet. Its dotted road is the likeliest, and dashed ones the next
`won`     What the last cycle did there; also `lost`, `held` and `new`"""

_HOME: Line = [Span("[", Ink.BRACKET), Span(f"{HEART}A 12", Ink.BADGE), Span("]", Ink.BRACKET)]
_THEIR_HOME = Span(f" {HOUSE}B 7 ", Ink.THEIRS)

KEY_IN_BRIEF: Line = [
    Span("Signs: ", Ink.FAINT),
    *_HOME,
    Span(" our home, its units  ", Ink.FAINT),
    _THEIR_HOME,
    Span(" theirs  ", Ink.FAINT),
    "(C)",
    Span(" empty  ", Ink.FAINT),
    Span("+5", Ink.FLEET),
    Span(" builds 5", Ink.FAINT),
]

KEY: list[Line] = [
    [Span("SIGNS", Ink.TITLE)],
    [*_HOME, Span(" our home", Ink.FAINT)],
    [_THEIR_HOME, Span("  their home", Ink.FAINT)],
    [Span("+5", Ink.FLEET), Span("      builds 5 a cycle", Ink.FAINT)],
    [Span("×34", Ink.THEIRS), Span("     attackers there", Ink.FAINT)],
    [Span(f"→12{PIP * 2}", Ink.OURS), Span("   ours, lands in 2", Ink.FAINT)],
    [Span("→21?", Ink.ENEMY), Span("    theirs, a guess", Ink.FAINT)],
]
