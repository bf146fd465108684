import gzip

import pytest

from inkgrove import formats, validation
from inkgrove.errors import TooLargeError
from inkgrove.formats import reading, source
from tests.formats.samples import URL, html, only, read, zipped


def nested_html(depth):
    return html("<DT><H3>F</H3><DL><p>" * depth + f'<DT><A HREF="{URL}">O</A>' + "</DL>" * depth)


def nested_chrome(depth):
    node = {"url": URL}
    for _ in range(depth):
        node = {"name": "F", "children": [node]}
    return {"roots": {"bar": node}}


@pytest.mark.parametrize("nested", [nested_html, nested_chrome])
def test_folders_may_nest_up_to_the_limit(nested):
    assert len(only(nested(validation.MAX_DEPTH)).folder) == validation.MAX_DEPTH
    with pytest.raises(TooLargeError, match="nested"):
        read(nested(validation.MAX_DEPTH + 5))


def test_endlessly_nested_json_is_refused():
    with pytest.raises(TooLargeError, match="nested"):
        read("[" * 100_000)


@pytest.mark.parametrize("pack", [gzip.compress, lambda data: zipped({"a.txt": data})])
def test_a_small_file_that_unpacks_enormously_is_refused(pack):
    with pytest.raises(TooLargeError, match="limit"):
        read(pack(bytes(source.ALWAYS_UNPACKED + 1)))


def test_a_huge_file_is_refused_by_its_size(tmp_path):
    with (tmp_path / "huge").open("wb") as stream:
        stream.truncate(source.MAX_BYTES + 1)
    with pytest.raises(TooLargeError, match="512 MB"):
        formats.read_file(tmp_path / "huge")


@pytest.mark.parametrize(("limit", "row"), [("MAX_ENTRIES", URL), ("MAX_SKIPPED", "nonsense")])
def test_too_many_rows_are_refused(monkeypatch, limit, row):
    monkeypatch.setattr(reading, limit, 3)
    with pytest.raises(TooLargeError, match=r"ore than 3 "):
        read("url\n" + f"{row}\n" * 4)
