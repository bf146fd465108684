from urllib.parse import urlencode

from selenium.webdriver import ActionChains, Keys

from tests.browser.harness.common import ENDS_OF, eventually
from tests.browser.highlighting.pdfs import LINES, pdf_of
from tests.browser.highlighting.support import (
    NEAP,
    SPRING,
    TIDES,
    WASH,
    YELLOW,
    html,
    paragraphs,
    stored,
)

CONTROL = "(name) => document.querySelector('inkgrove-ui')?.shadowRoot.querySelector(name)"


def press(firefox, selector):
    eventually(lambda: firefox.run(CONTROL, selector)).click()


def test_a_passage_is_found_again_after_the_page_was_edited(firefox, server, site, tides):
    driver = firefox.open(tides)
    firefox.highlight(TIDES[1])
    firefox.highlight(NEAP, "green")
    edited = "Spring tides arrive twice a month, when the sun and moon line up."
    site.article("/tides", "Tides", "A new opening.", TIDES[0], edited)
    driver.refresh()
    eventually(firefox.painted, [edited])
    assert firefox.run(WASH, driver.find_element("css selector", "p")) == YELLOW
    assert len(stored(server, tides, 2)) == 2


def test_painting_follows_shadow_roots_rerendering_and_routes(firefox, site):
    shadow = f'<template shadowrootmode="open">{paragraphs(*TIDES)}</template>'
    firefox.open(site.add("/shadow", html(f"<p>Outside.</p><div>{shadow}</div>")))
    firefox.highlight(SPRING)
    root = "document.querySelector('div').shadowRoot"
    firefox.run(f"() => {{ {root}.innerHTML += '' }}")
    eventually(firefox.painted, [SPRING])
    assert firefox.run(f"() => ({WASH})({root}.firstChild)") == YELLOW
    firefox.run("() => history.pushState(null, '', '/other')")
    eventually(firefox.painted, [])


def test_a_note_a_deletion_and_its_undo_work_under_a_strict_policy(firefox, server, site):
    policy = {"Content-Security-Policy": "default-src 'none'"}
    url = site.add("/strict", html(paragraphs(*TIDES)), policy)
    driver = firefox.open(url)
    firefox.select(NEAP)
    press(firefox, ".note")
    eventually(lambda: firefox.run("() => document.activeElement.localName"), "inkgrove-note")
    typing = ActionChains(driver).send_keys("Slack water", Keys.TAB, "sea", Keys.ENTER)
    typing.perform()
    eventually(lambda: stored(server, url)[0]["note"], "Slack water")

    (x, y), _ = firefox.run(ENDS_OF, [NEAP, 0])
    click = ActionChains(driver)
    click.w3c_actions.pointer_action.move_to_location(x + 3, y).click()
    click.perform()
    press(firefox, ".delete")
    eventually(firefox.painted, [])
    press(firefox, ".toast button")
    eventually(firefox.painted, [NEAP])


def test_a_pdf_is_highlighted_in_the_reader(firefox, server, site):
    url = site.add("/notes.pdf", pdf_of(LINES), content_type="application/pdf")
    driver = firefox.open(firefox.url(f"ui/reader/reader.html?{urlencode({'url': url})}"))
    eventually(lambda: driver.find_elements("css selector", ".textLayer span"))
    firefox.highlight("lazy dogand then")
    eventually(lambda: server.quotes(url), ["lazy dog and then"])
    driver.refresh()
    eventually(firefox.painted, ["lazy dogand then"])
