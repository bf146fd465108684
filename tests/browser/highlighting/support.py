"""What the tests of highlighting share."""

from tests.browser.harness.common import ENDS_OF, eventually

TIDES = (
    "The moon pulls the sea towards it, and the earth turns beneath the bulge.",
    "Spring tides come twice a month, when the sun and the moon line up.",
    "Neap tides are weak, and sailors plan their crossings around them.",
)
SPRING = "Spring tides come twice a month"
NEAP = "Neap tides are weak"

# The colour that the browser gives a yellow highlight in an element.
WASH = "(element) => getComputedStyle(element, '::highlight(inkgrove-yellow)').backgroundColor"
YELLOW = "rgba(255, 216, 61, 0.52)"


def html(body, head="<title>Page</title>"):
    style = "<style>body { max-width: 40em; margin: 5em auto; font: 18px/1.6 serif }</style>"
    return f"<!doctype html>{style}{head}<body>{body}"


def paragraphs(*texts):
    return "".join(f"<p>{text}</p>" for text in texts)


def expect_painted(browser, target, *passages):
    eventually(lambda: sorted(browser.painted(target)), sorted(passages))


def ask(browser, page, type, **fields):
    """Sends a tab a message, as the popup and the side panel do."""
    message = {"type": type, **fields}
    script = "([tab, message]) => chrome.tabs.sendMessage(tab, message)"
    return browser.evaluate(script, [browser.tab(page)["id"], message])


def stored(server, url, count=1):
    """The page's highlights, once the library has that many."""
    eventually(lambda: len(server.quotes(url)), count)
    return server.page(url)["highlights"]


def click_on(page, text):
    """Clicks the first letter of a passage."""
    page.bring_to_front()
    (x, y), _ = page.evaluate(ENDS_OF, [text, 0])
    page.mouse.click(x + 3, y)


def button(target, name):
    return target.get_by_role("button", name=name)


def editor(page):
    """The note editor's frame, once it is ready."""

    def ready():
        page.evaluate("0")
        frames = [frame for frame in page.frames if "editor.html" in frame.url]
        return frames and frames[-1].get_by_label("Note").count() and frames[-1]

    return eventually(ready)


def write_note(page, note):
    frame = editor(page)
    frame.get_by_label("Note").fill(note)
    button(frame, "Save").click()
    eventually(lambda: page.locator("inkgrove-note").count(), 0)
