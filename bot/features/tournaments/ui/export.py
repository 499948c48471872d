"""A tournament's standings and games as spreadsheets."""

from bot.features.tournaments import queries
from bot.features.tournaments.actions import finding
from bot.features.tournaments.rules.scoring import standings
from bot.ui.context import Context
from bot.ui.messages import Message, control
from bot.ui.messages.spreadsheet import csv_file


@control("tournament_export")
async def send_files(ctx: Context, tournament_id: int) -> None:
    found = await finding.by_id(ctx.request.read, ctx.request, tournament_id)
    names = {each.seed: ctx.say.name(each.member) for each in found.entrants}
    games = await queries.pairings.game_links(ctx.request.read, found.pairings)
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
