BEGIN;

ALTER TABLE tournaments ADD COLUMN breaks INTEGER NOT NULL DEFAULT 0;  -- seconds between rounds
ALTER TABLE tournaments ADD COLUMN manual BOOLEAN NOT NULL DEFAULT 0;  -- rounds wait for the word
ALTER TABLE tournaments ADD COLUMN paused_at REAL;
ALTER TABLE tournaments ADD COLUMN resumes_at REAL;  -- once notice has been given
-- What the next round waits for: 'break', 'word', or a decision on the 'absent'. 'go' ends a wait.
ALTER TABLE tournaments ADD COLUMN waits TEXT;
ALTER TABLE tournaments ADD COLUMN waits_until REAL;

ALTER TABLE entrants ADD COLUMN given_seed INTEGER;  -- by an organiser, before the start
ALTER TABLE entrants ADD COLUMN missed BOOLEAN NOT NULL DEFAULT 0;  -- a no-show, not yet withdrawn

ALTER TABLE pairings ADD COLUMN claim_from REAL;    -- when the wait for a claim runs from
ALTER TABLE pairings ADD COLUMN earned JSON TEXT;   -- the ranks that a ruling replaced

ALTER TABLE servers ADD COLUMN timezone TEXT NOT NULL DEFAULT 'UTC';  -- an IANA name

-- In a match that is 'over', matches.ended_by is the seat that barely played once too often, so
-- that some or all of the result was left out of the ratings.

-- An announcement whose buttons will have to be taken away.
CREATE TABLE prompts (
    message_id    INTEGER PRIMARY KEY,
    channel_id    INTEGER NOT NULL,
    tournament_id INTEGER NOT NULL REFERENCES tournaments,
    topic         TEXT NOT NULL,
    round         INTEGER NOT NULL
);

PRAGMA user_version = 6;
COMMIT;
