"""The tag tree as it stands now: the user's current tags, the stored tree and their choices.

Joining the three at each request is what makes a new, renamed or moved tag show at once.
"""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator

from inkgrove.errors import NotFoundError
from inkgrove.library.columns import LISTED, pack, unpack
from inkgrove.library.tags.choices import Choices, Parents

# A phrase on fewer pages is no suggestion.
LEAST_PAGES = 2


class TagTree:
    """The tags that lead to the user's pages, with their ancestors. Tags are named by key."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db
        self.choices = Choices(db)
        # The user's own spellings of each tag, the most used first, and how often it is used.
        self.spellings: dict[str, list[str]] = {}
        self.uses: dict[str, int] = defaultdict(int)
        for tag, pages in db.execute("SELECT * FROM tag_counts ORDER BY pages DESC, tag"):
            key = self.choices.key(tag)
            self.spellings.setdefault(key, []).append(tag)
            self.uses[key] += pages
        self.phrases: dict[str, list[str]] = {}
        for (phrase,) in db.execute(
            "SELECT key FROM tag_phrases GROUP BY key HAVING count(*) >= ?", (LEAST_PAGES,)
        ):
            self.phrases.setdefault(self.choices.resolve(phrase), []).append(phrase)

        self._stored: dict[str, list[sqlite3.Row]] = {}
        self.parents = self.choices.without_cycles(self._with_ancestors())
        self.children: dict[str | None, list[str]] = defaultdict(list)
        for key, parent in self.parents.items():
            self.children[parent].append(key)
        # The rest lead only to pages that merely hold a key phrase.
        self._given: set[str] = set()
        for start in self.spellings:
            for key in self.line(start):
                if key in self._given:
                    break
                self._given.add(key)

    def _with_ancestors(self) -> Parents:
        parents: Parents = {}
        keys = {*self.spellings, *self.phrases}
        while keys:
            self.load(keys)
            parents |= {key: self._parent(key) for key in keys}
            keys = {above for key in keys if (above := parents[key]) and above not in parents}
        return parents

    def load(self, keys: Iterable[str]) -> None:
        """Reads what is stored on these tags, in one query."""
        wanted = [key for key in keys if key not in self._stored]
        self._stored |= {key: [] for key in wanted}
        former = [old for key in wanted for old in self.choices.former(key)]
        for batch in filter(None, (wanted, former)):
            rows = self.db.execute(
                f"SELECT * FROM tag_tree WHERE key IN {LISTED} ORDER BY key, suggested",
                (pack(batch),),
            )
            for row in rows:
                self._stored.setdefault(self.choices.resolve(row["key"]), []).append(row)

    def stored(self, key: str) -> list[sqlite3.Row]:
        if key not in self._stored:
            self.load([key])
        return self._stored[key]

    def _parent(self, key: str) -> str | None:
        if key in self.choices.parents:
            return self.choices.parents[key]
        for row in self.stored(key):
            parent: str | None = row["parent"] and self.choices.resolve(row["parent"])
            if parent != key and not (row["suggested"] and key in self.spellings):
                return parent
        return None

    def require(self, tag: str) -> str:
        key = self.choices.key(tag)
        if key not in self.parents:
            raise NotFoundError(f"There is no tag “{tag}”.")
        return key

    def name(self, key: str) -> str:
        if chosen := self.choices.names.get(key):
            return chosen
        if key in self.spellings:
            return self.spellings[key][0]
        return next((str(row["name"]) for row in self.stored(key)), key)

    def aliases(self, key: str) -> list[str]:
        return [spelling for spelling in self.spellings.get(key, ()) if spelling != self.name(key)]

    def related(self, key: str) -> list[str]:
        found = [other for row in self.stored(key) for other in unpack(row["related"])]
        return [other for other in dict.fromkeys(map(self.choices.resolve, found)) if other != key]

    def is_suggested(self, key: str) -> bool:
        return key not in self._given

    def line(self, key: str | None) -> Iterator[str]:
        """The tag and then its ancestors."""
        while key is not None:
            yield key
            key = self.parents.get(key)

    def branch(self, key: str | None) -> list[str]:
        """The tag and its descendants, parents first. None gives the whole tree."""
        keys = [key] if key is not None else list(self.children[None])
        for member in keys:
            keys.extend(self.children.get(member, ()))
        return keys

    def spellings_of(self, keys: Iterable[str]) -> list[str]:
        return [spelling for key in keys for spelling in self.spellings.get(key, ())]

    def phrases_of(self, keys: Iterable[str]) -> list[str]:
        suggested = filter(self.is_suggested, keys)
        return [phrase for key in suggested for phrase in self.phrases.get(key, ())]
