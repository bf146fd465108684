-- What the organizer keeps between runs. All of it can be worked out again from the bookmarks.

-- `digest` is that of the encoded text, and `seq` rises with every write, so that a reader can
-- fetch only what is new. The numbers are half-precision floats.
CREATE TABLE vectors (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    bookmark_id INTEGER NOT NULL REFERENCES bookmarks ON DELETE CASCADE,
    model TEXT NOT NULL,
    digest INTEGER NOT NULL,
    vector BLOB NOT NULL,
    UNIQUE (bookmark_id, model)
);

-- What each folder's own bookmarks are about (folder 0: those pinned at the top), so that one
-- page can be filed without reading the library. A missing profile is made when it is needed.
CREATE TABLE profiles (
    folder_id INTEGER PRIMARY KEY,
    model TEXT,
    vector BLOB NOT NULL,
    sketch BLOB NOT NULL,               -- the stems as numbers, quicker to read in bulk
    stems BLOB NOT NULL
);

-- Bookmarks that were filed for want of a better place. New folders grow out of these.
CREATE TABLE loose (bookmark_id INTEGER PRIMARY KEY REFERENCES bookmarks ON DELETE CASCADE);

-- A reorganization that has been previewed but not applied. At most one row.
CREATE TABLE previewed (plan BLOB NOT NULL);

CREATE TRIGGER profile_moved AFTER UPDATE OF folder_id, pinned, deleted ON bookmarks BEGIN
    DELETE FROM profiles WHERE folder_id = coalesce(old.folder_id, 0);
    DELETE FROM profiles WHERE folder_id = coalesce(new.folder_id, 0);
    DELETE FROM loose WHERE bookmark_id = new.id;
END;
CREATE TRIGGER profile_purged AFTER DELETE ON bookmarks BEGIN
    DELETE FROM profiles WHERE folder_id = coalesce(old.folder_id, 0);
END;
CREATE TRIGGER profile_reworded AFTER INSERT ON pending BEGIN
    DELETE FROM profiles WHERE folder_id = (
        SELECT coalesce(folder_id, 0) FROM bookmarks WHERE id = new.bookmark_id
    );
END;
CREATE TRIGGER profile_orphaned AFTER DELETE ON folders BEGIN
    DELETE FROM profiles WHERE folder_id = old.id;
END;
