"""What a member has chosen for themselves, in every server."""

from bot.model.member import Preferences
from bot.store.database import Row, Session, upsert


async def get(sql: Session, user_id: int) -> Preferences:
    return (await of_both(sql, user_id, user_id))[0]


async def of_both(sql: Session, one: int, other: int) -> list[Preferences]:
    query = "SELECT *, language AS chosen_language FROM preferences WHERE user_id IN (:a, :b)"
    chosen = {row["user_id"]: read(row) for row in await sql(query, a=one, b=other)}
    return [chosen.get(user_id, Preferences()) for user_id in (one, other)]


async def save(sql: Session, user_id: int, preferences: Preferences) -> None:
    await upsert(
        sql,
        "preferences",
        {"user_id": user_id},
        pings=int(preferences.pings),
        challenges=int(preferences.challenges),
        language=preferences.language,
        text_board=int(preferences.text_board),
        open_games=int(preferences.open_games),
    )


def read(row: Row) -> Preferences:
    return Preferences(
        bool(row["pings"]),
        bool(row["challenges"]),
        row["chosen_language"],
        bool(row["text_board"]),
        bool(row["open_games"]),
    )
