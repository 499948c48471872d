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
# These cannot be dropped in silence: the bot would be less safe than the URL asks for.
_REFUSED = {
    ("channel_binding", "require"): (
        "which the bot cannot do. Take it out. To have the server's identity checked instead, "
        "write sslmode=verify-full&sslrootcert=system."
    ),
    ("gssencmode", "require"): "which the bot cannot do. Write sslmode=require instead.",
    ("pgbouncer", "true"): "but the bot's locks need a direct connection. Use that URL instead.",
}


def for_asyncpg(url: str) -> str:
    """Rewrite the URL's parameters for asyncpg. Raises a ValueError for one it cannot honour."""
    address, _, query = url.partition("?")
    given = dict(parse_qsl(query))
    for (name, value), why in _REFUSED.items():
        if given.get(name, "").lower() == value:
            raise ValueError(f"has {name}={value}, {why}")
    kept = {name: value for name, value in given.items() if name not in _FOR_OTHER_CLIENTS}
    if mode := kept.pop("ssl", "").lower():
        kept.setdefault(
            "sslmode",
            {"true": "require", "1": "require", "false": "disable", "0": "disable"}.get(mode, mode),
        )
    if schema := kept.pop("schema", None):
        kept.setdefault("search_path", schema)
    if kept.get("sslrootcert") == "system":
        kept.setdefault("sslmode", "verify-full")
        kept["sslrootcert"] = _system_certificates()
    return f"{address}?{urlencode(kept)}" if kept else address


def _system_certificates() -> str:
    if not (file := ssl.get_default_verify_paths().cafile):
        raise ValueError("has sslrootcert=system, but Python finds no such file here. Name one.")
    return file
