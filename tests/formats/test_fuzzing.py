"""Damaged files give a reading or a message, and whatever is read can be written again."""

import gzip
import json
import random

import pytest

from inkgrove.errors import InkgroveError
from inkgrove.formats.exports import EXPORTS
from tests.formats.samples import SAMPLES, URL, as_bytes, read, written
from tests.support import LONG

ROUNDS = 20_000 if LONG else 400
PIECES = [
    *(bytes([byte]) for byte in b"\"',;\t\r\n<>&{}[]\\\0\xff:/"),
    *(b"&#99999999;", b"&#xD800;", b"\\ud800", b"<DL>", b"</DL>", b"<DD>", b"<A ", b"#__#<<"),
    *(b"9" * 5_000, b"1e999", b"01/02/03", b"0001-01-01T00:00+23:59", "İ²\u2028".encode()),
]
VALUES = [None, True, -1, 1e300, 10**30, "", " ", "x", [], [[]], [None], {}, [{}], {"id": {}}]
PAGES = read(SAMPLES["raindrop-csv"][0]).bookmarks
SEEDS = {
    **{name: as_bytes(content) for name, (content, _) in SAMPLES.items()},
    **{f"our {name}": written(name, PAGES) for name in ("html", "jsonl", "csv", "annotations")},
    "addresses": f"{URL} | Otters\n- [Fur]({URL}/fur)\n".encode(),
    "gzip": gzip.compress(URL.encode(), mtime=0),
}


def survives(data):
    try:
        reading = read(data)
    except InkgroveError as error:
        return bool(str(error))
    return all(written(format, reading.bookmarks) is not None for format in EXPORTS)


@pytest.mark.parametrize("name", SEEDS)
def test_damaged_bytes(name):
    chance = random.Random(name)
    for _ in range(ROUNDS):
        data = bytearray(SEEDS[name])
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(data) + 1)
            data[at : at + chance.choice([0, 0, 1, 1, 9, 9_999])] = chance.choice([b"", *PIECES])
        assert survives(bytes(data)), data


def variations(value):
    """The document with each value in turn replaced by each of the wrong kind."""
    yield from VALUES
    if isinstance(value, dict):
        yield from (value | {key: new} for key in value for new in variations(value[key]))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from ([*value[:index], new, *value[index + 1 :]] for new in variations(item))


@pytest.mark.parametrize("name", [n for n in SEEDS if SEEDS[n][:1] in b"[{" and n != "jsonl"])
def test_json_values_of_the_wrong_kind(name):
    for document in variations(json.loads(SEEDS[name])):
        assert survives(json.dumps(document).encode()), document
