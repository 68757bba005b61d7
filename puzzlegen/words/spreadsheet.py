"""CSV files that a spreadsheet opens safely."""

import csv
import io
import re
from collections.abc import Iterable


def csv_of(rows: Iterable[Iterable[object]]) -> bytes:
    csv.writer(text := io.StringIO()).writerows(map(_as_text, map(str, row)) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # by which Excel knows the encoding


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if re.match(r"'*[-=+@]", cell) else cell
