"""/deblockle games: all that waits for the member or for their opponents, and games to watch."""

from collections.abc import Iterator
from typing import NamedTuple

from discord import ButtonStyle

from bot.model import Challenge, Game, told_apart
from bot.model.offer import Offer
from bot.play import Reason
from bot.play.members import inbox
from bot.ui.context import Context
from bot.ui.interactions.commands import command
from bot.ui.messages import Button, Catalogue, Message, Page, control, lines
from bot.ui.messages.markup import link
from bot.ui.screens.away import away_button
from bot.ui.screens.challenges.finding import find_button
from bot.ui.screens.challenges.invitation import accept, cancel, decline
from bot.ui.screens.challenges.message import terms_of_challenge
from bot.ui.screens.game_lists import my_game_line, with_place
from bot.ui.screens.offers import offer_buttons
from bot.ui.screens.preferences_button import preferences_button

# Links are long, and a message holds 2,000 characters.
_LINES_A_PAGE = 7
_LONGEST_PAGE = 1700


class _Line(NamedTuple):
    section: str
    text: str
    buttons: tuple[Button, ...] = ()


@command("deblockle games")
async def my_games(ctx: Context) -> None:
    await turn_page.handler(ctx, 1)


@control("games")
async def turn_page(ctx: Context, number: int) -> None:
    say, absence = ctx.say, ctx.request.preferences.absence
    is_away = absence.is_on(ctx.request.now)
    listed = list(_lines_of(ctx, await inbox.inbox_of(ctx.request)))
    longest = max((len(line.text) for line in listed), default=1)
    size = max(1, min(_LINES_A_PAGE, _LONGEST_PAGE // longest))
    page = Page.nearest(number, items=len(listed), size=size)
    sections: dict[str, list[str]] = {}
    buttons = page.buttons(say, turn_page)
    for line in page.of(listed):
        sections.setdefault(line.section, [say(f"inbox-{line.section}")]).append(line.text)
        buttons += line.buttons
    text = lines(
        say("inbox-away", until_time=absence.until) if is_away else None,
        *(text for section in sections.values() for text in section),
        None if listed else say(f"refusal-{Reason.NO_GAME}"),
    )
    if not listed and ctx.request.place.allows_posts:
        buttons.append(find_button(say, style=ButtonStyle.success))
    buttons += [
        away_button(say, is_away=is_away),
        preferences_button(say),
    ]
    await ctx.next_screen(Message(text, controls=buttons))


def my_games_button(say: Catalogue) -> Button:
    return turn_page.button(say("button-my-games"), 1)


def _lines_of(ctx: Context, found: inbox.Inbox) -> Iterator[_Line]:
    say, me, mine = ctx.say, ctx.request.member, found.my_move + found.their_move
    rivals = told_apart([game.blue if game.gold == me else game.gold for game in mine])
    line_of = {}
    for game, rival in zip(mine, rivals, strict=True):
        line = my_game_line(say, game, rival, ctx.request.now)
        asked = [o.kind for g, o in found.offers if g.id == game.id and g.player(o.side) == me]
        notes = (say(f"inbox-my-{kind}") for kind in asked)
        line_of[game.id] = with_place(ctx, " · ".join([line, *notes]), game)
    yield from (_Line("my-move", line_of[game.id]) for game in found.my_move)
    yield from (_offer(ctx, g, offer) for g, offer in found.offers if g.player(offer.side) != me)
    yield from (_challenge(ctx, each) for each in found.challenges)
    yield from (_Line("their-move", line_of[game.id]) for game in found.their_move)
    yield from (_challenge(ctx, each) for each in found.open_challenges)
    yield from (_Line("others", say.game_link(game)) for game in found.others)


def _offer(ctx: Context, game: Game, offer: Offer) -> _Line:
    say, name = ctx.say, ctx.say("the-game", game=game)
    facts = {"player": game.player(offer.side), "offer": link(game.place, offer.message_id)}
    buttons = tuple(
        button._replace(label=say("button-for", action=button.label, name=name))
        for button in offer_buttons(say, game, offer)
        if ctx.request.place.can_post_to(game.place)
    )
    text = with_place(ctx, say(f"inbox-{offer.kind}", game=game, **facts), game)
    return _Line("offers", text, buttons)


def _challenge(ctx: Context, challenge: Challenge) -> _Line:
    say, other = ctx.say, challenge.challenger
    if challenge.challenger == ctx.request.member:
        key, answers = "sent" if challenge.opponent else "open", [cancel]
        other = challenge.opponent or other
    else:
        key = "received" if challenge.opponent else "theirs"
        answers = [accept, decline] if challenge.opponent else [accept]
    name = say("anyone") if key == "open" else say.name(other)
    buttons = tuple(
        answer.button(
            say("button-for", action=say(f"button-{answer.name}"), name=name),
            challenge.id,
            style=ButtonStyle.success if answer is accept else ButtonStyle.secondary,
        )
        for answer in answers
        if ctx.request.place.can_post_to(challenge.place)
    )
    heading = say(f"inbox-{key}", challenge=challenge, player=other)
    text = " · ".join([heading, *terms_of_challenge(say, challenge)])
    return _Line("looking" if key == "theirs" else "challenges", text, buttons)
