"""The players' buttons: joining, checking in, sitting out, leaving and following a series."""

from bot.features.tournaments.actions import entries
from bot.features.tournaments.rules.tournament import Phase, Tournament
from bot.ui.context import Context
from bot.ui.messages import Message, control, lines
from bot.ui.screens import confirmation


async def _join(ctx: Context, tournament_id: int) -> None:
    before = await entries.join(ctx.request, tournament_id)
    entrant, say = before.entry_of(ctx.request.member), ctx.say
    if entrant and before.started_at:
        text = await _what_comes_next(ctx, before, entrant.seed)
    else:
        is_late = before.format == "swiss" and before.pairings
        text = lines(
            say(
                "tournament-joined", tournament=before, here=bool(entrant) and before.is_checking_in
            ),
            say("from-round", round=before.round + 1) if is_late else None,
            say("check-in-later") if before.is_check_in_to_come else None,
            say("games-start-by-themselves", live=before.terms.live),
        )
    await ctx.next_screen(Message(text))


# Join has two names, because two buttons in a message cannot share an id.
join, come_back = control("tournament_join")(_join), control("tournament_back")(_join)


async def _what_comes_next(ctx: Context, tournament: Tournament, seed: int) -> str:
    if games := await entries.running_games(ctx.request.read, tournament, seed):
        return lines(
            ctx.say("your-game-is-on", tournament=tournament), *map(ctx.say.game_link, games)
        )
    ahead = tournament.has_games_ahead(seed, ctx.request.now)
    from_round = ctx.say("from-round", round=tournament.round + 1)
    text = ctx.say("tournament-back", tournament=tournament, ahead=ahead)
    return lines(text, from_round if ahead and tournament.format == "swiss" else None)


@control("tournament_pause")
async def pause(ctx: Context, tournament_id: int) -> None:
    paused = await entries.pause(ctx.request, tournament_id)
    text = ctx.say("tournament-paused", tournament=paused, format=paused.format)
    back = come_back.button(ctx.say("button-im-back"), tournament_id)
    await ctx.next_screen(Message(text, controls=[back]))


@control("tournament_leave")
async def leave(ctx: Context, tournament_id: int) -> None:
    """Take the member out of a tournament that is still open, or else ask whether to withdraw."""
    tournament = await entries.withdraw(ctx.request, tournament_id, confirmed=False)
    if tournament.phase is Phase.OPEN:
        await ctx.next_screen(Message(ctx.say("tournament-left", tournament=tournament)))
    else:
        question = ctx.say("withdraw-question", tournament=tournament)
        await confirmation.ask(ctx, question, withdraw, tournament_id, yes="button-withdraw")


@control("tournament_withdraw")
async def withdraw(ctx: Context, tournament_id: int) -> None:
    tournament = await entries.withdraw(ctx.request, tournament_id, confirmed=True)
    await ctx.next_screen(Message(ctx.say("tournament-left", tournament=tournament)))


@control("tournament_follow")
async def follow(ctx: Context, tournament_id: int, follows: int) -> None:
    tournament = await entries.follow(ctx.request, tournament_id, follows=bool(follows))
    label = ctx.say("button-stop-reminding" if follows else "button-remind-me")
    text = ctx.say("series-followed", tournament=tournament, follows=bool(follows))
    await ctx.next_screen(
        Message(text, controls=[follow.button(label, tournament_id, int(not follows))])
    )
