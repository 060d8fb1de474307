"""A Session at a club. It runs only the effects that are listed, and its only advisers are the club's own."""

from ...club.house_opponents import house_opponents
from ...club.visitor.club_game import ClubGame, HouseAdviser
from ...engine.errors import StarclashError
from ...play import effects
from ...plugins.discovery import Catalogue
from ...plugins.player import Player
from ..session import Person, Session
from . import sentences
from .permits import EFFECTS


class ClubSession(Session):
    game: ClubGame

    @property
    def closing_words(self) -> list[str]:
        """The first is of the rating, and any others are to share."""
        game = self.game
        if not game.row.outcome:
            return []
        rating = sentences.of_the_rating_after(game.row, game.standing, game.status().credit)
        if game.daily and (finished := game.replay()):
            return [rating, *sentences.to_share(finished.with_chances(game.daily))]
        return [rating]

    def _run(self, person: Person, effect: effects.Effect) -> None:
        if type(effect) not in EFFECTS:
            raise StarclashError("that is closed here")
        if isinstance(effect, effects.AgreeDraw):
            self.game.agree_draw()
        elif isinstance(effect, effects.ClaimOnTime):
            self.game.claim_on_time()
        else:
            super()._run(person, effect)

    def _catalogue(self) -> Catalogue:
        return house_opponents()

    def _start_adviser(self, request: effects.Consult) -> Player:
        name = request.adviser if isinstance(request.adviser, str) else request.adviser.name
        entry = house_opponents().named(name)
        if not entry:
            raise StarclashError(house_opponents().complaint(name[:30]))
        return HouseAdviser(self.game, entry.name)
