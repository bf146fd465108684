"""The zip files that the two stores take. Each gets a manifest with its own browser's keys."""

import json
import zipfile
from pathlib import Path
from typing import Any

from inkgrove.extension import source


def _for_chrome(manifest: dict[str, Any]) -> None:
    del manifest["browser_specific_settings"], manifest["sidebar_action"]
    del manifest["background"]["scripts"]


def _for_firefox(manifest: dict[str, Any]) -> None:
    del manifest["side_panel"], manifest["background"]["service_worker"]
    manifest["permissions"] = [
        name for name in manifest["permissions"] if name not in ("favicon", "sidePanel")
    ]


def write_packages(folder: Path) -> list[Path]:
    folder.mkdir(parents=True, exist_ok=True)
    written = []
    for browser, adapt in (("chrome", _for_chrome), ("firefox", _for_firefox)):
        manifest = source.manifest()
        # The key fixes an unpacked copy's id; a store gives its own and refuses one.
        del manifest["key"]
        adapt(manifest)
        path = folder / f"inkgrove-{manifest['version']}-{browser}.zip"
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as package:
            package.writestr("manifest.json", json.dumps(manifest, indent=2))
            for name in source.files():
                if name != "manifest.json":
                    package.write(source.source_root() / name, name)
        written.append(path)
    return written
