"""The /deblockle-tournament commands."""

from collections.abc import Callable
from dataclasses import replace

import discord
from discord.app_commands import Choice, Range

from bot.features.tournaments import queries
from bot.features.tournaments.actions import entries, finding, lifecycle, organising
from bot.features.tournaments.actions.errors import TournamentReason
from bot.features.tournaments.actions.start_time import read_start
from bot.features.tournaments.rules.scoring import standings
from bot.features.tournaments.rules.tournament import Format, Phase, Tournament, Winner
from bot.features.tournaments.ui import buttons
from bot.model.clock import ClockName
from bot.model.terms import Setup
from bot.play import RefusalError
from bot.play.challenges.options import Options, terms_of
from bot.ui.context import Context
from bot.ui.interactions.commands import Command, command
from bot.ui.interactions.responder import member_of
from bot.ui.messages import Message
from bot.ui.messages.spreadsheet import csv_file
from bot.ui.screens import confirmation

_MOST_CHOICES = 25


async def _suggest(ctx: Context, typed: str) -> list[Choice[str]]:
    labels = (
        f"#{each.number}: {each.name} · {ctx.say('tournament-phase', phase=each.phase)}"[:100]
        for each in await finding.latest(ctx.request)
    )
    fitting = [label for label in labels if typed.casefold() in label.casefold()]
    return [Choice(name=label, value=label.partition(":")[0]) for label in fitting[:_MOST_CHOICES]]


def _command(verb: str) -> Callable[..., Command]:
    """Return a decorator for `/deblockle-tournament VERB` that autocompletes its `tournament`."""
    path = f"deblockle-tournament {verb}"
    return command(path, servers_only=True, autocomplete={"tournament": _suggest})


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
    request = ctx.request
    variants = Options(blocks=blocks, no_touch=no_touch, start=start, rated=rated, clock=clock)
    terms = terms_of(request, replace(variants, setup=setup or ("rolled" if start else "mirror")))
    asked = Tournament(
        place=request.place,
        organiser=request.member,
        name=" ".join(name.split()),
        format=format,
        terms=terms,
        rounds=rounds,
        minutes=minutes,
        starts_at=read_start(starts, request.now) if starts else None,
        weekly=weekly,
        threads=request.gets_thread,
    )
    tournament = await lifecycle.create(request, asked)
    await ctx.deliver(tournament.id, Message(ctx.say("tournament-saved", tournament=tournament)))


@_command("start")
async def start_now(ctx: Context, tournament: str | None = None) -> None:
    await buttons.start_now(ctx, (await finding.named(ctx.request, tournament)).id)


@_command("standings")
async def show_standings(ctx: Context, tournament: str | None = None) -> None:
    found = await finding.named(ctx.request, tournament, looking_back=True)
    await buttons.show_standings(ctx, found.id, 1)


@_command("withdraw")
async def withdraw(ctx: Context, tournament: str | None = None) -> None:
    found = await finding.named(ctx.request, tournament)
    is_ambiguous = not tournament and await entries.is_in_several(ctx.request)
    await (buttons.leave_or_ask if is_ambiguous else buttons.withdraw_now)(ctx, found.id)


@_command("export")
async def export(ctx: Context, tournament: str | None = None) -> None:
    found = await finding.named(ctx.request, tournament, looking_back=True)
    names = {each.seed: ctx.say.name(each.member) for each in found.entrants}
    games = await queries.game_links(ctx.request.read, found.pairings)
    players = [
        (row.rank, names[row.seed], row.points, row.buchholz, row.sonneborn_berger)
        for row in standings(found)
    ]
    results = []
    for each in found.pairings:
        if not each.is_waiting:
            number = games[each.game_id].number if each.game_id else None
            gold, blue = names[each.gold], names.get(each.blue or 0)
            results.append((each.round, number, gold, blue, each.winner, each.how))
    table = csv_file("standings.csv", "rank,name,points,buchholz,sonneborn_berger", players)
    played = csv_file("games.csv", "round,game,gold,blue,winner,how", results)
    text = ctx.say("tournament-exported", tournament=found)
    await ctx.privately(Message(text, table, more_files=[played]))


@_command("remove")
async def remove(ctx: Context, member: discord.User, tournament: str | None = None) -> None:
    found, player = await finding.named(ctx.request, tournament), member_of(member)
    found = await organising.remove(ctx.request, found.id, player)
    if found.phase is Phase.OPEN:
        text = ctx.say_to_all("player-removed", tournament=found, player=player)
        await ctx.publicly(Message(text))
    else:
        await ctx.privately(Message(ctx.say("announced", tournament=found)))


@_command("result")
async def set_result(
    ctx: Context,
    winner: Winner,
    game: Range[int, 1] | None = None,
    member: discord.User | None = None,
    round: Range[int, 1] | None = None,  # noqa: A002 - it is the option's name
    tournament: str | None = None,
) -> None:
    """Set the winner of a tournament pairing, named by its game's number or else by a player.

    A forfeit may have no game, so `member` picks their latest pairing, or the one in `round`.
    """
    if game:
        id_, pairing = await finding.pairing_of_game(ctx.request, game)
    elif member:
        found = await finding.named(ctx.request, tournament, looking_back=True)
        id_, pairing = found.id, finding.pairing_of_member(found, member_of(member), round)
    else:
        raise RefusalError(TournamentReason.WHICH_PAIRING)
    found = await organising.set_result(ctx.request, id_, pairing.number, winner)
    await ctx.privately(Message(ctx.say("announced", tournament=found)))


@_command("cancel")
async def ask_to_cancel(ctx: Context, tournament: str | None = None) -> None:
    found = await finding.named(ctx.request, tournament)
    organising.check_may_cancel(ctx.request, found)
    answers = {"yes": "button-cancel-tournament", "no": "button-keep-it"}
    question = ctx.say("cancel-question", tournament=found)
    await confirmation.ask(ctx, question, buttons.cancel, found.id, **answers)
