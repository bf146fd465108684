import pytest

from inkgrove.errors import InkgroveError
from tests.formats.samples import URL, only, read


def dated(*dates):
    return "url\tcreated\n" + "".join(f"{URL}/{n}\t{date}\n" for n, date in enumerate(dates))


@pytest.mark.parametrize(
    "date",
    [
        "1616328000",
        "1616328000000",
        "1616328000000000",
        "13260801600000000",
        "1,616,328,000",
        "1616328000,00",
        "44276.5",
        "2021-03-21T13:00:00+01:00",
        "2021/03/21 12:00:00 +0000",
        "21.03.2021 12:00",
        "3/21/21 12:00 PM",
        "March 21, 2021 12:00",
        "Sun, 21 Mar 2021 12:00:00 GMT",
        "Sun Mar 21 2021 13:00:00 GMT+0100 (Central European Time)",
    ],
)
def test_one_moment_in_many_spellings(date):
    assert only(dated(date)).created == "2021-03-21T12:00:00Z"


@pytest.mark.parametrize("date", ["", "0", "-1", "1970-01-01T00:00:00Z"])
def test_a_missing_date_is_never_1970(date):
    assert only(dated(date)).created is None


@pytest.mark.parametrize(
    "date", ["soon", "March 2021", "1.6E+09", "2021-02-30", "7", "2021-03-21 12:00 CST"]
)
def test_an_unreadable_date_is_reported_and_the_bookmark_kept(date):
    reading = read(dated(date))
    assert reading.bookmarks[0].created is None
    assert [(row.place, date in row.reason) for row in reading.warnings] == [("line 2", True)]


@pytest.mark.parametrize("others", [[], ["13/01/2021", "01/13/2021"]])
def test_an_ambiguous_date_stops_the_file_and_names_the_way_out(others):
    with pytest.raises(InkgroveError, match=r"'01/02/2021' \(line 2\).*--date-order"):
        read(dated("01/02/2021", *others))


@pytest.mark.parametrize(
    ("order", "day"), [("dmy", "2003-02-01"), ("mdy", "2003-01-02"), ("ymd", "2001-02-03")]
)
def test_the_order_can_be_given(order, day):
    assert only(dated("01/02/03"), date_order=order).created.startswith(day)


@pytest.mark.parametrize(("proof", "day"), [("31/01/2021", "02-01"), ("01/31/2021", "01-02")])
def test_another_date_in_the_column_can_prove_the_order(proof, day):
    assert read(dated("01/02/2021", proof)).bookmarks[0].created == f"2021-{day}T00:00:00Z"
