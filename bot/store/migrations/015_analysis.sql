BEGIN;

-- How many entries of the log were there before the game began: see Play from here.
ALTER TABLE matches ADD COLUMN opening_seq INTEGER NOT NULL DEFAULT 0;

-- The review of a match at one version, or of an upload.
CREATE TABLE reviews (
    id             INTEGER PRIMARY KEY,
    match_id       INTEGER UNIQUE REFERENCES matches (id) ON DELETE CASCADE,
    upload_id      INTEGER UNIQUE REFERENCES uploads (id) ON DELETE CASCADE,
    version        INTEGER NOT NULL,
    chances        JSON NOT NULL,
    turning_points JSON NOT NULL
);

PRAGMA user_version = 15;
COMMIT;
