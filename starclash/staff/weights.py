"""The weights of the estimate. Written by tools/fit_estimate.py."""

WEIGHTS = (2, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
