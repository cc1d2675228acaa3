BEGIN;

-- As `explorations`, for records that were uploaded. A line goes when its record does.
CREATE TABLE upload_lines (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    upload_id INTEGER NOT NULL REFERENCES uploads ON DELETE CASCADE,
    seq       INTEGER NOT NULL,  -- it starts after so many lines of the record
    moves     JSON TEXT NOT NULL
);
CREATE INDEX upload_lines_by_upload ON upload_lines (upload_id);

PRAGMA user_version = 9;
COMMIT;
