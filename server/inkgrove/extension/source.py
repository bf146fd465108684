"""The extension's files, in a checkout or inside the installed package."""

import json
from pathlib import Path
from typing import Any

PAIRING = "extension/pairing.json"
_BUNDLE = Path(__file__).with_name("bundle")


def is_checkout() -> bool:
    return not (_BUNDLE / "manifest.json").exists()


def source_root() -> Path:
    """The folder that holds manifest.json."""
    return Path(__file__).resolve().parents[3] if is_checkout() else _BUNDLE


def manifest() -> dict[str, Any]:
    decoded: dict[str, Any] = json.loads((source_root() / "manifest.json").read_bytes())
    return decoded


def files() -> list[str]:
    """What a browser needs, as paths from the root. Never the pairing file, nor a draft of it."""
    root = source_root()
    names = (
        path.relative_to(root).as_posix()
        for path in (root / "extension").rglob("*")
        if path.is_file()
    )
    wanted = (name for name in names if name != PAIRING and "/." not in name)
    # The manifest comes last, so that a new version is announced only once all of it is there.
    return [*sorted(name for name in wanted if not name.endswith(".d.ts")), "manifest.json"]
