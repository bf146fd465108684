"""The extension and the server must agree on which addresses are one page."""

import random

from inkgrove import addresses

PARTS = [
    ["http://", "https://", "HTTPS://", "file:///", "urn:x-pdf:", "javascript:", ""],
    ["", "", "", "me:secret@"],
    ["example.org", "Example.ORG", "bücher.example", "[::1]", "127.0.0.1", "a b"],
    ["", "", ":80", ":443", ":8080", ":"],
    ["", "/", "/a", "/a//", "/é", "/%c3%a9", "/%7Eme", "/a b", "/it's", '/"<^|`{\\', "/%zz", "/🌊"],
    [
        "",
        "?",
        "?b=2&a=1",
        "?a=2&a=1&&",
        "?utm_source=x&id=7",
        "?FBCLID=1",
        "?q=東京&Z",
        "?a=[1]%2f",
    ],
    ["", "#", "#section", "#/a/", "#!b", "#/", "#!/", "#inbox/12", "#:~:text=a/b", "#/é:~:text=x"],
]


def in_extension(chromium, function, argument=None):
    module = "await import('./extension/background/addresses.js')"
    return chromium.evaluate(f"async (given) => ({function})({module}, given)", argument)


def test_page_keys_agree(chromium):
    chance = random.Random(0)
    urls = ["".join(map(chance.choice, PARTS)) for _ in range(20_000)]
    found = in_extension(
        chromium,
        "(m, urls) => urls.map((url) => [url, m.pageKey(url), m.isWeb(url), m.hostOf(url)])",
        urls,
    )
    for url, *answers in found:
        assert answers == [addresses.page_key(url), addresses.is_web(url), addresses.host_of(url)]


def test_tracking_parameters_agree(chromium):
    pattern = in_extension(chromium, "(m) => m.TRACKING_PARAMETERS.source")
    assert pattern == addresses.TRACKING_PARAMETERS
