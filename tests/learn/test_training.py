"""`starclash train`, with a recipe small enough to run in seconds."""

import pytest

import starclash
from starclash.learn.pupil import Pupil
from starclash.learn.training import recipe
from starclash.learn.training.strength import strength
from starclash.learn.training.trainer import Trainer, first_checkpoint
from starclash.neural.network import Shape
from starclash.storage import nets
from starclash.storage.nets import Tally
from tests.support import played, plugin

TINY = recipe.Recipe(
    Shape(8, 1, 4),
    cycles=8,
    seats=4,
    self_play=(12,),
    league_play=(12,),
    hunting=(12,),
    max_cycles=5,
    ladder_every=(1, 1),
    restock_every=3,
    enrol_every=2,
    hunt_every=4,
    hunt_for=1,
    league_size=3,
)


@pytest.fixture(autouse=True)
def tiny(monkeypatch):
    monkeypatch.setattr(recipe, "Recipe", lambda: TINY)


def checkpoint_of(name):
    return Pupil(name).last_checkpoint()


def interrupted_after_a_round(run):
    def interrupted(trainer, length):
        yield next(run(trainer, length))
        raise KeyboardInterrupt

    return interrupted


def test_it_trains_resumes_hunts_and_plays(cli, monkeypatch):
    """One test, because each process that trains must compile first."""
    status, out, _ = cli("train", "pupil", "--rounds", 3, "--seed", 5)
    first = checkpoint_of("pupil")
    assert status == 0 and "original" in out and "*" in out and "play --opponent pupil" in out
    assert first.rounds == 3 and first.net != first_checkpoint(5, TINY).net

    cli("train", "twin", "--rounds", 3, "--seed", 5)
    assert checkpoint_of("twin").net == first.net

    _, out, err = cli("train", "pupil", "--rounds", 6, "--seed", 6)
    second = checkpoint_of("pupil")
    assert "Going on with pupil" in out and "the seed that it began with, 5" in err
    assert second.rounds == 6 and second.net != first.net and second.curve[: len(first.curve)] == first.curve
    assert len(second.league) == TINY.league_size

    assert cli("train", "hunter", "--against", "pupil", "--minutes", 0.001)[0] == 0
    assert checkpoint_of("hunter").league == (second.net,)

    monkeypatch.setattr(Trainer, "run", interrupted_after_a_round(Trainer.run))
    _, out, _ = cli("train", "pupil")
    assert "has trained for" in out and checkpoint_of("pupil").rounds == 7

    assert "pupil" in cli("opponents")[1]
    assert played(names=("pupil", "original"), systems=5).outcome


def test_a_kill_between_the_checkpoint_and_the_other_files_is_mended(home):
    older, newer = first_checkpoint(1, TINY), first_checkpoint(2, TINY)
    pupil = Pupil("pupil")
    pupil.keep(older)
    nets.write_checkpoint(
        nets.Checkpoint("2", 1, 1, newer.net, older.net, newer.exploring, (), ()), pupil.checkpoint_file
    )
    (pupil.folder / "__init__.py").unlink()

    pupil.keep(pupil.last_checkpoint())
    assert nets.read_net(starclash.find_opponent("pupil").net) == newer.net


def test_it_leaves_a_net_and_a_plugin_that_it_did_not_write(cli):
    pupil, foreign = Pupil("pupil"), first_checkpoint(2, TINY).net
    pupil.keep(first_checkpoint(1, TINY))
    (pupil.folder / "__init__.py").write_text("# mine")
    nets.write_net(foreign, pupil.folder / "net.clashnet")

    status, _, err = cli("train", "pupil", "--rounds", 1)
    assert status == 1 and "not the net that pupil's training wrote" in err
    assert nets.read_net(pupil.folder / "net.clashnet") == foreign
    assert (pupil.folder / "__init__.py").read_text() == "# mine"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["mine"], "mine.py exists already"),
        (["notes"], "notes exists already"),
        (["inner"], "opponent named inner already"),
        (["Admiral"], "opponent named admiral already"),
        (["../escape"], "cannot be an opponent's name"),
        (["new", "--against", "original"], "takes a trained opponent"),
        (["new", "--seed", "-1"], "seed"),
        (["new", "--minutes", "0"], "minutes"),
    ],
)
def test_a_bad_request_is_refused_before_anything_is_written(cli, home, words, cause):
    plugin(home / "opponents")
    plugin(home / "opponents", name="inner", file="outer")
    (home / "opponents" / "notes").mkdir()
    (home / "opponents" / "notes" / "plans.txt").write_text("mine")
    status, _, err = cli("train", *words)
    assert status and cause in err
    assert {path.name for path in (home / "opponents").iterdir()} - {"__pycache__"} == {"mine.py", "outer.py", "notes"}


def test_a_second_trainer_is_kept_out(cli):
    with Pupil("pupil").reserved():
        status, _, err = cli("train", "pupil")
    assert status == 1 and "being trained already" in err


def test_a_damaged_checkpoint_is_refused_and_kept(cli):
    pupil = Pupil("pupil")
    pupil.keep(first_checkpoint(1, TINY))
    damaged = pupil.checkpoint_file.read_bytes()[:-9]
    pupil.checkpoint_file.write_bytes(damaged)
    status, _, err = cli("train", "pupil")
    assert status == 1 and "cut short" in err and pupil.checkpoint_file.read_bytes() == damaged


def test_strength_is_the_rating_that_explains_the_points():
    assert strength([Tally("a", 1000, 10, 5)]) == 1000
    assert strength([Tally("a", 1000, 11, 10)]) == 1400
    assert strength([Tally("a", 500, 11, 10), Tally("b", 1500, 11, 1)]) == 1000
