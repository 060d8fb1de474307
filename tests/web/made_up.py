"""Games and a league in which every text that a stranger can give is hostile."""

import base64
import gzip
import json
import re
from dataclasses import replace

from starclash import Order
from starclash.arena.league.table import (
    GameRow,
    LeagueTable,
    MemberRow,
    PastRating,
    RefusalRow,
    RoundRow,
    Score,
    VersionRow,
)
from starclash.engine.game import concede
from starclash.snapshot.scenario import Scenario
from starclash.snapshot.seats import LogEntry, OpponentSeat, PersonSeat
from starclash.snapshot.snapshot import Snapshot
from starclash.storage.files import write_snapshot
from starclash.web.verdicts import Judgement, Review
from tests.support import A, B, C, D, sector, star, step

HOSTILE = "</script><img src=x onerror=alert(1)><!--"
RIVAL = "=<b>1+1"


def raid(to=A, hidden=7):
    """Four cycles. Argol settles Brenn and storms Calder, while a fleet of Savvis's is under way."""
    game = sector(star(0, 5, (60, 0)), star(), star(1, 2, (0, 4)), star(None, hidden), star(), star(1, 5, (0, 30)))
    game, _ = step(game, [(A, B, 1), (A, C, 40)], [(5, to, 9)])
    game, _ = step(game)
    game, _ = step(game)
    return Snapshot(game, seats=(PersonSeat(), OpponentSeat("original", log=(LogEntry(2, f"Bound for {to}"),))))


def finished_raid():
    game = replace(concede(raid().game, 1), names=("<i>Argol", "Savvis"))
    seats = PersonSeat(), OpponentSeat("original", log=(LogEntry(2, f"Notes {HOSTILE}"),))
    return Snapshot(game, f"Title {HOSTILE}", seats, Scenario(briefing=f"Briefing {HOSTILE}"))


def review_of_the_raid():
    blunder = Judgement("??", "a blunder", ["Better was `3 A D`."], [Order(A, C, 40)], [Order(A, D, 3)])
    quiet = Judgement("", "no clear fault", [])
    return Review(0, [f"Story {HOSTILE}"], [0.5, 0.25, 0.6, 1], [blunder, quiet, quiet])


def film_in(page):
    packed = re.search(r'<script id="film"[^>]*>([^<]*)', page.decode())[1]
    return json.loads(gzip.decompress(base64.b64decode(packed)))


def league_in(folder):
    """Two rounds. In the second, the weaker won one game and forfeited another."""

    def member(name, rival, elo, score, forfeits):
        versions = [VersionRow(1, "1983-10-01"), VersionRow(2, "1983-10-08")]
        history = [PastRating(1, "1983-10-01", 1, elo / 2), PastRating(2, "1983-10-08", 2, elo)]
        return MemberRow(name, 2, elo, elo - 90, elo + 90, None, score, {rival: score}, forfeits, 0, versions, history)

    def game(round, replay, winner, forfeit=None, upset=0):
        write_snapshot(finished_raid(), folder / replay)
        return GameRow(round, replay, (HOSTILE, RIVAL), (round, round), winner, 4, 6, False, False, forfeit, upset)

    return LeagueTable(
        title=f"League {HOSTILE}",
        rounds=[RoundRow(1, "1983-10-01", (6,), 1, True), RoundRow(2, "1983-10-08", (6,), 3, True)],
        members=[
            member(HOSTILE, RIVAL, 60, Score(2, 1, 0), {}),
            member(RIVAL, HOSTILE, -60, Score(1, 2, 0), {"raised KeyError": 1}),
        ],
        refusals=[RefusalRow(RIVAL, "1983-10-09", "has a syntax error", True, 2)],
        games=[
            game(1, "one.clash", 0),
            game(2, "round-2/one.clash", 0),
            game(2, "round-2/two.clash", 0, forfeit="raised KeyError"),
            game(2, "round-2/é #3.clash", 1, upset=120),
        ],
    )
