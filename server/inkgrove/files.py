"""Writing a file whole or not at all."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

DRAFT_SUFFIX = ".inkgrove-draft"


@contextmanager
def replacing(file: Path) -> Iterator[Path]:
    """An empty, owner-only draft, which takes the file's place if the block ends well."""
    descriptor, name = tempfile.mkstemp(dir=file.parent, prefix=".", suffix=DRAFT_SUFFIX)
    draft = Path(name)
    try:
        try:
            yield draft
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
