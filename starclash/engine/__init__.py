"""The rules: set-up, orders, battle, resolution, events and views. Standard library only, no I/O."""
