"""The user's decisions about tags, and how they override a learned tree."""

import sqlite3
from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from inkgrove.taxonomy.spelling import tag_key
from inkgrove.taxonomy.tree import TagRecord

Parents = dict[str, str | None]


class Choices:
    def __init__(self, db: sqlite3.Connection) -> None:
        rows = db.execute("SELECT * FROM tag_choices ORDER BY id").fetchall()
        self._merged = {row["key"]: row["merged_into"] for row in rows if row["merged_into"]}
        current = [row for row in rows if self.resolve(row["key"]) == row["key"]]
        self.names: dict[str, str] = {row["key"]: row["name"] for row in current if row["name"]}
        self.parents: Parents = {
            row["key"]: row["parent"] and self.resolve(row["parent"])
            for row in current
            if row["moved"]
        }
        self._former = defaultdict(list)
        for key in self._merged:
            self._former[self.resolve(key)].append(key)

    def resolve(self, key: str) -> str:
        """The key of the tag that this one was merged into, or itself."""
        if key not in self._merged:
            return key
        # Undoing merges out of order can leave a chain, or even a ring.
        chain = [key]
        while (key := self._merged.get(key, key)) not in chain:
            chain.append(key)
        return min(chain[chain.index(key) :])

    def key(self, tag: str) -> str:
        return self.resolve(tag_key(tag))

    def former(self, key: str) -> list[str]:
        """The keys that were merged into this one."""
        return self._former.get(key, [])

    def without_cycles(self, parents: Parents) -> Parents:
        """Where the user's choice and a learned parent form a ring, the learned one gives way."""
        settled: set[str] = set()
        for start in sorted(parents):
            path: dict[str, None] = {}
            key: str | None = start
            while key is not None and key not in settled and key not in path:
                path[key] = None
                key = parents.get(key)
            if key in path:
                ring = list(path)[list(path).index(key) :]
                chosen = {self.parents.get(member) for member in ring}
                parents[min(ring, key=lambda k: (k in self.parents, k not in chosen, k))] = None
            settled.update(path)
        return parents

    def applied_to(self, records: Sequence[TagRecord]) -> list[TagRecord]:
        """A tree with the user's names and parents. Records of one key become one."""
        by_key: dict[str, TagRecord] = {}
        parents: Parents = {}
        for record in records:
            key = self.key(record.tag)
            first = by_key.setdefault(key, replace(record, aliases=[]))
            first.aliases += [record.tag, *record.aliases]
            first.count = max(first.count, record.count)
            if parents.get(key, key) == key:
                parents[key] = record.parent and self.key(record.parent)
        todo = list(by_key)
        while todo:
            if (key := todo.pop()) in self.parents:
                above = parents[key] = self.parents[key]
                if above is not None and above not in by_key:
                    by_key[above] = TagRecord(above, None, [], 0)
                    todo.append(above)
        self.without_cycles(parents)
        for key, record in by_key.items():
            record.tag = self.names.get(key, record.tag)
            record.aliases = [name for name in dict.fromkeys(record.aliases) if name != record.tag]
        for key, record in by_key.items():
            record.parent = by_key[above].tag if (above := parents.get(key)) in by_key else None
        return list(by_key.values())
