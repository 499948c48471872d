"""Draw offers and take-back requests. Any change to the game voids them."""

from bot.engine.board import Side
from bot.model.game import Game, Offer
from bot.store.database import Session, upsert


async def is_open(sql: Session, game: Game, offer: Offer, side: Side) -> bool | None:
    """None if this side has not made the offer since the game last changed."""
    rows = await sql(
        """
        SELECT is_open FROM offers
        WHERE game_id = :id AND kind = :kind AND side = :side AND revision = :revision
        """,
        id=game.id,
        kind=offer,
        side=side,
        revision=game.revision,
    )
    return bool(rows[0]["is_open"]) if rows else None


async def save(sql: Session, game: Game, offer: Offer, side: Side, *, is_open: bool) -> None:
    key = {"game_id": game.id, "kind": offer, "side": side}
    await upsert(sql, "offers", key, revision=game.revision, is_open=int(is_open))
