"""Two short games in the arena, for tests of what happens around them."""

import json

SMALL = "--games", 2, "--seed", 1, "--jobs", 1, "--systems", 4
SHORT = *SMALL, "--max-cycles", 5


def entrants_after(cli, *words):
    """Each entrant's part of the summary, by name."""
    status, out, error = cli("arena", *words, *SHORT, "--json")
    assert status == 0, error
    return {rating["name"]: rating for rating in json.loads(out)["ratings"]}
