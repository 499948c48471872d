"""Builds a game's board message: what just happened, the picture and the buttons."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from discord import ButtonStyle

from bot.engine import SQUARE_NAMES, Outcome, Side
from bot.engine.placing import Placing
from bot.model import COMPUTER_ID, FORGOTTEN, Member, News, Viewer
from bot.model.offer import Offer
from bot.play import Services
from bot.play.games import ladder
from bot.play.games.updates import Report
from bot.ui.feature import BoardExtras, Feature
from bot.ui.messages import Attachment, Button, Catalogue, Message, lines, mention
from bot.ui.messages.clock_words import duration
from bot.ui.messages.permissions import permission_names
from bot.ui.messages.text_board import describe, grid
from bot.ui.pictures import placing_scene, scene_of, trail_of
from bot.ui.screens.challenges.commands import rematch
from bot.ui.screens.challenges.computer import next_step_buttons
from bot.ui.screens.clocks import away_lines, claim, more_time, refresh_button, with_time
from bot.ui.screens.help import help_button
from bot.ui.screens.moves import GameTapping, next_game
from bot.ui.screens.offers import (
    closed_offer_line,
    draw,
    offer_buttons,
    takeback,
    undo_turn,
    undone_lines,
)
from bot.ui.screens.printed_setup import placing_buttons, rolled_faces
from bot.ui.screens.resignation import give_up
from bot.ui.screens.results import result_lines
from renderer import Scene


@dataclass(frozen=True, slots=True)
class Audience:
    """Who will read a board, and what its channel allows."""

    say: Catalogue
    viewer: Viewer
    features: Sequence[Feature]
    pings: Sequence[Side] = ()
    """The players who allow pings, are not away, and have not just been active in the game."""
    text_board: bool = False
    missing: Sequence[str] = ()
    """The permissions that the bot lacks in the channel."""
    may_play: bool = True
    own_languages: Mapping[Side, Catalogue] = field(default_factory=dict)

    def say_to(self, side: Side) -> Catalogue:
        """Return the catalogue for the lines and the buttons that are for one player."""
        return self.own_languages.get(side, self.say)


async def board_message(services: Services, audience: Audience, report: Report) -> Message:
    """Build the message for an update to a game: a board, or an offer to answer."""
    game = report.game
    say = audience.say if game.outcome else audience.say_to(game.side_to_act)
    extras = [
        await feature.board_extras(services, say, audience.viewer, game)
        for feature in audience.features
        if feature.board_extras and report.update.revision == game.revision
    ]
    message = _BoardMessage(audience, report, extras, services.now())
    return message.of_offer(report.offer) if report.offer else message.of_board()


class _BoardMessage:
    """Builds the message for one update, with the board as it was when the update was stored."""

    def __init__(
        self, audience: Audience, report: Report, extras: list[BoardExtras], now: int
    ) -> None:
        game, update, self.extras, self.now = report.game, report.update, extras, now
        self.place, self.rating_changes = audience.viewer.here, report.rating_changes
        self.audience, self.say, self.game, self.update = audience, audience.say, game, update
        self.current = update.revision == game.revision
        self.outcome: Outcome | None = game.outcome if self.current else None
        self.placing = None if update.placed is None else Placing(update.position, update.placed)
        self.to_act = self.placing.placer if self.placing else update.position.turn
        self.say_to_mover = audience.say_to(self.to_act)
        self.shown = self.placing.visible if self.placing else update.position
        self.pinged = [
            side
            for side in self._sides_to_ping()
            if side in audience.pings and game.player(side).is_person
        ]
        self.pings = [game.player(side).id for side in self.pinged]

    def of_offer(self, offer: Offer) -> Message:
        if not offer.is_open:
            return Message(closed_offer_line(self.say, self.game, offer.kind, offer.side))
        say = self.audience.say_to(offer.side.other)
        text = lines(self._heading(say), undone_lines(say, self.game, self.update.undone))
        return Message(text, None, offer_buttons(say, self.game, offer), self.pings)

    def of_board(self) -> Message:
        if self._is_before_computers_move():
            told = lines(self._heading(self.say), self._last_move(), *self._status())
            # Where the bot cannot post by itself, only a press can resend a lost board.
            again = [] if self.place.allows_posts else [refresh_button(self.say, self.game)]
            return Message(told, controls=again, pings=self.pings)
        as_text = "attach_files" in self.audience.missing
        is_about_clock = self.update.news in (News.REMINDER, News.TIME_UP)
        text = lines(
            self._heading(self.say_to_mover if is_about_clock else self.say),
            undone_lines(self.say, self.game, self.update.undone),
            self._last_move(),
            *self._status(),
            *(extra.line for extra in self.extras),
            grid(self._scene()) if as_text else None,
            describe(self.say, self.shown) if as_text or self.audience.text_board else None,
            *self._footer(),
        )
        return Message(text, None if as_text else self._picture(), self._buttons(), self.pings)

    def _is_before_computers_move(self) -> bool:
        """Whether the computer's move will follow this update at once, so it needs no picture.

        It is false for a board that a member asked to see again.
        """
        is_next = self.game.player(self.to_act).id == COMPUTER_ID
        return is_next and not self.outcome and self.update.news is not News.AGAIN

    def _sides_to_ping(self) -> list[Side]:
        others = [side for side in Side if side is not self.update.side]
        match self.update.news:
            case News.AGAIN:
                return []
            case News.START | News.TIME_UP:
                return list(Side)
            case News.MOVED | News.DRAW | News.TAKEBACK:
                return others
        if self.outcome:
            return others
        return [self.to_act] if self.current else []

    def _name(self, side: Side) -> Member | str:
        player = self.game.player(side)
        return mention(player.id) if side in self.pinged else player

    def _heading(self, say: Catalogue) -> str:
        news, game, side = self.update.news, self.game, self.update.side
        if news is News.START:
            gold, blue = map(self._name, Side)
            return say("news-start", game=game, gold=gold, blue=blue)
        if news is News.MOVED and game.terms.level:
            return say("moved-here", game=game)
        if news is News.MORE_TIME and side:
            gift = duration(say, game.terms.increment or game.terms.clock or 0)
            return say(
                "news-more-time", player=game.player(side), other=game.player(side.other), time=gift
            )
        if f"news-{news}" not in say:
            return ""
        players = {"player": game.player(side), "other": self._name(side.other)} if side else {}
        return say(f"news-{news}", count=len(self.update.undone), **players)

    def _last_move(self) -> str | None:
        if not self.update.turn or self.update.news in (News.END, News.TAKEN_BACK):
            return None
        side, move = self.update.turn.previous.turn, self.update.turn.move
        return self.say(
            "scored" if move.scores else "played",
            side=side,
            player=self.game.player(side),
            move=move,
            square=SQUARE_NAMES[move.end],
            left=len(self.update.position.blocks(side)),
        )

    def _status(self) -> list[str | None]:
        """Return the lines that give the result, or else whose turn it is and their deadline."""
        say, game, side = self.say, self.game, self.to_act
        facts = {"side": side, "player": self._name(side), "other": self._name(side.other)}
        if self.outcome:
            is_aided = game.helped and game.terms.is_standard and ladder.is_won(game)
            aided = say("ladder-aided") if is_aided else None
            return [*result_lines(say, game, self.rating_changes, self.pinged), aided]
        if not self.current:
            return [self._skipped_turn()]
        if game.out_of_time:
            return [self.say_to_mover("out-of-time", **facts)]
        if game.player(side).id == COMPUTER_ID:
            return [self._skipped_turn(), say("computer-thinks", side=side)]
        away, say = away_lines(say, game, self.now), self.say_to_mover
        if self.placing:
            call = say("your-placing", **facts, faces=rolled_faces(say, self.placing))
        else:
            call = say("to-move" if self.update.news is News.AGAIN else "your-move", **facts)
        call = with_time(say, game, call, self.now)
        is_first_move = self.update.move_count < len(Side) and not self.placing
        how = say("how-to-move" if self.place.allows_posts else "how-to-move-unprompted")
        return [
            self._skipped_turn(),
            call,
            away,
            how if is_first_move and self.audience.may_play else None,
        ]

    def _skipped_turn(self) -> str | None:
        """Return a line saying that a player was skipped for having no legal move, or else None."""
        if self.update.news in (News.START, News.SET_UP):
            expected = self.update.side
        else:
            expected = self.update.turn.previous.turn.other if self.update.turn else None
        if expected is None or expected is self.update.position.turn:
            return None
        stuck, other = self.game.player(expected), self.game.player(expected.other)
        return self.say("deblockled", player=stuck, other=other)

    def _footer(self) -> list[str | None]:
        say, game, update = self.say, self.game, self.update
        missing = permission_names(say, self.audience.missing)
        with_position = update.news is News.AGAIN and not self.placing
        about = {"gold": game.gold, "blue": game.blue, "no_touch": game.terms.no_touch}
        return [
            say("position-text", position=str(update.position)) if with_position else None,
            say("board-footer", game=game, moves=update.move_count, **about),
            missing and say("lacking", missing=missing),
        ]

    def _buttons(self) -> list[Button]:
        """Return a row of buttons for each block that can move, followed by all other buttons."""
        say, game, update = self.say, self.game, self.update
        buttons = [button for extra in self.extras for button in extra.buttons]
        if self.outcome:
            if game.terms.assigned or FORGOTTEN in game.players:
                return buttons
            again = rematch.button(say("button-rematch"), game.id)
            return [*next_step_buttons(say, game), again, *buttons, *self._take_back(say)]
        if not (self.current and self.audience.may_play) or game.computer_to_act:
            return buttons
        say, to_waiter = self.say_to_mover, self.audience.say_to(self.to_act.other)
        moves = placing_buttons(say, game) if game.placing else GameTapping.of(game).tips(say)
        if not (game.placing or game.terms.level):
            buttons.append(draw.button(say("button-draw"), game.id))
        buttons += [*self._take_back(say), give_up.button(say("button-give-up"), game.id)]
        if game.can_be_given_time:
            label = (to_waiter if game.out_of_time else say)("button-more-time")
            buttons.append(more_time.button(label, game.id, game.revision))
        if game.out_of_time:
            label = to_waiter("button-claim")
            buttons.append(claim.button(label, game.id, game.revision, style=ButtonStyle.danger))
        elif update.next_game_waits:
            buttons.append(next_game.button(to_waiter("button-next-game"), game.id))
        elif not self.place.allows_posts:
            buttons += [refresh_button(say, game), help_button.button(say("button-help"))]
        return moves + buttons

    def _take_back(self, say: Catalogue) -> list[Button]:
        """Return the Take back button, if a move can be taken back."""
        game, label = self.game, say("button-takeback")
        if game.terms.level:
            may_undo = game.move_count > 1 and (not game.outcome or game.is_lost_to_computer)
            return [undo_turn.button(label, game.id, game.revision)] if may_undo else []
        may_ask = game.terms.takebacks and game.move_count and not game.outcome
        return [takeback.button(label, game.id)] if may_ask else []

    def _picture(self) -> Attachment:
        heading = self.say("alt-board", over=bool(self.outcome), side=self.to_act)
        name = f"game-{self.game.number}-{self.update.move_count}.png"
        alt_text = lines(heading, describe(self.say, self.shown))
        return Attachment(name, self._scene(), alt_text)

    def _scene(self) -> Scene:
        if self.placing:
            return placing_scene(self.placing)
        turn = self.update.turn
        return scene_of(
            self.update.position,
            self.game.terms.blocks,
            turn=None if self.outcome else self.to_act,
            winner=self.outcome.winner if self.outcome else None,
            trail=trail_of(turn.previous.turn, turn.move) if turn else None,
        )
