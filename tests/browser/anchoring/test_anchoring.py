import json
import shutil
import subprocess
import sys

import pytest

from tests.browser.anchoring.support import DESCRIBE, QUIET, anchoring_source, markup, prose
from tests.browser.harness.firefox import start_firefox
from tests.support import ROOT, SHARED, needs_shared

# Gives the page's text with the passage that was found in «marks», for each anchor.
LOCATE = """async (all) => (await inkgrove.anchoring.locate(document.body, all)).map((range) => {
  if (!range) return null;
  const before = new Range();
  before.setStart(document.body, 0);
  before.setEnd(range.startContainer, range.startOffset);
  const [text, start] = [document.body.textContent, String(before).length];
  return `${text.slice(0, start)}«${range}»${text.slice(start + String(range).length)}`;
})"""
SHOW = "(html) => { document.body.innerHTML = html; return document.body.textContent }"

LEAD = "<p>Herons wait in the shallows for hours without moving at all.</p>"
TAIL = "<p>By evening the marsh is quiet again, and the birds have gone to roost.</p>"


@pytest.fixture(scope="module", params=["chromium", "firefox"])
def run(request, playwright, tmp_path_factory):
    """Calls a function in a page that has the anchoring scripts and no extension."""
    if request.param == "firefox":
        driver = start_firefox(tmp_path_factory.mktemp("firefox") / "profile")
        driver.get("data:text/html,<body>")
        driver.execute_script("window.eval(arguments[0])", anchoring_source())
        script = "return window.eval(arguments[0])(arguments[1])"
        yield lambda function, argument: driver.execute_script(script, function, argument)
        driver.quit()
    else:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        page = browser.new_page()
        page.add_script_tag(content=anchoring_source())
        yield page.evaluate
        browser.close()


def unmarked(html):
    return html.replace("«", "").replace("»", "")


def describe(run, html):
    """The anchor of the passage that stands in «marks»."""
    text = run(SHOW, html).encode("utf-16-le")
    start, end = (text.index(mark.encode("utf-16-le")) // 2 for mark in "«»")
    run(SHOW, unmarked(html))
    return run(DESCRIBE, [[start, end - 1]])[0]


def assert_found(run, anchor, html):
    """The anchor leads to the passage in «marks», or nowhere if there is none."""
    expected = run(SHOW, html) if "«" in html else None
    run(SHOW, unmarked(html))
    assert run(LOCATE, [anchor]) == [expected]


CHANGES = {
    "white space and typography": (
        '<p>«It\'s a "blue" heron - the ﬁrst» this year.</p>',
        "<p>«It\u2019s a\n “Blue” <b>he\u00adron</b>—the first» this year.</p>",
    ),
    "words edited": (
        "<p>«The young birds leave the nest after about seven weeks of feeding.»</p>",
        "<p>«The young birds usually leave their nest after eight weeks of feeding.»</p>",
    ),
    "a sentence inserted": (
        "<p>«Eels are their favourite prey. Frogs and voles come a close second.»</p>",
        "<p>«Eels are their favourite prey. Few know it. Frogs and voles come a close second.»</p>",
    ),
    "one of several copies": (
        "<p>A fish darts by. The heron strikes the «fish» and swallows it. No fish is safe.</p>",
        "<p>Fish abound. A fish darts by. The heron strikes the «fish» and swallows it whole.</p>",
    ),
    "removed while its twin stays": (
        "<p>In May, «the colony is closed to all visitors» by law.</p>"
        "<p>During storms the colony is closed to all visitors for safety.</p>",
        "<p>During storms the colony is closed to all visitors for safety.</p>",
    ),
    "a word whose paragraph was rewritten": (
        "<p>They build a «nest» of sticks high in the alders.</p>",
        "<p>Foxes rarely reach any nest, so few eggs get lost.</p>",
    ),
    "part of a word": ("<p>A very un«believ»able sight.</p>", "<p>An un«believ»able sight.</p>"),
    "only an emoji": ("<p>Seen today: «🦩» and 🦆.</p>", "<p>🦩! Seen today: «🦩» and 🦆.</p>"),
    "japanese": (
        "<p>朝になると、«青鷺は浅い川で静かに魚を待ちます。»</p>",
        "<p>朝になると、«青鷺は浅い小川で静かに小魚を待ちます。»</p>",
    ),
    "arabic with vowels added": (
        "<p>في الصباح «يقف الطائر في الماء» طويلا</p>",
        "<p>في الصباح «يَقِفُ الطائرُ في الماءِ» طويلا</p>",
    ),
    "a hidden copy for another layout": (
        "<p>Note: «bring boots to the marsh» in spring.</p>",
        "<p hidden>Note: bring boots to the marsh in spring.</p>"
        "<p>Note: «bring boots to the marsh» in spring.</p>",
    ),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_passage_is_followed_through_a_change(run, change):
    old, new = (LEAD + html + TAIL for html in CHANGES[change])
    anchor = describe(run, old)
    assert_found(run, anchor, old)
    assert_found(run, anchor, new)


def test_a_moved_passage_is_found_without_its_surroundings(run):
    passage = "<p>«Bitterns boom from the reeds at dusk.»</p>"
    assert_found(run, describe(run, LEAD + passage + TAIL), f"<h1>Sounds</h1>{passage}")


def test_one_of_many_identical_lines_is_told_by_its_position(run):
    line = "<p>All work and no play.</p>"
    html = line * 40 + "<p>All «work» and no play.</p>" + line * 40
    assert_found(run, describe(run, html), html)


def test_a_very_long_passage_survives_edits_all_through_it(run):
    paragraphs = prose(1, 60)
    edited = [text.replace(" ", " new ", 1) for text in paragraphs[6:55]]
    old, new = (
        f"{markup(paragraphs[:5])}<p>«{paragraphs[5]}</p>{markup(middle)}<p>{paragraphs[55]}»</p>"
        for middle in (paragraphs[6:55], edited)
    )
    assert_found(run, describe(run, old), new)


def test_the_anchor_holds_w3c_selectors_and_no_half_of_an_emoji(run):
    anchor = describe(run, f"<p>{'🌊' * 200}x«high water»x{'🌊' * 200}</p>")
    quote, position = anchor["selectors"]
    assert quote == {
        "type": "TextQuoteSelector",
        "exact": "high water",
        "prefix": "🌊" * 15 + "x",
        "suffix": "x" + "🌊" * 15,
    }
    assert position == {"type": "TextPositionSelector", "start": 401, "end": 411}
    assert anchor["before"] == "🌊" * 99 + "x"


HYPOTHESIS = {
    "type": "TextQuoteSelector",
    "exact": "tide",
    "prefix": "ebb.The ",
    "suffix": " turns",
}
IMPORTED = {
    "text alone": ({"exact": "low tide"}, "<p>A slow tide, then «low\n tide».</p>"),
    "text alone, edited": (
        {"exact": "The harbour empties completely at the lowest spring tides of autumn"},
        "<p>«The harbour empties almost completely at the lowest spring tides of autumn».</p>",
    ),
    "text alone, gone": ({"exact": "Ann"}, "<p>The annual report.</p>"),
    "hypothesis": ({"selectors": [HYPOTHESIS]}, "<p>A tide at ebb.</p><p>The «tide» turns.</p>"),
    "yawas": (
        {"exact": "tide", "occurrence": 2},
        "<p>Tide <i hidden>tide</i> tide, tides and «tide» and tide.</p>",
    ),
    "yawas, too few": ({"exact": "tide", "occurrence": 2}, "<p>One tide.</p>"),
    "yawas, compacted": (
        {"compact": {"length": 30, "start": "The moon", "end": "the sea."}},
        "<p>The moon is over the sea. «The moon slowly pulls the sea.»</p>",
    ),
    "malformed": ({"selectors": 7, "rivals": "x", "compact": 1, "exact": "sea"}, "<p>A «sea».</p>"),
    "empty": ({}, "<p>Anything.</p>"),
}


@pytest.mark.parametrize("kind", IMPORTED)
def test_an_imported_highlight_is_found_by_what_it_has(run, kind):
    assert_found(run, *IMPORTED[kind])


@needs_shared
def test_highlights_on_real_pages_are_found_in_later_revisions():
    command = [sys.executable, SHARED / "tools" / "score_anchoring.py", ROOT]
    figures = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert figures["correct"] >= 0.97
    assert figures["wrong"] <= 0.005
    assert figures["kept"] >= 0.998
