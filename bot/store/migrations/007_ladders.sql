BEGIN;

CREATE TABLE ladders (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id       INTEGER NOT NULL,
    channel_id     INTEGER NOT NULL,  -- where its news goes, and its games get their threads
    organiser_id   INTEGER,
    name           TEXT NOT NULL,
    game           TEXT NOT NULL,
    options        JSON TEXT NOT NULL,
    rules_version  INTEGER NOT NULL,
    clock          TEXT NOT NULL,
    rated          BOOLEAN NOT NULL,
    language       TEXT NOT NULL,     -- its organiser's, for when the server has chosen none
    season_days    INTEGER,           -- NULL: one season, which lasts until it is closed
    season         INTEGER NOT NULL,  -- from 1
    season_ends_at REAL,
    closed         BOOLEAN NOT NULL
);
CREATE INDEX ladders_by_guild ON ladders (guild_id);
CREATE INDEX ladders_by_season_end ON ladders (season_ends_at) WHERE season_ends_at IS NOT NULL;

-- One player's place on an open ladder.
CREATE TABLE rungs (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    ladder_id INTEGER NOT NULL REFERENCES ladders,
    user_id   INTEGER NOT NULL,
    place     INTEGER NOT NULL,  -- from 1, with no gaps. Not UNIQUE, which is checked in mid-shift
    played    INTEGER NOT NULL,  -- this season, without forfeits
    won       INTEGER NOT NULL,
    earned    BOOLEAN NOT NULL,  -- has won a played game since last climbing by a forfeit
    idle      TEXT CHECK (idle IN ('quiet', 'absent')),  -- why they have been warned
    idle_at   REAL NOT NULL,     -- when they are next warned, or sink
    UNIQUE (user_id, ladder_id)
);
CREATE INDEX rungs_by_place ON rungs (ladder_id, place);
CREATE INDEX rungs_by_idleness ON rungs (idle_at);

-- A place as a season left it.
CREATE TABLE placings (
    ladder_id INTEGER NOT NULL REFERENCES ladders,
    season    INTEGER NOT NULL,
    place     INTEGER NOT NULL,
    user_id   INTEGER,  -- NULL once forgotten
    played    INTEGER NOT NULL,
    won       INTEGER NOT NULL,
    medal     INTEGER,  -- 1, 2 or 3
    PRIMARY KEY (ladder_id, season, place)
) WITHOUT ROWID;
CREATE INDEX placings_by_user ON placings (user_id);

-- Like remnants: someone who was forgotten soon after a game waits before joining again.
CREATE TABLE ladder_remnants (
    digest     TEXT NOT NULL,
    ladder_id  INTEGER NOT NULL,
    expires_at REAL NOT NULL,
    PRIMARY KEY (digest, ladder_id)
) WITHOUT ROWID;

ALTER TABLE matches ADD COLUMN ladder_id INTEGER;

PRAGMA user_version = 7;
COMMIT;
