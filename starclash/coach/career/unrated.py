"""Why a game does not count in full towards the player's rating."""

from collections.abc import Collection

from ...snapshot.seats import CHANGE_OF_OPPONENT, DEPUTY, HINT, RETRY, TAKEOVER
from ...storage.service import Company, ServedGame

TWO_PEOPLE = "it is between two people"
PLAYED_BEFORE = "your record has a game from this start already"
A_SCENARIO = "it is a scenario"
EXTRA_SYSTEMS = "one side has extra systems"
NOT_FAIR = "the sector is not a fair one"
NOT_BEGUN = "it ended before its first cycle"

_BY_AID = {  # the weightiest first
    TAKEOVER: "someone else played part of it",
    CHANGE_OF_OPPONENT: "its opponent was changed",
    DEPUTY: "a deputy took command",
    HINT: "you took a hint",
    RETRY: "you went back, or began it again",
}


def why_not(game: ServedGame, aids: Collection[str]) -> str:
    """A clause, or nothing if neither its set-up nor these aids stand in the way."""
    if game.company is not Company.OPPONENT:
        return TWO_PEOPLE
    if game.scenario:
        return A_SCENARIO
    if not game.built_in:
        return "only the built-in opponents count, with no options"
    if not game.fair:
        return EXTRA_SYSTEMS if game.holdings[0] != game.holdings[1] else NOT_FAIR
    return why_not_with(aids)


def why_not_with(aids: Collection[str]) -> str:
    return next((reason for aid, reason in _BY_AID.items() if aid in aids), "")
