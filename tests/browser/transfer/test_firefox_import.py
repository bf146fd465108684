"""Firefox's own importer reads our bookmarks HTML, and we read what it writes in turn."""

import pytest

from inkgrove import formats
from inkgrove.records import Bookmark, Highlight
from tests.browser.harness.firefox import start_firefox

IMPORT_AND_EXPORT = """
const [ours, html, json, done] = arguments;
const load = (name) => ChromeUtils.importESModule(`resource://gre/modules/${name}.sys.mjs`)[name];
(async () => {
  await load("BookmarkHTMLUtils").importFromFile(ours, { replace: true });
  await load("BookmarkHTMLUtils").exportToFile(html);
  await load("BookmarkJSONUtils").exportToFile(json);
})().then(() => done(null), (error) => done(String(error)));
"""
RECORDS = [
    Bookmark(
        url="https://example.org/otters?a=1&copy=2",
        title='Otters & <script>"kin"</script> 🦦',
        note="Mind the </DL> here",
        tags=["river life", "wild"],
        created="2021-01-01T00:00:00Z",
        folder=["Nature", "Flüsse & 湖", "Mammals"],
        highlights=[Highlight(exact='They hold "paws" > claws.', note="Sweet")],
    ),
    Bookmark(
        url="https://example.org/oak/",
        title="Oak",
        created="2022-02-02T02:02:02Z",
        folder=["Nature"],
    ),
    Bookmark(url="javascript:void(1)", title="Bookmarklet", created="2023-03-03T03:03:03Z"),
]


@pytest.fixture
def driver(tmp_path):
    driver = start_firefox(tmp_path / "profile")
    yield driver
    driver.quit()


def test_firefox_keeps_addresses_titles_folders_tags_and_dates(driver, tmp_path):
    ours, html, json = files = [tmp_path / name for name in ("ours.html", "a.html", "a.json")]
    with ours.open("wb") as stream:
        stream.writelines(formats.chunks("html", RECORDS))
    with driver.context("chrome"):
        assert driver.execute_async_script(IMPORT_AND_EXPORT, *map(str, files)) is None
    for file, root in ((html, []), (json, ["Bookmarks Menu"])):
        found = {
            page.url: (page.title, page.folder, sorted(page.tags), page.created)
            for page in formats.read_file(file).bookmarks
        }
        assert [found.get(record.url) for record in RECORDS] == [
            (record.title, root + record.folder, record.tags, record.created) for record in RECORDS
        ]
