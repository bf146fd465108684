from urllib.parse import urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from inkgrove.addresses import host_of, is_web, page_key

names = st.text("abcdeipq", min_size=1, max_size=4)
parameters = st.dictionaries(names, st.text(max_size=6), max_size=5)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("https://a.test/p?id=4&utm_source=x", "https://a.test/p?id=4"),
        ("https://a.test/p?fbclid=1&id=4", "https://a.test/p/?id=4#comments"),
        ("https://a.test/p?a=1&b=2", "https://a.test/p?b=2&a=1"),
        ("http://A.test:80/", "https://a.test"),
        ("https://a.test/caf%c3%a9/%7Ejo", "https://a.test/café/~jo"),
        ("https://bücher.test/", "https://xn--bcher-kva.test/"),
        ("https://a.test/p#:~:text=either/or", "https://a.test/p"),
        ("https://a.test/app#/", "https://a.test/app"),
        ("file:///papers/a.pdf#page=2", "file:///papers/a.pdf"),
    ],
)
def test_one_page(one, other):
    assert page_key(one) == page_key(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("https://a.test/?t=1", "https://a.test/?t=2"),
        ("https://a.test/?utm_source=x&id=1", "https://a.test/?utm_source=x&id=2"),
        ("https://a.test/#/a", "https://a.test/#/b"),
        ("https://a.test/#!topic", "https://a.test/"),
        ("https://a.test/mail#inbox/1", "https://a.test/mail#inbox/2"),
        ("https://a.test/a%2Fb", "https://a.test/a/b"),
        ("https://a.test/Page", "https://a.test/page"),
        ("https://a.test:8000/", "https://a.test/"),
        ("https://a.test/?x=1&x=2", "https://a.test/?x=2&x=1"),
        ("javascript:go('#a')", "javascript:go('#b')"),
    ],
)
def test_two_pages(one, other):
    assert page_key(one) != page_key(other)


@given(parameters, st.randoms(), names)
def test_order_tracking_and_section_never_matter(query, random, section):
    shuffled = [*query.items(), ("utm_campaign", section)]
    random.shuffle(shuffled)
    plain = f"https://a.test/p?{urlencode(query)}"
    assert page_key(f"https://a.test/p/?{urlencode(shuffled)}#{section}") == page_key(plain)


@given(parameters, parameters)
def test_other_parameters_always_matter(one, other):
    keys = {page_key(f"https://a.test/?{urlencode(query)}") for query in (one, other)}
    assert (len(keys) == 1) == (one == other)


@given(st.sampled_from(["", "https://", "https://a.test/", "javascript:"]), st.text())
def test_any_text_has_a_key_and_only_http_is_a_link(start, rest):
    url = start + rest
    assert isinstance(page_key(url), str)
    assert is_web(url) == bool(host_of(url))
    assert not is_web(url) or url.lower().startswith(("http://", "https://"))
