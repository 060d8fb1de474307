"""The club, where members play each other over ssh.

`referee/` holds the members and the games, and alone knows their secrets. `server/` is the ssh door, and starts a
process for each visitor. `visitor/` is that process's way back to the referee, by `requests.py` and `replies.py`.
"""

DEFAULT_PORT = 41984
