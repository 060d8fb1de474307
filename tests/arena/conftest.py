import json

import pytest


@pytest.fixture
def arena(cli):
    """Gives the summary of a small tournament, and keeps its stderr as `error`."""

    def run(*words):
        status, out, run.error = cli("arena", "--json", "--jobs", 1, "--seed", 1, "--systems", 5, "--games", 4, *words)
        assert status == 0, run.error
        return json.loads(out)

    return run
