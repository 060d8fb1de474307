from contextlib import closing
from random import Random

import pytest

from tests.club.clubhouse import Clubhouse


@pytest.fixture
def house(home, monkeypatch):
    """Its seeds are the same in every run."""
    dice = Random(1)
    for module in ("engine.setup", "club.terms", "club.referee.daily"):
        monkeypatch.setattr(f"starclash.{module}.fresh_seed", lambda: dice.getrandbits(128))
    with closing(Clubhouse(home / "club")) as opened:
        yield opened


@pytest.fixture
def alice(house):
    return house.member("alice")


@pytest.fixture
def bob(house):
    return house.member("bob")


@pytest.fixture
def carol(house):
    return house.member("carol")


@pytest.fixture
def game(alice, bob):
    """A rated one, in which alice has the first side."""
    return alice.challenge(bob)
