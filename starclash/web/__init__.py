"""Pages for a browser: a game's replay, and a league's standings. They open from the disk, and use no network.

`frames` turns a game into plain data, which the script in `viewer/` shows without knowing a rule.
"""
