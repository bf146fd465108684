"""Processor time of reading text and of naming: python -m tests.benchmarks.naming [ROWS]"""

import sys
import time

from inkgrove import formats
from inkgrove.organize import encoder, features
from inkgrove.organize.grouping import group
from inkgrove.organize.naming import key_phrases, name_tree
from inkgrove.organize.space import Space
from inkgrove.organize.text import detect_languages, stems
from tests.support import SHARED


def report(label, call, *arguments):
    began = time.process_time()
    call(*arguments)
    print(f"{label}: {time.process_time() - began:.2f} s")


def read(texts):
    return list(map(stems, texts, detect_languages(texts)))


def main(rows):
    bookmarks = formats.read_file(SHARED / "data" / "pool-100k.jsonl.gz").bookmarks[:rows]
    texts = [features.encoder_text(bookmark) for bookmark in bookmarks]
    report(f"languages and stems of {len(texts):,} rows, from cold", read, texts)
    model = encoder.load(encoder.ENGLISH)
    vectors = model.encode(texts) if model else None
    root = group(Space.fit(features.bags(bookmarks), vectors, model)[1])
    folders = f"names of {len(list(root.walk())) - 1:,} folders"
    if model:
        report(f"{folders}, with the encoder", name_tree, root, bookmarks, vectors, model)
    report(f"{folders}, stems alone", name_tree, root, bookmarks, None, None)
    report("key phrases", key_phrases, bookmarks)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 10_000)
