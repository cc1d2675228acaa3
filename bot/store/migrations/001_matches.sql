-- Times are seconds since 1970, UTC. The first word of a column's type picks its Python type.
BEGIN;

PRAGMA application_id = 1751480424;  -- "hexh"

-- A challenge is a match whose status is 'open'.
CREATE TABLE matches (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id      INTEGER NOT NULL,
    game          TEXT NOT NULL,
    options       JSON TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    clock         TEXT NOT NULL,
    rated         BOOLEAN NOT NULL,
    created_at    REAL NOT NULL,
    status        TEXT NOT NULL CHECK (status IN ('open', 'live', 'over', 'aborted', 'dropped')),
    channel_id    INTEGER,           -- NULL while a game waits for a thread or has lost its channel
    parent_id     INTEGER,           -- where a thread for it can be made
    message_id    INTEGER,           -- the challenge, then the latest board
    stranded      BOOLEAN NOT NULL,  -- the bot cannot post where the game is
    challenger    INTEGER,           -- a seat
    rematch_of    INTEGER,
    tournament_id INTEGER,
    seq           INTEGER NOT NULL,  -- lines in the log
    version       INTEGER NOT NULL,  -- unlike seq it never goes back, so buttons can carry it
    turn          INTEGER,
    thinking      BOOLEAN NOT NULL,  -- the computer is on turn
    draft         TEXT,              -- a first play that awaits its second
    offer         TEXT,
    offered_by    INTEGER,
    running_since REAL,              -- in the future while the player on turn is away
    deadline      REAL,
    remind_at     REAL,
    ended_at      REAL,
    reason        TEXT
);
CREATE UNIQUE INDEX one_game_a_channel ON matches (channel_id) WHERE status = 'live';
CREATE INDEX matches_by_channel ON matches (channel_id, ended_at);
CREATE INDEX matches_by_guild ON matches (guild_id, status);
CREATE INDEX matches_by_deadline ON matches (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX matches_by_reminder ON matches (remind_at) WHERE remind_at IS NOT NULL;
CREATE INDEX matches_thinking ON matches (id) WHERE thinking;
CREATE INDEX matches_by_original ON matches (rematch_of) WHERE rematch_of IS NOT NULL;

CREATE TABLE seats (
    match_id      INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number        INTEGER NOT NULL,  -- from 0, in order of play
    user_id       INTEGER,           -- NULL for the computer, an empty seat or a forgotten person
    computer      TEXT,
    accepted      BOOLEAN NOT NULL,
    active        BOOLEAN NOT NULL,  -- in a challenge, or still playing
    bank          REAL,              -- seconds on the clock when it last stopped
    moves         INTEGER NOT NULL,
    agrees        BOOLEAN NOT NULL,
    rank          INTEGER,
    rating_before REAL,
    rating_after  REAL,
    PRIMARY KEY (match_id, number)
) WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user_id, match_id);
CREATE INDEX active_seats ON seats (user_id) WHERE active;

-- The truth about a game: its moves and chance events, as record lines.
CREATE TABLE lines (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seq      INTEGER NOT NULL,
    text     TEXT NOT NULL,
    seat     INTEGER,  -- who chose this move; NULL for chance, forced passes and departures
    bank     REAL,     -- that seat's clock when the turn began, for an undo to restore
    PRIMARY KEY (match_id, seq)
) WITHOUT ROWID;

CREATE TABLE people (
    user_id    INTEGER PRIMARY KEY,
    pings      TEXT NOT NULL,
    reminders  BOOLEAN NOT NULL,
    language   TEXT,           -- chosen with /settings
    locale     TEXT,           -- the language their Discord was last seen in
    away_until REAL NOT NULL,
    away_year  INTEGER NOT NULL,
    away_used  REAL NOT NULL
);

CREATE TABLE members (
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name     TEXT NOT NULL,
    username TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;

CREATE TABLE servers (
    guild_id       INTEGER PRIMARY KEY,
    channels       JSON TEXT NOT NULL,  -- where games may start; empty means anywhere
    threads        BOOLEAN NOT NULL,
    clock          TEXT NOT NULL,
    language       TEXT,
    theme          TEXT NOT NULL,
    keep_pictures  BOOLEAN NOT NULL,
    organiser_role INTEGER
);

CREATE TABLE ratings (
    user_id     INTEGER NOT NULL,
    guild_id    INTEGER NOT NULL,
    game        TEXT NOT NULL,
    mu          REAL NOT NULL,
    sigma       REAL NOT NULL,
    games       INTEGER NOT NULL,
    provisional BOOLEAN NOT NULL,
    PRIMARY KEY (user_id, guild_id, game)
) WITHOUT ROWID;
CREATE INDEX leaderboards ON ratings (guild_id, game, provisional, mu DESC);

-- Notices owed. Those of one lane go out in order, and each is deleted once Discord has it.
CREATE TABLE outbox (
    id       INTEGER PRIMARY KEY,
    lane     TEXT NOT NULL,
    kind     TEXT NOT NULL,
    subject  INTEGER NOT NULL,  -- a match or a tournament, as the kind says
    details  JSON TEXT NOT NULL,
    due_at   REAL NOT NULL,
    attempts INTEGER NOT NULL,
    nonce    TEXT NOT NULL UNIQUE
);
CREATE INDEX outbox_by_lane ON outbox (lane);

-- Records opened with /replay, kept a while so that their buttons work.
CREATE TABLE uploads (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id    INTEGER NOT NULL,
    text       TEXT NOT NULL,
    expires_at REAL NOT NULL
);
CREATE INDEX uploads_by_expiry ON uploads (expires_at);

-- When the bot was last known to be up, so that an outage can be given back.
CREATE TABLE heartbeat (at REAL);
INSERT INTO heartbeat VALUES (NULL);

PRAGMA user_version = 1;
COMMIT;
