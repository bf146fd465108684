"""Turns a query into an FTS5 expression and SQL conditions."""

import sqlite3
from dataclasses import dataclass, field

from inkgrove.addresses import ascii_host, host_of
from inkgrove.library import folders
from inkgrove.library.conditions import Condition, all_of, in_folders, tagged
from inkgrove.library.search import query, words
from inkgrove.library.search.forms import forms_of, latin_languages
from inkgrove.library.search.index import EVERY_PAGE, facet, readable_address
from inkgrove.library.search.marking import Marker


@dataclass
class Plan:
    # FTS5 expressions. User text gets into them only as `words.split` gives it, inside quotes.
    wanted: list[str] = field(default_factory=list)
    facets: list[str] = field(default_factory=list)
    unwanted: list[str] = field(default_factory=list)
    filters: list[Condition] = field(default_factory=list)
    marker: Marker = field(default_factory=Marker)
    # What to search for by meaning; nothing when the user asked for an exact phrase.
    gist: str = ""

    @classmethod
    def of(cls, db: sqlite3.Connection, typed: str) -> "Plan":
        plan = cls()
        terms = query.parse(typed)
        languages = latin_languages(db)
        for term in terms:
            if not term.field:
                plan._add_words(db, term, languages)
            elif term.field in ("site", "color"):
                value = _site(term.text) if term.field == "site" else term.text
                (plan.unwanted if term.excluded else plan.facets).append(
                    f'"{facet(term.field, value)}"'
                )
            else:
                condition = _filter(db, term)
                plan.filters.append(condition.negated() if term.excluded else condition)
        sought = [term for term in terms if not term.field and not term.excluded]
        if plan.wanted and not any(term.quoted for term in sought):
            plan.gist = " ".join(term.text for term in sought)
        return plan

    def expression(self, wanted: str | None = None) -> str | None:
        """With `wanted` in place of the query's own words. None when the index is not needed."""
        parts = [*(self.wanted if wanted is None else filter(None, [wanted])), *self.facets]
        if not parts and not self.unwanted:
            return None
        found = " AND ".join(parts) or f'"{EVERY_PAGE}"'
        return f"({found}) NOT ({' OR '.join(self.unwanted)})" if self.unwanted else found

    def condition(self) -> Condition:
        """The whole query as one condition. A query with nothing in it finds nothing."""
        if expression := self.expression():
            matched = Condition("b.id IN (SELECT rowid FROM search(?))", (expression,))
            return all_of([matched, *self.filters])
        return all_of(self.filters) if self.filters else Condition("FALSE")

    def _add_words(self, db: sqlite3.Connection, term: query.Term, languages: list[str]) -> None:
        parts = words.split(readable_address(term.text) if "://" in term.text else term.text)
        if not parts:
            return
        prefix = term.unfinished and len(parts[-1]) > 1
        if words.is_unspaced(parts[-1]):
            # In the index, the last character is paired with whatever follows it.
            prefix = len(parts) == 1 or not parts[-2].endswith(parts[-1]) or len(parts[-2]) == 1
            parts = parts if prefix else parts[:-1]
        phrase = f'"{" ".join(parts)}"'
        forms = forms_of(db, parts[0], languages) if len(parts) == 1 and not term.quoted else []
        choices = [f'"{form}"' for form in forms] or [phrase]
        expression = f"({' OR '.join([*choices, phrase + '*'] if prefix else choices)})"
        if term.excluded:
            self.unwanted.append(expression)
        else:
            self.wanted.append(expression)
            self.marker.add(term.text, [*parts, *forms], parts[-1] if prefix else None)


def _site(typed: str) -> str:
    host = host_of(typed if "://" in typed else "http://" + typed)
    return ascii_host(host.strip("*.").removeprefix("www."))


def _filter(db: sqlite3.Connection, term: query.Term) -> Condition:
    if term.field == "tag":
        return tagged(db, term.text)
    if term.field == "folder":
        return in_folders(folders.subtree(db, list(folders.ending_in(db, term.text))))
    return Condition(f"b.created {'<' if term.field == 'before' else '>='} ?", (term.text,))
