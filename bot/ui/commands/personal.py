"""/deblockle preferences and /deblockle forget-me."""

from dataclasses import asdict

from discord import ButtonStyle

from bot.play import forgetting, preferring
from bot.play.refusals import Reason, RefusalError
from bot.store.database import UnavailableError
from bot.ui.catalogue import AUTOMATIC
from bot.ui.controls import Action, button
from bot.ui.edits import refresh_challenge
from bot.ui.failures import best_effort
from bot.ui.languages import language_name
from bot.ui.message import Message
from bot.ui.visit import Visit


async def preferences(
    visit: Visit,
    pings: bool | None = None,
    challenges: bool | None = None,
    language: str | None = None,
    text_board: bool | None = None,
) -> None:
    switches = {"pings": pings, "challenges": challenges, "text_board": text_board}
    changes: dict[str, object] = {name: on for name, on in switches.items() if on is not None}
    if language:
        changes["language"] = None if language == AUTOMATIC else language
    if changes:
        visit.preferences = await preferring.set_preferences(visit.request, changes)
    name = language_name(visit.say, visit.preferences.language)
    facts = asdict(visit.preferences) | {"language": name}
    await visit.privately(Message(visit.say("preferences", **facts)))


async def ask_to_forget(visit: Visit) -> None:
    me = visit.request.member.id
    controls = [
        button(visit.say("button-forget"), Action.FORGET, me, style=ButtonStyle.danger),
        button(visit.say("button-cancel"), Action.DISMISS),
    ]
    await visit.privately(Message(visit.say("forget-question"), controls=controls))


async def forget(visit: Visit, member_id: int) -> None:
    if member_id != visit.request.member.id:
        raise RefusalError(Reason.UNKNOWN_CONTROL)
    # A member of many servers takes a transaction for each.
    await visit.interaction.response.defer()
    try:
        closed, client = await forgetting.forget(visit.request), visit.client
    except UnavailableError as error:
        raise RefusalError(Reason.PARTLY_FORGOTTEN) from error
    with best_effort("confirm an erasure"):
        await visit.replace(Message(visit.say("forgotten-done")))
    # Other processes deliver for their own servers.
    for game in closed.games:
        if client.get_guild(game.server_id):
            client.courier.dispatch(game.server_id, game.id)
    for challenge in closed.challenges:
        client.spawn(refresh_challenge(client, challenge.server_id, challenge.id))
