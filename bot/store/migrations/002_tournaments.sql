BEGIN;

CREATE TABLE tournaments (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id     INTEGER NOT NULL,
    channel_id   INTEGER NOT NULL,
    organiser_id INTEGER,
    name         TEXT NOT NULL,
    game         TEXT NOT NULL,
    options      JSON TEXT NOT NULL,
    format       TEXT NOT NULL,
    clock        TEXT NOT NULL,
    capacity     INTEGER NOT NULL,
    rated        BOOLEAN NOT NULL,
    language     TEXT NOT NULL,
    rounds       INTEGER,           -- NULL until the start, unless the organiser chose
    at_once      BOOLEAN NOT NULL,  -- a round robin with every game open from the start
    starts_at    REAL,
    check_in     TEXT NOT NULL CHECK (check_in IN ('none', 'later', 'open')),
    status       TEXT NOT NULL CHECK (status IN ('signup', 'running', 'finished', 'cancelled')),
    round        INTEGER NOT NULL,
    message_id   INTEGER,           -- the sign-up post
    blocked      BOOLEAN NOT NULL,  -- threads cannot be made, and the organiser has been told
    due_at       REAL               -- when the scheduler should next look at it
);
CREATE INDEX tournaments_by_guild ON tournaments (guild_id);
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE entrants (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    tournament_id INTEGER NOT NULL REFERENCES tournaments,
    user_id       INTEGER,  -- NULL once forgotten
    status        TEXT NOT NULL CHECK (status IN ('in', 'waiting', 'left', 'no-show', 'removed')),
    checked_in    BOOLEAN NOT NULL,
    seed          INTEGER,  -- from 1; set at the start
    UNIQUE (tournament_id, user_id),
    UNIQUE (tournament_id, seed)
);
CREATE INDEX entrants_by_user ON entrants (user_id);

-- One table of one round. A table of one is a bye.
CREATE TABLE pairings (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    tournament_id INTEGER NOT NULL REFERENCES tournaments,
    round         INTEGER NOT NULL,
    number        INTEGER NOT NULL,
    players       JSON TEXT NOT NULL,  -- seeds, in seat order
    ranks         JSON TEXT,           -- NULL until decided; a null rank is an absence
    match_id      INTEGER UNIQUE REFERENCES matches,
    replays       INTEGER NOT NULL,
    overridden    BOOLEAN NOT NULL,
    claim_by      REAL,                -- until when a forfeit's winner may show that they came
    UNIQUE (tournament_id, round, number)
);
CREATE INDEX pairings_by_claim ON pairings (claim_by) WHERE claim_by IS NOT NULL;

-- What organisers did.
CREATE TABLE actions (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    tournament_id INTEGER NOT NULL REFERENCES tournaments,
    at            REAL NOT NULL,
    user_id       INTEGER,
    kind          TEXT NOT NULL,
    target_id     INTEGER,
    details       JSON TEXT NOT NULL
);
CREATE INDEX actions_by_tournament ON actions (tournament_id);

CREATE INDEX matches_by_tournament ON matches (tournament_id) WHERE tournament_id IS NOT NULL;

PRAGMA user_version = 2;
COMMIT;
