from urllib.parse import quote

TITLE = "Tides & <match>moons</match> <b> \x0b 'high' \"low\""


def suggestions(chromium, text):
    return chromium.evaluate(
        """async (text) => {
          const { onOmniboxInput } = await import("./extension/background/omnibox.js");
          const offered = await new Promise((resolve) => onOmniboxInput(text, resolve));
          return Promise.all(offered.map(async ({ content, description }) => {
            // The browser refuses a description that is not well formed.
            await chrome.omnibox.setDefaultSuggestion({ description });
            const parsed = new DOMParser().parseFromString(`<a>${description}</a>`, "text/xml");
            return [content, parsed.documentElement.textContent];
          }));
        }""",
        text,
    )


def test_suggestions_keep_text_as_text_and_offer_only_web_addresses(chromium, server):
    server.save("https://example.org/a?b=1&c=2", title=TITLE, highlights=["a <neap> tide"])
    server.save("javascript:alert(1)", title="A neap bookmarklet")
    [[address, text]] = suggestions(chromium, "neap")
    assert address == "https://example.org/a?b=1&c=2"
    assert text.startswith("Tides & <match>moons</match> <b> 'high' \"low\" · a <neap> tide")


def test_with_the_server_down_nothing_is_offered(chromium, server):
    server.stop()
    assert suggestions(chromium, "neap") == []


def test_entering_words_searches_the_library_page(chromium):
    typed = "javascript:alert(1) & #more"
    chromium.worker.evaluate(
        "(text) => chrome.omnibox.onInputEntered.dispatch(text, 'newForegroundTab')", typed
    )
    opened = chromium.wait_for_tab("library.html")
    assert opened.url.endswith("#/search?q=" + quote(typed, safe="()"))
