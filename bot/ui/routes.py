"""Every command and every control, and the handler that each leads to."""

import inspect
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any

from discord import Permissions, app_commands

from bot.play.refusals import Reason, RefusalError
from bot.ui.catalogue import AUTOMATIC, CATALOGUES, ENGLISH
from bot.ui.commands import (
    admin,
    advice,
    board,
    challenge,
    ending,
    leaderboard,
    lessons,
    move,
    personal,
    placing,
    puzzle,
    records,
    rules,
)
from bot.ui.controls import Action, read_id
from bot.ui.languages import first_spoken
from bot.ui.serving import apologise, serve
from bot.ui.visit import Interaction, Visit

if TYPE_CHECKING:
    from bot.ui.client import Client

Handler = Callable[..., Awaitable[None]]
"""Takes a Visit, then a command's options or the numbers in a control's id."""

DEBLOCKLE: dict[str, Handler] = {
    "challenge": challenge.challenge,
    "open": challenge.open_challenge,
    "computer": challenge.computer,
    "board": board.board,
    "games": board.my_games,
    "draw": ending.offer_draw,
    "takeback": ending.ask_takeback,
    "resign": ending.ask_to_resign,
    "rules": rules.rules,
    "learn": lessons.learn,
    "hint": advice.hint,
    "puzzle": puzzle.puzzle,
    "leaderboard": leaderboard.leaderboard,
    "profile": records.profile,
    "export": records.export,
    "preferences": personal.preferences,
    "forget-me": personal.ask_to_forget,
}

DEBLOCKLE_ADMIN: dict[str, Handler] = {
    "channels": admin.channels,
    "threads": admin.threads,
    "language": admin.language,
    "call-off": admin.call_off,
    "hide": admin.hide,
    "new-season": admin.ask_new_season,
}

PRESSES: dict[Action, Handler] = {
    Action.ACCEPT: challenge.accept,
    Action.DECLINE: challenge.decline,
    Action.CANCEL: challenge.cancel,
    Action.REMATCH: challenge.rematch,
    Action.TIP: move.tip,
    Action.BACK: move.back,
    Action.LAND: move.land,
    Action.SET_UP: placing.begin,
    Action.TRY_FACE: placing.try_block,
    Action.TRY_TURN: placing.try_block,
    Action.PLACE: placing.place,
    Action.PLACE_REST: placing.place_the_rest,
    Action.RESIGN: ending.resign,
    Action.DISMISS: ending.dismiss,
    Action.CLAIM: ending.claim,
    Action.AGREE: ending.agree,
    Action.REFUSE: ending.refuse,
    Action.PLAY_BEGINNER: challenge.play_beginner,
    Action.REVIEW: advice.review_game,
    Action.REPLAY: advice.replay_game,
    Action.LESSON: lessons.show,
    Action.LESSON_TIP: lessons.tip,
    Action.LESSON_LAND: lessons.land,
    Action.PUZZLE_TIP: puzzle.tip,
    Action.PUZZLE_BACK: puzzle.back,
    Action.PUZZLE_LAND: puzzle.land,
    Action.PUZZLE_CLUE: puzzle.give_clue,
    Action.GAMES: board.turn_page,
    Action.LEADERBOARD: leaderboard.turn_page,
    Action.FORGET: personal.forget,
    Action.NEW_SEASON: admin.new_season,
}


class CommandTree(app_commands.CommandTree["Client"]):
    def __init__(self, client: "Client") -> None:
        super().__init__(
            client,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        move_command = app_commands.guild_only(_command("move", move.move))
        move_command.autocomplete("move")(move.autocomplete)
        self.add_command(move_command)
        self.add_command(_group("deblockle", DEBLOCKLE))
        admin_group = _group("deblockle-admin", DEBLOCKLE_ADMIN)
        admin_group.default_permissions = Permissions(manage_guild=True)
        self.add_command(admin_group)

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError) -> None:
        """Only for what goes wrong before a handler is reached."""
        await apologise(interaction, first_spoken(interaction.locale), error)


async def press(interaction: Interaction) -> None:
    """Answer any press at all, so that none ends in "This interaction failed"."""
    data: dict[str, Any] = dict(interaction.data or {})

    async def route(visit: Visit) -> None:
        if not (named := read_id(data["custom_id"], data.get("values", []))):
            raise RefusalError(Reason.UNKNOWN_CONTROL)
        action, numbers = named
        handler = PRESSES[action]
        if len(numbers) != len(inspect.signature(handler).parameters) - 1:
            raise RefusalError(Reason.UNKNOWN_CONTROL)
        await handler(visit, *numbers)

    await serve(interaction, route)


def _group(name: str, handlers: dict[str, Handler]) -> app_commands.Group:
    group = app_commands.Group(name=name, description=ENGLISH(f"command-{name}"), guild_only=True)
    for subcommand, handler in handlers.items():
        group.add_command(_command(subcommand, handler))
    return group


def _command(name: str, handler: Handler) -> app_commands.Command[Any, ..., None]:
    """The handler's parameters become the options, described by the catalogue."""

    async def callback(interaction: Interaction, **options: Any) -> None:
        await serve(interaction, lambda visit: handler(visit, **options))

    signature = inspect.signature(handler)
    callback.__signature__ = signature  # type: ignore[attr-defined]
    descriptions = {option: ENGLISH(f"option-{option}") for option in [*signature.parameters][1:]}
    if "language" in signature.parameters:
        app_commands.choices(language=_languages())(callback)
    return app_commands.Command(
        name=name,
        description=ENGLISH(f"command-{name}"),
        callback=app_commands.describe(**descriptions)(callback),
    )


def _languages() -> list[app_commands.Choice[str]]:
    names = {language: say("language-name") for language, say in CATALOGUES.items()}
    names[AUTOMATIC] = ENGLISH(f"choice-{AUTOMATIC}")
    return [app_commands.Choice(name=name, value=language) for language, name in names.items()]
