"""The Usher opens games, replays and reviews over the club's first screen."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ...club.replies import Challenged, GameRow
from ...club.visitor.club_game import ClubGame
from ...club.visitor.club_replay import ClubReplay
from ...engine.errors import StarclashError
from ...match.access import Retry, Sequel
from ...text import sentence
from ..game.replay_screen import ReplayScreen
from ..game.review_screen import ReviewScreen
from ..term.question_boxes import ChoiceBox
from ..term.screen import Draw, Screen
from ..term.standard_screens import MenuItem, Notice
from . import sentences
from .game_screen import ClubGameScreen
from .visitor import Visitor


@dataclass
class Usher:
    visitor: Visitor
    lobby: Screen
    wake: Callable[[], object]
    tell: Callable[[str, int | None], object]  # a line for the first screen, and a game to point at

    def play(self, id: int) -> None:
        game = ClubGame(self.visitor.link, id)
        self.lobby.close_children()
        self.tell("", id)
        self.lobby.open(ClubGameScreen(game, self.visitor.preferences, self.wake, partial(self._follow, id)))

    def go_to(self, made: Challenged) -> None:
        if made.has_begun:
            self.play(made.game)
        else:
            self.lobby.close_children()
            self.tell(sentences.of_a_new_game(made), made.game)

    def replay(self, finished: ClubReplay, side: int) -> None:
        self.lobby.open(ReplayScreen(finished, side, play_on=self._play_on))

    def review(self, finished: ClubReplay, side: int) -> None:
        self.lobby.open(ReviewScreen({}, finished, side, self._play_on))

    def offer_finished(self, id: int, about: str, behind: Draw, own: GameRow | None = None) -> None:
        """What can be done with a finished game."""

        def look_back(show: Callable[[ClubReplay, int], None]) -> None:
            finished = ClubReplay(self.visitor.link, id)
            show(finished, finished.side_of(self.visitor.name))

        how_to = Notice("DOWNLOAD", sentences.how_to_download(id).replace(": ", ":\n\n"), behind)
        items = [
            MenuItem("Replay it", partial(look_back, self.replay), "R"),
            MenuItem("Review it", partial(look_back, self.review), "V"),
            MenuItem("Download it", partial(self.lobby.open, how_to), "D"),
        ]
        if own:
            items.append(MenuItem("Its last screen: messages, and a rematch", partial(self.play, id), "L"))
        self.lobby.open(ChoiceBox(f"GAME {id}", items, behind, about))

    def _play_on(self, retry: Retry) -> None:
        self.play(self.visitor.play_on(retry))

    def _follow(self, id: int, sequel: Sequel | Retry) -> None:
        try:
            following = self.visitor.sequel_to(id, sequel)
            if isinstance(following, int):
                self.play(following)
            else:
                self.go_to(following)
        except StarclashError as error:
            self.tell(sentence(str(error)), id)
