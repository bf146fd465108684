"""The main job from end to end, for the checkout and for installed copies. Model-written pages."""

from inkgrove import formats
from tests.browser.harness.common import eventually

# For each topic: words that would name it well, and its pages' titles and passages.
TOPICS = [
    (
        ("bread", "sourdough", "baking", "dough"),
        {
            "Feeding a starter": "A sourdough starter needs fresh flour daily to raise bread",
            "The first loaf": "Bake the bread in a hot covered pot for a crisp sourdough crust",
            "Stretch and fold": "Folding wet dough builds the gluten that gives bread its crumb",
            "A night in the fridge": "Sourdough bread tastes better when the dough proofs slowly",
        },
    ),
    (
        ("telescope", "astronomy", "planet", "star", "sky"),
        {
            "Choosing an eyepiece": "A small telescope shows the rings of the planet Saturn",
            "Away from town": "Under a dark sky a telescope reveals faint galaxies and stars",
            "Jupiter tonight": "Point the telescope at the planet Jupiter to see its four moons",
            "Lining up the mirrors": "A well aligned telescope turns stars into sharp points",
        },
    ),
    (
        ("marathon", "running", "runner", "training"),
        {
            "Sixteen weeks to go": "Marathon training adds a little running distance each week",
            "The wall": "Runners who start a marathon too fast pay for that pace late in the race",
            "Shoes that last": "Break in new running shoes well before the marathon race",
            "Easy days": "Most marathon training runs should be at an easy pace",
        },
    ),
]
PASSAGES = {title: passage for _, pages in TOPICS for title, passage in pages.items()}


def publish(site):
    """Each page's address by its title. The topics are interleaved, as reading is."""
    titles = [title for row in zip(*(pages for _, pages in TOPICS), strict=True) for title in row]
    return {
        title: site.article(f"/{number}", title, "Welcome back.", f"In short: {PASSAGES[title]}.")
        for number, title in enumerate(titles)
    }


def check_folders(folders):
    """`folders` gives the titles in each top folder, by its name."""
    assert len(folders) == 3, folders
    for words, pages in TOPICS:
        [name] = [name for name, titles in folders.items() if titles == set(pages)]
        assert any(word in name.lower() for word in words), name


def folders_in(file):
    folders = {}
    for bookmark in formats.read_file(file).bookmarks:
        assert [one.exact for one in bookmark.highlights] == [PASSAGES[bookmark.title]]
        [name] = bookmark.imported_folder or bookmark.folder
        folders.setdefault(name, set()).add(bookmark.title)
    return folders


def run_in_chromium(chromium, server, site, tmp_path):
    page = chromium.open("about:blank")
    for title, url in publish(site).items():
        page.goto(url)
        chromium.highlight(page, PASSAGES[title])
        page.reload()
        eventually(lambda: chromium.painted(page), [PASSAGES[title]])
    eventually(lambda: server.get("/status")["highlights"], len(PASSAGES))
    server.wait_until_filed()

    popup = chromium.popup(page)
    popup.get_by_text(PASSAGES[title]).first.wait_for()
    rows = popup.locator("[role=treeitem][aria-level='1']")
    eventually(rows.count, 3)
    shown = rows.all_inner_texts()

    downloads = tmp_path / "downloads"
    behavior = {"behavior": "allow", "downloadPath": str(downloads)}
    chromium.cdp.send("Browser.setDownloadBehavior", behavior)
    popup.get_by_role("button", name="Export").click()
    [file] = eventually(lambda: list(downloads.glob("*.html")))

    folders = folders_in(file)
    check_folders(folders)
    assert sorted(row.split("\n")[0] for row in shown) == sorted(folders)
