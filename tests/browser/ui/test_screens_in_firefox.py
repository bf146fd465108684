"""The same pages work in Firefox."""

from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

from tests.browser.harness.common import eventually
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
