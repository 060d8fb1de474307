"""The commonest themes of a player's reviews, for the service record."""

from ..coach.review.notebook import Habit
from ..text import plural

_LATEST = 8  # games

HEADING = "Your commonest themes"


def rows(habits: list[Habit]) -> list[str]:
    return list(map(_of_a_habit, habits)) or ["None yet. Review a game, and its verdicts are counted here."]


def _of_a_habit(habit: Habit) -> str:
    """Its verdicts in all, and in each of the latest games."""
    verdicts, games = sum(habit.by_game), len(habit.by_game)
    course = f"; latest last: {' '.join(map(str, habit.by_game[-_LATEST:]))}" if games > 1 else ""
    return f"{habit.theme.capitalize()}: {verdicts} in {plural(games, 'reviewed game')}{course}"
