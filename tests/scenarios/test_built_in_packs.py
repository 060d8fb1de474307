"""Every scenario that ships can be won, and takes some winning."""

import pytest

from starclash.match.rehearsal import player_for, rehearse, scripted
from starclash.plugins.discovery import by_name
from starclash.storage.best_results import fingerprint
from starclash.storage.files import read_snapshot
from starclash.storage.library import pack_named
from tests.support import ROOT

FOLDER = ROOT / "scenarios"
PACKS = ["academy", "duplicate", "problems", "savvis", "stratagems"]
SOURCES = [f"{pack}/{file.stem}" for pack in PACKS for file in sorted((FOLDER / pack).glob("*.toml"))]
SCENARIOS = [name for name in SOURCES if not name.endswith("/pack")]


def scenario(name):
    return read_snapshot(FOLDER / f"{name}.toml")


def wins(start, game):
    return game.outcome is not None and game.outcome.winner == start.player_side


@pytest.mark.parametrize("pack", PACKS)
def test_a_pack_is_what_its_sources_make(cli, tmp_path, pack):
    status, _, warnings = cli("convert", FOLDER / pack, "built.clashpack")
    assert (status, warnings) == (0, "")
    assert (tmp_path / "built.clashpack").read_bytes() == (FOLDER / f"{pack}.clashpack").read_bytes(), "make packs"


def test_no_released_scenario_changes_its_fingerprint():
    """People's records are filed under these. Add lines to the list, and never change one."""
    for line in (ROOT / "tests" / "scenarios" / "fingerprints.txt").read_text().splitlines():
        pack_name, name, pinned = line.replace(":", " ").split()
        pack = pack_named(pack_name)
        assert fingerprint(pack.open(pack.entry(name))) == pinned, name


@pytest.mark.parametrize("name", SCENARIOS)
def test_the_solution_wins_at_par_against_the_live_opponent(name):
    start = scenario(name)
    duel = rehearse(start, scripted(dict(start.scenario.solution)))
    assert wins(start, duel.game) and duel.game.cycle == start.scenario.par
    assert [conduct.illegal for conduct in duel.conduct] == [0, 0]


@pytest.mark.parametrize("name", SCENARIOS)
def test_giving_no_orders_fails(name):
    start = scenario(name)
    assert not wins(start, rehearse(start, scripted({})).game)


@pytest.mark.parametrize("name", [name for name in SCENARIOS if name.startswith("problems/")])
def test_aggressive_misses_the_point_of_a_problem(name):
    start = scenario(name)
    assert not wins(start, rehearse(start, player_for(by_name("aggressive"))).game)


@pytest.mark.parametrize("name", [name for name in SCENARIOS if name.startswith("stratagems/")])
def test_captain_misses_the_point_of_a_stratagem(name):
    start = scenario(name)
    assert not wins(start, rehearse(start, player_for(by_name("captain"))).game)


def test_the_campaign_opens_as_the_story_does():
    view = scenario("savvis/five-to-two").game.view(0)
    argol, savvis = view.systems[view.my_home], view.systems[view.enemy_home]
    assert (argol.name, argol.my_units, savvis.name, savvis.enemy_units) == ("Argol", 5, "Savvis", 2)
    assert view.travel[argol.id][savvis.id] == 4
