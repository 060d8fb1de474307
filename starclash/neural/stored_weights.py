"""Between a net's named arrays and the record that is stored."""

import math
from pathlib import Path

import numpy as np

from ..storage.disk import BadFile
from ..storage.nets import StoredNet
from .architecture import Shape, Weights, layout
from .features import Array

_STEPS = 2**11  # a stored weight is a whole number of steps, so it lies between -16 and 16
_STORED = np.dtype("<i2")


def record_of(weights: Weights, shape: Shape) -> StoredNet:
    limits = np.iinfo(_STORED)
    steps = np.rint(flattened(weights, shape) * _STEPS).clip(limits.min, limits.max)
    return StoredNet(*shape, steps.astype(_STORED).tobytes())


def weights_of(record: StoredNet, source: Path | str) -> Weights:
    """In double precision, which holds them exactly. `source` names the file in a refusal."""
    stored = unflattened(record.weights, _STORED, shape_of(record), source)
    return {name: steps / _STEPS for name, steps in stored.items()}


def shape_of(record: StoredNet) -> Shape:
    return Shape(record.width, record.blocks, record.route_width)


def flattened(weights: Weights, shape: Shape) -> Array:
    return np.concatenate([np.ravel(weights[name]) for name in layout(shape)])


def unflattened(data: bytes, kind: np.dtype, shape: Shape, source: Path | str) -> Weights:
    arrays = layout(shape)
    ends = np.cumsum([math.prod(size) for size in arrays.values()])
    if len(data) != ends[-1] * kind.itemsize:
        raise BadFile(source, f"the file is damaged: a net of its shape has {ends[-1]:,} weights")
    parts = np.split(np.frombuffer(data, kind), ends[:-1])
    return {name: part.reshape(size) for (name, size), part in zip(arrays.items(), parts)}
