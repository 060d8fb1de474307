"""The themes: the few kinds of fault that a verdict can be about."""

from enum import StrEnum


class Theme(StrEnum):
    """The values are public, and are stored with the service record."""

    UNSETTLED = "system not settled"
    WEAK_LANDING = "landing too weak"
    IDLE = "idle garrison"
    SMALL_STRIKE = "strike too small"
    OUT_OF_STEP = "strike out of step"
    LEAVING = "garrison that will have left"
    LOSING_FIGHT = "losing fight"
    OPEN_HOME = "home left open"
    OPEN_SYSTEM = "system left open"
    WRONG_WAY = "fleet sent the wrong way"

    @property
    def maxim(self) -> str:
        """What to do about it."""
        return _MAXIMS[self]


_MAXIMS = {
    Theme.UNSETTLED: "claim every empty system that you can, with one unit if theirs cannot come too",
    Theme.WEAK_LANDING: "go in strength to an empty system that their scouts can reach too",
    Theme.IDLE: "ask of each garrison, every cycle, what it could take or where it is needed",
    Theme.SMALL_STRIKE: "count what they will have built by the time you land, and bring a third more",
    Theme.OUT_OF_STEP: "time your fleets to land in the same cycle",
    Theme.LEAVING: "expect fewer defenders than the ledger counts, since garrisons seldom stay",
    Theme.LOSING_FIGHT: "withdraw from a battle in which you are outnumbered",
    Theme.OPEN_HOME: "count what can reach your home before its garrison leaves",
    Theme.OPEN_SYSTEM: "keep enough where their fleets can land first",
    Theme.WRONG_WAY: "send a fleet only where it takes or saves something, since it cannot turn back",
}
