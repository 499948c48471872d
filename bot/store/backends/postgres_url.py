"""Converts the PostgreSQL URLs that hosting services give out to the form that asyncpg takes.

asyncpg passes every parameter that it does not know to the server, which refuses it obscurely.
"""

import ssl
from urllib.parse import parse_qsl, urlencode

_FOR_OTHER_CLIENTS = {
    *("channel_binding", "connect_timeout", "connection_limit", "fallback_application_name"),
    *("gssencmode", "keepalives", "keepalives_count", "keepalives_idle", "keepalives_interval"),
    *("pgbouncer", "pool_timeout", "sslcompression", "sslsni", "supa", "uselibpqcompat"),
}


def for_asyncpg(url: str) -> str:
    """Rewrite the URL's parameters for asyncpg. Raises a ValueError for one it cannot honour."""
    address, _, query = url.partition("?")
    given = dict(parse_qsl(query))
    if given.get("gssencmode", "").lower() == "require":
        raise ValueError("has gssencmode=require, which the bot cannot do. Write sslmode=require.")
    kept = {name: value for name, value in given.items() if name not in _FOR_OTHER_CLIENTS}
    if mode := kept.pop("ssl", "").lower():
        kept.setdefault(
            "sslmode",
            {"true": "require", "1": "require", "false": "disable", "0": "disable"}.get(mode, mode),
        )
    if schema := kept.pop("schema", None):
        kept.setdefault("search_path", schema)
    # asyncpg has no channel binding. Checking the certificate keeps an impostor out just as well.
    if given.get("channel_binding", "").lower() == "require":
        kept["sslmode"] = "verify-full"
        kept.setdefault("sslrootcert", "system")
    # Anyone can get a certificate that the system trusts, so the host's name must match too.
    if kept.get("sslrootcert") == "system":
        kept |= {"sslmode": "verify-full", "sslrootcert": _system_certificates()}
    return f"{address}?{urlencode(kept)}" if kept else address


def _system_certificates() -> str:
    if not (file := ssl.get_default_verify_paths().cafile):
        raise ValueError(
            "needs the system's certificates, and Python finds none. Add sslrootcert=FILE."
        )
    return file
