"""The tables of a club's database. Its version is the number of these steps that it has been through.

A step that has been released is never changed: a later release adds another.
"""

_FIRST = """
CREATE TABLE club (
    host_key BLOB,
    uptime REAL NOT NULL,  -- the seconds for which it has been open, by which the clocks run
    last_game INTEGER NOT NULL
);
INSERT INTO club VALUES (NULL, 0, 0);

CREATE TABLE members (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    skeleton TEXT NOT NULL UNIQUE,
    kind TEXT NOT NULL,
    owner INTEGER REFERENCES members,  -- of a bot
    joined_at REAL NOT NULL,
    is_removed INTEGER NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    rated_games INTEGER NOT NULL,
    settings TEXT NOT NULL
);

CREATE TABLE keys (
    fingerprint TEXT PRIMARY KEY,
    member INTEGER NOT NULL REFERENCES members,
    added_at REAL NOT NULL
);

CREATE TABLE codes (
    digest TEXT PRIMARY KEY,
    purpose TEXT NOT NULL,
    member INTEGER REFERENCES members,  -- whose key or bot it is for
    expires_at REAL NOT NULL
);

CREATE TABLE challenges (
    game INTEGER PRIMARY KEY,
    challenger INTEGER NOT NULL REFERENCES members,
    challenged INTEGER REFERENCES members,  -- or anyone
    terms TERMS NOT NULL,
    made_at REAL NOT NULL,
    rematch_of INTEGER,
    is_declined INTEGER NOT NULL
);

CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    title TEXT NOT NULL,
    terms TERMS NOT NULL,
    challenger INTEGER NOT NULL,  -- a side
    briefed INTEGER NOT NULL,  -- the side that a scenario's texts are for
    stake INTEGER NOT NULL,
    day TEXT,  -- whose daily sector it is played on
    is_first_attempt INTEGER NOT NULL,
    cycle INTEGER NOT NULL,
    draw_offered_by INTEGER,
    winner INTEGER,
    reason TEXT,
    ended_at REAL
);
CREATE INDEX games_by_day ON games (day) WHERE day IS NOT NULL;

-- Each is a .clash file, but for the desks, which change more often and are in the seats.
CREATE TABLE snapshots (
    game INTEGER PRIMARY KEY REFERENCES games,
    data BLOB NOT NULL
);

CREATE TABLE seats (
    game INTEGER NOT NULL REFERENCES games,
    side INTEGER NOT NULL,
    member INTEGER REFERENCES members,  -- or a built-in opponent
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    desk DESK NOT NULL,
    revision INTEGER NOT NULL,
    memory TEXT,  -- a program's, as it will be after this cycle
    log TEXT NOT NULL,
    seconds_left REAL,
    running_since REAL,  -- by the club's uptime
    is_current INTEGER NOT NULL,  -- the game is open, or has news for this side
    seen_cycle INTEGER NOT NULL,
    read_message INTEGER NOT NULL,
    rating_change INTEGER,
    aids TEXT NOT NULL,  -- as in the snapshot, parted by commas
    PRIMARY KEY (game, side)
);
CREATE INDEX seats_by_member ON seats (member, game);
CREATE INDEX current_seats ON seats (member) WHERE is_current;

CREATE TABLE messages (
    game INTEGER NOT NULL REFERENCES games,
    number INTEGER NOT NULL,
    side INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (game, number)
);

CREATE TABLE dailies (
    day TEXT PRIMARY KEY,
    seed TEXT NOT NULL,
    par INTEGER  -- 0 if there is none, and null until that is known
);

CREATE TABLE problem_results (
    member INTEGER NOT NULL REFERENCES members,
    day TEXT NOT NULL,
    tries INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    helped INTEGER NOT NULL,
    PRIMARY KEY (member, day)
);
"""

_REVIEWS = """
CREATE TABLE reviews (
    game INTEGER NOT NULL REFERENCES games,
    side INTEGER NOT NULL,
    report BLOB NOT NULL,
    PRIMARY KEY (game, side)
);
"""

STEPS = (_FIRST, _REVIEWS)
APPLICATION_ID = int.from_bytes(b"CLUB")
