"""Text files, however people's editors saved them."""

import codecs


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16, with or without a byte order mark; failing that, Windows' own encoding."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    # Without a mark, UTF-16 gives itself away by the zero byte beside each plain letter.
    if b"\0" in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
