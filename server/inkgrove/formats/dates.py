"""Dates as exports and spreadsheets write them."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

from inkgrove.errors import InkgroveError
from inkgrove.records import timestamp

DATE_ORDERS = ("dmy", "mdy", "ymd")

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_SPREADSHEET_EPOCH = datetime(1899, 12, 30, tzinfo=UTC)
_SPREADSHEET_DAYS = (30_000, 80_000)  # 1982 to 2119
_SECONDS_FROM_1601 = 11_644_473_600
_NUMBER = re.compile(r"(-?[0-9]{1,20})(?:[.,]([0-9]{1,20}))?")
_GROUPED = re.compile(r"([0-9]{1,3}(?:[.,'’\s][0-9]{3}){3,6})(?:[.,][0-9]{1,2})?")
_COMPACT = re.compile(r"(?:19|20)[0-9]{6}")
# Three numbers whose order depends on the writer's country, unless a four-digit year leads.
_NUMERIC = re.compile(r"(?<![\d:./+-])(\d\d?) ?([./-]) ?(\d\d?) ?\2 ?(\d{4}|\d\d)(?![\d:])")


class AmbiguousDateError(InkgroveError):
    """Stops the whole file: a wrong date, once imported, would never be noticed."""


def parse_date(value: object, order: str | None = None) -> str | None:
    """A timestamp, or None for an empty or zero date. A date with no zone is taken as UTC."""
    text = "" if value is None else str(value).strip()
    if not text:
        return None
    try:
        moment = _from_number(text) if _is_number(text) else _from_text(text, order)
        if moment and not moment.tzinfo:
            moment = moment.replace(tzinfo=UTC)
        return timestamp(moment) if moment and moment > _EPOCH else None
    except (ValueError, ArithmeticError) as error:
        raise InkgroveError(f"{text[:60]!r} is not a date.") from error


def unix_time(created: str) -> int:
    return int(datetime.fromisoformat(created).timestamp())


def evident_order(values: Iterable[str]) -> str | None:
    """The order that a column's own dates prove, as 31/01/2024 proves that days come first."""
    orders = set()
    for value in values:
        if found := _NUMERIC.search(value[:100]):
            orders.add(_only_order(found))
    orders.discard(None)
    return orders.pop() if len(orders) == 1 else None


def _only_order(found: re.Match[str]) -> str | None:
    first, second = int(found[1]), int(found[3])
    if first <= 12 < second:
        return "mdy"
    # With a short year, 24/01/02 may as well begin with the year; with dots it never does.
    if second <= 12 < first and (len(found[4]) == 4 or found[2] == "."):
        return "dmy"
    return None


def _is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text) or _GROUPED.fullmatch(text)) and not _COMPACT.fullmatch(
        text
    )


def _from_number(text: str) -> datetime | None:
    grouped = _GROUPED.fullmatch(text)
    number = float(re.sub(r"\D", "", grouped[1]) if grouped else text.replace(",", "."))
    if number <= 0:
        return None
    if _SPREADSHEET_DAYS[0] < number < _SPREADSHEET_DAYS[1]:
        return _SPREADSHEET_EPOCH + timedelta(seconds=round(number * 86_400))
    if 1.2e16 < number < 2e16:  # Chrome counts microseconds from 1601.
        number = number / 1e6 - _SECONDS_FROM_1601
    while number > 1e11:  # Milli-, micro- or nanoseconds: no two units overlap in real dates.
        number /= 1000
    if not 1e8 <= number < 1e10:
        raise ValueError(text)
    return _EPOCH + timedelta(seconds=int(number))


def _from_text(text: str, order: str | None) -> datetime:
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        if len(text) > 100:
            raise
    if found := _NUMERIC.search(text):
        order = _only_order(found) or order
        if order is None and (int(found[1]) != int(found[3]) or len(found[4]) == 2):
            raise AmbiguousDateError(text)
    return _spelled_out(text, order if found else None)


def _spelled_out(text: str, order: str | None) -> datetime:
    from dateutil import parser

    def zone(name: str | None, offset: int | None) -> int:
        if offset is None and name:
            raise ValueError(name)  # Abbreviations such as CST name several zones.
        return offset or 0

    # dateutil fills what is missing from a default. Two defaults show whether it had to.
    first, second = (
        parser.parse(
            re.sub(r"(?:GMT|UTC)(?=[+-]\d)| \(.*\)$", "", text),  # It reads GMT+1 as UTC-1.
            default=default,
            dayfirst=order == "dmy",
            yearfirst=order == "ymd",
            tzinfos=zone,
        )
        for default in (datetime(2000, 1, 1), datetime(2004, 3, 3))
    )
    if first != second:
        raise ValueError(text)
    return first
