"""The SQL for each side's latest draw offer and take-back request in a game."""

from bot.engine import Side
from bot.model import Game
from bot.model.offer import Kind, Offer
from bot.store.database import Session, upsert


async def of_game(sql: Session, game: Game) -> dict[tuple[Kind, Side], Offer]:
    rows = await sql("SELECT * FROM offers WHERE game_id = :id", id=game.id)
    found = {}
    for row in rows:
        key = Kind(row["kind"]), Side(row["side"])
        found[key] = Offer(*key, row["revision"], bool(row["is_open"]), row["message_id"])
    return found


async def save(sql: Session, game: Game, offer: Offer) -> None:
    key = {"game_id": game.id, "kind": offer.kind, "side": offer.side}
    values = {name: value for name, value in offer._asdict().items() if name not in key}
    await upsert(sql, "offers", key, **values)
