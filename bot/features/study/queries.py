"""SQL for stored game reviews, which are kept so that each game is analysed only once."""

import json

from bot.ai.verdicts import Review, Verdict
from bot.store.database import Session


async def get(sql: Session, game_id: int) -> Review | None:
    if not (rows := await sql("SELECT verdicts FROM reviews WHERE game_id = :id", id=game_id)):
        return None
    chances, verdicts = json.loads(rows[0]["verdicts"])
    return Review(chances, [Verdict(*verdict) for verdict in verdicts])


async def add(sql: Session, game_id: int, review: Review) -> None:
    """Store a game's review, unless it already has one or the game has been erased."""
    query = """
        INSERT INTO reviews (game_id, verdicts) SELECT id, :verdicts FROM games WHERE id = :id
        ON CONFLICT (game_id) DO NOTHING
    """
    await sql(query, id=game_id, verdicts=json.dumps(review))
