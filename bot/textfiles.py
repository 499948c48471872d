"""Decodes text files, whichever encoding an editor saved them in."""

from errno import EILSEQ
from math import inf

from charset_normalizer import from_bytes

# With ASCII listed, the library accepts good UTF-8 without weighing the others against it.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]


def decode(data: bytes, name: str = "the file") -> str:
    """Return a file's bytes as text. Raises an OSError, naming the file, if they are not text."""
    # No threshold: by default the library rejects a short file with a few symbols as noise.
    if (match := from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf).best()) is None:
        raise OSError(EILSEQ, "it is not text in UTF-8, UTF-16 or Windows-1252", name)
    return str(match)
