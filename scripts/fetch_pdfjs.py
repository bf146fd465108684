"""Puts the pinned pdf.js into extension/vendor/pdfjs, by way of npm.

It runs at set-up and when the wheel is built, so it uses the standard library alone. Everything
but the PDF reader works without pdf.js, so a missing npm is a warning and not a failure.
"""

import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
from fnmatch import fnmatch
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TARGET = ROOT / "extension" / "vendor" / "pdfjs"
# The legacy build, because the modern one needs newer browsers than the manifest asks for.
WANTED = (
    "LICENSE",
    "legacy/build/*.min.mjs",
    "legacy/web/pdf_viewer.css",
    "legacy/web/pdf_viewer.mjs",
    "legacy/web/images/*",
    "cmaps/*",
    "iccs/*",
    "standard_fonts/*",
    "wasm/*",
)
# These run the scripts inside a PDF, which the reader never does.
UNWANTED = ("*sandbox*", "*quickjs*")


def unpack(archive: Path, folder: Path) -> None:
    with tarfile.open(archive) as package:
        for member in package:
            name = member.name.removeprefix("package/")
            if not any(fnmatch(name, pattern) for pattern in WANTED) or ".." in name:
                continue
            if any(fnmatch(name.lower(), pattern) for pattern in UNWANTED):
                continue
            if content := package.extractfile(member):
                path = folder / name.removeprefix("legacy/")
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content.read())


def fetch() -> str | None:
    """Returns what went wrong, if pdf.js is not there afterwards."""
    version = json.loads((ROOT / "package.json").read_bytes())["dependencies"]["pdfjs-dist"]
    stamp = TARGET / "VERSION"
    if stamp.exists() and stamp.read_text() == version:
        return None
    npm = shutil.which("npm")
    if npm is None:
        return "npm was not found"
    with tempfile.TemporaryDirectory() as scratch:
        command = [npm, "pack", "--silent", f"pdfjs-dist@{version}"]
        if subprocess.run(command, cwd=scratch, capture_output=True).returncode:
            return f"npm could not fetch pdfjs-dist {version}"
        shutil.rmtree(TARGET, ignore_errors=True)
        unpack(next(Path(scratch).glob("*.tgz")), TARGET)
    stamp.write_text(version)
    return None


if __name__ == "__main__" and (problem := fetch()):
    print(f"The PDF reader is left out, because {problem}. All else works.", file=sys.stderr)
