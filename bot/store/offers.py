"""Each side's latest draw offer and take-back request in a game."""

from bot.engine.board import Side
from bot.model.game import Game
from bot.model.offer import Kind, Offer
from bot.store.database import Session, upsert


async def of_game(sql: Session, game: Game) -> dict[tuple[Kind, Side], Offer]:
    offers = (
        Offer(
            Kind(row["kind"]),
            Side(row["side"]),
            row["revision"],
            bool(row["is_open"]),
            row["message_id"],
        )
        for row in await sql("SELECT * FROM offers WHERE game_id = :id", id=game.id)
    )
    return {(offer.kind, offer.side): offer for offer in offers}


async def save(sql: Session, game: Game, offer: Offer) -> None:
    await upsert(
        sql,
        "offers",
        {"game_id": game.id, "kind": offer.kind, "side": offer.side},
        revision=offer.revision,
        is_open=int(offer.is_open),
        message_id=offer.message_id,
    )
