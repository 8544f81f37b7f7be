"""The tables of a dictionary, and the marks by which its file is known."""

APPLICATION_ID = int.from_bytes(b"ACRX")
# The stored keys, digests and contexts are part of the format: changing one needs a new version.
VERSION = 1

SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {VERSION};
BEGIN;

CREATE TABLE files (id INTEGER PRIMARY KEY, path BLOB NOT NULL UNIQUE);

-- Each distinct text, however many places hold it. `findings` is a digest of its pairs.
CREATE TABLE texts (
    id INTEGER PRIMARY KEY, digest BLOB NOT NULL UNIQUE, findings BLOB NOT NULL, context BLOB
);

-- Where texts were found. `slot` stays the same when a document changes; `name` is its id.
CREATE TABLE places (
    file INTEGER NOT NULL, slot TEXT NOT NULL, name TEXT NOT NULL, text INTEGER NOT NULL,
    UNIQUE (file, slot)
);
CREATE INDEX places_by_text ON places (text);

CREATE TABLE senses (
    id INTEGER PRIMARY KEY, short_key TEXT NOT NULL, long_key TEXT NOT NULL,
    UNIQUE (short_key, long_key)
);
CREATE INDEX senses_by_long ON senses (long_key);

-- One row for each sense that a text defines. `draw` orders them at random, but repeatably.
CREATE TABLE definitions (
    text INTEGER NOT NULL, sense INTEGER NOT NULL, short TEXT NOT NULL, long TEXT NOT NULL,
    draw INTEGER NOT NULL, PRIMARY KEY (text, sense)
) WITHOUT ROWID;
CREATE INDEX definitions_by_sense ON definitions (sense, text);
CREATE INDEX definitions_by_draw ON definitions (sense, draw);

-- The definitions counted, so that a common sense is as quick to look up as a rare one.
CREATE TABLE spellings (
    sense INTEGER NOT NULL, short TEXT NOT NULL, long TEXT NOT NULL, count INTEGER NOT NULL,
    PRIMARY KEY (sense, short, long)
) WITHOUT ROWID;

CREATE TABLE curated (
    sense INTEGER NOT NULL, file INTEGER NOT NULL, short TEXT NOT NULL, long TEXT NOT NULL,
    PRIMARY KEY (sense, file)
) WITHOUT ROWID;

COMMIT;
"""
