"""What the tests of the popup, the side panel and the library page share."""

from contextlib import suppress

from playwright.sync_api import Error

QUOTES = {
    "Bread": [
        ("Keeping a starter", "A sourdough starter doubles in six hours."),
        ("Scoring a loaf", "Cold dough is easier to score."),
    ],
    "Stars": [
        ("Choosing a telescope", "Aperture matters more than magnification."),
        ("Seeing Saturn", "The rings show in any small telescope."),
    ],
}
TAGS = {"Bread": ["baking"], "Stars": ["astronomy"]}


def address(title):
    return "https://pages.example/" + title.lower().replace(" ", "-")


def fill_library(server):
    """Four pages in two folders that the user made, so that the organizer leaves them alone."""
    folders = {}
    for name, pages in QUOTES.items():
        folders[name] = server.change("create_folder", name=name, parent=None)["folder"]
        for title, quote in pages:
            server.save(address(title), title=title, highlights=[quote], tags=TAGS[name])
        pages = [address(title) for title, _ in pages]
        server.change("move_bookmarks", pages=pages, folder=folders[name])
    server.wait_until_filed()
    return folders


def folder_of(server, title):
    return server.page(address(title))["folder"]


def top_folders(server):
    return sorted(folder["name"] for folder in server.get("/tree")["folders"])


def open_library(browser, route=""):
    return browser.open(browser.url(f"ui/library.html#/{route}"))


def branch(page, name):
    return page.locator(".branch[role=treeitem]").filter(has=page.get_by_title(name, exact=True))


def row(page, title):
    return page.get_by_role("row").filter(has_text=title)


def choose(item, action):
    """Runs an action from a row's menu."""
    item.hover()
    item.get_by_role("button", name="Actions").click()
    item.page.get_by_role("menuitem", name=action).click()


def click_away(control):
    """Clicks what closes the popup, which may be gone before the click has been reported."""
    control.wait_for()
    with suppress(Error):
        control.dispatch_event("click")


def answer(page, text):
    """Types into the open dialog, and confirms it."""
    field = page.get_by_role("dialog").locator("input")
    field.fill(text)
    field.press("Enter")
    page.get_by_role("dialog").wait_for(state="detached")


def undo(page):
    page.get_by_role("button", name="Undo").click()


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.path().read_bytes()
