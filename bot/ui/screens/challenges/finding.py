"""The Find an opponent button, and the notice that nobody has come."""

from functools import partial

from bot import store
from bot.model import Challenge, Game, Member, Place
from bot.model.post import SearchEnded
from bot.play.challenges import finding
from bot.play.challenges.finding import StillWaiting
from bot.play.challenges.limits import Conflict
from bot.ui.context import Context
from bot.ui.delivery.delivery import Delivery, sends
from bot.ui.delivery.roster import MOST_IN_ONE_QUERY
from bot.ui.messages import Button, Catalogue, Message, control, mention
from bot.ui.places import viewer_of
from bot.ui.screens.always_up import always_up_button
from bot.ui.screens.challenges.commands import explain_conflict, refuse_if_nobody_to_challenge
from bot.ui.screens.challenges.computer import computer_button
from bot.ui.screens.challenges.invitation import cancel, place_for_game


@control("find_opponent")
async def find_opponent(ctx: Context) -> None:
    """Accept an open challenge, or else challenge someone who is up for a game, or else anyone."""
    refuse_if_nobody_to_challenge(ctx)
    say, (volunteers, gone) = ctx.say, await _volunteers_and_leavers(ctx)
    match await finding.find_opponent(ctx.request, partial(place_for_game, ctx), volunteers, gone):
        case Game() as game:
            await ctx.close_screen_and_show(game)
        case Challenge() as made:
            await ctx.deliver(made.id, Message(say("challenge-saved")))
        case Conflict() as conflict:
            await explain_conflict(ctx, conflict)
        case StillWaiting(waiting):
            text = say("still-looking", waiting=waiting, expires_at=waiting.expires_at)
            buttons = [computer_button(say), cancel.button(say("button-cancel"), waiting.id)]
            await ctx.privately(Message(text, controls=buttons))


def find_button(say: Catalogue, **looks: object) -> Button:
    return find_opponent.button(say("button-find-opponent"), **looks)


@sends(SearchEnded)
async def tell_nobody_came(delivery: Delivery, post: SearchEnded) -> None:
    if not (
        challenge := await store.challenges.get(sql := delivery.services.read, post.challenge_id)
    ):
        return
    member = challenge.challenger
    if member.is_person and not await store.members.has_left(sql, delivery.place.server_id, member):
        say = delivery.language(member)
        pings = [member.id] if (await store.preferences.get(sql, member.id)).pings else []
        text = say(
            "nobody-came", player=mention(member.id) if pings else member, challenge=challenge
        )
        buttons = [find_button(say), always_up_button(say), computer_button(say)]
        await delivery.send(Message(text, None, buttons, pings))


async def _volunteers_and_leavers(ctx: Context) -> tuple[list[Member], list[Member]]:
    """Return the volunteers who can see this channel, and the possible opponents who have left.

    Discord is asked once. If it does not answer, volunteers are returned only for a public channel.
    """
    request, volunteers = ctx.request, await finding.volunteers_near(ctx.request)
    looking = [each.challenger for each in await finding.others_looking(request.read, request)]
    asked = list(dict.fromkeys([*volunteers, *looking]))[:MOST_IN_ONE_QUERY]
    found = await ctx.roster.present(ctx.guild, asked)
    users = {user.id: user for user in found or ()}
    gone = [] if found is None else [each for each in asked if each.id not in users]

    def can_see_channel(member: Member) -> bool:
        viewer = viewer_of(ctx.channels.client, Place(request.server.id), users.get(member.id))
        return viewer.may_see(request.place)

    return [each for each in volunteers if each not in gone and can_see_channel(each)], gone
