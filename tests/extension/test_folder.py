import json
import stat
import zipfile
from pathlib import Path

import pytest

from inkgrove.extension import prepare, problems, source
from inkgrove.home import Home


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """A small stand-in for the repository, which a test may pair and change."""
    root = tmp_path / "checkout"
    (root / "extension").mkdir(parents=True)
    (root / "manifest.json").write_text(json.dumps(source.manifest()))
    for name in ("kept.js", "dropped.js", "types.d.ts"):
        (root / "extension" / name).write_text("one")
    monkeypatch.setattr(source, "source_root", lambda: root)
    return root


def pairing(root):
    return json.loads((root / source.PAIRING).read_text())


def test_the_command_prints_a_paired_folder_alone(cli, home):
    folder = Path(cli("extension").stdout.removesuffix("\n"))
    assert json.loads((folder / "manifest.json").read_text())["name"] == "Inkgrove"
    assert (folder / "extension/background/main.js").is_file()
    assert pairing(folder)["token"] == cli("token").stdout.strip()
    assert stat.S_IMODE((folder / source.PAIRING).stat().st_mode) == 0o600
    assert problems(home) == []


def test_an_upgrade_replaces_our_files_and_keeps_the_rest(checkout, home):
    folder = prepare(home, home.port(), "library")
    before = pairing(folder)
    (folder / "notes.txt").write_text("the user's")
    (checkout / "extension/kept.js").write_text("second")
    (checkout / "extension/dropped.js").unlink()
    assert "out of date" in problems(home)[0]

    assert prepare(home, home.port(), "library") == folder
    assert {path.name for path in (folder / "extension").iterdir()} == {"kept.js", "pairing.json"}
    assert (folder / "extension/kept.js").read_text() == "second"
    assert (folder / "notes.txt").exists()
    assert pairing(folder) == before


def test_a_damaged_pairing_is_reported_and_mended(checkout, home):
    assert "no extension folder" in problems(home)[0]
    (prepare(home, home.port(), "library") / source.PAIRING).write_text("[1")
    assert "not paired" in problems(home)[0]
    prepare(home, home.port(), "library")
    assert problems(home) == []


def test_the_demo_uses_the_same_folder_and_never_names_its_library(checkout, home):
    assert pairing(prepare(home.demo(), 5000, "demo"))["library"] is None
    folder = prepare(home, 5000, "own")
    assert prepare(home.demo(), 5001, "demo") == folder
    assert pairing(folder) == {"port": 5001, "token": home.token(), "library": "own"}


def test_only_the_usual_data_folder_pairs_the_checkout(checkout, home, tmp_path, monkeypatch):
    prepare(home, 5000, "trial")
    assert not (checkout / source.PAIRING).exists()
    monkeypatch.delenv("INKGROVE_HOME")
    prepare(Home(tmp_path / "usual"), 5000, "own")
    assert pairing(checkout)["library"] == "own"


def test_the_store_packages_hold_no_token_or_key(checkout, cli, tmp_path):
    for name in ("pairing.json", ".pairing.json.draft"):
        (checkout / "extension" / name).write_text("a token")
    printed = cli("extension", "--zip", "-o", tmp_path / "out").stdout.splitlines()
    chrome, firefox = manifests = [
        json.loads(zipfile.Path(path, "manifest.json").read_text()) for path in printed
    ]

    for path, manifest in zip(printed, manifests, strict=True):
        with zipfile.ZipFile(path) as package:
            assert package.namelist() == [
                "manifest.json",
                "extension/dropped.js",
                "extension/kept.js",
            ]
        assert "key" not in manifest
    assert set(chrome["background"]) == {"service_worker", "type"}
    assert set(firefox["background"]) == {"scripts", "type"}
    assert "sidePanel" in set(chrome["permissions"]) - set(firefox["permissions"])
