"""The commonest themes of a player's reviews, for the service record."""

from ..coach.review.notebook import Habit
from ..text import plural

_LATEST = 8  # games

HEADING = "Your commonest themes"


def rows(habits: list[Habit]) -> list[str]:
    return list(map(_of_a_habit, habits)) or ["None yet. Review a game, and its verdicts are counted here."]


def _of_a_habit(habit: Habit) -> str:
    """Its verdicts in all, and in each of the latest games."""
    total = f"{habit.theme.capitalize()}: {plural(sum(habit.by_game), 'verdict')}"
    if len(habit.by_game) == 1:
        return total
    return f"{total}, game by game {' '.join(map(str, habit.by_game[-_LATEST:]))}"
