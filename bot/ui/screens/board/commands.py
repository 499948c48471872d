"""/deblockle board and /deblockle export: look a game up, and show it as a board or a file."""

import asyncio
from contextlib import suppress

from discord.app_commands import Range

from bot.model import Game
from bot.play import Reason, RefusalError
from bot.play.games import boards, lookup, records, updates
from bot.play.games.lookup import my_side
from bot.ui.context import Context
from bot.ui.delivery.roster import LeftError
from bot.ui.interactions.commands import command
from bot.ui.messages import Attachment, Message, control
from bot.ui.messages.permissions import permission_names, stops_posts
from bot.ui.screens.board.message import Audience, board_message
from bot.ui.screens.game_lists import which_game


@command("deblockle board")
async def board(ctx: Context, game: Range[int, 1] | None = None, private: bool = False) -> None:
    """Show a game's board again: publicly if the member is playing it, and otherwise privately.

    It is also private if they ask, or the game is over or cannot be posted to from here. If the bot
    can no longer post in the channel of the member's game, the game is moved to this channel,
    unless `private` is set. `game` is the game's number.
    """
    elsewhere = [] if private else await boards.games_to_bring_here(ctx.request, game)
    if elsewhere:
        await ctx.defer()
        shut = await asyncio.gather(*(ctx.channels.is_shut(each.place) for each in elsewhere))
        if any(shut):
            await _move_here(ctx, elsewhere[shut.index(True)])
            return
    found = await boards.games_to_show(ctx.request, game)
    if len(found) > 1:
        await ctx.privately(which_game(ctx, found, show_chosen))
    else:
        await _show(ctx, found[0], private=private)


@control("board")
async def show_chosen(ctx: Context, game_id: int) -> None:
    await _show(ctx, await lookup.any_game(ctx.request.read, ctx.request, game_id), private=True)


async def _show(ctx: Context, shown: Game, *, private: bool) -> None:
    request = ctx.request
    is_in_reach = request.place.can_post_to(shown.place)
    if private or shown.outcome or not (is_in_reach and shown.side_of(request.member)):
        may_play = is_in_reach and shown.mover == request.member
        audience = Audience(ctx.say, request.viewer, ctx.features, may_play=may_play)
        report = await updates.present_board(request.read, shown)
        await ctx.privately(await board_message(request.services, audience, report))
        return
    shown = await boards.show_again(request, shown.id)
    await ctx.show(shown, Message(ctx.say("saved", game=shown)) if ctx.answered else None)


async def _move_here(ctx: Context, game: Game) -> None:
    opponent = game.player(my_side(game, ctx.request).other)
    if stops_posts(missing := ctx.missing_here):
        raise RefusalError(Reason.CANNOT_POST_HERE, missing=permission_names(ctx.say, missing))
    # No channel would do for an opponent who has left, so they do not hold the game up.
    with suppress(LeftError):
        seen = await ctx.roster.find(ctx.guild, opponent, seconds=None)
        if opponent.is_person and not seen:
            await ctx.privately(Message(ctx.say("discord-failed")))
            return
        if seen and not await ctx.roster.can_open(seen, ctx.request.place):
            raise RefusalError(Reason.OPPONENT_CANNOT_SEE, opponent=opponent, game=game)
    game = await boards.move_here(ctx.request, game)
    await ctx.show(game, Message(ctx.say("moved-here", game=game)))


@command("deblockle export")
async def export(ctx: Context, game: Range[int, 1] | None = None) -> None:
    found = await boards.games_to_show(ctx.request, game)
    if len(found) > 1:
        await ctx.privately(which_game(ctx, found, export_chosen))
    else:
        await _export(ctx, found[0])


@control("export")
async def export_chosen(ctx: Context, game_id: int) -> None:
    await _export(ctx, await lookup.any_game(ctx.request.read, ctx.request, game_id))


async def _export(ctx: Context, found: Game) -> None:
    text = str(await records.record_of(ctx.request, found))
    file = Attachment(f"deblockle-{found.number}.txt", text.encode())
    await ctx.privately(Message(ctx.say("exported", game=found), file))
