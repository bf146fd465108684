"""Says why a bookmark is where it is."""

import re
import sqlite3
from collections import Counter
from math import log

from inkgrove.library.organizer import loading

WORDS = 6
_MATES = 60
_OTHERS = 150


def why(db: sqlite3.Connection, bookmark_id: int) -> list[str]:
    """The words that a bookmark shares with its folder, the most telling first."""
    from inkgrove.organize.features import encoder_text
    from inkgrove.organize.text import detect_languages, spellings, stems
    from inkgrove.organize.text.languages import HAN

    row = db.execute("SELECT folder_id FROM bookmarks WHERE id = ?", (bookmark_id,)).fetchone()
    if row is None or row["folder_id"] is None:
        return []
    mates = set(loading.newest_in(db, row["folder_id"], _MATES)) - {bookmark_id}
    found = loading.read_bookmarks(db, [bookmark_id, *mates, *loading.sample_ids(db, _OTHERS)])
    if bookmark_id not in found:
        return []
    texts = {id: encoder_text(bookmark) for id, bookmark in found.items()}
    languages = dict(zip(texts, detect_languages(list(texts.values())), strict=True))
    (name,) = db.execute("SELECT name FROM folders WHERE id = ?", (row["folder_id"],)).fetchone()
    han = re.compile(f"[{HAN}]+")
    if not han.search(texts[bookmark_id]):
        # Such words cannot be shared, and splitting them would keep a dictionary in the server.
        texts = {id: han.sub(" ", text) for id, text in texts.items()}
        name = han.sub(" ", name)
    own = spellings(texts[bookmark_id], languages[bookmark_id])
    inside: Counter[str] = Counter()
    anywhere: Counter[str] = Counter()
    for id, text in texts.items():
        shared = own.keys() & stems(text, languages[id])
        anywhere.update(shared)
        if id in mates:
            inside.update(shared)
    # A folder's name speaks for it too, which matters while it has no other bookmark.
    inside.update(own.keys() & stems(name, languages[bookmark_id]))

    def weight(stem: str) -> float:
        return inside[stem] * inside[stem] / anywhere[stem] * log(1 + len(texts) / anywhere[stem])

    best = sorted(inside, key=lambda stem: (-weight(stem), stem))
    return list(dict.fromkeys(own[stem] for stem in best))[:WORDS]
