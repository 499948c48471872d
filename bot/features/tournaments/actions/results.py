"""How a tournament hears that one of its games has ended, or that anything else has changed."""

from bot.features.tournaments import queries
from bot.features.tournaments.actions import posts
from bot.features.tournaments.rules.tournament import FORFEIT, Tournament, Winner
from bot.model import Game, Place, Shard, Unrated
from bot.play import NowDue, Transaction, enqueue
from bot.store.database import update


async def changed(tx: Transaction, tournament: Tournament) -> None:
    """Enqueue a tournament's card, and make the tournament due for its next step."""
    await _make_due(tx, tournament)
    await enqueue(tx, tournament.place, posts.Card(tournament.id))


async def record(tx: Transaction, game: Game) -> None:
    """Give a finished game's pairing its result, unless the organiser has given it one."""
    found = await queries.of_game(tx.sql, game)
    if not (found and game.outcome) or found.tournament.is_over or found.pairing.winner:
        return
    tournament, pairing = found
    ending, side = game.outcome
    winner: Winner = "draw" if game.outcome.counts else "neither"
    winner = ("gold" if side == "gold" else "blue") if side else winner
    is_forfeit = game.unrated is Unrated.FORFEIT
    decided = pairing._replace(
        winner=winner, how=FORFEIT if is_forfeit else ending, ended_at=tx.now
    )
    await queries.save_pairings(tx.sql, tournament.id, [decided])
    absent = pairing.seeds[winner == "gold"]
    if is_forfeit and await queries.pause(tx.sql, tournament, absent):
        await enqueue(tx, game.place, posts.PlayerPaused(tournament.id, absent))
    await _make_due(tx, tournament)


async def show_new_place(tx: Transaction, game: Game) -> None:
    """Have the card link to where one of its games is now played."""
    if found := await queries.of_game(tx.sql, game):
        await enqueue(tx, found.tournament.place, posts.Card(found.tournament.id))


async def extend_arenas(tx: Transaction, scope: Place | Shard, seconds: int) -> None:
    await queries.extend_arenas(tx.sql, scope, seconds, tx.now)


async def _make_due(tx: Transaction, tournament: Tournament) -> None:
    await update(tx.sql, "tournaments", tournament.id, due_at=tx.now)
    tx.events.append(NowDue())
