"""The library's tree in the browser's own bookmarks, and those bookmarks in the library."""

import pytest

from tests.browser.background.support import alarms
from tests.browser.harness.common import eventually, grant_bookmarks

LISTED = """async () => {
  const list = (node, path) => node.children.flatMap((child) => {
    const line = `${path}/${child.title}`;
    return child.children ? [`${line}/`, ...list(child, line)] : [line];
  });
  const bar = (await chrome.bookmarks.getSubTree(navigator.vendor ? "1" : "toolbar_____"))[0];
  return list(bar, "").sort();
}"""
MIRRORED = [
    "/Inkgrove/",
    "/Inkgrove/Bread/",
    "/Inkgrove/Bread/Rye",
    "/Inkgrove/Sea/",
    "/Inkgrove/Sea/Tides/",
    "/Inkgrove/Sea/Tides/Neap",
    "/Inkgrove/Sea/Waves",
]


@pytest.fixture
def browser(request, launch, server):
    browser = launch(getattr(request, "param", "chromium"), grant_bookmarks)
    browser.pair(server)
    return browser


both = pytest.mark.parametrize("browser", ["chromium", "firefox"], indirect=True)


def address(title):
    return f"https://example.org/{title} é"


def fill(server, **folders):
    lines = [
        f'{{"url": "{address(title)}", "title": "{title}", "folder": {path}}}'.replace("'", '"')
        for title, path in folders.items()
    ]
    server.post("/import?name=a.jsonl&keep_folders=1", "\n".join(lines).encode())


@pytest.fixture
def library(server):
    fill(server, Rye=["Bread"], Neap=["Sea", "Tides"], Waves=["Sea"])
    server.save("javascript:alert(1)", title="A bookmarklet")


def add(browser, title, url=None, inside=None):
    return browser.evaluate(
        """async ({ inside, ...details }) => {
          const bar = navigator.vendor ? "1" : "toolbar_____";
          const parentId = inside ? (await chrome.bookmarks.search({ title: inside }))[0].id : bar;
          return chrome.bookmarks.create({ ...details, parentId });
        }""",
        {"title": title, "inside": inside, **({"url": url} if url else {})},
    )


def mirror(browser):
    answer = browser.send("mirror")
    assert "error" not in answer, answer
    return browser.evaluate(LISTED)


@both
def test_the_mirror_follows_the_library_and_spares_what_is_the_users(browser, server, library):
    add(browser, "Mine outside", address("Rye"))
    assert mirror(browser) == mirror(browser) == [*MIRRORED, "/Mine outside"]
    add(browser, "Mine inside", "https://example.org/mine", inside="Bread")

    server.change("trash_bookmarks", pages=[address("Rye")])
    server.change("edit_bookmark", page=address("Neap"), title="Neap tides")
    server.change("move_bookmarks", pages=[address("Neap")], folder=None)

    assert mirror(browser) == [
        "/Inkgrove/",
        "/Inkgrove/Bread/",
        "/Inkgrove/Bread/Mine inside",
        "/Inkgrove/Neap tides",
        "/Inkgrove/Sea/",
        "/Inkgrove/Sea/Waves",
        "/Mine outside",
    ]


def test_a_wipe_of_storage_loses_nothing_of_what_is_whose(browser, server, library):
    mirror(browser)
    add(browser, "Mine", "https://example.org/mine", inside="Sea")
    browser.wipe()
    browser.restart()
    server.change("trash_bookmarks", pages=[address("Rye")])
    expected = [line for line in MIRRORED if "Bread" not in line] + ["/Inkgrove/Sea/Mine"]
    assert mirror(browser) == sorted(expected)


def test_an_interrupted_run_leaves_no_duplicates_and_no_strays(browser, server, library):
    browser.worker.evaluate(
        """() => {
          const create = chrome.bookmarks.create;
          let left = 6;
          chrome.bookmarks.create = (one) => (left-- ? create(one) : new Promise(() => {}));
        }"""
    )
    browser.evaluate("() => { chrome.runtime.sendMessage({type: 'mirror'}).catch(() => {}); }")
    eventually(lambda: len(browser.evaluate(LISTED)), 6)
    browser.kill_worker()

    assert mirror(browser) == MIRRORED
    server.change("trash_bookmarks", pages=[address(one) for one in ("Rye", "Neap", "Waves")])
    assert mirror(browser) == ["/Inkgrove/"]


def test_a_folder_of_the_users_with_the_same_name_keeps_its_bookmarks(browser, server, library):
    add(browser, "Inkgrove")
    add(browser, "Rye", address("Rye"), inside="Inkgrove")
    mirror(browser)
    server.change("trash_bookmarks", pages=[address(one) for one in ("Rye", "Neap", "Waves")])
    assert mirror(browser) == ["/Inkgrove/", "/Inkgrove/Rye"]


def test_the_mirror_catches_up_by_itself_once_it_is_turned_on(browser, server, library):
    server.wait_until_filed()
    assert alarms(browser) == []
    browser.send("settings", set={"mirror": True})
    assert alarms(browser) == ["mirror"]
    browser.evaluate("chrome.alarms.create('mirror', {when: Date.now()})")
    eventually(lambda: browser.evaluate(LISTED), MIRRORED)


def test_the_demo_is_never_mirrored(browser, server):
    server.start("--demo")
    assert "demo" in browser.send("mirror")["error"]
    assert browser.evaluate(LISTED) == []


@both
def test_the_browsers_bookmarks_are_imported_without_the_mirror(browser, server, library):
    mirror(browser)
    add(browser, "Recipes")
    made = add(browser, "Soup <b>", "https://example.org/soup", inside="Recipes")

    report = browser.send("import-browser-bookmarks")
    soup = server.page(made["url"])

    assert (report["merged"], report["skipped"]) == (0, [])
    assert (soup["title"], soup["imported_folder"][-1]) == ("Soup <b>", "Recipes")
    assert server.page(address("Rye"))["also_imported_in"] == []
    assert browser.send("import-browser-bookmarks")["added"] == 0


def test_without_the_permission_it_says_so(chromium):
    for type in ("mirror", "import-browser-bookmarks"):
        assert "permission" in chromium.send(type)["error"]
