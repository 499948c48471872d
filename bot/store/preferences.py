"""What a member has chosen for themselves, in every server."""

from dataclasses import dataclass

from bot.store.database import Session, upsert


@dataclass(frozen=True, slots=True)
class Preferences:
    pings: bool = True
    challenges: bool = True
    language: str | None = None
    """None follows the member's Discord client."""
    text_board: bool = False


async def get(sql: Session, user_id: int) -> Preferences:
    for row in await sql("SELECT * FROM preferences WHERE user_id = :id", id=user_id):
        return Preferences(
            bool(row["pings"]), bool(row["challenges"]), row["language"], bool(row["text_board"])
        )
    return Preferences()


async def save(sql: Session, user_id: int, preferences: Preferences) -> None:
    await upsert(
        sql,
        "preferences",
        {"user_id": user_id},
        pings=int(preferences.pings),
        challenges=int(preferences.challenges),
        language=preferences.language,
        text_board=int(preferences.text_board),
    )
