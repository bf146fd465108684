"""Hatch's build hook: the wheel carries the extension, and pdf.js when npm can fetch it."""

import runpy
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleExtension(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        subprocess.run([sys.executable, root / "scripts/fetch_pdfjs.py"], check=True)
        if version == "editable":
            return
        # Run by path, since the package's own dependencies are not there at build time.
        source = runpy.run_path(str(root / "server/inkgrove/extension/source.py"))
        for name in source["files"]():
            build_data["force_include"][str(root / name)] = f"inkgrove/extension/bundle/{name}"
