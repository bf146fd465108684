"""A library under test, and pages for it, taken by subject from the demo."""

import json
import re

from inkgrove.demo import PAGES
from inkgrove.library import reading
from inkgrove.library.folders import Tree
from inkgrove.library.organizer import organize_now
from tests.support import change, save

DEMO = [json.loads(line) for line in PAGES.read_text("utf-8").splitlines()]
_WORDS = {
    "bikes": "bike|bicycle",
    "coffee": "coffee|espresso",
    "dogs": r"\bdog|puppy",
    "guitar": "guitar",
    "japan": "japan",
    "python": "python",
    "rome": r"\broman?s?\b|\brome\b",
    "sleep": "sleep",
}


def about(subject, start=0, end=None):
    def text(page):
        return " ".join([page["title"], *(mark["exact"] for mark in page["highlights"])]).lower()

    return [page for page in DEMO if re.search(_WORDS[subject], text(page))][start:end]


def without(*groups):
    return [page for page in DEMO if not any(page in group for group in groups)]


class Shelf:
    def __init__(self, home, db):
        self.home, self.db = home, db

    def store(self, pages):
        return [save(self.db, **page) for page in pages]

    def add(self, pages):
        ids = self.store(pages)
        self.organize()
        return ids

    def add_singly(self, pages):
        return [id for page in pages for id in self.add([page])]

    def organize(self):
        organize_now(self.home)

    def change(self, op, **fields):
        return change(self.db, op, **fields)

    def paths(self):
        return {page.url: tuple(page.folder) for page in reading.records(self.db)}

    def path(self, page):
        return self.paths()[page["url"]]

    def folder(self, page):
        query = "SELECT folder_id FROM bookmarks WHERE url = ?"
        return self.db.execute(query, (page["url"],)).fetchone()[0]

    def folders(self):
        tree = Tree(self.db)
        return {id: tuple(tree.path(id)) for id in tree.names}

    def check_shape(self):
        tree = Tree(self.db)
        assert len(list(tree.walk())) == len(tree.names)
        for id in (None, *tree.names):
            names = [tree.names[child].casefold() for child in tree.children(id)]
            assert all(names) and len(set(names)) == len(names)
            assert len(set(tree.children(id)) - tree.pinned) <= 15
            assert len(tree.path(id)) <= 5
        assert tree.count(None) == len(self.paths())
