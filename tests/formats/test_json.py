import json

from tests.formats.samples import URL, only, quote_target, read, urls


def test_bad_lines_are_reported_also_when_they_come_first():
    good = json.dumps({"url": URL})
    long = json.dumps({"url": URL, "title": "x" * 300_000})
    lines = ["oops", good, "", "[1]", '{"url": 5}', '{"title": "x"}', long, good, good[:-5]]
    reading = read("\n".join(lines))
    assert urls(reading) == [URL, URL]
    assert [row.place for row in reading.skipped] == [f"line {n}" for n in (1, 4, 5, 6, 7, 9)]
    assert "cut off" in reading.skipped[-1].reason


def test_an_unknown_key_costs_a_record_nothing():
    page = only({"url": URL, "title": "Otters", "name": "other", "text": "All of it", "x": {}})
    assert (page.title, page.text) == ("Otters", "All of it")


def test_half_an_emoji_does_not_stop_the_file():
    page = only(rf'[{{"url": "{URL}", "title": "\ud83e\udda6 \\ud83e \ud83e"}}]')
    assert page.title == "🦦 \\ud83e \ufffd"


def test_a_list_of_strings_is_a_list_of_addresses():
    assert urls(read([URL, f"{URL}/b"])) == [URL, f"{URL}/b"]


def test_a_bad_node_of_a_tree_is_reported_with_its_folder():
    children = [7, {"name": ["x"], "url": URL}, {"name": "Otters", "url": URL}]
    reading = read({"roots": {"bar": {"name": "Bar", "children": children}}})
    assert urls(reading) == [URL]
    assert [row.place for row in reading.skipped] == ["item 1 in Bar", "item 2 in Bar"]


def test_hypothesis_s_selectors_note_and_pdf_page_stay_with_the_highlight():
    target = quote_target("Paws.")
    target["selector"].append({"type": "PageSelector", "index": 2})
    row = {"id": "h1", "uri": URL, "text": "Sweet", "tags": ["cute"], "target": [target]}
    (highlight,) = only({"annotations": [row]}).highlights
    assert (highlight.id, highlight.note, highlight.tags) == ("h1", "Sweet", ["cute"])
    assert highlight.anchor == {"selectors": target["selector"], "page": 3}


def test_highlights_survive_beside_another_program_s_keys():
    entry = {"url": URL, "time_added": 0, "highlights": [{"text": "Paws.", "comment": "Sweet"}]}
    (mark,) = only(json.dumps(entry)).highlights
    assert (mark.exact, mark.note) == ("Paws.", "Sweet")
