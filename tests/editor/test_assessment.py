import pytest

from starclash.editor import assessment
from starclash.editor.assessment import Showing, assess
from starclash.editor.document import Document
from starclash.editor.sketch import Sketch
from tests.editor.siege import SIEGE

LADDER = ["random", "aggressive", "original", "captain", "commodore", "admiral", "sovereign"]


@pytest.mark.parametrize(
    ("wins", "verdict"),
    [
        ([5, 5, 5, 5, 5, 5, 5], "Trivial: random "),
        ([2, 3, 5, 5, 5, 5, 5], "Easy: aggressive "),
        ([0, 2, 3, 0, 5, 5, 5], "Easy: original "),
        ([0, 1, 2, 3, 4, 5, 5], "Middling: captain "),
        ([0, 0, 0, 2, 4, 5, 5], "Middling: commodore "),
        ([0, 0, 0, 0, 2, 3, 5], "Hard: admiral "),
        ([0, 0, 0, 0, 0, 2, 3], "Hard: sovereign "),
        ([0, 0, 0, 0, 0, 2, 2], "Very hard"),
        ([0, 0, 0, 0, 0, 0, 0], "Perhaps impossible"),
    ],
)
def test_hardness_goes_by_the_weakest_opponent_that_wins_three_of_five(wins, verdict):
    showings = [Showing(player, "", count > 0, count) for player, count in zip(LADDER, wins)]
    assert assessment._hardness(showings).startswith(verdict)


@pytest.mark.parametrize(("cycle", "gist"), [(2, "Trivial. Doing nothing wins."), (6, "Perhaps impossible.")])
def test_a_siege_is_trivial_if_it_ends_before_the_enemy_comes_and_hopeless_if_not(cycle, gist):
    """999 units land in cycle 4, when the defender cannot have built fifty."""
    text = SIEGE.replace("units = 12", "units = 999").replace("cycle = 6", f"cycle = {cycle}")
    *_, report = assess(Sketch(Document.parse(text)).playable())
    assert report.gist.startswith(gist)
