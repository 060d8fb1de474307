"""What a visitor may do in a game, a replay or a review. Anything new is closed until it is listed here.

List nothing that reaches a file, a process, an address or anyone's code.
"""

from ...play import effects
from ...play.dispatch import Permits
from ...play.state import Mode

_ALWAYS = {"help", "rules", "command", "quit"}
_ORDERS = {"move", "orders", "scratch", "done", "send", "undo"}
_STAFF = {"strike", "standing", "advance", "hint", "accept", "deputy"}
_DISPLAYS = {"chart", "report", "tank", "system", "fleets", "range", "times", "intelligence", "last", "threats"}
_DISPLAYS |= {"select", "reset"}
_GAME = {"say", "menu", "briefing", "settings", "classic", "win", "review", "retry", "resign", "leave"}
_CLUB = {"onward", "wait", "draw", "claim"}
_ENDED = {"review", "replay", "debrief", "copy", "rematch", "onward", "say", "menu", "leave", "again"}
_STEPPING = {"on", "back", "start", "end", "cycle", "retry"}
_REVIEWING = {"next", "previous", "map", "lines", "fog", "story", "learn", "replay", "side", "close"}

ACTIONS: Permits = {
    Mode.PLAYING: _ALWAYS | _ORDERS | _STAFF | _DISPLAYS | _GAME | _CLUB,
    Mode.ENDED: _ALWAYS | _ENDED,
    Mode.WATCHING: _ALWAYS | _STEPPING | _DISPLAYS | {"play", "side", "fog", "ledger", "log", "close"},
    Mode.REVIEWING: _ALWAYS | _STEPPING | _REVIEWING,
    Mode.COMPARING: _ALWAYS | {"on", "back", "other", "fog", "close"},
    Mode.SOLVING: _ALWAYS | _ORDERS | _DISPLAYS | {"nudge", "solution", "next", "close"},
}

SETTINGS = {"theme", "classic", "opens_on", "animations", "mouse"}

EFFECTS = (
    effects.HandIn,
    effects.NoteAid,
    effects.NoteTold,
    effects.Resign,
    effects.AcceptSurrender,
    effects.AgreeDraw,
    effects.ClaimOnTime,
    effects.RetryFromEven,
    effects.Consult,
    effects.DismissAdviser,
    effects.ListOpponents,
    effects.Keep,
    effects.Save,  # which a game at a club answers in words
    effects.Say,
    effects.SetClassic,
)
