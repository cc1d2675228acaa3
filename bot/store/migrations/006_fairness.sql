BEGIN;

ALTER TABLE servers ADD COLUMN timezone TEXT NOT NULL DEFAULT 'UTC';  -- an IANA name

-- In a match that is 'over', matches.ended_by is the seat that barely played once too often, so
-- that some or all of the result was left out of the ratings.

PRAGMA user_version = 6;
COMMIT;
