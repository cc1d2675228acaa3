BEGIN;

-- The servers that have removed the bot. For one that did so before this table was made, removed_at
-- is when the bot first noticed afterwards.
CREATE TABLE departures (
    guild_id   INTEGER PRIMARY KEY,
    removed_at REAL NOT NULL,
    warned_at  REAL  -- when the owner was told that its data will be erased
);

-- Trouble that the owner has been told of. A row lapses once its trouble has been over for a while.
CREATE TABLE alerts (
    kind       TEXT PRIMARY KEY,
    expires_at REAL NOT NULL
) WITHOUT ROWID;

PRAGMA user_version = 11;
COMMIT;
