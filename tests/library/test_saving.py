from inkgrove.library import reading, saving, views
from inkgrove.library.selection import Selection
from inkgrove.validation import bookmark_from
from tests.support import change, save

URL = "https://a.test/tides/"


def only(db):
    (page,) = reading.records(db, with_text=True)
    return page


def quotes(db):
    return [mark.exact for mark in only(db).highlights]


def test_addresses_of_one_page_merge_and_the_first_is_kept(db):
    save(db, URL, highlights=["spring tide"])
    save(db, "https://a.test/tides?utm_source=mail#top", highlights=["neap tide"])
    assert only(db).url == URL
    assert quotes(db) == ["spring tide", "neap tide"]


def test_a_highlight_without_an_id_sent_twice_is_added_once(db):
    save(db, URL, highlights=["spring tide"])
    save(db, URL, title="Tides", highlights=["spring  tide"])
    assert quotes(db) == ["spring tide"]


def test_the_same_words_at_two_places_are_two_highlights(db):
    save(db, URL, highlights=[{"exact": "tide", "anchor": {"occurrence": n}} for n in (0, 1)])
    assert quotes(db) == ["tide", "tide"]


def test_merging_keeps_what_the_user_wrote_and_drops_nothing(db):
    save(db, URL, title="Mine", note="my note", tags=["Sea"], folder=["A"])
    save(db, URL, title="Theirs", note="their note", tags=["sea", "moon"], folder=["B"])
    page = only(db)
    assert (page.title, page.note, page.tags) == ("Mine", "my note\n\ntheir note", ["Sea", "moon"])
    assert (page.imported_folder, page.also_imported_in, page.folder) == (["A"], [["B"]], [])


def test_a_repeat_does_not_put_back_what_the_user_removed(db):
    record = {"note": "old", "tags": ["wrong"], "highlights": [{"id": "h", "exact": "tide"}]}
    save(db, URL, **record)
    change(db, "edit_bookmark", page=URL, note="new", tags=[])
    change(db, "delete_highlight", page=URL, highlight="h")
    save(db, URL, **record)
    save(db, URL, highlights=["tide"])
    assert (only(db).note, only(db).tags, quotes(db)) == ("new", [], [])


def test_an_import_leaves_a_deleted_page_deleted(db):
    save(db, URL, highlights=["tide"])
    again = [bookmark_from({"url": URL, "title": "Other", "highlights": ["tide"]})]
    change(db, "trash_bookmarks", pages=[URL])
    assert saving.save_many(db, again).deleted == 1
    change(db, "empty_trash")
    assert saving.save_many(db, [*again, bookmark_from({"url": URL})]).deleted == 2
    assert views.counts(db)["bookmarks"] == 0


def test_a_new_highlight_brings_a_deleted_page_back(db):
    save(db, URL, highlights=["old"])
    change(db, "purge_bookmarks", pages=[URL])
    save(db, URL, highlights=["old", "new"])
    assert quotes(db) == ["new"]


def test_the_user_can_save_a_deleted_page_again(db):
    save(db, URL)
    change(db, "purge_bookmarks", pages=[URL])
    change(db, "save", bookmark={"url": URL})
    assert only(db).url == URL


def test_a_change_is_applied_once(db):
    first = change(db, "save", id="c1", bookmark={"url": URL})
    change(db, "trash_bookmarks", pages=[URL])
    assert change(db, "save", id="c1", bookmark={"url": URL}) == first
    assert views.counts(db)["trash"] == 1


def test_a_paywall_never_replaces_a_kept_copy_but_a_fuller_one_does(db):
    article = "The moon pulls the sea twice a day."
    save(db, URL, text=article)
    save(db, URL, text="The moon pulls... Subscribe now to read on. " * 20)
    assert only(db).text == article
    save(db, URL, text=article + " So does the sun.")
    assert only(db).text.endswith("sun.")


def test_a_pdf_is_known_by_its_fingerprint(db):
    save(db, "https://a.test/once.pdf?key=1", aliases=["urn:x-pdf:ab"], highlights=["one"])
    save(db, "file:///once.pdf", aliases=["urn:x-pdf:ab"], highlights=["two"])
    assert quotes(db) == ["one", "two"]


def test_keeping_folders_pins_them_but_moves_nothing_that_the_user_placed(db):
    save(db, URL)
    mine = change(db, "create_folder", name="Mine")["folder"]
    change(db, "move_bookmarks", pages=[URL], folder=mine)
    rows = [{"url": url, "folder": ["Sea", "Tides"]} for url in (URL, "https://b.test/")]
    saving.save_many(db, map(bookmark_from, rows), keep_folders=True)
    assert [page.folder for page in reading.records(db)] == [["Mine"], ["Sea", "Tides"]]
    assert [pinned for (pinned,) in db.execute("SELECT pinned FROM folders")] == [1, 1, 1]


def test_reading_a_page_of_bookmarks_takes_the_same_queries_however_many(db):
    ids = [save(db, f"https://a.test/{n}", highlights=["word"]) for n in range(30)]
    counts = []
    for some in (ids[:2], ids):
        queries = []
        db.set_trace_callback(queries.append)
        views.bookmarks(db, some)
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_what_is_sent_to_a_page_in_the_trash_is_there_when_it_is_restored(db):
    save(db, URL)
    change(db, "trash_bookmarks", pages=[URL])
    save(db, URL, note="later", tags=["sea"])
    assert views.counts(db)["trash"] == 1
    change(db, "restore_bookmarks", pages=[URL])
    assert (only(db).note, only(db).tags) == ("later", ["sea"])


def test_a_highlight_with_no_words_gives_its_note_and_tags_to_the_page(db):
    save(db, URL, note="mine", highlights=[{"exact": " ", "note": "more", "tags": ["sea"]}, "ebb"])
    assert (only(db).note, only(db).tags, quotes(db)) == ("mine\n\nmore", ["sea"], ["ebb"])


def test_a_zero_date_does_not_replace_the_real_one(db):
    save(db, URL, created="2020-02-02T00:00:00Z")
    for zero in ("0001-01-01T00:00:00Z", "1970-01-01T00:00:00Z"):
        save(db, URL, created=zero)
    assert only(db).created == "2020-02-02T00:00:00Z"


def test_an_alias_that_arrives_later_is_searched(db):
    save(db, URL)
    save(db, URL, aliases=["https://mirror.test/tides"])
    assert len(list(reading.records(db, Selection(query="site:mirror.test")))) == 1
