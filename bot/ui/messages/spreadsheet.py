"""CSV files that open properly in a spreadsheet."""

import csv
import re
from collections.abc import Iterable, Sequence
from io import StringIO

from bot.ui.messages.message import Attachment

# Some spreadsheets begin a new cell after a semicolon or a tab, even within quotes.
_BEFORE_A_FORMULA = re.compile(r'(?:^|(?<=[;\t\r\n]))(?=[\s"]*[=+@-])')


def csv_file(name: str, header: str, rows: Iterable[Sequence[str | float | None]]) -> Attachment:
    """Build a CSV attachment. It has a byte order mark, so that Excel reads it as UTF-8."""
    text = StringIO()
    plain, quoted = csv.writer(text), csv.writer(text, quoting=csv.QUOTE_ALL)
    for row in (header.split(","), *rows):
        cells = list(map(_cell, row))
        (quoted if any(";" in cell for cell in cells) else plain).writerow(cells)
    return Attachment(name, text.getvalue().encode("utf-8-sig"))


def _cell(value: str | float | None) -> str:
    if isinstance(value, str):
        return _BEFORE_A_FORMULA.sub("'", value)
    return "" if value is None else f"{value:.10g}"
