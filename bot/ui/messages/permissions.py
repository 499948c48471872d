"""Discord's permissions, by the names that an admin sees in the server's settings."""

from collections.abc import Sequence

from bot.ui.catalogue import Catalogue


def permission_names(say: Catalogue, names: Sequence[str]) -> str:
    return say.join([say(f"permission-{name}") for name in names], "and") if names else ""
