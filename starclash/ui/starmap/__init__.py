"""The one map of a sector, for play, replays, the review, the final screen, the scenario browser and the editor.

A `scene` says what is to be shown, and `from_view` makes one of what a side knows. `staff/grid.py` gives each system a
cell. `drawing` puts the scene there, out of `territory`, `roads`, `labels` and `fleets`.
`film` shows a cycle as it happens.
"""
