"""Which language to speak: the member's in private, the server's in public."""

from typing import TYPE_CHECKING

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.store import servers
from bot.ui.catalogue import AUTOMATIC, CATALOGUES, ENGLISH, Catalogue

if TYPE_CHECKING:
    from bot.ui.client import Client


def first_spoken(*wishes: str | discord.Locale | None) -> Catalogue:
    """The first of these that there is a catalogue for. Locale pt-BR settles for pt."""
    for wish in filter(None, wishes):
        for language in (str(wish), str(wish).partition("-")[0]):
            if language in CATALOGUES:
                return CATALOGUES[language]
    return ENGLISH


def language_name(say: Catalogue, language: str | None) -> str:
    """Each language names itself."""
    known = CATALOGUES.get(language or "")
    return known("language-name") if known else say(f"choice-{AUTOMATIC}")


async def public_catalogue(client: "Client", server_id: int) -> Catalogue:
    guild = client.get_guild(server_id)
    server = await servers.get(client.db.read, server_id)
    return first_spoken(server.language, guild.preferred_locale if guild else None)


class Translator(app_commands.Translator):
    """Descriptions and choices. Names are never translated, so the docs hold for everyone."""

    async def translate(
        self,
        string: app_commands.locale_str,  # noqa: ARG002
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        match context.location:
            case Location.command_description | Location.group_description:
                key = f"command-{context.data.name}"
            case Location.parameter_description:
                key = f"option-{context.data.name}"
            case Location.choice_name:
                key = f"choice-{context.data.value}"
            case _:
                return None
        say = first_spoken(locale)
        return say(key) if say is not ENGLISH and key in say else None
