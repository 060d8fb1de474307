"""A club's limits, which docs/club.md states. Times are in seconds."""

from typing import NamedTuple

MINUTE, HOUR, DAY = 60, 3600, 86_400


class Rate(NamedTuple):
    most: int
    seconds: int


# Connections
VISITS = 300
VISITS_OF_A_MEMBER = 10
VISITS_OF_STRANGERS, STRANGERS_AT_AN_ADDRESS = 40, 10
CALLERS = 150  # connections that have no visit: the oldest makes way
CALLING_TIME = MINUTE
IDLE_TIME, STRANGERS_TIME = 30 * MINUTE, 5 * MINUTE
STALL_TIME = 30  # for a client that has stopped reading

# Input that comes faster than this is made to wait
KEYS = Rate(2000, 10)  # bytes
BOTS_BYTES = Rate(1_000_000, 10)
REQUESTS = Rate(600, 10)  # to the referee, by one visit
REFEREES_TIME = Rate(1000, 10)  # milliseconds of its work, likewise

LINE = 2000  # characters in a command, or in a line of the plain mode
REQUEST_SIZE = 256 * 1024  # bytes, and so too in a line from a bot
BOTS_TIME = MINUTE  # for one cycle's orders

# How far each kind of process gives way to the server, through which every key passes
VISITORS_NICENESS, THINKING_NICENESS, REVIEWING_NICENESS = 2, 10, 19

# Codes and keys
INVITATION_LIFE, OWN_CODE_LIFE = 7 * DAY, HOUR
GUESSES_BY_A_KEY, GUESSES_FROM_AN_ADDRESS = Rate(5, 10 * MINUTE), Rate(30, 10 * MINUTE)
KEYS_OF_A_MEMBER = 10
BOTS_OF_A_MEMBER = 5

# Games
OPEN_CHALLENGES, OPEN_GAMES = 10, 50  # of one member
CHALLENGES = Rate(60, HOUR)  # to members
CHALLENGE_LIFE = 14 * DAY
MESSAGES = Rate(20, MINUTE)
MESSAGES_IN_A_GAME = 500  # from each side
QUEUED_REVIEWS = 2  # of one member
