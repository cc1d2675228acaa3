BEGIN;

-- A place where a match is shown. A challenge is version 0, and the first board is version 1.
CREATE TABLE views (
    match_id   INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    kind       TEXT NOT NULL,     -- 'channel', or another front end's word
    address    INTEGER NOT NULL,  -- a channel, or whatever the kind says
    message_id INTEGER,
    version    INTEGER NOT NULL,  -- of the match, as last shown there
    events     JSON TEXT,         -- what it tells of, so that its text can be written again
    deadline   REAL,              -- as it shows them, which may no longer be true
    paused     TEXT,
    correct_at REAL,              -- when to look at those two again
    PRIMARY KEY (match_id, kind, address)
) WITHOUT ROWID;
CREATE INDEX views_to_correct ON views (correct_at) WHERE correct_at IS NOT NULL;

INSERT INTO views (match_id, kind, address, message_id, deadline, version)
SELECT id, 'channel', channel_id, message_id, deadline, max(0, version - (
    SELECT count(*) FROM outbox WHERE lane = 'match:' || matches.id AND kind = 'board'))
FROM matches WHERE channel_id IS NOT NULL AND message_id IS NOT NULL;

ALTER TABLE matches DROP COLUMN message_id;

-- Why a live game is not being played. One with no channel_id and no pause needs no channel.
ALTER TABLE matches ADD COLUMN paused TEXT;
UPDATE matches SET paused = CASE WHEN stranded THEN 'homeless' ELSE 'thread' END
WHERE status = 'live' AND channel_id IS NULL;

ALTER TABLE tournaments ADD COLUMN rules_version INTEGER NOT NULL DEFAULT 1;

PRAGMA user_version = 3;
COMMIT;
