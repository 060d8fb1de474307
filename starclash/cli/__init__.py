"""The commands. `arguments.py` lists them, each with its module."""
