"""What the status line says while a dialogue has the floor."""

from ...engine.errors import IllegalOrder
from ...engine.orders import Order
from ...engine.view import System
from ...phrasing.ink import Ink, Line, Span, marked, offer
from ...phrasing.orders import describe, route
from ...phrasing.systems import named
from ...play.aids.autopilot import Advance, Deputy
from ...play.aids.hints import ADVISER, HintRequest
from ...play.dialogue import Dialogue
from ...play.game.cycle import ResolutionPause, SetupPause
from ...play.game.decided import AS_GOOD_AS_LOST, DefeatNotice
from ...play.game.looking import TankMenu
from ...play.input.questions import Question, SystemQuestion, TextDraft
from ...play.orders.dispositions import DispositionsReview
from ...play.orders.movement import OrderDraft
from ...play.orders.standing import StandingDraft
from ...play.orders.strikes import StrikeDraft
from ...play.replays.replay_state import JumpDraft
from ...staff.desk import with_order, with_strike
from ...text import sentence
from ..term.widgets import typing_line

_BACK_OUT = offer(("Esc", "cancel"))
_CURSOR = Span("_", Ink.KEY)
_PRESS_A_KEY: Line = [Span("Press a key", Ink.KEY), " (", Span("S", Ink.KEY, "S"), " to stop) . . ."]
_ROOM = 76


def prompt(dialogue: Dialogue) -> Line:
    match dialogue:
        case Question():
            return _question(dialogue)
        case TextDraft():
            return typing_line(dialogue.label, dialogue.text, _ROOM, dialogue.limit)
        case SystemQuestion(lead=lead, origin=origin):
            so_far: Line = [named(origin), " to "] if origin else []
            return [lead, " ", *so_far, _CURSOR, "   ", *_BACK_OUT]
        case OrderDraft():
            return _order(dialogue)
        case StrikeDraft():
            return _strike(dialogue)
        case StandingDraft():
            return _standing(dialogue)
        case DispositionsReview(turn=turn):
            return describe(turn.view, turn.desk, dialogue.current, turn.aids)
        case TankMenu():
            keys = offer(("D", "depth glyphs"), ("E", "reverse the eclipse order"))
            return ["Tank options:  ", *keys, "  ", *_BACK_OUT]
        case SetupPause():
            return _setup_pause(dialogue)
        case ResolutionPause():
            return _PRESS_A_KEY
        case DefeatNotice():
            return _defeat_notice(dialogue)
        case HintRequest():
            return [f"Asking {ADVISER}…"]
        case Advance():
            return marked("Advancing. `Any key` stops.")
        case Deputy():
            return [Span(dialogue.name, Ink.TITLE), *marked(" is in command. `Any key` takes it back.")]
        case JumpDraft():
            return marked(f"Jump to cycle `{dialogue.cycle}_`   `Enter`")
    return ()


def _question(question: Question) -> Line:
    warning: Line = [Span(question.warning, Ink.ALERT), " "] if question.warning else []
    answers: Line = [" (", Span("y", Ink.KEY, "y"), "/", Span("n", Ink.KEY, "n"), ")"]
    by_enter: Line = ["  ", *offer(("Enter", "yes"))] if "ENTER" in question.also_yes else []
    return [*warning, Span(question.text, Ink.TITLE), *answers, *by_enter]


def _defeat_notice(notice: DefeatNotice) -> Line:
    retry = [("U", "retry")] if notice.offers_retry else []
    return [Span(AS_GOOD_AS_LOST, Ink.TITLE), "  ", *offer(("V", "review"), *retry, ("Esc", "play on"))]


def _order(draft: OrderDraft) -> Line:
    if draft.source and draft.candidate:
        return _candidate_order(draft, draft.source, draft.candidate)
    if draft.source:
        units = Span(str(draft.units), Ink.TITLE)
        keys = [*offer(("Tab", "try each"), ("+", "more"), ("-", "fewer")), "  "] if draft.turn.aids else []
        so_far: Line = ["Move ", units, f" of {draft.free} from ", named(draft.source), " to "]
        return [*so_far, _CURSOR, "   ", *keys, *_BACK_OUT]
    count = Span(str(draft.count), Ink.TITLE)
    if draft.wants_source:
        return ["Move ", count, " from ", _CURSOR, *marked("   the source's `initial`  "), *_BACK_OUT]
    return ["Move how many units? ", count, _CURSOR, *marked("   a number, then `Enter`  "), *_BACK_OUT]


def _candidate_order(draft: OrderDraft, source: System, destination: System) -> Line:
    view, order = draft.turn.view, Order(source.id, destination.id, draft.units)
    try:
        desk = with_order(view, draft.desk, order)
    except IllegalOrder as refusal:
        return [Span(sentence(str(refusal)), Ink.ALERT)]
    return [*describe(view, desk, order, with_odds=True), *marked("? `Enter`")]


def _strike(draft: StrikeDraft) -> Line:
    if draft.count:
        return [f"Send {draft.count} from ", _CURSOR]
    if strike := draft.strike:
        planned = describe(draft.turn.view, with_strike(draft.desk, strike), strike, with_odds=True)
        return [*planned, "  ", *offer(("Enter", "go"))]
    return marked("Press the `initial` of each source.")


def _standing(draft: StandingDraft) -> Line:
    way = route(draft.turn.view, draft.source.id, draft.destination.id)
    advice = "   `Enter`" if draft.keep else "   `Enter` alone sends its output"
    return [*way, ": send all above ", Span(f"{draft.keep}_", Ink.KEY), *marked(advice)]


def _setup_pause(pause: SetupPause) -> Line:
    view = pause.turn.view
    if pause.turn.shared:
        return ["Set-up is complete. ", *_PRESS_A_KEY]
    ours, theirs = named(view.systems[view.my_home]), named(view.systems[view.enemy_home])
    return ["Your home is ", ours, ", theirs ", theirs, ". ", *_PRESS_A_KEY]
