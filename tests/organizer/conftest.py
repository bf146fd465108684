"""Tests here file by stems alone, unless they ask for the real model."""

from functools import cache

import pytest

from inkgrove.organize import encoder
from tests.organizer.shelf import Shelf

load_once = cache(encoder.load)


@pytest.fixture(autouse=True)
def no_model(tmp_path, monkeypatch):
    """Hides the model from this process and from those that it starts. Gives the way to undo it."""
    monkeypatch.setattr(encoder, "load", lambda name, **options: load_once(name))
    with pytest.MonkeyPatch.context() as hiding:
        hiding.setenv("INKGROVE_OFFLINE", "1")
        hiding.setenv("HF_HUB_CACHE", str(tmp_path / "models"))
        hiding.setattr(encoder, "load", lambda *arguments, **options: None)

        def reveal():
            hiding.undo()
            try:
                found = load_once(encoder.ENGLISH_PAIR)
            except encoder.ModelError:
                found = None
            if not found:
                pytest.skip("the model cannot be had here")

        yield reveal


@pytest.fixture
def model(no_model):
    no_model()


@pytest.fixture(params=["stems", "model"])
def either_way(request, no_model):
    if request.param == "model":
        no_model()


@pytest.fixture
def shelf(home, db):
    return Shelf(home, db)
