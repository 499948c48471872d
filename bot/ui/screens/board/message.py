"""An update as a message: the board, what just happened, and what can be done next."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.engine import SQUARE_NAMES, Outcome, Side
from bot.engine.placing import Placing
from bot.model import COMPUTER_ID, Member, News, Viewer
from bot.model.offer import Offer
from bot.model.rating import RatingChange
from bot.play import Services
from bot.play.games.updates import Report
from bot.ui.feature import BoardExtras, Feature
from bot.ui.messages import Attachment, Button, Catalogue, Message, lines, mention
from bot.ui.messages.permissions import permission_names
from bot.ui.messages.text_board import describe, grid
from bot.ui.pictures import placing_scene, scene_of, trail_of
from bot.ui.screens.board import buttons
from bot.ui.screens.clocks import refresh_button, with_time
from bot.ui.screens.offers import closed_offer_line, offer_buttons, undone_lines
from bot.ui.screens.printed_setup import rolled_faces
from bot.ui.screens.results import result_lines
from renderer import Scene


@dataclass(frozen=True, slots=True)
class Audience:
    """Who will read a board, and what its channel allows."""

    say: Catalogue
    viewer: Viewer
    features: Sequence[Feature]
    pings: Sequence[Side] = ()
    """The players who let themselves be pinged, and are not here already."""
    text_board: bool = False
    missing: Sequence[str] = ()
    """The permissions that the bot lacks in the channel."""
    may_play: bool = True


async def board_message(services: Services, audience: Audience, report: Report) -> Message:
    """The message that tells of an update to a game."""
    extras = [
        await feature.board_extras(services, audience.say, audience.viewer, report.game)
        for feature in audience.features
        if feature.board_extras and report.update.revision == report.game.revision
    ]
    message = _BoardMessage(audience, report, extras)
    return (
        message.of_offer(report.offer) if report.offer else message.of_board(report.rating_changes)
    )


class _BoardMessage:
    """Words an update, with the board as it stood when that was stored."""

    def __init__(self, audience: Audience, report: Report, extras: list[BoardExtras]) -> None:
        game, update, self.extras = report.game, report.update, extras
        self.place = audience.viewer.here
        self.audience, self.say, self.game, self.update = audience, audience.say, game, update
        self.current = update.revision == game.revision
        self.outcome: Outcome | None = game.outcome if self.current else None
        self.placing = None if update.placed is None else Placing(update.position, update.placed)
        self.to_act = self.placing.placer if self.placing else update.position.turn
        self.shown = self.placing.visible if self.placing else update.position
        self.pinged = [
            side
            for side in self._concerned()
            if side in audience.pings and game.player(side).is_person
        ]

    def of_offer(self, offer: Offer) -> Message:
        if not offer.is_open:
            return Message(closed_offer_line(self.say, self.game, offer.kind, offer.side))
        text = lines(self._heading(), undone_lines(self.say, self.game, self.update.undone))
        return Message(text, None, offer_buttons(self.say, self.game, offer), self._pings())

    def of_board(self, changes: dict[Side, RatingChange]) -> Message:
        if self._is_before_computers_move():
            told = lines(self._heading(), self._last_move(), *self._call())
            # If the computer's board is lost, nothing else would bring it.
            again = [] if self.place.allows_posts else [refresh_button(self.say, self.game)]
            return Message(told, controls=again, pings=self._pings())
        as_text = "attach_files" in self.audience.missing
        text = lines(
            self._heading(),
            undone_lines(self.say, self.game, self.update.undone),
            self._last_move(),
            *(
                result_lines(self.say, self.game, changes, self.pinged)
                if self.outcome
                else self._call()
            ),
            *(extra.line for extra in self.extras),
            grid(self._scene()) if as_text else None,
            describe(self.say, self.shown) if as_text or self.audience.text_board else None,
            *self._footer(),
        )
        return Message(text, None if as_text else self._picture(), self._controls(), self._pings())

    def _is_before_computers_move(self) -> bool:
        """Its own board follows within moments, so this one needs no picture."""
        is_next = self.game.player(self.to_act).id == COMPUTER_ID
        return is_next and not self.outcome and self.update.news is not News.AGAIN

    def _pings(self) -> list[int]:
        return [self.game.player(side).id for side in self.pinged]

    def _concerned(self) -> list[Side]:
        others = [side for side in Side if side is not self.update.side]
        match self.update.news:
            case News.AGAIN | News.DEADLINE:
                return []
            case News.START | News.TIME_UP:
                return list(Side)
            case News.MOVED | News.DRAW | News.TAKEBACK:
                return others
        return others if self.outcome else [self.to_act] if self.current else []

    def _address(self, side: Side) -> Member | str:
        player = self.game.player(side)
        return mention(player.id) if side in self.pinged else player

    def _heading(self) -> str:
        news, game, side = self.update.news, self.game, self.update.side
        if news is News.START:
            gold, blue = map(self._address, Side)
            return self.say("news-start", game=game, gold=gold, blue=blue)
        if news is News.MOVED and game.terms.level:
            return self.say("moved-here", game=game)
        if f"news-{news}" not in self.say:
            return ""
        players = {"player": game.player(side), "other": self._address(side.other)} if side else {}
        return self.say(f"news-{news}", count=len(self.update.undone), **players)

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

    def _call(self) -> list[str | None]:
        """Whose turn it is, what they are to do, and by when."""
        say, game, side = self.say, self.game, self.to_act
        facts = {"side": side, "player": self._address(side), "other": self._address(side.other)}
        if not self.current:
            return [self._skip()]
        if game.out_of_time:
            return [say("out-of-time", **facts)]
        if game.player(side).id == COMPUTER_ID:
            return [self._skip(), say("computer-thinks", side=side)]
        if self.placing:
            call = say("your-placing", **facts, faces=rolled_faces(say, self.placing))
        else:
            call = say("to-move" if self.update.news is News.AGAIN else "your-move", **facts)
        call = with_time(say, game, call)
        new_to_it = (
            self.update.move_count < len(Side) and not self.placing and self.audience.may_play
        )
        how = say("how-to-move" if self.place.allows_posts else "how-to-move-unprompted")
        return [self._skip(), call, how if new_to_it else None]

    def _skip(self) -> str | None:
        """Say so if the side whose turn it should be is Deblockle'd."""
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

    def _controls(self) -> list[Button]:
        extras = [button for extra in self.extras for button in extra.buttons]
        if self.outcome:
            return buttons.after_the_end(self.say, self.game, extras)
        if not (self.current and self.audience.may_play) or self.game.computer_to_act:
            return []
        return buttons.while_running(self.say, self.game, self.update, extras, self.place)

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
