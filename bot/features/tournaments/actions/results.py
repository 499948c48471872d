"""How a tournament hears that one of its games has ended, or that anything else has changed."""

from bot.features.tournaments import store as tournaments_store
from bot.features.tournaments.rules.tournament import FORFEIT, Tournament, Winner
from bot.model.game import Game
from bot.model.notice import Topic
from bot.model.rating import Unrated
from bot.play import notices
from bot.play.services import Transaction


async def changed(tx: Transaction, tournament: Tournament) -> None:
    """Its card is owed again, and the director is to look at it."""
    await tournaments_store.update(tx.sql, tournament.id, due_at=tx.now)
    await notices.owe(tx, tournament.place, Topic.CARD, tournament.id)


async def record(tx: Transaction, game: Game) -> None:
    """Unless the organiser has given its pairing a result already."""
    tournament = game.tournament_id and await tournaments_store.bare(tx.sql, game.tournament_id)
    if not (tournament and game.outcome) or tournament.is_over:
        return
    pairing = await tournaments_store.pairing_of_game(tx.sql, game.id)
    if pairing.winner:
        return
    ending, side = game.outcome
    winner: Winner = "draw" if game.outcome.counts else "neither"
    winner = ("gold" if side == "gold" else "blue") if side else winner
    is_forfeit = game.unrated is Unrated.FORFEIT
    decided = pairing._replace(
        winner=winner, how=FORFEIT if is_forfeit else ending, ended_at=tx.now
    )
    await tournaments_store.save_pairing(tx.sql, tournament, decided)
    absent = pairing.seeds[winner == "gold"]
    if is_forfeit and await tournaments_store.pause(tx.sql, tournament, absent):
        await notices.owe(tx, game.place, Topic.PAUSED, tournament.id, absent)
    await changed(tx, tournament)
