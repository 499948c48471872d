"""Chooses the language of each message, and translates the slash commands."""

from collections.abc import Sequence

import discord
from discord import app_commands
from discord.app_commands import Choice
from discord.app_commands import TranslationContextLocation as Location

from bot.model import Member, Place, Server
from bot.ui.messages.catalogue import CATALOGUES, ENGLISH, Catalogue
from bot.ui.messages.forms import Question

AUTOMATIC = "automatic"
"""The choice of language that follows Discord's own setting."""

LANGUAGE_CHOICES = [
    *(Choice(name=say("language-name"), value=code) for code, say in CATALOGUES.items()),
    Choice(name=ENGLISH(f"choice-{AUTOMATIC}"), value=AUTOMATIC),
]
LANGUAGES: Sequence[str | None] = (None, *CATALOGUES)
"""The codes of the languages in the order in which a form offers them. None is automatic."""
_NAMES = (Location.command_name, Location.group_name, Location.parameter_name)


def first_catalogue(*wishes: str | discord.Locale | None) -> Catalogue:
    """Return the catalogue of the first of these languages that the bot has, or else English.

    A regional code such as pt-BR falls back to its base language, pt.
    """
    for wish in filter(None, wishes):
        for language in (str(wish), str(wish).partition("-")[0]):
            if language in CATALOGUES:
                return CATALOGUES[language]
    return ENGLISH


def public_catalogue(
    server: Server,
    place: Place,
    locale: discord.Locale | None,
    players: Sequence[Member | None] = (),
) -> Catalogue:
    """Return the catalogue of the language in which to write a public message.

    The first of these that the bot has is used: the language that an admin set for the bot;
    `locale`, the server's language in Discord, unless it is English (Discord's default); the
    language that all the human `players` share; English.
    """
    people = [each for each in players if not each or each.is_person]
    theirs = {each.language if each else None for each in people}
    if not place.allows_posts:
        theirs.discard(None)  # Friends most likely speak the same language.
    chosen = locale if first_catalogue(locale) is not ENGLISH else None
    return first_catalogue(server.language, chosen, theirs.pop() if len(theirs) == 1 else None)


def language_of(locale: discord.Locale) -> str:
    """Return the language code to store for a Discord locale.

    The region is dropped, so that pt-BR becomes pt, unless the bot has a translation for it.
    """
    return str(locale) if str(locale) in CATALOGUES else str(locale).partition("-")[0]


def language_name(say: Catalogue, language: str | None) -> str:
    """Return a language's name in that language, or "automatic" if none is chosen."""
    known = CATALOGUES.get(language or "")
    return known("language-name") if known else say(f"choice-{AUTOMATIC}")


def language_question(say: Catalogue, language: str | None, note: str) -> Question:
    """Make a form's question about the language. Its answer is an index into `LANGUAGES`."""
    names = [language_name(say, each).capitalize() for each in LANGUAGES]
    chosen = LANGUAGES.index(language if language in LANGUAGES else None)
    return Question(say("button-language"), names, chosen, note)


def option_key(command: str, option: str) -> str:
    """Return the catalogue key of an option's description: the command's own, or a shared one."""
    own = f"option-{command}-{option}"
    return own if own in ENGLISH else f"option-{option}"


class Translator(app_commands.Translator):
    """Translates the names, descriptions and choices of commands, for each member's client."""

    async def translate(
        self,
        string: app_commands.locale_str,  # noqa: ARG002
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        match context.location:
            case (
                Location.command_name
                | Location.group_name
                | Location.command_description
                | Location.group_description
            ):
                key = f"command-{context.data.qualified_name}"
            case Location.parameter_name | Location.parameter_description:
                key = option_key(context.data.command.qualified_name, context.data.name)
            case Location.choice_name:
                key = f"choice-{context.data.value}"
            case _:
                return None
        say = first_catalogue(locale)
        if say is ENGLISH or key not in say:
            return None
        return say.typed_name(key) if context.location in _NAMES else say(key)
