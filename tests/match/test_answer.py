from starclash.match.answer import consult_meanwhile
from tests.support import eventually, four_against_one


def test_any_error_in_an_opponents_thread_comes_back_as_a_fault():
    class Broken:
        def play(self, view, memory):
            raise KeyboardInterrupt

    heard = []
    consult_meanwhile(Broken(), four_against_one().game.view(0), None, heard.append)
    assert "KeyboardInterrupt" in str(eventually(lambda: heard)[0])
