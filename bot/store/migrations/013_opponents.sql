BEGIN;

-- Two more values stand in place of a server. -1 is where guests play from, and -2 holds the pool's
-- ratings and the names on them. A guest's user_id is below zero.
ALTER TABLE servers ADD COLUMN pool BOOLEAN NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN guests BOOLEAN NOT NULL DEFAULT 1;

-- A challenge that is open to other servers, or a game that is played across servers.
ALTER TABLE matches ADD COLUMN pooled BOOLEAN NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN idle_since REAL;  -- its last board, or the loss of a channel
CREATE INDEX pool_seeks ON matches (game) WHERE status = 'open' AND pooled;
CREATE INDEX pool_stranded ON matches (idle_since) WHERE status = 'live' AND pooled AND stranded;

-- As in matches, for a seat that is played from another server.
ALTER TABLE seats ADD COLUMN parent_id INTEGER;
ALTER TABLE seats ADD COLUMN audience_id INTEGER;
ALTER TABLE seats ADD COLUMN standing BOOLEAN NOT NULL DEFAULT 0;  -- taken by a standing seek
-- What keeps its channel from showing the game. matches.paused and stranded sum these up.
ALTER TABLE seats ADD COLUMN trouble TEXT;
UPDATE seats SET trouble = (
    SELECT iif(paused IN ('homeless', 'locked'), paused, 'barred') FROM matches WHERE id = match_id)
WHERE match_id IN (SELECT id FROM matches WHERE stranded AND status = 'live');
CREATE INDEX visiting_seats ON seats (guild_id) WHERE audience_id IS NOT NULL;

-- Where a game that someone starts on the page is posted: where they last played or signed in.
ALTER TABLE members ADD COLUMN channel_id INTEGER;
UPDATE members SET channel_id = (
    SELECT coalesce(parent_id, channel_id) FROM matches WHERE id = (
        SELECT max(match_id) FROM seats CROSS JOIN matches ON id = match_id
        WHERE user_id = members.user_id AND matches.guild_id = members.guild_id
        AND competition IS NULL))
WHERE guild_id > 0;

ALTER TABLE people ADD COLUMN timezone TEXT;     -- NULL: that of their server
ALTER TABLE people ADD COLUMN digest_from REAL;  -- each digest comes at this moment's local time
UPDATE people SET digest_from = digest_at;
ALTER TABLE people ADD COLUMN erase_at REAL;     -- for a guest
CREATE INDEX guests_by_erasure ON people (erase_at) WHERE erase_at IS NOT NULL;

-- Only a token's SHA-256 is kept. A link works while its challenge is open.
CREATE TABLE guest_links (
    digest   TEXT PRIMARY KEY,
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat     INTEGER NOT NULL,
    UNIQUE (match_id, seat)
) WITHOUT ROWID;

CREATE TABLE standing_seeks (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id    INTEGER NOT NULL,
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    game       TEXT NOT NULL,
    options    JSON TEXT NOT NULL,
    clock      TEXT NOT NULL,
    rated      BOOLEAN NOT NULL,
    first      TEXT NOT NULL,
    anywhere   BOOLEAN NOT NULL,
    games      INTEGER NOT NULL,  -- how many to keep going
    paused     TEXT,              -- by a 'timeout', or because its 'channel' will not do
    due_at     REAL,              -- when to see whether another is wanted
    UNIQUE (user_id, guild_id, game)
);
CREATE INDEX standing_seeks_due ON standing_seeks (due_at) WHERE due_at IS NOT NULL;

-- user_id has blocked someone. That person is known by a hash, so that their /forget lifts nothing.
CREATE TABLE blocks (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    digest  TEXT NOT NULL,
    name    TEXT,  -- as the blocker knew them; NULL once they are forgotten
    UNIQUE (user_id, digest)
);

-- Invitations that have not been accepted. Their sender is known by a hash, for the same reason.
CREATE TABLE invitations (
    digest     TEXT NOT NULL,
    target_id  INTEGER NOT NULL,
    expires_at REAL NOT NULL
);
CREATE INDEX invitations_by_pair ON invitations (target_id, digest);
CREATE INDEX invitations_by_expiry ON invitations (expires_at);

-- What a ruling on the table has changed elsewhere, so that taking it back can undo that.
ALTER TABLE pairings ADD COLUMN ruled_in INTEGER;                            -- the round then
ALTER TABLE pairings ADD COLUMN pending JSON TEXT NOT NULL DEFAULT '[]';     -- absent, not yet out
ALTER TABLE pairings ADD COLUMN readmitted JSON TEXT NOT NULL DEFAULT '[]';  -- [seed, status]
ALTER TABLE pairings ADD COLUMN bracket JSON TEXT;                           -- each table as it was

PRAGMA user_version = 13;
COMMIT;
