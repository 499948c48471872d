"""Playing a move by tapping, and going on to the next game."""

from dataclasses import replace

from bot.model.game import Game
from bot.play.games import moves, updates
from bot.play.members import inbox
from bot.ui.context import Context
from bot.ui.messages.controls import control
from bot.ui.messages.message import Message
from bot.ui.pictures import trail_of
from bot.ui.screens.clocks import with_time
from bot.ui.tapping import Tapping


def tapping_in(game: Game) -> Tapping:
    return Tapping(game.position, game.terms.blocks, tip, land, back, (game.id, game.revision))


@control("tip")
async def tip(ctx: Context, game_id: int, revision: int, origin: int, tipped: int) -> None:
    game = await moves.game_to_tap(ctx.request, game_id, revision)
    hops = moves.after_tip(game.position.legal_moves(), origin, tipped)
    await ctx.next_screen(tapping_in(game).preview(ctx.say, hops))


@control("back")
async def back(ctx: Context, game_id: int, revision: int) -> None:
    game = await moves.game_to_tap(ctx.request, game_id, revision)
    await ctx.next_screen(tapping_in(game).screen(ctx.say, ctx.say("choose-tip")))


@control("land")
async def land(
    ctx: Context, game_id: int, revision: int, origin: int, tipped: int, end: int
) -> None:
    game = await moves.play_tapped(ctx.request, game_id, revision, origin, tipped, end)
    # From another game's channel the screen stays, and leads on from there.
    onward = not game.place.is_at(ctx.request.place) and await inbox.awaiting_me(
        ctx.request, game_id
    )
    more = [next_game.button(ctx.say("button-next-game"), game_id)] if onward else []
    await ctx.close_screen_and_show(game, *more)


@control("next_game")
async def next_game(ctx: Context, but_id: int) -> None:
    """The member's most urgent other game, to move in without leaving this channel."""
    say, waiting = ctx.say, await inbox.awaiting_me(ctx.request, but_id)
    if not waiting:
        await ctx.next_screen(Message(say("no-next-game")))
        return
    game, tapping = waiting[0], tapping_in(waiting[0])
    opponent = game.player(game.side_to_act.other)
    text = say("next-game", game=game, side=game.side_to_act, opponent=opponent, count=len(waiting))
    if game.placing:
        await ctx.next_screen(Message(text))
        return
    turn = (await updates.present_board(ctx.request.read, game)).update.turn
    scene = replace(tapping.scene, trail=turn and trail_of(turn.previous.turn, turn.move))
    await ctx.next_screen(tapping.screen(say, with_time(say, game, text), scene=scene))
