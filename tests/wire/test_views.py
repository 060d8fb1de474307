import json

from starclash import new_game
from starclash.wire.views import decode_view, encode_view
from tests.storage.everything import everything
from tests.support import course


def test_views_cross_the_wire_whole_first_and_then_as_changes():
    sent = received = None
    for game in course(new_game(seed=2), ("original", "aggressive")):
        message = json.loads(json.dumps(encode_view(view := game.view(1), sent)))
        assert message["type"] == ("update" if sent else "view") and ("history" in message) == (not sent)
        sent, received = view, decode_view(message, received)
        assert received == view and received.rng.random() == view.rng.random()
    view = everything(conceded=True).game.view(0)
    assert decode_view(json.loads(json.dumps(encode_view(view, None))), None) == view
