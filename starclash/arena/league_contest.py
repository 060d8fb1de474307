"""A run of the arena in a league: it keeps every game, and plays only those that its round lacks."""

from contextlib import suppress

from ..engine.errors import StarclashError
from ..text import folded, suggestion
from .contest import Contest, Games
from .figures.summary import Summary
from .league.folder import League
from .league.round_in_play import RoundInPlay, Wishes
from .season.kept_versions import KeptVersions, spec_of
from .workers.queue import Workers


class LeagueContest(Contest):
    """It must `enter` its league before it plays."""

    def enter(self, league: League, *, is_a_season: bool) -> None:
        settings = self._settings
        afresh = [entrant for name in settings.afresh for entrant in self._entrants_named(name)]
        wishes = Wishes(self._entrants.specs, afresh, settings.seed is not None, settings.new_round, is_a_season)
        self._league, self._kept = league, KeptVersions(league)
        self._round = RoundInPlay(league, self.tournament, self._lineup.versions, wishes)
        self.standings.tournament = self.tournament = self._round.tournament
        for news in self._round.news:
            self._listener.tell(news)
        for member, version in zip(self._round.members, self._lineup.versions):
            try:
                self._kept.keep(member, version)
            except StarclashError as error:
                self._listener.tell(f"No copy is kept of this version of {member.label}: {error}")

    def play(self) -> None:
        super().play()
        self._round.complete(self._lineup.programs_that_changed() if self._round.has_new_games else [])
        for member, version in zip(self._round.members, self._lineup.versions):
            with suppress(StarclashError):  # the copy that was made at the start stays
                self._kept.keep(member, version)

    def summary(self) -> Summary:
        return super().summary() | {"round": self._round.number, "roster": str(self._league.private.roster)}

    def _games(self, workers: Workers) -> Games:
        counted = set()
        for result, file in self._round.earlier_games():
            if result.fixture not in counted:
                counted.add(result.fixture)
                yield result, file
        missing = (fixture for fixture in self.tournament.fixtures() if fixture not in counted)
        for played in map(self._lineup.admit, workers.play(self.tournament, missing, keep_all=True)):
            yield played.result, self._round.keep(played)

    def _specs_to_reproduce(self) -> list[str]:
        """An upload's own file may have been replaced since, and would run outside its sandbox."""
        return [
            spec_of(member, self._league) if entry.source.sealed and self._kept.has(member) else spec
            for spec, entry, member in zip(self._entrants.specs, self._entrants.entries, self._round.members)
        ]

    def _entrants_named(self, name: str) -> list[int]:
        """By the name in the table, or else by the words that asked for it, or else by its name without options."""
        labels = self.tournament.labels
        for names in (labels, self._entrants.specs, [entry.name for entry in self.tournament.entries]):
            if found := [entrant for entrant, each in enumerate(names) if folded(each) == folded(name)]:
                return found
        raise StarclashError(f"--afresh {name}: no such opponent is entered; {suggestion(name, labels)}")
