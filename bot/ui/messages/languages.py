"""Which language to speak: the member's in private; in public the server's, or the players'."""

from collections.abc import Sequence

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.model import Member, Place, Server
from bot.ui.messages.catalogue import CATALOGUES, ENGLISH, Catalogue

AUTOMATIC = "automatic"
"""The choice of language that follows Discord's own setting."""

LANGUAGE_CHOICES = [
    *(
        app_commands.Choice(name=say("language-name"), value=code)
        for code, say in CATALOGUES.items()
    ),
    app_commands.Choice(name=ENGLISH(f"choice-{AUTOMATIC}"), value=AUTOMATIC),
]


def first_spoken(*wishes: str | discord.Locale | None) -> Catalogue:
    """The first of these that there is a catalogue for. Locale pt-BR settles for pt."""
    for wish in filter(None, wishes):
        for language in (str(wish), str(wish).partition("-")[0]):
            if language in CATALOGUES:
                return CATALOGUES[language]
    return ENGLISH


def spoken_in(
    server: Server,
    place: Place,
    locale: discord.Locale | None,
    players: Sequence[Member | None] = (),
) -> Catalogue:
    """The language of a public message: the server's, or else the one that the players share.

    `locale` is the server's in Discord, which is English unless someone has chosen another.
    """
    people = [each for each in players if not each or each.is_person]
    theirs = {each.language if each else None for each in people}
    if not place.allows_posts:
        theirs.discard(None)  # Friends most likely speak the same language.
    chosen = locale if first_spoken(locale) is not ENGLISH else None
    return first_spoken(server.language, chosen, theirs.pop() if len(theirs) == 1 else None)


def language_of(locale: discord.Locale) -> str:
    """A catalogue's code if one is for this very locale, else just its language."""
    return str(locale) if str(locale) in CATALOGUES else str(locale).partition("-")[0]


def language_name(say: Catalogue, language: str | None) -> str:
    """Each language names itself."""
    known = CATALOGUES.get(language or "")
    return known("language-name") if known else say(f"choice-{AUTOMATIC}")


def option_key(command: str, option: str) -> str:
    """An option's description is shared by its name, unless this command has one of its own."""
    own = f"option-{command}-{option}"
    return own if own in ENGLISH else f"option-{option}"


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
                key = f"command-{context.data.qualified_name}"
            case Location.parameter_description:
                key = option_key(context.data.command.qualified_name, context.data.name)
            case Location.choice_name:
                key = f"choice-{context.data.value}"
            case _:
                return None
        say = first_spoken(locale)
        return say(key) if say is not ENGLISH and key in say else None
