from dataclasses import replace
from importlib import resources

import pytest

from starclash import Fleet, StarclashError, new_game
from starclash.engine.replaying import without_record
from starclash.snapshot.seats import OpponentSeat, PersonSeat, RemoteSeat
from starclash.snapshot.snapshot import Snapshot
from starclash.storage import binary
from starclash.storage.gam import from_gam
from starclash.storage.toml_reader import from_toml
from starclash.storage.toml_writer import to_toml
from tests.storage.everything import everything
from tests.support import played

TEXT = resources.files("starclash.cli").joinpath("new_scenario.toml").read_text()


def read(text, notes=None):
    return from_toml(
        text if isinstance(text, bytes) else text.encode(), "hold.toml", (notes if notes is not None else []).append
    )


def mistakes(text):
    with pytest.raises(StarclashError) as caught:
        read(text)
    return str(caught.value).splitlines()


@pytest.mark.parametrize(
    "seats",
    [
        None,
        (PersonSeat(told=("defeat", "victory")), PersonSeat()),
        (OpponentSeat("a"), OpponentSeat("b")),
        (PersonSeat(), RemoteSeat("f00d")),
    ],
)
@pytest.mark.parametrize("conceded", [False, True])
def test_the_text_form_loses_nothing(seats, conceded):
    snapshot = replace(everything(conceded), seats=seats or everything().seats)
    assert read(to_toml(snapshot)) == snapshot


def test_a_travel_table_of_ones_own_is_kept():
    snapshot = read(TEXT.replace("seed = 7", "seed = 7\ntravel = [[0, 1, 9], [2, 0, 3], [6, 3, 0]]"))
    assert snapshot.game.view(1).my_fleets == (Fleet(2, 0, 9, -2, 4),)
    assert read(to_toml(snapshot)) == binary.decode(binary.encode(snapshot), "") == snapshot


@pytest.mark.parametrize(
    "data",
    [
        b"\xef\xbb\xbf" + TEXT.encode(),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-be"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace(" = ", "\xa0=\xa0"),
        TEXT.replace('owner = "Argol"', 'Owner = " ARGOL "')
        .replace('home = "S"', 'home = "savvis"')
        .replace("[[fleets]]", "[[ Fleets ]]"),
        TEXT.replace("units = 9", 'units = "9"').replace('"keep"', '"Keep"').replace('"6 B A"', '"6ba,"'),
        TEXT.replace("[goal]", "goal = {")
        .replace('"keep"', '"k\\x65ep",')
        .replace('system = "A"', 'system = "A",')
        .replace("cycle = 12\n", "cycle = 12,\n}\n"),
    ],
    ids=["bom", "utf-16", "utf-16 without a mark", "crlf", "no-break spaces", "case and spaces", "quotes", "TOML 1.1"],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(data):
    assert read(data) == read(TEXT)


def test_every_mistake_is_reported_at_once_with_its_place_and_fix():
    text = (
        TEXT.replace("productivity = 2", "productivty = 2")
        .replace("[6, 0]", "[6000, 0]")
        .replace('owner = "Savvis"', 'owner = "Savis"')
    )
    assert mistakes(text.replace("arrives = 4", "arrives = 9").replace('"original"', '"exec:rm x"')) == [
        "hold.toml: fleets[1].arrives: the trip takes 4, "
        "and the fleet must have left before cycle 1: must be from 2 to 4",
        "hold.toml: opponent: must be an opponent's name, never a path or a command: "
        "1 to 32 characters, with no slash or colon, and not ending in .py",
        "hold.toml: systems[1].productivty: unknown key: did you mean 'productivity'?",
        "hold.toml: systems[2].units: must be from 0 to 999, not 6000",
        "hold.toml: systems[3].owner: 'Savis' is not known: did you mean 'Savvis'?",
    ]


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        ('"Brenn"', '"Zed"', "a letter from A to T"),
        ('"Brenn"', '"Altair"', "has the initial A too"),
        ('"Brenn"', "“Brenn”", "straight quotes"),
        ("[18, 36, 0]", "[18, 36]", "must have 3 numbers"),
        ("[[fleets]]", "[fleets]", "two brackets"),
        ("arrives = 4", "arrives = 4\npar = 3", "move it above"),
        ("cycle = 12", "", "needs a cycle"),
        ('"6 B A"', '"six to A"', "is not an order"),
        ("[[sides]]", "[[side]]", "did you mean 'sides'"),
        ("[[systems]]", "[[planets]]", "unknown key"),
    ],
)
def test_a_mistake_comes_with_advice(old, new, advice):
    assert advice in "\n".join(mistakes(TEXT.replace(old, new)))


def test_an_edit_that_contradicts_the_history_says_so():
    text = to_toml(Snapshot(played(6)))
    (mistake,) = mistakes(text.replace("productivity = ", "productivity = 1", 1))
    assert "systems[1].productivity: contradicts the history" in mistake and "--position" in mistake


def test_eclipsing_is_only_warned_about():
    read(TEXT.replace("[18, 36, 0]", "[12, 20, 30]"), notes := [])
    assert len(notes) == 1 and "Argol and Brenn may eclipse" in notes[0]


def test_a_scenario_without_a_seed_gets_a_fresh_one_each_time_and_never_stores_it():
    first, second = (read(TEXT.replace("seed = 7", "")) for _ in range(2))
    assert first.game.seed != second.game.seed and binary.encode(first) == binary.encode(second)


def test_a_twenty_system_scenario_takes_under_a_kilobyte():
    assert len(binary.encode(Snapshot(without_record(played(3, systems=20))))) < 1024


def gam(game, gap=",", quote='"', base=1, fleets=0, names=("Zoë", "Savvis")):
    """A file laid out as the 1983 manual describes."""
    start, sector = game.position, game.sector
    rows = [f"{quote}Tuesday, café{quote}", [7, 7, 7, 7], [7, 7]]
    for system, owner in enumerate(start.owners):
        rows += [
            [-1 if owner is None else owner, start.productivity[system], 7, 7],
            [start.units[0][system]],
            [start.units[1][system]],
        ]
        rows += [[coordinate, 7] for coordinate in sector.points[system]] + [
            [cycles] for cycles in sector.travel[system]
        ]
    for side, name in enumerate(names):
        rows += [f"{quote}{name}{quote}", [sector.homes[side] + base, 1], *[[7, 7, 7]] * 4, [7, 7], *[[7]] * 5 * fleets]
    return (
        "".join((row if isinstance(row, str) else gap.join(map(str, row))) + "\r\n" for row in rows).encode("cp437")
        + b"\x1ajunk\0"
    )


@pytest.mark.parametrize("systems", [2, 5, 20])
@pytest.mark.parametrize(
    "style", [{}, {"gap": "  ", "quote": "", "base": 0}, {"fleets": 2}, {"quote": "", "names": ("1983", "2001")}]
)
def test_a_1983_save_is_read_as_far_as_its_manual_goes(systems, style):
    original = new_game(systems, seed=5)
    snapshot = from_gam(gam(original, **style), "CLASH1.GAM", (notes := []).append)
    assert (snapshot.title, snapshot.game.names) == ("Tuesday, café", style.get("names", ("Zoë", "Savvis")))
    assert snapshot.game.position == original.position and snapshot.game.sector[1:] == original.sector[1:]
    assert f"homes count from {style.get('base', 1)}" in notes[-1]
    assert ("left out: 2 fleets of Savvis" in "".join(notes)) == ("fleets" in style)


def test_a_1983_save_opens_with_a_whole_side_in_hyperspace():
    game = new_game(5, seed=5)
    emptied = replace(game, position=game.position._replace(units=((0,) * 5, game.position.units[1])))
    snapshot = from_gam(gam(emptied, fleets=1), "CLASH1.GAM", (notes := []).append)
    assert sum(snapshot.game.position.units[0]) == 1 and "who had none but those fleets" in "".join(notes)


@pytest.mark.parametrize("kept", [0.1, 0.5, 0.9, 0.97])
def test_a_cut_1983_save_is_refused(kept):
    data = gam(new_game(5, seed=5))
    with pytest.raises(StarclashError, match=r"CLASH1\.GAM: .*(not a whole|cut short)"):
        from_gam(data[: int(len(data) * kept)], "CLASH1.GAM", print)
