BEGIN;

ALTER TABLE people ADD COLUMN confirm BOOLEAN NOT NULL DEFAULT 1;    -- preview a move first
ALTER TABLE servers ADD COLUMN watching BOOLEAN NOT NULL DEFAULT 1;  -- links for watching work
ALTER TABLE matches ADD COLUMN planned BOOLEAN NOT NULL DEFAULT 0;   -- it has rows in plans

-- Only a token's SHA-256 is kept, so a copy of the database signs nobody in.
CREATE TABLE sign_ins (
    digest     TEXT PRIMARY KEY,
    kind       TEXT NOT NULL CHECK (kind IN ('link', 'session')),
    user_id    INTEGER NOT NULL,
    expires_at REAL NOT NULL
) WITHOUT ROWID;
CREATE INDEX sign_ins_by_user ON sign_ins (user_id);
CREATE INDEX sign_ins_by_expiry ON sign_ins (expires_at);

CREATE TABLE watch_links (
    key      TEXT PRIMARY KEY,
    match_id INTEGER NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE
) WITHOUT ROWID;

-- One branch of a seat's private tree of replies: the turns to come, from the present position.
CREATE TABLE plans (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat     INTEGER NOT NULL,
    moves    JSON TEXT NOT NULL
);
CREATE INDEX plans_by_match ON plans (match_id);

-- A line being explored in Discord, which is too long for a button's id.
CREATE TABLE explorations (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id    INTEGER NOT NULL,
    match_id   INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seq        INTEGER NOT NULL,  -- it starts after so many lines of the log,
    digest     TEXT NOT NULL,     -- which an undo may since have changed
    moves      JSON TEXT NOT NULL,
    expires_at REAL NOT NULL
);
CREATE INDEX explorations_by_user ON explorations (user_id);
CREATE INDEX explorations_by_expiry ON explorations (expires_at);

PRAGMA user_version = 4;
COMMIT;
