"""A replay's page: its size, the time to write it, and what a browser spends on each picture of it."""

import random
import shutil
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import sync_playwright

from starclash import Order, Owner, View, new_game, resolve, tournament
from starclash.arena.league.tabulation import table_of
from starclash.engine.game import concede
from starclash.snapshot.snapshot import Snapshot
from starclash.storage import disk, folders
from starclash.storage.files import read_snapshot
from starclash.web.league_site import REPLAYS, write_site
from starclash.web.replay_page import page_of

PICTURES = 180
_AWAIT_PICTURES = "async count => { while (count--) await new Promise(requestAnimationFrame); }"


def measure() -> Iterator[tuple[str, str]]:
    league = folders.home() / "pages-league"
    tournament(["admiral", "admiral:greed=1.1"], games=2, seed=7, systems=20, max_cycles=50, out=league)
    longest = max(table_of(league).games, key=lambda game: game.cycles)
    yield (
        f"{longest.cycles} cycles on 20 systems, with notes",
        _written(read_snapshot(league / longest.replay, print))[1],
    )

    shutil.rmtree(league / REPLAYS)
    began = time.process_time()
    write_site(league, table_of(league), print)
    sizes = [page.stat().st_size for page in league.glob(f"{REPLAYS}/*.html")]
    yield "those in a league", f"at most {max(sizes) / 1000:.0f} KB, and {(time.process_time() - began) / 2:.2f} s each"

    path, cost = _written(_long_game())
    yield "1,000 cycles of fleets that never rest", cost
    for cycle in (20, 980):
        yield f"a picture at 1440x900, from cycle {cycle}", f"{_milliseconds_to_a_picture(path, cycle):.1f} ms"


def _written(snapshot: Snapshot) -> tuple[Path, str]:
    began = time.process_time()
    page, path = page_of(snapshot, 0), folders.home() / "page.html"
    disk.write(path, page)
    return path, f"{len(page) / 1000:.0f} KB in {time.process_time() - began:.1f} s"


def _long_game() -> Snapshot:
    game, dice = new_game(20, seed=1, extra=(9, 9)), random.Random(1)

    def shuffling(view: View) -> list[Order]:
        ours = [system.id for system in view.systems if system.owner is Owner.ME]
        trips = ((source, dice.choice(ours)) for source in ours if view.systems[source].my_units)
        return [Order(source, destination, 1) for source, destination in trips if source != destination]

    while game.cycle < 1000:
        game, _ = resolve(game, [shuffling(game.view(0)), shuffling(game.view(1))])
    return Snapshot(concede(game, 0))


def _milliseconds_to_a_picture(path: Path, cycle: int) -> float:
    """Of the page's own thread, which paints too where there is no graphics card."""
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser,
    ):
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        page.goto(f"{path.as_uri()}#cycle={cycle}")
        page.get_by_label("Play").click()
        tools = page.context.new_cdp_session(page)
        tools.send("Performance.enable", {"timeDomain": "threadTicks"})
        page.evaluate(_AWAIT_PICTURES, PICTURES)
        spent = {metric["name"]: metric["value"] for metric in tools.send("Performance.getMetrics")["metrics"]}
    return 1000 * spent["TaskDuration"] / PICTURES
