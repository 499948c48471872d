"""The buttons that play a move in a game, and the Next game button."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from bot import store
from bot.model import Game
from bot.play.games import moves
from bot.play.members import away, inbox
from bot.ui.context import Context
from bot.ui.messages import Button, Message, control
from bot.ui.messages.failures import best_effort
from bot.ui.pictures import trail_of
from bot.ui.screens.clocks import with_time
from bot.ui.tapping import Tapping


class GameTapping(Tapping):
    """A running game's current position, to be moved in by buttons."""

    control_names, number_count = ("tip", "land", "back"), 2

    @classmethod
    def of(cls, game: Game) -> Self:
        return cls(game.position, game.terms.blocks, (game.id, game.revision))

    @classmethod
    async def load(cls, ctx: Context, numbers: Sequence[int]) -> Self:
        return cls.of(await moves.game_to_tap(ctx.request, *numbers))

    async def show(self, ctx: Context) -> None:
        await ctx.next_screen(self.screen(ctx.say, ctx.say("choose-tip")))

    @classmethod
    async def land(cls, ctx: Context, numbers: Sequence[int], tap: moves.Tap) -> None:
        game_id, revision = numbers
        game, next_waits = await moves.play_tapped(ctx.request, game_id, revision, tap)
        # In another game's channel the private message stays, so the Next game button goes on it.
        leads_on = next_waits and not game.place.is_at(ctx.request.place)
        onward = [next_game.button(ctx.say("button-next-game"), game_id)] if leads_on else []
        await show_after_move(ctx, game, *onward)


tip, land, back = GameTapping.controls()


async def show_after_move(ctx: Context, game: Game, *onward: Button) -> None:
    """Show a game in which the member has just moved. If they were away, that ends first."""
    if not await away.end_by_move(ctx.request, game):
        await ctx.close_screen_and_show(game, *onward)
        return
    await ctx.close_screen_and_show(
        await store.games.get(ctx.request.read, game.id) or game, *onward
    )
    await away.adjust_clocks(ctx.request)
    with best_effort("say that an absence has ended"):
        await ctx.privately(Message(ctx.say("away-ended-by-move")))


@control("next_game")
async def next_game(ctx: Context, but_id: int) -> None:
    """Privately show the most urgent game that awaits the member's move, with buttons to move.

    The game with the id `but_id`, whose Next game button was pressed, is left out.
    """
    say, waiting = ctx.say, await inbox.awaiting_me(ctx.request, but_id)
    if not waiting:
        await ctx.next_screen(Message(say("no-next-game")))
        return
    game, tapping = waiting[0], GameTapping.of(waiting[0])
    opponent = game.player(game.side_to_act.other)
    text = say("next-game", game=game, side=game.side_to_act, opponent=opponent, count=len(waiting))
    if game.placing:
        await ctx.next_screen(Message(text))
        return
    turn = await store.moves.last_turn(ctx.request.read, game)
    scene = replace(tapping.scene, trail=turn and trail_of(turn.previous.turn, turn.move))
    await ctx.next_screen(
        tapping.screen(say, with_time(say, game, text, ctx.request.now), scene=scene)
    )
