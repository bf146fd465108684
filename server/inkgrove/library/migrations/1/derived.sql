-- Everything here follows from the bookmarks, and leaves out those in the trash.

-- A page's tags together with those of its highlights.
CREATE TABLE taggings (
    bookmark_id INTEGER NOT NULL REFERENCES bookmarks ON DELETE CASCADE,
    tag TEXT NOT NULL,
    PRIMARY KEY (bookmark_id, tag)
) WITHOUT ROWID;
CREATE INDEX taggings_by_tag ON taggings (tag);

-- Each folder that an imported file gave a page, as a JSON path.
CREATE TABLE imported (
    bookmark_id INTEGER NOT NULL REFERENCES bookmarks ON DELETE CASCADE,
    path TEXT NOT NULL,
    PRIMARY KEY (bookmark_id, path)
) WITHOUT ROWID;
CREATE INDEX imported_by_path ON imported (path);

-- Words are folded and split before they get here; rowid is the bookmark's id.
CREATE VIRTUAL TABLE search USING fts5 (
    marks, tags, title, address, body, facets, tokenize = 'ascii', prefix = '2 3'
);
CREATE VIRTUAL TABLE search_words USING fts5vocab (search, 'row');

-- Bookmarks whose words changed since the organizer last saw them. A further change gives a
-- new `seq`, so the organizer clears only what it has read.
CREATE TABLE pending (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    bookmark_id INTEGER NOT NULL UNIQUE REFERENCES bookmarks ON DELETE CASCADE
);

-- Bookmarks directly in each folder; folder 0 stands for the unfiled ones.
CREATE TABLE folder_counts (folder_id INTEGER PRIMARY KEY, own INTEGER NOT NULL);

CREATE TRIGGER count_added AFTER INSERT ON bookmarks WHEN new.deleted IS NULL BEGIN
    INSERT INTO folder_counts VALUES (coalesce(new.folder_id, 0), 1)
    ON CONFLICT (folder_id) DO UPDATE SET own = own + 1;
END;
CREATE TRIGGER count_removed AFTER DELETE ON bookmarks WHEN old.deleted IS NULL BEGIN
    UPDATE folder_counts SET own = own - 1 WHERE folder_id = coalesce(old.folder_id, 0);
END;
CREATE TRIGGER count_moved AFTER UPDATE OF folder_id, deleted ON bookmarks BEGIN
    UPDATE folder_counts SET own = own - 1
    WHERE old.deleted IS NULL AND folder_id = coalesce(old.folder_id, 0);
    INSERT INTO folder_counts SELECT coalesce(new.folder_id, 0), 1 WHERE new.deleted IS NULL
    ON CONFLICT (folder_id) DO UPDATE SET own = own + 1;
END;
