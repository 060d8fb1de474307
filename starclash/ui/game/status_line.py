"""What the status line says when the player is free to do anything."""

from ...engine.view import Owner
from ...match.access import Peer
from ...phrasing.ink import Ink, Line, Span, marked, offer
from ...play.news import DisplayName
from ...play.scenario_hints import spelled_out
from ...play.state import Mode
from ...play.turn import PlayerTurn
from .footer import offers


def status_line(turn: PlayerTurn, remark: Line, last_read: int) -> Line:
    """The most pressing thing first. `last_read` is the number of a line of chat."""
    peer, other = turn.status.peer, turn.view.names[1 - turn.view.side]
    if peer and (unread := peer.unread(last_read)):
        return [*offer((":", "reply")), "  ", Span(f"{other}: ", Ink.ALERT), unread[-1].text]
    if remark:
        return remark
    if trouble := (peer and peer.trouble) or turn.status.trouble:
        return [Span(trouble, Ink.ALERT)]
    if peer and turn.resigned and turn.mode is Mode.PLAYING:
        return [Span("Resigning…", Ink.TITLE)]
    if peer:
        return _of_the_peer(turn, peer, other)
    if turn.desk.done:
        return [Span("I'm still thinking…", Ink.TITLE)]
    if advice := _first_move(turn):
        return marked(advice)
    if turn.aids:
        way_back = "threats" if turn.display is DisplayName.CHART else "chart"
        return offers(Mode.PLAYING, f"undo strike standing {way_back} advance hint deputy command")
    return offer(("V", "the last Resolution Phase"))


def _of_the_peer(turn: PlayerTurn, peer: Peer, name: str) -> Line:
    state = Span(f"{name} is done.", Ink.TITLE) if peer.done else Span(f"{name} is giving orders.")
    if turn.desk.done:
        return ["Your orders are in. ", state, "   ", *offers(Mode.PLAYING, "say")]
    return [state, "   ", *offers(Mode.PLAYING, "say help")]


def _first_move(turn: PlayerTurn) -> str:
    view = turn.view
    if view.history or turn.desk.orders or turn.scenario.hints:
        return ""
    home = view.systems[view.my_home]
    empty = [system for system in view.systems if system.owner is Owner.NOBODY]
    if not empty or not home.my_units:
        return ""
    near = min(empty, key=lambda system: view.travel[home.id][system.id])
    keys = spelled_out(f"{{Move 1 {home.letter.lower()} {near.letter.lower()}}}", turn)
    return f"{keys} to send 1 unit from {home.name} to settle {near.name}."
