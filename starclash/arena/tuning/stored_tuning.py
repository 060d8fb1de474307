"""A tuning's file, from which it goes on."""

from pathlib import Path
from typing import Literal

import msgspec

from ...plugins.fingerprint import Fingerprint
from ...plugins.options import Value
from ...storage.disk import BadFile
from ..first_formats import tuning_in_format_2
from ..json_files import DAMAGE, read_json, write_json


class Trial(msgspec.Struct):
    values: dict[str, Value]
    scores: list[float]  # so far, after each stage that it played
    dropped: bool

    @property
    def score(self) -> float:
        return self.scores[-1]


class StoredTuning(msgspec.Struct):
    format: Literal[2]
    seed: str
    fingerprints: list[Fingerprint]  # of each opponent
    retired: bool = False  # an opponent changed at some time during it
    first_fault: str | None = None
    trials: list[Trial] = []
    fresh: dict[str, list[float]] = {}  # by options: the score on each of the sectors that no trial met

    @property
    def best(self) -> Trial:
        return max((trial for trial in self.trials if not trial.dropped), key=lambda trial: trial.score)

    def write(self, path: Path) -> None:
        write_json(path, self)


def read_tuning(path: Path) -> StoredTuning | None:
    if not path.exists():
        return None
    try:
        record = read_json(path, StoredTuning, tuning_in_format_2)
        int(record.seed), [trial.score for trial in record.trials]
    except DAMAGE as error:
        raise BadFile(
            path, f"the file is damaged, or from a newer starclash ({error}): remove it to start again"
        ) from None
    return record
