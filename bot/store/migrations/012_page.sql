BEGIN;

-- An offer that was declined or withdrawn since the last move: its kind, who made it, which of the
-- two happened, and who did that.
ALTER TABLE matches ADD COLUMN refused_offer JSON TEXT;

-- Whether someone has ever reached the lesson's end, wherever they are in it now.
ALTER TABLE bookmarks ADD COLUMN finished BOOLEAN NOT NULL DEFAULT 0;

PRAGMA user_version = 12;
COMMIT;
