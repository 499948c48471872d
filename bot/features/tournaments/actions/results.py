"""Updating a tournament when one of its games ends or moves, or when anything else changes."""

from bot.features.tournaments import queries
from bot.features.tournaments.actions import posts
from bot.features.tournaments.rules.tournament import FORFEIT, Tournament, Winner
from bot.model import Game, Unrated
from bot.play import NowDue, Transaction, enqueue
from bot.store.database import update


async def mark_changed(tx: Transaction, tournament: Tournament) -> None:
    """Enqueue an update of the tournament's status message, and schedule its next step for now."""
    await _make_due(tx, tournament)
    await enqueue(tx, tournament.place, posts.Card(tournament.id))


async def record(tx: Transaction, game: Game) -> None:
    """Store a finished tournament game's result in its pairing, and schedule the next step for now.

    A player who forfeited is paused, and told so. Nothing is stored if the game is in no unfinished
    tournament, or the organiser has already set the result. Any live game's end also wakes the
    arenas that were waiting for one of its players.
    """
    if game.terms.live and await queries.tournaments.wake_arenas_of(tx.sql, game, tx.now):
        tx.events.append(NowDue())
    if not (game.outcome and (found := await queries.tournaments.of_game(tx.sql, game))):
        return
    tournament, pairing = found
    if tournament.is_over or pairing.winner:
        return
    ending, side = game.outcome
    winner: Winner = "draw" if game.outcome.counts else "neither"
    winner = ("gold" if side == "gold" else "blue") if side else winner
    is_forfeit = game.unrated is Unrated.FORFEIT
    pairing = pairing._replace(winner=winner, how=FORFEIT if is_forfeit else ending)
    await queries.pairings.save(tx.sql, tournament.id, [pairing._replace(ended_at=tx.now)])
    absent = pairing.seeds[winner == "gold"]
    if is_forfeit and await queries.entrants.pause(tx.sql, tournament, absent):
        await enqueue(tx, game.place, posts.PlayerPaused(tournament.id, absent))
    await _make_due(tx, tournament)


async def show_new_place(tx: Transaction, game: Game) -> None:
    """Enqueue an update of the status message of a moved game's tournament, to correct its link."""
    if found := await queries.tournaments.of_game(tx.sql, game):
        tournament, _ = found
        await enqueue(tx, tournament.place, posts.Card(tournament.id))


async def _make_due(tx: Transaction, tournament: Tournament) -> None:
    await update(tx.sql, "tournaments", tournament.id, due_at=tx.now)
    tx.events.append(NowDue())
