import pytest
from playwright.sync_api import expect

from tests.browser.harness.common import eventually
from tests.browser.highlighting.support import (
    NEAP,
    SPRING,
    TIDES,
    WASH,
    YELLOW,
    ask,
    button,
    click_on,
    expect_painted,
    html,
    paragraphs,
    stored,
    write_note,
)

STRICT = "default-src 'none'; require-trusted-types-for 'script'"
# The WCAG contrast of the text under each paint that is in use.
CONTRASTS = """([ink, ground]) => [...CSS.highlights.keys()].map((name) => {
  const paint = getComputedStyle(document.body, `::highlight(${name})`);
  const luminance = (...layers) => {
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    for (pen.fillStyle of layers) pen.fillRect(0, 0, 1, 1);
    const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map((value) => (value / 255) ** 2.2);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const text = luminance(name.endsWith("-dark") ? paint.color : ink);
  const wash = luminance(ground, paint.backgroundColor);
  return Math.max(text / wash, wash / text);
})"""
FILL = "(text) => (document.querySelector('main').innerHTML = text)"
PAINTED_IN = """() => [...CSS.highlights.get("inkgrove-yellow") ?? []]
  .map(({ startContainer }) => startContainer.isConnected && startContainer.parentNode.nodeName)"""


def test_an_article_that_arrives_late_is_painted_with_no_reload(chromium, server, site):
    url = site.add("/late", html("<main>Loading</main>"))
    server.save(url, highlights=[{"id": "one", "exact": SPRING}])
    page = chromium.open(url)
    assert ask(chromium, page, "state")["missing"] == ["one"]
    page.wait_for_timeout(3000)
    page.evaluate(FILL, paragraphs(*TIDES))
    expect_painted(chromium, page, SPRING)


def test_a_rerendered_list_is_painted_again_and_its_dom_is_untouched(chromium, site):
    items = "<ul>" + "".join(f"<li>{text}</li>" for text in TIDES) + "</ul>"
    page = chromium.open(site.add("/list", html(f"<main>{items}</main>")))
    errors = []
    page.on("pageerror", errors.append)
    untouched = page.content()
    chromium.highlight(page, SPRING)
    assert page.content() == untouched

    page.evaluate(FILL, "<p>News first.</p>" + items)
    expect_painted(chromium, page, SPRING)
    page.evaluate("document.querySelectorAll('li')[1].firstChild.data += ' Twice!'")
    expect_painted(chromium, page, SPRING)
    assert errors == []


@pytest.mark.parametrize(
    ("quote", "old", "new"),
    [
        ("Marianne", "<p>The prize went to Marianne last year.</p>", "<p>We thank Marianna.</p>"),
        ("Ann", "<p>The report is by Ann today.</p>", "<p>The report is by Annika today.</p>"),
        (
            "The tram stops at the old mill at six.",
            paragraphs("The tram stops at the old mill at six.", "Bicycles cost extra."),
            paragraphs("Rails are being replaced.", "The coach stops at the new bank at ten."),
        ),
    ],
)
def test_a_lookalike_is_not_painted_and_the_highlight_is_kept(
    chromium, server, site, quote, old, new
):
    url = site.add("/changing", html(old))
    page = chromium.open(url)
    chromium.highlight(page, quote)
    [saved] = stored(server, url)
    site.add("/changing", html(new))
    page.reload()
    assert ask(chromium, page, "state")["missing"] == [saved["id"]]
    assert (chromium.painted(page), server.quotes(url)) == ([], [quote])


@pytest.mark.parametrize(
    ("body", "dragged", "exact"),
    [
        ("<p>The old dog<br>and the cat</p>", "dogand", "dog\nand"),
        ("<table><tr><td>north</td><td>south</td></table>", "northsouth", "north\nsouth"),
        ('<p style="display:flex"><b>salt</b><b>marsh</b></p>', "saltmarsh", "salt\nmarsh"),
        ("<p>un<b>believ</b>able  \n news</p>", "unbelievable  \n news", "unbelievable news"),
        ("<p>seen <i hidden>secret </i>words</p>", "seen secret words", "seen words"),
        ('<p dir="rtl">המים עולים בכל ערב ליד החוף</p>', "עולים בכל ערב", "עולים בכל ערב"),
        ("<p>満月の夜には潮が大きく満ちます。</p>", "潮が大きく", "潮が大きく"),
        ("<p>We went 👩‍👩‍👧 to the 🌊 sea.</p>", "went 👩‍👩‍👧 to", "went 👩‍👩‍👧 to"),
    ],
    ids=["break", "cells", "flex", "inline", "hidden", "rtl", "cjk", "emoji"],
)
def test_a_selection_is_saved_as_it_reads(chromium, server, site, body, dragged, exact):
    url = site.add("/text", html(body))
    page = chromium.open(url)
    chromium.highlight(page, dragged)
    assert stored(server, url)[0]["exact"] == exact
    page.reload()
    expect_painted(chromium, page, dragged)


def test_text_in_an_open_shadow_root_is_highlighted_and_followed(chromium, site):
    shadow = f'<template shadowrootmode="open"><main>{paragraphs(*TIDES)}</main></template>'
    page = chromium.open(site.add("/shadow", html(f"<p>Outside.</p><div>{shadow}</div>")))
    chromium.highlight(page, SPRING)
    page.reload()
    expect_painted(chromium, page, SPRING)
    assert page.locator("main").evaluate(WASH) == YELLOW
    page.locator("main").evaluate("(main) => (main.innerHTML += '')")
    expect_painted(chromium, page, SPRING)
    click_on(page, SPRING)
    expect(button(page, "Delete highlight")).to_be_visible()


def test_frames_save_under_their_own_address_or_their_pages(chromium, server, site, tides):
    inner = site.url("/tides", host="localhost")
    size = 'width="700" height="330"'
    frames = (
        f'<iframe {size} src="{inner}"></iframe><iframe {size} srcdoc="<p>{NEAP}.</p>"></iframe>'
    )
    url = site.add("/framed", html(f"<p>{NEAP}.</p>{frames}"))
    page = chromium.open(url)
    chromium.highlight(page.frames[1], SPRING)
    chromium.highlight(page.frames[2], NEAP)
    eventually(lambda: (server.quotes(inner), server.quotes(url)), ([SPRING], [NEAP]))
    page.reload()
    by_address = {frame.url: frame for frame in page.frames}
    expect_painted(chromium, by_address[inner], SPRING)
    expect_painted(chromium, by_address["about:srcdoc"], NEAP)
    assert ask(chromium, page, "state")["found"] == []


def test_a_strict_policy_stops_neither_the_toolbar_nor_the_editor(chromium, server, site):
    url = site.add("/strict", html(paragraphs(*TIDES)), {"Content-Security-Policy": STRICT})
    page = chromium.open(url)
    chromium.select(page, NEAP)
    button(page, "Add a note").click()
    write_note(page, "It works")
    eventually(lambda: stored(server, url)[0]["note"], "It works")


def test_the_toolbar_is_intact_on_a_dark_page_with_hostile_styles(chromium, site, tides):
    plain = chromium.open(tides)
    chromium.select(plain, SPRING)
    normal = plain.get_by_role("toolbar").bounding_box()
    style = """<style>
      html { background: #111; transform: translateZ(0) }
      * { color: #ddd !important; font-size: 26px !important; letter-spacing: 3px !important }
      button, div, span, svg, inkgrove-ui { margin: 40px !important; display: block !important }
      main { height: 300px; overflow: auto }
    </style>"""
    page = chromium.open(site.add("/dark", html(f"<main>{paragraphs(*TIDES * 3)}</main>", style)))
    chromium.select(page, NEAP, occurrence=1)
    toolbar = page.get_by_role("toolbar")
    box = toolbar.bounding_box()
    assert (box["width"], box["height"]) == (normal["width"], normal["height"])
    page.locator("main").evaluate("(pane) => pane.scrollBy(0, 30)")
    eventually(lambda: toolbar.bounding_box()["y"], pytest.approx(box["y"] - 30, abs=1))
    button(page, "Highlight in yellow").click()
    eventually(lambda: page.evaluate("[...CSS.highlights.keys()]"), ["inkgrove-yellow-dark"])


@pytest.mark.parametrize(
    ("style", "name"),
    [
        ("color: #aaa; background: #fff", "inkgrove-yellow"),
        ("color: #888; background: #000", "inkgrove-yellow-dark"),
        ("color: oklch(0.9 0 0); background: linear-gradient(#000, #223)", "inkgrove-yellow-dark"),
    ],
)
def test_the_paint_suits_the_ground_when_the_theme_changes(chromium, server, tides, style, name):
    server.save(tides, highlights=[SPRING])
    page = chromium.open(tides)
    expect_painted(chromium, page, SPRING)
    page.evaluate("(style) => (document.body.style = style)", style)
    eventually(lambda: page.evaluate("[...CSS.highlights.keys()]"), [name])
    chromium.highlight(page, NEAP)
    assert page.evaluate("[...CSS.highlights.keys()]") == [name]


@pytest.mark.parametrize(("ink", "ground"), [("#222", "#fff"), ("#ccc", "#181818")])
def test_text_is_readable_in_all_six_colours(chromium, server, site, ink, ground):
    colors = ["yellow", "green", "blue", "red", "purple", "orange"]
    style = f"<style>body {{ color: {ink}; background: {ground} }}</style>"
    url = site.add("/colours", html(paragraphs(*colors), style))
    server.save(url, highlights=[{"exact": color, "color": color} for color in colors])
    page = chromium.open(url)
    expect_painted(chromium, page, *colors)
    contrasts = page.evaluate(CONTRASTS, [ink, ground])
    assert len(contrasts) == len(colors)
    assert min(contrasts) >= 4.5


def test_text_in_a_modal_dialog_can_be_highlighted(chromium, site):
    page = chromium.open(site.add("/modal", html(f"<dialog>{paragraphs(*TIDES)}</dialog>")))
    page.evaluate("document.querySelector('dialog').showModal()")
    chromium.highlight(page, SPRING)
    expect_painted(chromium, page, SPRING)


def test_a_tab_from_before_the_install_gets_the_colours(launch, server, tides):
    browser = launch(load=False)
    browser.pair(server)
    page = browser.open(tides)
    browser.load()
    eventually(lambda: page.locator("article").evaluate(WASH), YELLOW)


def test_a_highlight_that_yawas_shortened_gets_its_words_back(chromium, server, tides):
    compact = {"length": len(SPRING), "start": SPRING[:8], "end": SPRING[-8:]}
    server.save(tides, highlights=[{"exact": "Spring t… a month", "anchor": {"compact": compact}}])
    expect_painted(chromium, chromium.open(tides), SPRING)
    eventually(lambda: server.quotes(tides), [SPRING])


def test_the_scripts_from_before_an_update_hand_over(launch, server, tides):
    browser = launch()
    browser.pair(server)
    page = browser.open(tides)
    errors = []
    page.on("pageerror", errors.append)
    browser.highlight(page, SPRING)
    click_on(page, SPRING)
    expect(page.get_by_role("toolbar")).to_be_visible()
    browser.load()
    expect(page.get_by_role("toolbar")).to_have_count(0)
    browser.select(page, NEAP)
    expect(page.get_by_role("toolbar")).to_have_count(1)
    button(page, "Highlight in green").click()
    expect_painted(browser, page, SPRING, NEAP)
    eventually(lambda: server.quotes(tides), [SPRING, NEAP])
    assert errors == []


def test_a_component_that_is_replaced_is_painted_again(chromium, site):
    shadow = f'<div><template shadowrootmode="open">{paragraphs(*TIDES)}</template></div>'
    page = chromium.open(site.add("/component", html(f"<main>{shadow}</main>")))
    chromium.highlight(page, SPRING)
    # Long enough for the searches that follow a save, so that only an observer can notice.
    page.wait_for_timeout(1000)
    page.get_by_text(SPRING).evaluate("(paragraph) => (paragraph.outerHTML += '')")
    expect_painted(chromium, page, SPRING)
    page.locator("main").evaluate("(main, markup) => main.setHTMLUnsafe(markup)", shadow)
    eventually(lambda: page.evaluate(PAINTED_IN), ["P"])


def test_a_highlight_leaves_a_preview_when_its_own_paragraph_arrives(chromium, server, site):
    preview = f"<aside>From the harbour office: {TIDES[1]} Yesterday</aside>"
    url = site.add("/mail", html(f"<main>{paragraphs(*TIDES)}</main>"))
    page = chromium.open(url)
    chromium.highlight(page, TIDES[1])
    site.add("/mail", html(f"{preview}<main>Loading</main>"))
    page.reload()
    eventually(lambda: page.evaluate(PAINTED_IN), ["ASIDE"])
    page.evaluate(FILL, paragraphs(*TIDES))
    eventually(lambda: page.evaluate(PAINTED_IN), ["P"])


def test_highlights_keep_the_pages_order_when_text_arrives_above(chromium, server, site):
    url = site.add("/late", html(f"<main></main>{paragraphs(TIDES[2])}"))
    page = chromium.open(url)
    chromium.highlight(page, NEAP)
    [lower] = stored(server, url)
    page.evaluate(FILL, paragraphs(*TIDES[:2]))
    chromium.highlight(page, SPRING)
    assert ask(chromium, page, "state")["found"][1] == lower["id"]


def test_line_numbers_and_buttons_that_cannot_be_selected_are_not_quoted(chromium, server, site):
    style = "<style>.number, button { user-select: none }</style>"
    lines = '<b class="number">1 </b>if tide:\n<b class="number">2 </b>    sail()'
    url = site.add("/code", html(f"<p>Run this:</p><button>Copy</button><pre>{lines}</pre>", style))
    chromium.highlight(chromium.open(url), "this:Copy1 if tide:\n2     sail()")
    assert stored(server, url)[0]["exact"] == "this:\nif tide:\n    sail()"


def test_a_highlight_from_a_dark_block_into_light_prose_is_readable_on_both(chromium, site):
    code = '<pre style="background: #111; color: #eee">if tide: sail()</pre>'
    page = chromium.open(site.add("/docs", html(f"{code}<p>Then <b>wait</b> there.</p>")))
    chromium.highlight(page, "sail()Then wait")
    paint = "Object.fromEntries([...CSS.highlights].map(([name, all]) => [name, [...all].join()]))"
    assert page.evaluate(paint) == {
        "inkgrove-yellow-dark": "sail()",
        "inkgrove-yellow": "Then wait",
    }
