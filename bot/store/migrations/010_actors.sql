BEGIN;

-- Each seat is played from a server of its own. Its channel is the match's, unless that server is
-- not the match's: then it is channel_id here.
ALTER TABLE seats ADD COLUMN guild_id INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN channel_id INTEGER;
UPDATE seats SET guild_id = (SELECT guild_id FROM matches WHERE id = match_id);
CREATE INDEX seats_by_channel ON seats (channel_id) WHERE channel_id IS NOT NULL;

-- The kind of competition that made a match, if one did, and which one of that kind.
ALTER TABLE matches ADD COLUMN competition TEXT;
ALTER TABLE matches ADD COLUMN competition_id INTEGER;
UPDATE matches SET competition = 'tournament', competition_id = tournament_id WHERE tournament_id;
UPDATE matches SET competition = 'ladder', competition_id = ladder_id WHERE ladder_id;
DROP INDEX matches_by_tournament;
ALTER TABLE matches DROP COLUMN tournament_id;
ALTER TABLE matches DROP COLUMN ladder_id;
CREATE INDEX matches_by_competition ON matches (competition, competition_id)
WHERE competition IS NOT NULL;

-- An aborted match that may yet go on, because the ruling that stopped it can be taken back.
ALTER TABLE matches ADD COLUMN suspended BOOLEAN NOT NULL DEFAULT 0;
UPDATE matches SET suspended = 1 WHERE reason = 'ruled' AND id IN (
    SELECT match_id FROM pairings JOIN tournaments ON tournaments.id = tournament_id
    WHERE overridden AND status != 'cancelled');
CREATE INDEX matches_suspended ON matches (id) WHERE suspended;

-- Whoever can see this channel may see the match. NULL keeps it to its players.
ALTER TABLE matches ADD COLUMN audience_id INTEGER;
UPDATE matches SET audience_id = CASE competition
    WHEN 'tournament' THEN
        coalesce(parent_id, (SELECT channel_id FROM tournaments WHERE id = competition_id))
    WHEN 'ladder' THEN parent_id
    ELSE channel_id END
WHERE guild_id != 0;

-- Who could see a channel when the bot last looked, for when the channel has been deleted.
CREATE TABLE audiences (
    channel_id INTEGER PRIMARY KEY,
    guild_id   INTEGER NOT NULL,
    roles      JSON TEXT NOT NULL,  -- any of these lets a member see it; the server's id is everyone
    barred     JSON TEXT NOT NULL   -- unless they have one of these
);
CREATE INDEX audiences_by_guild ON audiences (guild_id);
-- When the bot next connects it fills these in, and puts a public thread's channel in its place.
INSERT OR IGNORE INTO audiences
SELECT audience_id, guild_id, '[]', '[]' FROM matches WHERE audience_id IS NOT NULL
UNION SELECT channel_id, guild_id, '[]', '[]' FROM tournaments
UNION SELECT channel_id, guild_id, '[]', '[]' FROM ladders;

-- A link that a bystander made works only while everyone in the server can see the match.
ALTER TABLE watch_links RENAME TO old_watch_links;
CREATE TABLE watch_links (
    key       TEXT PRIMARY KEY,
    match_id  INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    by_player BOOLEAN NOT NULL,
    UNIQUE (match_id, by_player)
) WITHOUT ROWID;
INSERT INTO watch_links SELECT key, match_id, 1 FROM old_watch_links;
DROP TABLE old_watch_links;

-- The server that a notice is for, or NULL if it is about several.
ALTER TABLE outbox ADD COLUMN guild_id INTEGER;
UPDATE outbox SET guild_id = CASE
    WHEN kind = 'digest' THEN NULL
    WHEN kind = 'puzzle' THEN subject
    WHEN kind IN ('ladder', 'ladder-dm') THEN (SELECT guild_id FROM ladders WHERE id = subject)
    WHEN kind IN ('bulletin', 'signup', 'blocked') THEN
        (SELECT guild_id FROM tournaments WHERE id = subject)
    ELSE (SELECT guild_id FROM matches WHERE id = subject) END;
UPDATE outbox SET kind = 'claim', details = json_remove(details, '$.topic', '$.seat', '$.version')
WHERE kind = 'nudge' AND json_extract(details, '$.topic') = 'claim';
UPDATE outbox SET lane = 'threads:tournament:' || substr(lane, 9) WHERE lane LIKE 'threads:%';

ALTER TABLE remnants RENAME TO restrictions;
ALTER TABLE ladder_remnants RENAME TO ladder_restrictions;
ALTER TABLE upload_lines RENAME TO upload_variations;

PRAGMA user_version = 10;
COMMIT;
