import pytest


@pytest.fixture(autouse=True)
def stems_alone(monkeypatch, tmp_path):
    """These tests are about storage, so they do not wait for a model."""
    monkeypatch.setenv("INKGROVE_OFFLINE", "1")
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "models"))
