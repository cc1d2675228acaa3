BEGIN;

-- A game that is played in a DM has guild_id 0.
ALTER TABLE matches ADD COLUMN draft_at REAL;          -- when its player last saw the draft
ALTER TABLE matches ADD COLUMN offer_version INTEGER;  -- the version at which the offer was made
ALTER TABLE matches ADD COLUMN ended_by INTEGER;       -- the seat that declined, or never moved
UPDATE matches SET offer_version = version WHERE offer IS NOT NULL;

-- How a seat was taken: by a challenge of one's own ('me', 'opponent' or 'random', for who moves
-- first), by pressing Accept ('accept'), or not at all ('empty'). NULL for anyone invited.
ALTER TABLE seats ADD COLUMN came TEXT;
UPDATE seats SET came = 'accept' WHERE accepted AND EXISTS (
    SELECT 1 FROM matches
    WHERE id = match_id AND status = 'open' AND challenger != number AND rematch_of IS NULL);

ALTER TABLE people ADD COLUMN digest_at REAL;  -- when the next daily digest is due
CREATE INDEX people_by_digest ON people (digest_at) WHERE digest_at IS NOT NULL;

-- A message about a match, other than its channel's board, that will have to be rewritten.
CREATE TABLE posts (
    match_id   INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    topic      TEXT NOT NULL,
    seat       INTEGER NOT NULL,  -- whom it is to or about
    private    BOOLEAN NOT NULL,  -- a DM
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    version    INTEGER NOT NULL,
    PRIMARY KEY (match_id, topic, seat, private)
) WITHOUT ROWID;

-- Who has asked to be called when someone seeks a game, and their last call.
CREATE TABLE calls (
    guild_id  INTEGER NOT NULL,
    game      TEXT NOT NULL,
    user_id   INTEGER NOT NULL,
    called_at REAL NOT NULL,
    match_id  INTEGER,
    PRIMARY KEY (guild_id, game, user_id)
) WITHOUT ROWID;
CREATE INDEX calls_by_user ON calls (user_id);

-- What outlasts /forget, so that it gives no advantage. It is kept under a hash of the person's id.
CREATE TABLE remnants (
    digest        TEXT NOT NULL,
    tournament_id INTEGER NOT NULL,  -- one that they may not enter again, or 0 for their away days
    away_used     REAL NOT NULL,
    expires_at    REAL,              -- NULL: when the tournament ends
    PRIMARY KEY (digest, tournament_id)
) WITHOUT ROWID;

PRAGMA user_version = 5;
COMMIT;
