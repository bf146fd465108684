CREATE TABLE meta (key TEXT PRIMARY KEY, value) WITHOUT ROWID;

-- Lists (tags, imported_folders) and anchors are JSON.
CREATE TABLE bookmarks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    url TEXT NOT NULL,
    title TEXT NOT NULL DEFAULT '',
    note TEXT NOT NULL DEFAULT '',
    description TEXT NOT NULL DEFAULT '',
    tags TEXT NOT NULL DEFAULT '[]',
    imported_folders TEXT NOT NULL DEFAULT '[]',
    created TEXT NOT NULL,
    deleted TEXT,                       -- when it went to the trash
    folder_id INTEGER,                  -- NULL: unfiled
    pinned INTEGER NOT NULL DEFAULT 0   -- the user chose its place
);
CREATE INDEX bookmarks_by_folder ON bookmarks (folder_id, created) WHERE deleted IS NULL;
CREATE INDEX bookmarks_by_date ON bookmarks (created, id, folder_id) WHERE deleted IS NULL;
CREATE INDEX bookmarks_in_trash ON bookmarks (deleted) WHERE deleted IS NOT NULL;
CREATE INDEX bookmarks_pinned ON bookmarks (folder_id) WHERE pinned;

-- Every page key that leads to a bookmark: its own, and those of its aliases.
CREATE TABLE addresses (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    url TEXT NOT NULL,
    bookmark_id INTEGER NOT NULL REFERENCES bookmarks ON DELETE CASCADE
);
CREATE INDEX addresses_by_bookmark ON addresses (bookmark_id);

CREATE TABLE highlights (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    bookmark_id INTEGER NOT NULL REFERENCES bookmarks ON DELETE CASCADE,
    uid TEXT NOT NULL,                  -- the record's `id`
    exact TEXT NOT NULL,
    note TEXT NOT NULL,
    color TEXT NOT NULL,
    tags TEXT NOT NULL,
    created TEXT NOT NULL,
    anchor TEXT NOT NULL,
    context TEXT NOT NULL,
    deleted TEXT,
    UNIQUE (bookmark_id, uid)
);
CREATE INDEX highlights_by_date ON highlights (created) WHERE deleted IS NULL;
CREATE INDEX highlights_deleted ON highlights (deleted) WHERE deleted IS NOT NULL;

-- Kept page text, apart from the bookmarks so that listing them stays quick.
CREATE TABLE copies (
    id INTEGER PRIMARY KEY REFERENCES bookmarks ON DELETE CASCADE,
    text TEXT NOT NULL
);

-- Hashes of what was deleted for good, so that a second import does not bring it back.
CREATE TABLE tombstones (hash BLOB PRIMARY KEY) WITHOUT ROWID;

-- Hashes of the records merged so far, so that a repeat does not put back what the user removed.
CREATE TABLE receipts (hash BLOB PRIMARY KEY) WITHOUT ROWID;

CREATE TABLE folders (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    parent_id INTEGER,                  -- NULL: at the top
    name TEXT NOT NULL,
    pinned INTEGER NOT NULL DEFAULT 0   -- the user made, named, moved or merged into it
);
CREATE INDEX folders_by_parent ON folders (parent_id);

-- Applied changes: the id makes a repeat harmless, and `journal` undoes it while it is recent.
CREATE TABLE changes (
    seq INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    op TEXT NOT NULL,
    result TEXT NOT NULL,
    journal BLOB
);
CREATE INDEX changes_undoable ON changes (seq) WHERE journal IS NOT NULL;
