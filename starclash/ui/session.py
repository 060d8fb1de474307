"""A Session: the turns of the people at this keyboard, kept up with their game. It runs the effects they ask for."""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ..engine.errors import StarclashError
from ..engine.view import outcome_of
from ..match.access import GameAccess, Retry, SideAccess
from ..match.answer import Answer, consult_meanwhile
from ..phrasing.career import closing_words
from ..phrasing.ink import unmarked
from ..play import effects
from ..play.messages import Answered, Begin, Changed, Kept, Listed, Message, Reply
from ..play.news import DisplayName, Leave, News, Read, Remark, Saved, Written
from ..play.turn import PlayerTurn
from ..play.update import update
from ..plugins import discovery
from ..plugins.faults import Fault
from ..plugins.player import Player
from ..plugins.runner import Runner
from ..storage.disk import BadFile
from ..text import sentence
from .preferences import Preferences

Listener = Callable[[PlayerTurn, News], object]


@dataclass
class Person:
    access: SideAccess
    turn: PlayerTurn
    adviser: Player | None = None


class Session:
    """Only `wake` is ever called from another thread."""

    def __init__(
        self, game: GameAccess, runner: Runner, preferences: Preferences, wake: Callable[[], object], on_screen: bool
    ) -> None:
        self.game, self.preferences = game, preferences
        self._runner, self._wake = runner, wake
        self._people = [Person(access, self._turn_for(access, on_screen)) for access in game.sides]
        self._present = self._people[0]
        self._finished_work: deque[Callable[[], object]] = deque()  # left by other threads, for ours to take up
        self._listener: Listener = lambda turn, news: None
        self._closed = False
        self._closing_words: list[str] | None = None  # once the game is over
        game.watch(wake)

    @property
    def turn(self) -> PlayerTurn:
        """That of the person who has the keyboard."""
        return self._present.turn

    @property
    def closing_words(self) -> list[str]:
        """The classic game has none."""
        return self._closing_words if self._closing_words and self.turn.aids else []

    @property
    def _home(self) -> DisplayName:
        """A lesson from before the chart expects the report, if its hints speak of that."""
        settings, expected = self.preferences.settings, {hint.screen for hint in self.game.scenario.hints}
        if settings.classic or (DisplayName.REPORT in expected and DisplayName.CHART not in expected):
            return DisplayName.REPORT
        return DisplayName(settings.opens_on)

    def begin(self, listener: Listener, how: Begin) -> None:
        self._listener = listener
        self._present = self._whose_turn()
        self.send(how)

    def send(self, message: Message) -> None:
        self._update(self._present, message)
        self.poll()

    def poll(self) -> None:
        """Takes in whatever has happened meanwhile."""
        while self._finished_work and not self._closed:
            self._finished_work.popleft()()
        if self._closed:
            return
        person = self._present = self._whose_turn()
        aids = not self.preferences.settings.classic
        side = person.access.state()
        status = self.game.status()
        if self._closing_words is None and outcome_of(side.view):
            self._closing_words = closing_words(status.credit)
        person.turn.to_share = self.closing_words[1:]
        self._update(person, Changed(side, status, aids, self._home))

    def close(self) -> None:
        self._closed = True
        for person in self._people:
            self._dismiss_adviser(person)
        self.game.close()

    def _turn_for(self, access: SideAccess, on_screen: bool) -> PlayerTurn:
        view, desk = access.state()
        return PlayerTurn(
            view=view,
            desk=desk,
            aids=not self.preferences.settings.classic,
            on_screen=on_screen,
            home=self._home,
            display=self._home,
            title=self.game.title,
            scenario=self.game.scenario,
            shared=len(self.game.sides) > 1,
            status=self.game.status(),
            told=set(access.told()),
        )

    def _whose_turn(self) -> Person:
        """The first who is not done. The end of the game is shown to its winner, unless the loser wants to go on."""
        if self._present.turn.resigned_for:
            return self._present
        for person in self._people:
            view, desk = person.access.state()
            outcome = outcome_of(view)
            if outcome and outcome.winner == view.side:
                return person
            if not outcome and not desk.done:
                return person
        return self._people[0]

    def _update(self, person: Person, message: Message) -> None:
        """What follows a failed effect would confirm it, and is not said."""
        has_failed = False
        for output in update(person.turn, message):
            if isinstance(output, effects.Effect):
                has_failed |= not self._attempt(person, output)
            elif not (has_failed and isinstance(output, Written | Remark)):
                self._listener(person.turn, output)

    def _attempt(self, person: Person, effect: effects.Effect) -> bool:
        """Returns whether it worked."""
        try:
            self._run(person, effect)
        except StarclashError as error:
            self._listener(person.turn, Remark(sentence(str(error)), alert=True))
            return False
        return True

    def _run(self, person: Person, effect: effects.Effect) -> None:
        match effect:
            case effects.HandIn(cycle, desk):
                person.access.write(cycle, desk)
            case effects.NoteAid(aid):
                person.access.note_aid(aid)
            case effects.NoteTold(result):
                person.access.note_told(result)
            case effects.Resign():
                person.access.resign()
            case effects.AcceptSurrender():
                self.game.accept_surrender()
            case effects.RetryFromEven():
                self._listener(person.turn, self._retry_from_even(person.turn.view.side))
            case effects.Consult():
                self._consult(person, effect)
            case effects.DismissAdviser():
                self._dismiss_adviser(person)
            case effects.ListOpponents():
                threading.Thread(target=self._list_opponents, args=[person], daemon=True).start()
            case effects.SeatOpponent(entry):
                self.game.seat_opponent(entry)
            case effects.RetryOpponent():
                self.game.retry_opponent()
            case effects.Save(header):
                self._listener(person.turn, self._save(header))
            case effects.WritePage():
                self._listener(person.turn, self._write_page(person.turn.view.side))
            case effects.Keep():
                self._deliver(person, Kept(self.game.keep()))
            case effects.Say(text):
                self.game.say(text)
            case effects.SetClassic(classic):
                self.preferences.change("classic", classic)

    def _save(self, header: str) -> News:
        try:
            return Saved(self.game.save(header))
        except BadFile as error:
            return Read("NOT SAVED", f"{error}. The game goes on.")

    def _write_page(self, side: int) -> Read:
        from ..web.replay_page import keep_page  # its templates are slow to load

        replay = self.game.replay()
        assert replay
        path = keep_page(replay.whole, side)
        return Read("WEB PAGE", f"Open this file in a browser, or mail it to a friend:\n\n{unmarked(str(path))}")

    def _retry_from_even(self, side: int) -> Leave:
        replay = self.game.replay()
        assert replay
        return Leave(to_menu=True, sequel=Retry(replay, side, replay.last_even_cycle(side)))

    def _list_opponents(self, person: Person) -> None:
        self._deliver(person, Listed(self._catalogue()))

    def _catalogue(self) -> discovery.Catalogue:
        return discovery.catalogue(self._runner)

    def _consult(self, person: Person, request: effects.Consult) -> None:
        try:
            adviser = person.adviser = person.adviser or self._start_adviser(request)
        except StarclashError as error:
            self._deliver(person, Answered(error))
            return

        def take_up(answer: Answer | Fault) -> None:
            if person.adviser is adviser:  # or it was dismissed while it thought
                self._update(person, Answered(answer))

        def hear(answer: Answer | Fault) -> None:
            self._later(partial(take_up, answer))

        consult_meanwhile(adviser, person.turn.view, request.memory, hear)

    def _start_adviser(self, request: effects.Consult) -> Player:
        wanted = request.adviser
        return self._runner.player(discovery.by_name(wanted, self._runner) if isinstance(wanted, str) else wanted)

    def _dismiss_adviser(self, person: Person) -> None:
        if person.adviser:
            person.adviser.close()
        person.adviser = None

    def _deliver(self, person: Person, reply: Reply) -> None:
        self._later(partial(self._update, person, reply))

    def _later(self, work: Callable[[], object]) -> None:
        self._finished_work.append(work)
        self._wake()
