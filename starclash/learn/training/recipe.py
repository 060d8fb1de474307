"""Every setting of training, in one place."""

from typing import NamedTuple

from ...neural.network import Shape


class Recipe(NamedTuple):
    shape: Shape = Shape()

    # A round: every field plays so many cycles, and the net then takes as many steps.
    cycles: int = 32
    seats: int = 64  # of one field. Many more would spill out of a processor's cache
    self_play: tuple[int, ...] = (12, 12, 12, 6, 20, 3)  # the systems of each field in which the net plays itself
    league_play: tuple[int, ...] = (12, 12)
    hunting: tuple[int, ...] = (12,) * 6
    max_cycles: int = 150

    # The reward is the change in a side's lead. An outcome counts as a lead of `victory`.
    victory: float = 1.5
    discount: float = 0.98
    trace: float = 0.6  # the λ of generalised advantage estimation
    chance_trace: float = 0.95
    hindsight: float = 0.3  # the weight of what followed, when a choice is judged
    decided: float = 0.65  # past this lead there is less to learn, so games are dropped...
    dropped: float = 0.12  # ...at this rate a cycle. The rest teach it to finish

    # Proximal policy optimisation. Each pair runs from the start of a run to its end.
    learning_rate: tuple[float, float] = (1.2e-2, 1e-3)
    entropy: tuple[float, float] = (0.01, 0.002)
    adam_share: float = 0.2  # of the learning rate, for the weights that Muon does not suit
    longest_gradient: float = 20.0
    clip: float = 0.2
    promise_weight: float = 80.0
    chance_weight: float = 0.5
    weight_decay: float = 0.01
    averaging: float = 0.1  # each round's share in the weights that are kept for play

    # The league. These count rounds.
    ladder_every: tuple[int, int] = (20, 80)  # while the net is young and changes fast, and afterwards
    young_for: int = 320
    restock_every: int = 100
    enrol_every: int = 50
    hunt_every: int = 500
    hunt_for: int = 30
    league_size: int = 16


def between(ends: tuple[float, float], progress: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * progress
