"""The folder that browsers load. Its path never changes, so an upgrade keeps it working."""

import filecmp
import json
import os
import shutil
from pathlib import Path

from filelock import FileLock

from inkgrove.extension import source
from inkgrove.home import Home, write_private

# What the last update put there; only those files are ever removed.
_INVENTORY = ".files"


def folder_of(home: Home) -> Path:
    return home.root / "extension"


def prepare(home: Home, port: int, library_id: str) -> Path:
    """Brings the folder up to date and pairs it with the server on this port."""
    home.create()
    folder = folder_of(home)
    with FileLock(home.root / "extension.lock", mode=0o600):
        _update(folder)
        # Highlights made before the first contact are kept for this library, so never the demo.
        library = _pairing(folder).get("library") if home.is_demo else library_id
        pairing = {"port": port, "token": home.token(), "library": library}
        # A library that INKGROVE_HOME names may be a trial, and must not take the checkout over.
        usual = source.is_checkout() and not os.environ.get("INKGROVE_HOME")
        for root in (folder, source.source_root()) if usual else (folder,):
            if _pairing(root) != pairing:
                write_private(root / source.PAIRING, json.dumps(pairing))
    return folder


def problems(home: Home) -> list[str]:
    """What is wrong with the folder or its pairing, each with its remedy."""
    folder = folder_of(home)
    if not (folder / "manifest.json").exists():
        return ["There is no extension folder yet. Run `inkgrove extension`."]
    found = []
    pairing = _pairing(folder)
    if (pairing.get("token"), pairing.get("port")) != (home.token(), home.port()):
        found.append("The extension folder is not paired. Run `inkgrove extension`.")
    if not all(_is_current(folder, name) for name in source.files()):
        found.append("The extension folder is out of date. Run `inkgrove extension`.")
    return found


def _update(folder: Path) -> None:
    names = source.files()
    for name in names:
        if not _is_current(folder, name):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(source.source_root() / name, folder / name)
    inventory = folder / _INVENTORY
    before = inventory.read_text("utf-8").splitlines() if inventory.exists() else []
    if before != names:
        for name in set(before) - set(names):
            (folder / name).unlink(missing_ok=True)
        write_private(inventory, "\n".join(names))


def _is_current(folder: Path, name: str) -> bool:
    return (folder / name).exists() and filecmp.cmp(source.source_root() / name, folder / name)


def _pairing(root: Path) -> dict[str, object]:
    try:
        return dict(json.loads((root / source.PAIRING).read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}
