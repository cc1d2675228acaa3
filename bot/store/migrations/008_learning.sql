BEGIN;

-- Where someone stopped in a game's lesson. A row also means that it need not be offered.
CREATE TABLE bookmarks (
    user_id INTEGER NOT NULL,
    game    TEXT NOT NULL,
    step    INTEGER NOT NULL,
    PRIMARY KEY (user_id, game)
) WITHOUT ROWID;

CREATE TABLE solvers (
    user_id INTEGER NOT NULL,
    game    TEXT NOT NULL,
    level   INTEGER NOT NULL,
    streak  INTEGER NOT NULL,
    best    INTEGER NOT NULL,
    puzzle  TEXT,  -- the one that was last dealt
    PRIMARY KEY (user_id, game)
) WITHOUT ROWID;

-- The puzzles that someone has answered or given up.
CREATE TABLE tries (
    user_id INTEGER NOT NULL,
    puzzle  TEXT NOT NULL,
    PRIMARY KEY (user_id, puzzle)
) WITHOUT ROWID;

ALTER TABLE servers ADD COLUMN puzzle_channel INTEGER;
ALTER TABLE servers ADD COLUMN puzzle_at REAL;  -- when the next daily puzzle is due
ALTER TABLE servers ADD COLUMN puzzle_day INTEGER NOT NULL DEFAULT 0;  -- the last one's, as an ordinal
CREATE INDEX servers_by_puzzle ON servers (puzzle_at) WHERE puzzle_at IS NOT NULL;

PRAGMA user_version = 8;
COMMIT;
