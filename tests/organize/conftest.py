import pytest

from inkgrove.organize import encoder
from inkgrove.organize.pipeline import build_tree
from inkgrove.organize.vectors import Texts, encode

_loaded = {}


def model(name):
    """The real model, downloaded if need be. Tests that need it skip where it cannot be had."""
    if name not in _loaded:
        try:
            _loaded[name] = encoder.load(name)
        except encoder.ModelError:
            _loaded[name] = None
    return _loaded[name] or pytest.skip(f"{name} cannot be had")


@pytest.fixture
def load_model():
    return model


@pytest.fixture
def with_model():
    """Organizes bookmarks as the command does."""

    def organize(bookmarks):
        texts = [Texts.of(bookmark) for bookmark in bookmarks]
        chosen = model(encoder.choose_model([each.own for each in texts]))
        return build_tree(bookmarks, encode(texts, chosen), chosen)

    return organize


@pytest.fixture(params=["model", "stems"])
def organize(request, with_model):
    if request.param == "model":
        return with_model
    return lambda bookmarks: build_tree(bookmarks, None, None)
