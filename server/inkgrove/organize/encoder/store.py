"""Keeps models in Hugging Face's cache: fetched once, checked, and prepared for running."""

import hashlib
import os
import shutil
from pathlib import Path
from typing import Any

from inkgrove.organize.encoder.models import File, Model, ModelError
from inkgrove.organize.encoder.progress import Progress

# Rises whenever the prepared files change their form.
PREPARED_VERSION = 1

os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")


def prepared_folder(model: Model) -> Path:
    """Inside the model's own cache folder, so that removing the model removes this too."""
    from huggingface_hub import constants

    repository = "models--" + model.name.replace("/", "--")
    version = f"inkgrove-{PREPARED_VERSION}-{model.revision[:8]}"
    return Path(constants.HF_HUB_CACHE) / repository / version


def prepare(model: Model, download: bool, progress: Progress | None) -> bool:
    """Fills the prepared folder. False when the model is not here and may not be downloaded."""
    tokenizer = _fetch(model, model.tokenizer, download, None)
    weights = tokenizer and _fetch(model, model.weights, download, progress)
    if not (tokenizer and weights):
        return False

    from filelock import FileLock

    from inkgrove.organize.encoder.graph import build
    from inkgrove.organize.encoder.pieces import store_pieces

    folder = prepared_folder(model)
    unfinished = folder.with_suffix(".part")
    try:
        with FileLock(folder.with_suffix(".lock")):
            if not folder.exists():
                unfinished.mkdir(exist_ok=True)
                build(model, weights, unfinished)
                if model.unigram:
                    store_pieces(tokenizer, unfinished)
                else:
                    shutil.copyfile(tokenizer, unfinished / "tokenizer.json")
                unfinished.rename(folder)
    except OSError as error:
        raise ModelError(f"Cannot store the model in {folder.parent}: {error.strerror}") from error
    return True


def _fetch(model: Model, file: File, download: bool, progress: Progress | None) -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    cached = try_to_load_from_cache(model.name, file.path, revision=model.revision)
    if isinstance(cached, str) and _is_intact(Path(cached), file):
        return Path(cached)
    if not download:
        return None
    path = _download(model, file, progress, again=isinstance(cached, str))
    if not _is_intact(path, file):
        raise ModelError(f"The download of {model.name} arrived damaged")
    return path


def _is_intact(path: Path, file: File) -> bool:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest() == file.sha256


def _download(model: Model, file: File, progress: Progress | None, again: bool) -> Path:
    from huggingface_hub import hf_hub_download
    from huggingface_hub.utils.tqdm import tqdm

    class Reporter(tqdm):
        """Takes the place of the progress bar, and draws nothing."""

        def __init__(self, **options: Any) -> None:
            super().__init__(total=options.get("total"), disable=True)  # type: ignore[no-untyped-call]
            self.n = options.get("initial", 0)

        def update(self, n: float = 1) -> None:
            self.n += n
            if progress and self.total:
                progress(min(self.n / self.total, 1))

    try:
        path = hf_hub_download(
            model.name,
            file.path,
            revision=model.revision,
            token=False,
            force_download=again,
            tqdm_class=Reporter,
        )
    except Exception as error:  # The hub's client lets its HTTP library's own errors through.
        reason = str(error).strip().partition("\n")[0] or type(error).__name__
        raise ModelError(f"Cannot download {model.name}: {reason}") from error
    return Path(path)
