"""Measurements of speed and memory. Each module has a `measure()` that yields labels and figures."""
