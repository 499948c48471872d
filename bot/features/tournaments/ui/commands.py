"""The /deblockle-tournament commands. Each finds its tournament, then does what a button does."""

from collections.abc import Callable

import discord
from discord.app_commands import Choice, Range

from bot.features.tournaments.actions import drafting, entries, finding, finding_pairings, planning
from bot.features.tournaments.actions.errors import TournamentReason
from bot.features.tournaments.rules.draft import Draft
from bot.features.tournaments.rules.tournament import Format, Tournament, Winner
from bot.features.tournaments.ui import drafts, panel, players, results, wording
from bot.features.tournaments.ui.entries import leave, withdraw
from bot.features.tournaments.ui.export import send_files
from bot.features.tournaments.ui.standings import show_standings
from bot.model.clock import ClockName
from bot.model.terms import Setup
from bot.play import RefusalError
from bot.play.challenges.options import Options
from bot.ui.context import Context
from bot.ui.interactions.commands import MOST_SUGGESTIONS, Command, command
from bot.ui.interactions.responder import member_of
from bot.ui.messages import Control, Message, lines


async def _suggest(ctx: Context, typed: str) -> list[Choice[str]]:
    labels = (
        f"#{each.number}: {each.name} · {ctx.say('tournament-phase', phase=each.phase)}"[:100]
        for each in await finding.latest(ctx.request)
    )
    fitting = [label for label in labels if typed.casefold() in label.casefold()]
    return [Choice(name=each, value=each.partition(":")[0]) for each in fitting[:MOST_SUGGESTIONS]]


def _command(verb: str) -> Callable[..., Command]:
    """Return a decorator for `/deblockle-tournament VERB` that autocompletes its `tournament`."""
    path = f"deblockle-tournament {verb}"
    return command(path, servers_only=True, autocomplete={"tournament": _suggest})


async def _press_or_ask(
    ctx: Context, found: list[Tournament], button: Control, *numbers: int
) -> None:
    """Do what this button does for the one tournament found, or ask which of several is meant."""
    if len(found) == 1:
        await button.handler(ctx, found[0].id, *numbers)
        return
    buttons = [button.button(f"#{each.number}: {each.name}", each.id, *numbers) for each in found]
    text = lines(ctx.say("which-tournament"), *(wording.list_line(ctx.say, each) for each in found))
    await ctx.privately(Message(text, controls=buttons))


@command("deblockle-tournament create", servers_only=True)
async def create(
    ctx: Context,
    name: Range[str, 1, 80],
    format: Format,  # noqa: A002 - it is the option's name
    clock: ClockName = "10+10",
    rounds: Range[int, 1, 20] | None = None,
    minutes: Range[int, 5, 720] | None = None,
    starts: Range[str, 1, 80] | None = None,
    weekly: bool = False,
    blocks: Range[int, 1, 4] | None = None,
    no_touch: bool | None = None,
    setup: Setup | None = None,
    start: str | None = None,
    rated: bool = True,
) -> None:
    setup = setup or ("rolled" if start else "mirror")
    options = Options(
        blocks=blocks, no_touch=no_touch, setup=setup, start=start, rated=rated, clock=clock
    )
    draft = Draft(
        name=name,
        format=format,
        terms=planning.terms_for(ctx.request, options),
        rounds=rounds,
        minutes=minutes,
        when=starts or "",
        zone=await drafting.zone_for(ctx.request),
        weekly=weekly,
    )
    await drafts.submit(ctx, draft)


@_command("start")
async def start_now(ctx: Context, tournament: str | None = None) -> None:
    await _press_or_ask(ctx, await finding.meant(ctx.request, tournament, "start"), panel.start)


@_command("standings")
async def standings(ctx: Context, tournament: str | None = None) -> None:
    await _press_or_ask(
        ctx, await finding.meant(ctx.request, tournament, "results"), show_standings, 1
    )


@_command("withdraw")
async def withdraw_from(ctx: Context, tournament: str | None = None) -> None:
    found = await finding.meant(ctx.request, tournament, "play")
    asks_first = not tournament and await entries.is_in_several(ctx.request)
    await _press_or_ask(ctx, found, leave if asks_first else withdraw)


@_command("export")
async def export(ctx: Context, tournament: str | None = None) -> None:
    await _press_or_ask(ctx, await finding.meant(ctx.request, tournament, "results"), send_files)


@_command("remove")
async def remove(ctx: Context, member: discord.User, tournament: str | None = None) -> None:
    found = await finding.meant(ctx.request, tournament, "organise")
    await _press_or_ask(ctx, found, players.remove, member.id)


@_command("result")
async def set_result(
    ctx: Context,
    winner: Winner,
    game: Range[int, 1] | None = None,
    member: discord.User | None = None,
    round: Range[int, 1] | None = None,  # noqa: A002 - it is the option's name
    tournament: str | None = None,
) -> None:
    """Set the winner of a tournament pairing, named by its game's number or else by a player."""
    request, index = ctx.request, results.WINNERS.index(winner)
    if game:
        player = member_of(member) if member else None
        its_own, pairing = await finding_pairings.pairing_of_game(
            request, game, text=tournament, member=player, round_=round
        )
        await results.set_result.handler(ctx, its_own.id, pairing.number, index)
    elif member:
        found = await finding.meant(request, tournament, "results")
        await _press_or_ask(ctx, found, results.set_result_of, member.id, round or 0, index)
    else:
        raise RefusalError(TournamentReason.WHICH_PAIRING)


@_command("cancel")
async def cancel(ctx: Context, tournament: str | None = None) -> None:
    found = await finding.meant(ctx.request, tournament, "organise")
    await _press_or_ask(ctx, found, panel.ask_to_cancel)
