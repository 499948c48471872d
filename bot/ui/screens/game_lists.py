"""Writes the lines of a list of games, where games from different servers can share a number."""

from collections import Counter
from collections.abc import Sequence

from bot.model import Game, Member
from bot.ui.context import Context
from bot.ui.messages import Catalogue, Control, Message, lines

_MOST_TO_CHOOSE_FROM = 25


def my_game_line(say: Catalogue, game: Game, opponent: Member, now: int) -> str:
    """Write a player's line for one of their games: its opponent, and when the move is due."""
    parts, side = [say("my-game", game=game, opponent=opponent)], game.side_of(opponent)
    if game.out_of_time:
        parts.append(say("time-up", theirs=game.mover == opponent))
    elif game.clock.due_at:
        parts.append(say("due", deadline_at=game.clock.due_at))
    if side and (until := game.away_until(side, now)):
        parts.append(say("opponent-away", until_on=until))
    return " · ".join(parts)


def with_place(ctx: Context, line: str, game: Game) -> str:
    """Add a game's channel to its line in a list, in a DM or a server that the bot is not in.

    A list that is shown there has the member's games from every server.
    """
    if ctx.request.place.allows_posts:
        return line
    place = game.place
    where = ctx.say("in-a-dm") if place.is_dm else f"<#{place.top_channel_id}>"
    return f"{line} · {where}"


def labels(ctx: Context, games: Sequence[Game]) -> list[str]:
    """Make a distinct button label for each game: its number and, if that is shared, its server."""
    numbers = Counter(game.number for game in games)
    found: list[str] = []
    for game in games:
        label = ctx.say("the-game", game=game)
        if numbers[game.number] > 1:
            guild = ctx.interaction.client.get_guild(game.place.server_id)
            elsewhere = ctx.say("in-a-dm" if game.place.is_dm else "in-a-server")
            label = f"{label} · {guild.name[:40] if guild else elsewhere}"
        found.append(f"{label} ({len(found) + 1})" if label in found else label)
    return found


def which_game(ctx: Context, games: Sequence[Game], choose: Control) -> Message:
    """Build a message that asks which of several games with the same number is meant."""
    games = games[:_MOST_TO_CHOOSE_FROM]
    listed = (with_place(ctx, ctx.say.game_link(game), game) for game in games)
    buttons = [
        choose.button(label, game.id) for game, label in zip(games, labels(ctx, games), strict=True)
    ]
    return Message(lines(ctx.say("which-numbered-game", game=games[0]), *listed), controls=buttons)
