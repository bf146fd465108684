"""Chooses the library's encoder, loads it, and fetches it when it is missing."""

import sqlite3
from contextlib import closing

from inkgrove.home import Home
from inkgrove.library.database import connect
from inkgrove.library.organizer import loading, state
from inkgrove.library.organizer.state import Progress, State
from inkgrove.organize import encoder
from inkgrove.organize.encoder import Encoder, ModelError

DOWNLOADING = "Downloading the language model"
# The library's language is judged again when its size has changed by this share.
JUDGING_STEP = 0.05


class Models:
    def __init__(self) -> None:
        self._loaded: dict[str, Encoder] = {}

    def get(self, name: str | None) -> Encoder | None:
        """The model, if it is on this machine."""
        if name and name not in self._loaded and (found := encoder.load(name, download=False)):
            self._loaded[name] = found
        return self._loaded.get(name or "")

    def best(self, state: State) -> Encoder | None:
        """Until the wanted model arrives, the one in use serves, or else half of a wanted pair."""
        first = state.wanted and encoder.first_of(state.wanted)
        return self.get(state.wanted) or self.get(state.model) or self.get(first)

    def fetch(self, name: str, progress: Progress) -> str | None:
        """Downloads a model, if that is allowed. Returns what went wrong, if anything did."""
        try:
            found = encoder.load(name, progress=lambda share: progress(DOWNLOADING, share))
        except ModelError as error:
            return f"{error}. Pages are filed without it until it arrives."
        if found:
            self._loaded[name] = found
        return None

    def fetch_wanted(self, home: Home, progress: Progress) -> str | None:
        """As `fetch`, for the model that suits the library."""
        with closing(connect(home.database)) as db:
            wanted = judge_language(db).wanted
        return self.fetch(wanted, progress) if wanted else None


def judge_language(db: sqlite3.Connection) -> State:
    """Keeps `wanted` in step with the library."""
    now, total = State.read(db), state.total(db)
    if total and abs(total - now.judged_at) > JUDGING_STEP * now.judged_at:
        from inkgrove.organize.features import encoder_text

        sample = loading.read_bookmarks(db, loading.sample_ids(db, 2_000))
        texts = [encoder_text(bookmark) for bookmark in sample.values()]
        wanted = encoder.choose_model(texts, total, now.wanted)
        State.update(db, wanted=wanted, judged_at=total)
    return State.read(db)
