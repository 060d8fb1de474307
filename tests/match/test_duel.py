import pytest

from starclash import StarclashError
from starclash.match.duel import Duel
from starclash.match.rehearsal import scripted
from tests.support import thrown_away


def test_a_finished_duel_goes_no_further():
    duel = Duel(thrown_away(), [scripted({}), scripted({})])
    with pytest.raises(StarclashError, match="the game is over"):
        duel.step()
