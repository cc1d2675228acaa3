BEGIN;

-- A tournament that comes back. Each edition is a tournament of its own.
CREATE TABLE series (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id     INTEGER NOT NULL,
    channel_id   INTEGER NOT NULL,
    organiser_id INTEGER,
    name         TEXT NOT NULL,
    terms        JSON TEXT NOT NULL,  -- the other columns that a new edition starts with
    rhythm       JSON TEXT NOT NULL,  -- its dates, by the local clock
    slot         INTEGER NOT NULL,    -- the last of those dates that was given to an edition
    editions     INTEGER NOT NULL,
    unentered    INTEGER NOT NULL,    -- editions in a row that nobody entered
    stopped      BOOLEAN NOT NULL,
    due_at       REAL                 -- when to see whether the next sign-up should open
);
CREATE INDEX series_by_guild ON series (guild_id);
CREATE INDEX series_due ON series (due_at) WHERE due_at IS NOT NULL;

-- Who is told of each edition.
CREATE TABLE followers (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id  INTEGER NOT NULL,
    series_id INTEGER NOT NULL,
    user_id   INTEGER NOT NULL,
    UNIQUE (series_id, user_id)
);

ALTER TABLE tournaments ADD COLUMN series_id INTEGER;
ALTER TABLE tournaments ADD COLUMN edition INTEGER;
ALTER TABLE tournaments ADD COLUMN away_days INTEGER;                 -- NULL: no limit
ALTER TABLE tournaments ADD COLUMN listed BOOLEAN NOT NULL DEFAULT 0; -- among Discord's events
ALTER TABLE tournaments ADD COLUMN listing JSON TEXT;                 -- its id there, and its facts
CREATE INDEX tournaments_by_series ON tournaments (series_id) WHERE series_id IS NOT NULL;

ALTER TABLE entrants ADD COLUMN place INTEGER;    -- at the finish. NULL for the unplaced
ALTER TABLE entrants ADD COLUMN points INTEGER;   -- towards its series
ALTER TABLE entrants ADD COLUMN awaited_until REAL;  -- as the channel was last told

ALTER TABLE matches ADD COLUMN away_limit INTEGER;  -- seconds that /away can stop a player's clock
ALTER TABLE matches ADD COLUMN away_from REAL;      -- when the clock would have started, but for it
ALTER TABLE seats ADD COLUMN clock_used REAL NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN away_used REAL NOT NULL DEFAULT 0;

CREATE TABLE leagues (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id      INTEGER NOT NULL,
    channel_id    INTEGER NOT NULL,
    organiser_id  INTEGER,
    name          TEXT NOT NULL,
    game          TEXT NOT NULL,
    options       JSON TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    clock         TEXT NOT NULL,
    rated         BOOLEAN NOT NULL,
    language      TEXT NOT NULL,     -- its organiser's, for when the server has chosen none
    division_size INTEGER NOT NULL,
    season_days   INTEGER NOT NULL,
    away_days     INTEGER NOT NULL,
    season        INTEGER NOT NULL,  -- the last that has begun, or 0
    phase         TEXT NOT NULL CHECK (phase IN ('waiting', 'playing', 'ending', 'closed')),
    starts_at     REAL,              -- the next season, once there are enough players
    ends_at       REAL,
    warned        BOOLEAN NOT NULL,  -- of that end
    blocked_at    REAL,              -- since when threads cannot be made
    closing       BOOLEAN NOT NULL,  -- the season that is ending is its last
    due_at        REAL               -- when the scheduler should next look at it
);
CREATE INDEX leagues_by_guild ON leagues (guild_id);
CREATE INDEX leagues_due ON leagues (due_at) WHERE due_at IS NOT NULL;

-- Who plays in the next season, and how they did in the last. For a newcomer, those are NULL.
CREATE TABLE league_players (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    league_id INTEGER NOT NULL REFERENCES leagues,
    user_id   INTEGER NOT NULL,
    division  INTEGER,
    position  INTEGER,           -- in that division's table, where no two share one
    step      INTEGER NOT NULL,  -- -1 for going up a division, 1 for going down
    UNIQUE (league_id, user_id)
);
CREATE INDEX league_players_by_user ON league_players (user_id);

-- One player in one season.
CREATE TABLE league_entries (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    league_id INTEGER NOT NULL REFERENCES leagues,
    season    INTEGER NOT NULL,
    division  INTEGER NOT NULL,  -- from 1, the highest
    seed      INTEGER NOT NULL,
    user_id   INTEGER,           -- NULL once forgotten
    status    TEXT NOT NULL CHECK (status IN ('in', 'left', 'no-show', 'removed')),
    place     INTEGER,           -- NULL until the season's end
    medal     INTEGER,
    step      INTEGER NOT NULL,
    UNIQUE (league_id, season, division, seed)
);
CREATE INDEX league_entries_by_user ON league_entries (user_id);

-- One table of a division, as in pairings.
CREATE TABLE fixtures (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    league_id   INTEGER NOT NULL REFERENCES leagues,
    season      INTEGER NOT NULL,
    division    INTEGER NOT NULL,
    players     JSON TEXT NOT NULL,
    ranks       JSON TEXT,
    match_id    INTEGER UNIQUE REFERENCES matches,
    adjudicated BOOLEAN NOT NULL  -- at the season's end, with its game unfinished
);
CREATE INDEX fixtures_by_division ON fixtures (league_id, season, division);
CREATE INDEX fixtures_undecided ON fixtures (league_id, match_id) WHERE ranks IS NULL;

-- How a tournament, series, league or ladder is shown off.
CREATE TABLE showcases (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id       INTEGER NOT NULL,
    competition    TEXT NOT NULL,
    competition_id INTEGER NOT NULL,
    share_key      TEXT UNIQUE,  -- in its link for outsiders
    role           INTEGER,      -- for its champion
    UNIQUE (competition, competition_id)
);

-- Who has been given a champion's role. Several competitions may pass one role on.
CREATE TABLE champions (
    guild_id INTEGER NOT NULL,
    role     INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    won      TEXT NOT NULL,  -- as in 'league:3'. Or 'lost', if the role could not be taken back
    PRIMARY KEY (role, user_id)
) WITHOUT ROWID;

-- The person is known by a hash too, so that their /forget lifts nothing.
CREATE TABLE bans (
    guild_id   INTEGER NOT NULL,
    scope      TEXT NOT NULL,  -- 'server', or one competition, as in 'league:3'
    digest     TEXT NOT NULL,
    user_id    INTEGER,
    expires_at REAL,
    UNIQUE (guild_id, scope, digest)
);

-- What moderators did.
CREATE TABLE decisions (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id  INTEGER NOT NULL,
    at        REAL NOT NULL,
    user_id   INTEGER,
    kind      TEXT NOT NULL,
    target_id INTEGER,
    match_id  INTEGER,           -- for one game that was voided, or restored
    games     INTEGER NOT NULL,
    stands    BOOLEAN NOT NULL   -- a void that has not been taken back
);
CREATE INDEX decisions_by_guild ON decisions (guild_id);

-- A game counts again only when no decision voids it.
CREATE TABLE voids (
    match_id    INTEGER NOT NULL,
    decision_id INTEGER NOT NULL,
    PRIMARY KEY (match_id, decision_id)
) WITHOUT ROWID;
CREATE INDEX voids_by_decision ON voids (decision_id);

-- Ratings that are to be worked out again. A recount starts afresh when its id changes.
CREATE TABLE recounts (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    game     TEXT NOT NULL,
    UNIQUE (guild_id, game)
);
CREATE INDEX rated_results ON matches (guild_id, game, ended_at)
WHERE rated AND status = 'over' AND NOT pooled;

PRAGMA user_version = 14;
COMMIT;
