"""/deblockle help. The same panel of buttons also welcomes a new server."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.model.post import Welcome
from bot.ui.context import Context
from bot.ui.delivery.delivery import Delivery, sends
from bot.ui.feature import Feature
from bot.ui.interactions.commands import command
from bot.ui.messages import Catalogue, Message, control, lines
from bot.ui.screens.account import forget_button
from bot.ui.screens.challenges import form
from bot.ui.screens.challenges.computer import computer_button, why_no_game_here
from bot.ui.screens.challenges.finding import find_button
from bot.ui.screens.inbox import my_games_button
from bot.ui.screens.preferences_button import preferences_button


async def _show_help(ctx: Context) -> None:
    say, links, alone = ctx.say, ctx.links, ctx.interaction.context.dm_channel
    why_not = await why_no_game_here(ctx)
    message = panel(say, ctx.features, why_not, alone=alone, lacks_commands=ctx.lacks_commands)
    install = links.install if ctx.lacks_commands or alone else None
    named = {"link-install": install, "link-privacy": links.privacy, "link-support": links.support}
    footer = " · ".join(f"[{say(key)}](<{url}>)" for key, url in named.items() if url)
    await ctx.privately(message.with_line(footer and f"-# {footer}"))


show_help, help_button = command("deblockle help")(_show_help), control("help")(_show_help)


@sends(Welcome)
async def welcome(delivery: Delivery, _post: Welcome) -> None:
    await delivery.send(panel(delivery.language(), delivery.features))


def panel(
    say: Catalogue,
    features: Sequence[Feature],
    why_no_game: str | None = None,
    *,
    alone: bool = False,
    lacks_commands: bool = False,
) -> Message:
    """Build the help message, with buttons to start a game and to reach the bot's features.

    `why_no_game` is shown instead of the buttons that start a game. `alone` is for the bot's own
    DM, where there is no opponent to find. `lacks_commands` adds buttons for a member who cannot
    use slash commands.
    """
    to_play = [
        computer_button(say, style=ButtonStyle.success, row=0),
        find_button(say, style=ButtonStyle.success, row=0),
        form.ask.button(say("button-challenge"), style=ButtonStyle.success, row=0),
    ]
    from_features = [each.help_buttons for each in features if each.help_buttons]
    buttons = [
        *(button for make in from_features for button in make(say, lacks_commands)),
        *([] if why_no_game else to_play[:1] if alone else to_play),
        my_games_button(say),
        preferences_button(say),
        *([forget_button.button(say("button-forget-me"))] if lacks_commands else []),
    ]
    return Message(lines(say("help"), why_no_game), controls=buttons)
