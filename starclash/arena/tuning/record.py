"""A tuning's file, from which it goes on."""

from pathlib import Path
from typing import Literal

import msgspec

from ...plugins.options import Value
from ...storage import disk
from ...storage.disk import BadFile
from ..needs import Needs


class Trial(msgspec.Struct):
    values: dict[str, Value]
    scores: list[float]  # so far, after each stage that it played
    dropped: bool

    @property
    def score(self) -> float:
        return self.scores[-1]


class TuningRecord(msgspec.Struct):
    format: Literal[1]
    seed: str
    needs: list[Needs]  # of each opponent
    first_fault: str | None = None
    trials: list[Trial] = []
    fresh: dict[str, list[float]] = {}  # by options: the score on each of the sectors that no trial met

    @property
    def best(self) -> Trial:
        return max((trial for trial in self.trials if not trial.dropped), key=lambda trial: trial.score)

    def write(self, path: Path) -> None:
        disk.write(path, msgspec.json.format(msgspec.json.encode(self)))


def read_record(path: Path) -> TuningRecord | None:
    if not path.exists():
        return None
    try:
        record = msgspec.json.decode(disk.read(path), type=TuningRecord)
        int(record.seed), [trial.score for trial in record.trials]
    except (ValueError, IndexError) as error:
        raise BadFile(
            path, f"the file is damaged, or from a newer starclash ({error}): remove it to start again"
        ) from None
    return record
