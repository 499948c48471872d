"""The `@command` decorator, and the tree of slash commands that is sent to Discord."""

import inspect
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial, wraps
from typing import Any

import discord
from discord import app_commands

from bot.ui.interactions.router import Router
from bot.ui.messages.catalogue import ENGLISH
from bot.ui.messages.languages import first_catalogue, option_key

_Handler = Callable[..., Awaitable[None]]
_Suggest = Callable[[Any, str], Awaitable[list[app_commands.Choice[str]]]]

MOST_SUGGESTIONS = 25
"""The most choices that Discord takes in an answer to autocomplete."""


@dataclass(frozen=True, slots=True)
class Command:
    path: str
    """The command's name as it is typed, such as `move` or `deblockle resign`."""
    handler: _Handler
    """Takes a Context. Its other parameters become the options."""
    admin: bool = False
    servers_only: bool = False
    autocomplete: Mapping[str, _Suggest] = field(default_factory=dict)
    on_member: bool = False
    """Whether it is found by right-clicking a member, rather than typed."""


def command(
    path: str,
    *,
    admin: bool = False,
    servers_only: bool = False,
    autocomplete: Mapping[str, _Suggest] | None = None,
) -> Callable[[_Handler], Command]:
    return lambda handler: Command(path, handler, admin, servers_only or admin, autocomplete or {})


def member_command(name: str) -> Callable[[_Handler], Command]:
    """Declare a command in a member's right-click menu. Its handler also takes the member."""
    return lambda handler: Command(name, handler, on_member=True)


class CommandTree(app_commands.CommandTree):
    def __init__(self, client: discord.Client, router: Router, commands: Iterable[Command]) -> None:
        super().__init__(
            client,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self._router = router
        for each in commands:
            if each.on_member:
                self.add_command(self._context_menu(each))
            elif group_name := each.path.rpartition(" ")[0]:
                self._group(group_name, each).add_command(self._slash_command(each))
            else:
                self.add_command(self._slash_command(each))

    def allow_user_installs(self) -> None:
        """Make the commands available to users who add the app to their own account.

        Discord rejects every command unless the app's settings allow such user installs.
        """
        self.allowed_contexts.private_channel = self.allowed_installs.user = True

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """Apologise for an error that discord.py raised before the command's handler ran."""
        say = first_catalogue(interaction.locale)
        await self._router.apologise(interaction, "a command", say, error)

    def _group(self, name: str, first: Command) -> app_commands.Group:
        """Return the command group with this name, creating and adding it if there is none.

        A new group is for admins only, or for servers only, if its command `first` is.
        """
        if not isinstance(group := self.get_command(name), app_commands.Group):
            group = app_commands.Group(
                name=name,
                description=ENGLISH(f"command-{name}"),
                default_permissions=discord.Permissions(manage_guild=True) if first.admin else None,
            )
            if first.servers_only:
                group.guild_only = True
                group.allowed_installs = app_commands.AppInstallationType(guild=True, user=False)
                group.allowed_contexts = app_commands.AppCommandContext(
                    guild=True, dm_channel=False, private_channel=False
                )
            self.add_command(group)
        return group

    def _slash_command(self, declared: Command) -> app_commands.Command[Any, ..., None]:
        @wraps(declared.handler)
        async def callback(interaction: discord.Interaction, **options: Any) -> None:
            handler = partial(declared.handler, **options)
            await self._router.serve(interaction, f"/{declared.path}", handler, declared.admin)

        _, *options = inspect.signature(declared.handler).parameters
        descriptions = {option: ENGLISH(option_key(declared.path, option)) for option in options}
        slash: app_commands.Command[Any, ..., None] = app_commands.Command(
            name=declared.path.rpartition(" ")[2],
            description=ENGLISH(f"command-{declared.path}"),
            callback=app_commands.describe(**descriptions)(callback),
        )
        for option, suggest in declared.autocomplete.items():
            slash.autocomplete(option)(self._autocomplete(suggest))
        return slash

    def _context_menu(self, declared: Command) -> app_commands.ContextMenu:
        async def callback(interaction: discord.Interaction, member: discord.User) -> None:
            await self._router.serve(
                interaction, declared.path, lambda ctx: declared.handler(ctx, member)
            )

        return app_commands.ContextMenu(name=declared.path, callback=callback)

    def _autocomplete(self, suggest: _Suggest) -> Any:
        async def callback(interaction: discord.Interaction, typed: str) -> list[Any]:
            return await self._router.suggest(interaction, lambda ctx: suggest(ctx, typed))

        return callback
