"""Limits of memory and of a whole game's thinking time."""

import itertools
from contextlib import closing
from types import SimpleNamespace

import pytest

from starclash import new_game
from starclash.plugins.faults import Fault
from starclash.plugins.runner import Runner
from starclash.plugins.sources import Entry, Source
from tests.arena.short_games import entrants_after
from tests.support import course, plugin

pytestmark = pytest.mark.usefixtures("few_draws", "no_pages")

HOG = "hoard = b'x' * 160 * 2**20"
CHILD_THAT_HOGS = f'subprocess.run([sys.executable, "-c", "import time; {HOG}; time.sleep(600)"])'


def player_with(tmp_path, body, **limits):
    entry = Entry("mine", "", Source("file", str(plugin(tmp_path, body)), ""))
    return closing(Runner(time_limit=100, **limits).player(entry))


@pytest.mark.parametrize("body", [f"self.{HOG}", CHILD_THAT_HOGS])
def test_memory_counts_whether_the_opponent_holds_it_or_a_process_of_its_does(tmp_path, body):
    with player_with(tmp_path, body, memory_limit=150) as player:
        player.warm_up()
        with pytest.raises(Fault, match="limit of 150 MB") as fault:
            player.play(new_game(seed=1).view(0), None)
    assert fault.value.kind == "memory"


def test_the_cycles_of_a_game_share_its_time_and_the_next_game_has_it_all_again(tmp_path, monkeypatch):
    clock = SimpleNamespace(monotonic=itertools.count(step=40).__next__)  # each cycle seems to take 40 s
    monkeypatch.setattr("starclash.plugins.isolated.time", clock)
    views = [game.view(0) for game in course(new_game(seed=1), cycles=3)]
    with player_with(tmp_path, "if view.cycle == 4: time.sleep(600)", game_time=110) as player:
        for _ in range(2):
            player.forget()
            assert [player.play(view, None).orders for view in views[:3]] == [[], [], []]
        with pytest.raises(Fault, match="used up its 110 s for the whole game") as fault:
            player.play(views[3], None)
    assert fault.value.kind == "game_time"


def test_a_forfeit_names_the_limit_and_a_league_plays_the_game_again_only_with_more(cli, tmp_path, monkeypatch):
    def resident(process):
        """To fill real memory would take a while, so the opponent only signals that it has, by its folder."""
        return 300 * 2**20 if process.cwd() == "/" else 0

    monkeypatch.setattr("starclash.plugins.memory_gauge._resident", resident)
    words = plugin(tmp_path, "if len(view.systems) == 4: os.chdir('/')"), "random", "--out", "league"
    tight = entrants_after(cli, *words, "--memory-limit", 250)["mine"]
    assert tight["forfeits"] == {"memory": 2} and tight["first_fault"] == "passed the memory limit of 250 MB"
    assert entrants_after(cli, *words, "--memory-limit", 250)["mine"]["forfeits"] == {"memory": 2}
    assert entrants_after(cli, *words, "--memory-limit", 2000)["mine"]["forfeits"] == {}
    assert len((tmp_path / "league" / "results.jsonl").read_text().splitlines()) == 4
