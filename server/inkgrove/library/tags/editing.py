"""Renaming, merging and moving tags. Each is remembered, so it also holds for later imports."""

from typing import Annotated, Any

from msgspec import Meta

from inkgrove.errors import ConflictError, InkgroveError
from inkgrove.library.columns import LISTED, pack, unpack
from inkgrove.library.journal import Change, Edit
from inkgrove.library.tags.tree import TagTree
from inkgrove.taxonomy.spelling import tag_key
from inkgrove.validation import MAX_TAGS, clean_tags


class RenameTag(Change, tag="rename_tag"):
    """A name that another tag has merges the two."""

    tag: str
    name: str

    def apply(self, edit: Edit) -> dict[str, Any]:
        return _unite(edit, [self.tag], self.name)


class MergeTags(Change, tag="merge_tags"):
    tags: Annotated[list[str], Meta(min_length=1, max_length=MAX_TAGS)]
    into: str

    def apply(self, edit: Edit) -> dict[str, Any]:
        return _unite(edit, self.tags, self.into)


class MoveTag(Change, tag="move_tag"):
    """A parent that is no tag yet becomes one, with no pages of its own."""

    tag: str
    parent: str | None

    def apply(self, edit: Edit) -> None:
        tree = TagTree(edit.db)
        key = tree.require(self.tag)
        parent = None
        if self.parent is not None:
            name = _clean(self.parent)
            parent = tree.choices.key(name)
            if key in tree.line(parent):
                raise ConflictError(
                    f"“{tree.name(key)}” cannot go under itself or under one of its own narrower"
                    " tags. Move that tag out first."
                )
            if parent not in tree.spellings and parent not in tree.choices.names:
                _choose(edit, parent, name=name)
        _choose(edit, key, moved=1, parent=parent)


CHANGES = (RenameTag, MergeTags, MoveTag)


def _clean(name: str) -> str:
    if not (cleaned := clean_tags([name])):
        raise InkgroveError("A tag needs a name.")
    return cleaned[0]


def _choose(edit: Edit, key: str, **columns: Any) -> None:
    if row := edit.db.execute("SELECT id FROM tag_choices WHERE key = ?", (key,)).fetchone():
        edit.update("tag_choices", row["id"], **columns)
    else:
        edit.insert("tag_choices", key=key, **columns)


def _unite(edit: Edit, tags: list[str], name: str) -> dict[str, Any]:
    tree, name = TagTree(edit.db), _clean(name)
    keys = list(dict.fromkeys(map(tree.require, tags)))
    target = tag_key(name)
    # A name that was given up is free again, unless some page has been given it since.
    holder = tree.choices.resolve(target)
    if holder not in keys and target in map(tag_key, tree.spellings.get(holder, ())):
        target = holder

    place: dict[str, Any] = {}
    heir = next((key for key in keys if target in tree.branch(key)), None)
    if target not in tree.parents:
        moved = keys[0] in tree.choices.parents
        place = {"moved": int(moved), "parent": tree.parents[keys[0]] if moved else None}
    elif heir not in (None, target):
        # Merged into its own descendant, a tag hands down its place.
        above = [key for key in tree.line(target) if key in keys][-1]
        place = {"moved": 1, "parent": tree.parents[above]}
    _choose(edit, target, name=name, merged_into=None, **place)
    for key in keys:
        if key != target:
            _redirect(edit, key, target)
    _respell(edit, tree.spellings_of(keys), name)
    return {"tag": name}


def _redirect(edit: Edit, key: str, target: str) -> None:
    _choose(edit, key, merged_into=target)
    for column in ("merged_into", "parent"):
        found = edit.db.execute(f"SELECT id FROM tag_choices WHERE {column} = ?", (key,))
        for (id,) in found.fetchall():
            edit.update("tag_choices", id, **{column: target})


def _respell(edit: Edit, spellings: list[str], name: str) -> None:
    """Writes the new name into the pages and highlights, so that exports and search have it."""
    old = set(spellings)
    for table, page in (("bookmarks", "id"), ("highlights", "bookmark_id")):
        rows = edit.db.execute(
            f"""SELECT id, tags FROM {table}
            WHERE {page} IN (SELECT bookmark_id FROM taggings WHERE tag IN {LISTED})""",
            (pack(spellings),),
        )
        for id, tags in rows.fetchall():
            renamed = [name if tag in old else tag for tag in unpack(tags)]
            edit.update(table, id, tags=pack(clean_tags(renamed)))
