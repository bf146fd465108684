import pytest

from tests.browser.highlighting.support import TIDES


@pytest.fixture
def tides(site):
    return site.article("/tides", "How tides work", *TIDES)
