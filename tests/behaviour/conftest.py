from contextlib import ExitStack, closing

import pytest

from tests.behaviour.people import VENUES, AtTheScreen, AtTheTeletype
from tests.support import four_against_one


@pytest.fixture(params=[AtTheScreen, AtTheTeletype], ids=["screen", "plain"])
def sit(request, idle):
    """Seats a person at a game, once for each front end."""
    with ExitStack() as stack:

        def seated(snapshot=None, venue="local", **options):
            return stack.enter_context(closing(request.param(snapshot or four_against_one(), venue, **options)))

        yield seated


@pytest.fixture(params=VENUES)
def venue(request):
    return request.param


@pytest.fixture
def person(sit, venue):
    return sit(venue=venue)
