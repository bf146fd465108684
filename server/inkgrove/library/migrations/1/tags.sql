-- A `key` stands for all spellings of a tag (taxonomy/spelling.py).

-- What the user decided about a tag. It outranks whatever is learned.
CREATE TABLE tag_choices (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    name TEXT,
    merged_into TEXT,
    moved INTEGER NOT NULL DEFAULT 0,   -- whether `parent` holds; NULL there means the top
    parent TEXT
);

-- Other people's tags, one row a file. They never touch `bookmarks`.
CREATE TABLE community (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    digest BLOB NOT NULL UNIQUE,
    people INTEGER NOT NULL,
    objects INTEGER NOT NULL,
    tags INTEGER NOT NULL,
    uses INTEGER NOT NULL
);
-- Compressed batches of (user, object, tag), which are only ever read whole.
CREATE TABLE community_rows (
    source_id INTEGER NOT NULL REFERENCES community ON DELETE CASCADE,
    batch BLOB NOT NULL
);
-- The commonest tags that a source gave a web page, as JSON.
CREATE TABLE community_pages (
    page_key TEXT NOT NULL,
    source_id INTEGER NOT NULL REFERENCES community ON DELETE CASCADE,
    tags TEXT NOT NULL,
    PRIMARY KEY (page_key, source_id)
) WITHOUT ROWID;

-- The rest is derived. The worker writes `tag_tree` and `tag_phrases`.
CREATE TABLE tag_tree (
    key TEXT NOT NULL,
    suggested INTEGER NOT NULL,         -- a key phrase, rather than a tag that someone gave
    name TEXT NOT NULL,
    aliases TEXT NOT NULL,              -- JSON
    parent TEXT,
    related TEXT NOT NULL,              -- JSON list of keys
    objects INTEGER NOT NULL,
    shared INTEGER NOT NULL,            -- whether the community uses it
    PRIMARY KEY (key, suggested)
) WITHOUT ROWID;

CREATE TABLE tag_phrases (
    key TEXT NOT NULL,
    bookmark_id INTEGER NOT NULL REFERENCES bookmarks ON DELETE CASCADE,
    PRIMARY KEY (key, bookmark_id)
) WITHOUT ROWID;
CREATE INDEX tag_phrases_by_bookmark ON tag_phrases (bookmark_id);

-- Each spelling in `taggings`, so that listing tags does not read every page's.
CREATE TABLE tag_counts (tag TEXT PRIMARY KEY, pages INTEGER NOT NULL) WITHOUT ROWID;

CREATE TRIGGER tag_added AFTER INSERT ON taggings BEGIN
    INSERT INTO tag_counts VALUES (new.tag, 1) ON CONFLICT (tag) DO UPDATE SET pages = pages + 1;
END;
CREATE TRIGGER tag_removed AFTER DELETE ON taggings BEGIN
    DELETE FROM tag_counts WHERE tag = old.tag AND pages = 1;
    UPDATE tag_counts SET pages = pages - 1 WHERE tag = old.tag;
END;

-- Bookmarks that changed since the last refresh. NULL asks for the whole tree anew.
CREATE TABLE tag_pending (seq INTEGER PRIMARY KEY AUTOINCREMENT, bookmark_id INTEGER);

CREATE TRIGGER tag_page_changed AFTER INSERT ON pending BEGIN
    INSERT INTO tag_pending (bookmark_id) VALUES (new.bookmark_id);
END;
CREATE TRIGGER tag_page_trashed AFTER UPDATE OF deleted ON bookmarks
WHEN new.deleted IS NOT NULL BEGIN
    DELETE FROM tag_phrases WHERE bookmark_id = new.id;
    INSERT INTO tag_pending (bookmark_id) VALUES (new.id);
END;
