"""The one reader of tables: CSV or TSV, as programs write them and spreadsheets save them again."""

import csv
import io
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import IO

from inkgrove.errors import InkgroveError
from inkgrove.formats.source import DEFAULT_ENCODING, MAX_BYTES, decoding, unpacked

DELIMITERS = "\t,;|"  # Tab leads so that a single column keeps its commas.
# How far down the header may stand, below titles and blank rows.
HEADER_LINES = 30
MAX_HEADER_LENGTH = 20_000
# A stray quotation mark makes the lines after it be read twice. This bounds the cost.
MAX_REREAD_LINES = 3_000_000

Report = Callable[[int, str], None]

csv.field_size_limit(MAX_BYTES)


def column_name(cell: str) -> str:
    """`Time Added`, `time_added` and ` TIME-ADDED ` are one name: `timeadded`."""
    return re.sub(r"[\W_]+", "", cell.casefold())


def split_line(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line.rstrip("\r\n")], delimiter=delimiter, skipinitialspace=True), [])


def text_lines(text: str) -> Iterator[str]:
    """Lines with their endings. `splitlines` would also split at characters that are text."""
    return (found[0] for found in re.finditer(r"[^\r\n]+(?:\r\n?|\n)?|\r\n?|\n", text))


def read_table(
    stream: IO[bytes],
    is_header: Callable[[list[str]], bool],
    report: Report,
    encoding: str = DEFAULT_ENCODING,
) -> "Table | None":
    """Streams the table in a seekable file, plain or gzipped. See `find_table`."""
    return find_table(_lines(stream, encoding), is_header, report)


def _lines(stream: IO[bytes], encoding: str) -> Iterator[str]:
    with decoding(encoding):
        text = io.TextIOWrapper(unpacked(stream), encoding, newline="")

    def blocks() -> Iterator[list[str]]:
        try:
            with decoding(encoding):
                while block := text.readlines(1 << 16):
                    yield block
        finally:
            if not text.closed:
                text.detach()  # The stream is the caller's to close.

    return chain.from_iterable(blocks())


def find_table(
    lines: Iterator[str], is_header: Callable[[list[str]], bool], report: Report
) -> "Table | None":
    """The table under the first line whose column names satisfy `is_header`, if there is one.

    `report(line, reason)` is told of each row that cannot be split into the header's cells.
    """
    head = list(islice(lines, HEADER_LINES))
    for number, line in enumerate(head, 1):
        splits = [(split_line(line[:MAX_HEADER_LENGTH], mark), mark) for mark in DELIMITERS]
        for header, delimiter in sorted(splits, key=lambda split: -len(split[0])):
            if is_header([column_name(cell) for cell in header]):
                return Table(header, delimiter, chain(head[number:], lines), number, report)
    return None


class Table:
    """Yields `(line number, cells)` once, with one cell a column and no blank rows."""

    def __init__(
        self, header: list[str], delimiter: str, lines: Iterable[str], line: int, report: Report
    ) -> None:
        self.columns = [column_name(cell) for cell in header]
        self._header = header
        self._delimiter = delimiter
        self._lines = iter(lines)
        self._first_line = line
        self._report = report
        self._again: deque[str] = deque()
        self._reread = 0
        self._has_short_rows = False

    def __iter__(self) -> Iterator[tuple[int, list[str]]]:
        delimiter, header, lines, again = self._delimiter, self._header, self._lines, self._again
        width = len(header)
        number = self._first_line
        while line := again.popleft() if again else next(lines, ""):
            start = number = number + 1
            if '"' not in line:
                cells = line.rstrip("\r\n").split(delimiter)
            else:
                cells, further_lines = self._split_quoted(line, number)
                number += further_lines
            if not (cells and (cells[0].strip() or "".join(cells).strip())) or cells == header:
                continue
            if len(cells) == width or self._fit(cells, line, start):
                yield start, cells

    def _fit(self, cells: list[str], line: str, number: int) -> bool:
        """Spreadsheets add and drop empty cells at the end of a row. Anything more is a fault."""
        width = len(self._header)
        if "".join(cells[width:]).strip():
            self._report(
                number,
                f"The row has {len(cells)} cells, but the table has {width} columns."
                f" A cell that holds {self._delimiter!r} needs quotation marks.",
            )
            return False
        if len(cells) < width and not self._has_short_rows and not line.endswith(("\n", "\r")):
            self._report(number, "The last row is incomplete: the file seems to be cut off.")
            return False
        self._has_short_rows |= len(cells) < width
        cells[:] = (cells + [""] * width)[:width]
        return True

    def _split_quoted(self, line: str, number: int) -> tuple[list[str], int]:
        """The row's cells, and how many further lines it spans."""
        taken: list[str] = []

        def following() -> Iterator[str]:
            yield line
            while more := self._again.popleft() if self._again else next(self._lines, ""):
                taken.append(more)
                yield more

        rows = csv.reader(
            following(), delimiter=self._delimiter, skipinitialspace=True, strict=True
        )
        try:
            return next(rows), len(taken)
        except csv.Error as error:
            unclosed = "end of data" in str(error)
        # A stray quotation mark must not swallow the good rows after it.
        self._again.extendleft(reversed(taken))
        self._reread += len(taken)
        if self._reread > MAX_REREAD_LINES:
            raise InkgroveError(f"The table's quotation marks do not pair up, as on line {number}.")
        if not taken and not unclosed:
            loose = split_line(line, self._delimiter)
            literal = line.rstrip("\r\n").split(self._delimiter)
            return (literal if len(literal) == len(loose) else loose), 0
        cause = ", or the file is cut off" if unclosed else ""
        self._report(number, f"A quotation mark is never closed{cause}.")
        return [], 0
