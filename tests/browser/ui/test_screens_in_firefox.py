"""The same pages work in Firefox."""

from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

from tests.browser.harness.common import eventually
from tests.browser.highlighting.pdfs import LINES, pdf_of
from tests.browser.ui.screens import address, fill_library, top_folders


def texts(firefox, selector):
    return firefox.run(
        "(s) => [...document.querySelectorAll(s)].map((e) => e.textContent)", selector
    )


def find(firefox, selector):
    return eventually(lambda: firefox.driver.find_elements(By.CSS_SELECTOR, selector))[0]


def test_the_popup_browses_and_searches(firefox, server):
    fill_library(server)
    firefox.open(firefox.url("ui/popup.html"))
    eventually(lambda: texts(firefox, ".branch .name"), ["Bread", "Stars"])
    find(firefox, ".branch").click()
    eventually(lambda: "Cold dough is easier to score." in texts(firefox, ".quote"))
    find(firefox, "[type=search]").send_keys("apertu")
    eventually(lambda: texts(firefox, ".results mark"), ["Aperture"])


def test_the_library_page_edits_and_draws_its_maps(firefox, server):
    fill_library(server)
    saved = server.page(address("Seeing Saturn"))
    driver = firefox.open(firefox.url(f"ui/library.html#/all?open={saved['id']}"))
    find(firefox, "[aria-label='Note on this page']").send_keys(
        "From Firefox", Keys.CONTROL, Keys.ENTER
    )
    eventually(lambda: server.page(saved["url"])["note"], "From Firefox")

    find(firefox, ".branch").send_keys(Keys.F2)
    find(firefox, "dialog input").send_keys(Keys.END, " rolls", Keys.ENTER)
    eventually(lambda: top_folders(server), ["Bread rolls", "Stars"])

    driver.find_element(By.LINK_TEXT, "Map").click()
    eventually(lambda: sorted(texts(firefox, ".tile bdi")), ["Bread rolls", "Stars"])
    driver.find_element(By.LINK_TEXT, "Tag map").click()
    eventually(lambda: "baking, 2 pages" in texts(firefox, ".tag-map title"))


def in_sidebar(firefox, script):
    """From the helper's tab, which the driver must be in: switching would change the active tab."""
    return firefox.run(
        f"""() => {{
          const [view] = chrome.extension.getViews({{ type: "sidebar" }});
          return view && ({script})(view.document);
        }}"""
    )


def test_the_sidebar_follows_the_tab_and_fits_its_narrow_column(firefox, server, site):
    def shown(selector):
        return in_sidebar(firefox, f"(page) => page.querySelector({selector!r})?.textContent")

    fill_library(server)
    firefox.open(firefox.url("ui/popup.html"))
    find(firefox, "[aria-label='Open the side panel']").click()
    firefox.driver.switch_to.window(firefox.helper)
    url = site.add("/notes.pdf", pdf_of(LINES), content_type="application/pdf")
    firefox.run("(url) => chrome.tabs.create({ url })", url)
    eventually(lambda: shown(".page-title"), "Field notes - notes.pdf")
    eventually(lambda: shown(".branch .name"), "Bread")
    cramped = """(page) => [...page.querySelectorAll("main button, .invitation p")]
      .filter((one) => one.scrollWidth > one.clientWidth + 1 || one.clientHeight > 60)
      .map((one) => one.textContent)"""
    assert in_sidebar(firefox, cramped) == []

    url = site.article("/tides", "Tides", "Spring tides follow the new moon.")
    server.save(url, highlights=["new moon"])
    firefox.run("(url) => chrome.tabs.create({ url })", url)
    eventually(lambda: shown(".passage mark"), "new moon")


def test_the_mirror_asks_for_its_permission_and_again_once_that_is_withdrawn(launch, server):
    # Firefox then agrees by itself, but still only to what a click asks for.
    firefox = launch("firefox", preferences={"extensions.webextOptionalPermissionPrompts": False})
    firefox.pair(server)
    fill_library(server)
    firefox.open(firefox.url("ui/library.html#/settings"))

    def click(path):
        eventually(lambda: firefox.driver.find_elements(By.XPATH, path))[0].click()

    click("//label[contains(., 'Mirror my folders')]/input")
    eventually(lambda: firefox.send("settings")["mirror"])
    assert firefox.run("() => chrome.permissions.remove({ permissions: ['bookmarks'] })")
    click("//button[. = 'Update now']")
    eventually(lambda: texts(firefox, ".toast"), ["The Inkgrove bookmarks folder is up to date"])
    assert firefox.run("() => chrome.bookmarks.search({ title: 'Seeing Saturn' })")
