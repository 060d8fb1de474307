"""A game in the plain mode."""

from ...engine.view import View, outcome_of
from ...match.access import GameAccess, Retry, Sequel, Welcome
from ...phrasing.career import of_the_player, of_the_stake
from ...phrasing.daily import of_the_par
from ...phrasing.forecasts import percent
from ...phrasing.goals import ending_of
from ...phrasing.ink import without_marks
from ...phrasing.reviews import debrief
from ...play.dialogue import Dialogue
from ...play.game.cycle import Curtain
from ...play.game.stoppage import FaultChoice
from ...play.input.opponent_choice import OpponentChoice
from ...play.input.questions import Question
from ...play.messages import Begin, Tick, Typed
from ...play.news import CycleOpened, Leave, News, Open, Page
from ...play.scenario_hints import current_hint
from ...play.turn import PlayerTurn
from ...plugins.runner import Runner
from ...plugins.sources import Entry
from ...shell import command
from ..preferences import Preferences
from ..session import Session
from .narration import told, what_changed
from .plain_review import PlainReview
from .teletype import Teletype

_CURTAIN = "\n" * 60  # scrolls one player's orders out of the other's sight


class PlainGame:
    _kind_of_session = Session

    def __init__(self, teletype: Teletype, game: GameAccess, runner: Runner, preferences: Preferences) -> None:
        self._teletype, self._game = teletype, game
        game.watch(teletype.wake)
        teletype.wait_until(game.is_ready)
        self._session = self._kind_of_session(game, runner, preferences, teletype.wake, on_screen=False)
        self._left: Leave | None = None
        self._wants_review = False
        self._seen: dict[PlayerTurn, View] = {}
        self._introduced: Dialogue | None = None
        self._hint = ""
        self._troubles: set[str] = set()
        self._last_read = 0  # line of chat

    def run(self, how: Begin) -> Sequel | Retry | None:
        """Returns the game that is wanted next, if one is."""
        session = self._session
        try:
            self._invite()
            if outcome_of(session.turn.view):
                self._await_guest()
            self._tell_stake(session.turn)
            self._teletype.say("Type help for the commands.")
            session.begin(self._hear, how)
            while not self._left and not outcome_of(session.turn.view):
                self._step(session.turn)
            if outcome_of(session.turn.view):
                self._finish(session.turn)
        finally:
            session.close()
        return self._left.sequel if self._left else None

    def _step(self, turn: PlayerTurn) -> None:
        self._tell_status(turn)
        if turn.pause is not None:
            self._session.send(Tick())
        elif turn.busy:
            self._teletype.wait()
            self._session.poll()
        else:
            self._answer(turn, self._teletype.ask(self._prompt(turn)))

    def _answer(self, turn: PlayerTurn, line: str) -> None:
        """The other side may have resigned while the line was being typed."""
        self._session.poll()
        if not outcome_of(turn.view):
            self._session.send(Typed(line))

    def _hear(self, turn: PlayerTurn, news: News) -> None:
        match news:
            case Leave():
                self._left = news
            case Open(Page.INVITATION):
                self._invite()
            case Open(Page.REVIEW):
                self._wants_review = True
            case CycleOpened(recalled_for=reason):
                self._teletype.say("", *what_changed(turn, self._seen.get(turn)))
                self._seen[turn], self._hint = turn.view, ""
                if reason and reason not in turn.desk.notices:
                    self._teletype.say(f"Stopped: {reason}")
            case _:
                self._teletype.say(*told(turn, news))

    def _prompt(self, turn: PlayerTurn) -> str:
        dialogue = turn.dialogue
        is_new = dialogue is not self._introduced
        self._introduced = dialogue
        match dialogue:
            case Curtain():
                return f"{_CURTAIN}{turn.view.names[turn.view.side]}, press Enter when you are alone."
            case Question():
                return f"{dialogue.warning} {dialogue.text} (y/n)".lstrip()
            case FaultChoice():
                if is_new:
                    self._teletype.say(f"The opponent {dialogue.fault}. Nothing is lost.", dialogue.fault.detail)
                return "retry, another or quit?"
            case OpponentChoice():
                if is_new:
                    self._teletype.say(*opponents_listed(dialogue))
                return f"Opponent? [{dialogue.default}]"
        self._tell_hint(turn)
        return f"Cycle {turn.view.cycle}>"

    def _tell_stake(self, turn: PlayerTurn) -> None:
        credit = turn.status.credit
        if turn.aids:
            self._teletype.say(*filter(None, [of_the_stake(credit), of_the_par(credit.par) if credit.par else ""]))

    def _tell_hint(self, turn: PlayerTurn) -> None:
        hint = current_hint(turn)
        if hint and hint != self._hint:
            self._teletype.say(f"Hint: {without_marks(hint)}")
        self._hint = hint

    def _tell_status(self, turn: PlayerTurn) -> None:
        """Each trouble once, for as long as it lasts; and each message once."""
        peer = turn.status.peer
        troubles = set(filter(None, [turn.status.trouble, peer and peer.trouble]))
        self._teletype.say(*sorted(troubles - self._troubles))
        self._troubles = troubles
        for line in peer.unread(self._last_read) if peer else []:
            self._teletype.say(f"Message: {line.text}")
            self._last_read = line.number

    def _invite(self) -> None:
        peer = self._game.status().peer
        if peer and peer.welcome:
            self._teletype.say(*_invitation(peer.welcome))

    def _await_guest(self) -> None:
        """A finished game is hosted only so that the guest may learn the end."""

        def is_alone() -> bool:
            peer = self._game.status().peer
            return bool(peer and peer.welcome and peer.trouble)

        self._teletype.wait_until(lambda: not is_alone())

    def _finish(self, turn: PlayerTurn) -> None:
        self._session.poll()
        replay = self._game.replay()
        self._tell_status(turn)
        self._tell_hint(turn)
        if replay and turn.aids and not turn.resigned_for:
            self._teletype.say(*debrief(replay, turn.view.side))
            self._teletype.say(f"To see what your orders cost, and try again, run: {self._command_to_review()}")
        self._teletype.say(ending_of(turn.view))
        self._teletype.say(*filter(None, self._session.closing_words))
        if best := self._game.status().credit.best:
            self._teletype.say(best)
        if following := turn.status.next_scenario:
            self._teletype.say(f"For the next scenario, run: {command('play', following, '--plain')}")
        if replay and self._wants_review:
            retry = PlainReview(self._teletype, replay, turn.view.side).run()
            self._left = Leave(to_menu=True, sequel=retry)

    def _command_to_review(self) -> str:
        return command("review", "--plain")


def opponents_listed(choice: OpponentChoice) -> list[str]:
    assert choice.catalogue
    player = [of_the_player(choice.record)] if choice.record else []
    return [choice.question, *player, *(_of_an_entry(entry, choice) for entry in choice.catalogue.entries)]


def _of_an_entry(entry: Entry, choice: OpponentChoice) -> str:
    if entry.rating is None:
        return f"{entry.name}: {entry.summary}"
    chance = f", and your chance is {percent(choice.record.chance_against(entry.rating))}" if choice.record else ""
    return f"{entry.name}: {entry.summary} It is rated {entry.rating}{chance}."


def _invitation(welcome: Welcome) -> list[str]:
    return ["The other player runs:", command("join", welcome.invitation), without_marks(welcome.directions)]
