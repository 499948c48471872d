"""The /deblockle history command: a paged list of a member's finished games."""

import discord

from bot.features.study.actions.history import finished_game_ids, with_rating_changes
from bot.features.study.ui.viewer import review
from bot.model import Game, Member, told_apart
from bot.model.rating import RatingChange
from bot.ui.context import Context
from bot.ui.interactions.commands import command
from bot.ui.interactions.responder import member_of
from bot.ui.messages import Catalogue, Message, Page, control, lines
from bot.ui.screens import game_lists

_GAMES_A_PAGE = 9
_BUTTONS_A_ROW = 3


@command("deblockle history")
async def history(ctx: Context, member: discord.User | None = None) -> None:
    await _show(ctx, member_of(member) if member else ctx.request.member, 1)


@control("history")
async def turn_page(ctx: Context, member_id: int, number: int) -> None:
    await _show(ctx, Member(member_id, ""), number)


async def _show(ctx: Context, member: Member, number: int) -> None:
    say = ctx.say
    if not (member.is_person and (ids := await finished_game_ids(ctx.request, member))):
        await ctx.next_screen(Message(say("history-empty", player=member)))
        return
    page = Page.nearest(number, items=len(ids), size=_GAMES_A_PAGE)
    found = await with_rating_changes(ctx.request, member, page.of(ids))
    games = [game for game, _ in found]
    rivals = told_apart([game.blue if game.gold == member else game.gold for game in games])
    [named] = [player for player in (games[0].gold, games[0].blue) if player == member]
    text = lines(
        say("history-title", player=named),
        *(
            game_lists.with_place(ctx, _line(say, member, game, change, rival), game)
            for (game, change), rival in zip(found, rivals, strict=True)
        ),
        say("history-footer", page=page.number, pages=page.count),
    )
    labels = game_lists.labels(ctx, games)
    to_view = [
        review.button(labels[index], game.id, row=index // _BUTTONS_A_ROW)
        for index, game in enumerate(games)
    ]
    await ctx.next_screen(Message(text, controls=to_view + page.buttons(say, turn_page, member.id)))


def _line(
    say: Catalogue, member: Member, game: Game, change: RatingChange | None, opponent: Member
) -> str:
    assert game.outcome
    winner = game.outcome.winner
    result = ("win" if game.player(winner) == member else "loss") if winner else "draw"
    line = say(
        "history-line",
        number=str(game.number),
        result=result if game.outcome.counts else "none",
        opponent=opponent,
        ended_on=game.ended_at,
    )
    return f"{line} · {change.new - change.old:+}" if change else line
