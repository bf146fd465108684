"""Whatever the user and the organizer do, in any order, the library stays consistent."""

import os
import tempfile
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from inkgrove.home import Home
from inkgrove.library import changes, folders, reading, views
from inkgrove.library.database import connect
from inkgrove.library.organizer import organize_now
from inkgrove.library.search.results import search
from tests.support import save

TOPICS = [("otter", "river", "fur"), ("comet", "orbit", "ice"), ("violin", "bow", "rosin")]
WORDS = [word for topic in TOPICS for word in topic]
urls = st.integers(0, 17).map("https://a.test/{}".format)
some_urls = st.lists(urls, min_size=1, max_size=3)
picks = st.integers(0, 30)
names = st.sampled_from(["Otter", "otter", "Comets", "Mine"])


class Library(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.home = Home(Path(self.folder.name))
        self.db = connect(self.home.database)
        self.db.execute("PRAGMA synchronous = OFF")
        self.done = []

    def teardown(self):
        with self.folder, closing(self.db):
            self.db.execute("INSERT INTO search (search) VALUES ('integrity-check')")
            assert not self.db.execute("PRAGMA foreign_key_check").fetchall()

    def send(self, op, **fields):
        (result,) = changes.apply_each(self.db, [{"op": op, **fields}])
        if result["ok"]:
            self.done.append(result["id"])

    def pick(self, number):
        ids = [*folders.Tree(self.db).names, None]
        return ids[number % len(ids)]

    def pins(self):
        tree = folders.Tree(self.db)
        placed = self.db.execute(
            "SELECT id, folder_id FROM bookmarks WHERE pinned AND deleted IS NULL"
        )
        return dict(placed), {id: (tree.names[id], tree.parents[id]) for id in tree.pinned}

    @initialize()
    def fill(self):
        for n in range(12):
            save(self.db, f"https://a.test/{n}", highlights=[" ".join(TOPICS[n % 3])])
        self.organize()

    @rule()
    def organize(self):
        before = self.pins()
        with patch.dict(os.environ, INKGROVE_OFFLINE="1", HF_HUB_CACHE=self.folder.name):
            organize_now(self.home)
        assert self.pins() == before

    @rule(url=urls, word=st.sampled_from(WORDS))
    def highlight(self, url, word):
        self.send("save", bookmark={"url": url, "highlights": [{"id": word, "exact": word}]})

    @rule(url=urls, word=st.sampled_from(WORDS), op=st.sampled_from(["delete", "restore"]))
    def remove_or_restore_a_highlight(self, url, word, op):
        self.send(f"{op}_highlight", page=url, highlight=word)

    @rule(url=urls, other=urls, word=st.sampled_from(WORDS))
    def edit(self, url, other, word):
        self.send("edit_bookmark", page=url, note=word, url=other)

    @rule(pages=some_urls, op=st.sampled_from(["trash", "restore", "purge", "unpin"]))
    def handle_bookmarks(self, pages, op):
        self.send(f"{op}_bookmarks", pages=pages)

    @rule(pages=some_urls, into=urls)
    def merge_bookmarks(self, pages, into):
        self.send("merge_bookmarks", pages=pages, into=into)

    @rule(pages=some_urls, to=picks)
    def move_bookmarks(self, pages, to):
        self.send("move_bookmarks", pages=pages, folder=self.pick(to))

    @rule(
        op=st.sampled_from(
            ["create_folder", "rename_folder", "move_folder", "delete_folder", "merge_folders"]
        ),
        one=picks,
        other=picks,
        name=names,
    )
    def arrange(self, op, one, other, name):
        target = self.pick(other)
        self.send(op, folder=self.pick(one), parent=target, into=target, name=name)

    @rule(back=st.integers(1, 4))
    def undo(self, back):
        if len(self.done) >= back:
            self.send("undo", change=self.done[-back])

    @invariant()
    def the_tree_has_no_cycle_and_no_namesakes(self):
        tree = folders.Tree(self.db)
        assert sorted(tree.walk()) == sorted(tree.names)
        places = {(tree.parents[id], name.casefold()) for id, name in tree.names.items()}
        assert len(places) == len(tree.names)

    @invariant()
    def each_bookmark_is_in_exactly_one_place(self):
        tree = folders.Tree(self.db)
        live = self.db.execute(
            "SELECT url, folder_id FROM bookmarks WHERE deleted IS NULL"
        ).fetchall()
        assert tree.count(None) == len(live)
        for url, folder in live:
            assert folder is None or folder in tree.names
            assert views.page(self.db, [url])["url"] == url

    @invariant()
    def search_agrees_with_the_data(self):
        pages = list(reading.records(self.db))
        assert views.counts(self.db)["highlights"] == sum(len(page.highlights) for page in pages)
        for word in WORDS:
            having = {
                page.url
                for page in pages
                if word in " ".join([page.note, *(mark.exact for mark in page.highlights)]).split()
            }
            assert {hit["url"] for hit in search(self.db, word + " ")["bookmarks"]} == having


TestLibrary = Library.TestCase
TestLibrary.settings = settings(max_examples=settings().max_examples // 2, stateful_step_count=30)
