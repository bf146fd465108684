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
    try:
        descriptor, name = tempfile.mkstemp(dir=file.parent, prefix=".", suffix=DRAFT_SUFFIX)
    except OSError as error:
        error.filename = str(file)  # The draft's name would mean nothing to the user.
        raise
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
