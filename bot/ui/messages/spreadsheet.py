"""CSV files that open properly in a spreadsheet."""

import csv
from collections.abc import Iterable, Sequence
from io import StringIO

from bot.ui.messages.message import Attachment

_BEGINS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r")


def csv_file(name: str, header: str, rows: Iterable[Sequence[str | float | None]]) -> Attachment:
    """Build a CSV attachment. It has a byte order mark, so that Excel reads it as UTF-8."""
    text = StringIO()
    csv.writer(text).writerows(
        [header.split(","), *([_cell(each) for each in row] for row in rows)]
    )
    return Attachment(name, text.getvalue().encode("utf-8-sig"))


def _cell(value: str | float | None) -> str:
    if isinstance(value, str):
        return f"'{value}" if value.lstrip().startswith(_BEGINS_A_FORMULA) else value
    return "" if value is None else f"{value:.10g}"
