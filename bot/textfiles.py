"""Decodes text files, whichever encoding an editor saved them in."""

from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from errno import EILSEQ
from math import inf

from charset_normalizer import CharsetMatch, from_bytes

# With ASCII listed, the library accepts good UTF-8 without weighing the others against it.
_ENCODINGS = ["ascii", "utf_8", "cp1252"]
_WIDE_ENCODINGS = ["utf_16", "utf_16_le", "utf_16_be"]


def decode(data: bytes, name: str = "the file") -> str:
    """Return a file's bytes as text. Raises an OSError, naming the file, if they are not text."""
    return str(_detect(data, name))


def encoding_of(data: bytes, name: str) -> str:
    """Name the encoding of a file's bytes. Raises an OSError, as `decode` does."""
    return _detect(data, name).encoding


def _detect(data: bytes, name: str) -> CharsetMatch:
    # UTF-16 has a zero byte in each plain letter. Left to itself, the library can take ASCII that
    # is full of symbols, such as a password, for Chinese in UTF-16.
    may_be_wide = b"\0" in data or data.startswith((BOM_UTF16_LE, BOM_UTF16_BE))
    encodings = _ENCODINGS + (_WIDE_ENCODINGS if may_be_wide else [])
    # No threshold: by default the library rejects a short file with a few symbols as noise.
    if (match := from_bytes(data, cp_isolation=encodings, threshold=inf).best()) is None:
        raise OSError(EILSEQ, "it is not text in UTF-8, UTF-16 or Windows-1252", name)
    return match
