"""A post as a message: the board, what just happened, and what can be done next."""

from collections.abc import Sequence
from dataclasses import dataclass

from discord import ButtonStyle

from bot.engine.board import SQUARE_NAMES, Side
from bot.engine.outcome import Outcome
from bot.engine.placing import Placing
from bot.store.games import Game
from bot.store.members import COMPUTER_ID, FORGOTTEN, Member
from bot.store.posts import News, Post
from bot.store.standings import RatingChange
from bot.ui.catalogue import Catalogue
from bot.ui.controls import Action, Control, button
from bot.ui.markup import lines, mention
from bot.ui.message import Attachment, Message
from bot.ui.messages.offers import offer_controls
from bot.ui.messages.permissions import permission_names
from bot.ui.messages.placing import placing_controls, rolled_faces
from bot.ui.messages.result import result_lines
from bot.ui.messages.tapping import Tapping
from bot.ui.pictures import describe, grid, placing_scene, scene_of, trail_of
from renderer import Scene


@dataclass(frozen=True, slots=True)
class Audience:
    say: Catalogue
    pings: Sequence[Side] = ()
    """The players who let themselves be pinged."""
    text_board: bool = False
    missing: Sequence[str] = ()
    """The permissions that the bot lacks in the channel."""
    may_play: bool = True


def post_message(
    audience: Audience, game: Game, post: Post, changes: dict[Side, RatingChange]
) -> Message:
    return _Telling(audience, game, post).message(changes)


class _Telling:
    """The board is told as it stood when the post was made, which may be a while ago."""

    def __init__(self, audience: Audience, game: Game, post: Post) -> None:
        self.audience, self.say, self.game, self.post = audience, audience.say, game, post
        self.current = post.revision == game.revision
        self.outcome: Outcome | None = game.outcome if self.current else None
        self.placing = None if post.placed is None else Placing(post.position, post.placed)
        self.to_act = self.placing.placer if self.placing else post.position.turn
        self.shown = self.placing.visible if self.placing else post.position
        self.pinged = [
            side
            for side in self._concerned()
            if side in audience.pings and game.player(side).is_person
        ]

    def message(self, changes: dict[Side, RatingChange]) -> Message:
        game, post = self.game, self.post
        pings = [game.player(side).id for side in self.pinged]
        if not post.news.has_board:
            assert post.side
            return Message(self._heading(), None, offer_controls(self.say, game, post), pings)

        as_text = "attach_files" in self.audience.missing
        text = lines(
            self._heading(),
            self._last_move(),
            *(self._result(changes) if self.outcome else self._call()),
            grid(self.shown) if as_text else None,
            describe(self.say, self.shown) if as_text or self.audience.text_board else None,
            *self._footer(),
        )
        return Message(text, None if as_text else self._picture(), self._controls(), pings)

    def _concerned(self) -> list[Side]:
        others = [side for side in Side if side is not self.post.side]
        match self.post.news:
            case News.AGAIN:
                return []
            case News.START:
                return list(Side)
            case News.MOVED | News.DRAW | News.TAKEBACK:
                return others
            case News.TIME_UP:
                return [self.to_act.other]
        return others if self.outcome else [self.to_act]

    def _address(self, side: Side) -> Member | str:
        player = self.game.player(side)
        return mention(player.id) if side in self.pinged else player

    def _heading(self) -> str:
        news, game, side = self.post.news, self.game, self.post.side
        if news is News.START:
            gold, blue = map(self._address, Side)
            return self.say("news-start", game=game, gold=gold, blue=blue)
        if f"news-{news}" not in self.say:
            return ""
        players = {"player": game.player(side), "other": self._address(side.other)} if side else {}
        return self.say(f"news-{news}", **players)

    def _last_move(self) -> str | None:
        if not self.post.turn or self.post.news in (News.END, News.TAKEN_BACK):
            return None
        side, move = self.post.turn.previous.turn, self.post.turn.move
        return self.say(
            "scored" if move.scores else "played",
            side=side,
            player=self.game.player(side),
            move=move,
            square=SQUARE_NAMES[move.end],
            left=len(self.post.position.blocks(side)),
        )

    def _result(self, changes: dict[Side, RatingChange]) -> list[str]:
        calls = [mention(self.game.player(side).id) for side in self.pinged]
        assert self.outcome
        farewell = "good-game" if self.outcome.counts else "for-your-information"
        told = result_lines(self.say, self.game, changes)
        return [*told, self.say(farewell, players=self.say.join(calls, "and"))] if calls else told

    def _call(self) -> list[str | None]:
        """Whose turn it is, what they are to do, and by when."""
        say, game, side = self.say, self.game, self.to_act
        facts = {"side": side, "player": self._address(side), "other": self._address(side.other)}
        if self.current and game.out_of_time:
            return [say("out-of-time", **facts)]
        if game.player(side).id == COMPUTER_ID:
            return [self._skip(), say("computer-thinks", side=side)]
        if self.placing:
            call = say("your-placing", **facts, faces=rolled_faces(say, self.placing))
        else:
            call = say("to-move" if self.post.news is News.AGAIN else "your-move", **facts)
        if self.current and game.timer:
            call += " " + say("deadline", deadline_at=game.timer.deadline)
        tips = ["how-to-move", "how-to-get-help"] if game.terms.level else ["how-to-move"]
        new_to_it = self.post.move_count < len(Side) and not self.placing and self.audience.may_play
        return [self._skip(), call, *(say(tip) for tip in tips if new_to_it)]

    def _skip(self) -> str | None:
        """Say so if the side whose turn it should be is Deblockle'd."""
        if self.post.news in (News.START, News.SET_UP):
            expected = self.post.side
        else:
            expected = self.post.turn.previous.turn.other if self.post.turn else None
        if expected is None or expected is self.post.position.turn:
            return None
        stuck, other = self.game.player(expected), self.game.player(expected.other)
        return self.say("deblockled", player=stuck, other=other)

    def _footer(self) -> list[str | None]:
        say, game, post = self.say, self.game, self.post
        missing = permission_names(say, self.audience.missing)
        with_position = post.news is News.AGAIN and not self.placing
        about = {"gold": game.gold, "blue": game.blue, "no_touch": game.terms.no_touch}
        return [
            say("position-text", position=str(post.position)) if with_position else None,
            say("board-footer", game=game, moves=post.move_count, **about),
            missing and say("lacking", missing=missing),
        ]

    def _controls(self) -> list[Control]:
        say, game = self.say, self.game
        if self.outcome:
            again = [] if FORGOTTEN in (game.gold, game.blue) else [Action.REMATCH]
            actions = [*again, Action.REVIEW, Action.REPLAY]
            return [button(say(f"button-{action}"), action, game.id) for action in actions]
        if not (self.current and self.audience.may_play) or game.computer_to_act:
            return []
        controls = placing_controls(say, game) if self.placing else [Tapping.of(game).menu(say)]
        if game.out_of_time:
            claim = say("button-claim"), Action.CLAIM, game.id, game.revision
            controls.append(button(*claim, style=ButtonStyle.danger))
        return controls

    def _picture(self) -> Attachment:
        heading = self.say("alt-board", over=bool(self.outcome), side=self.to_act)
        name = f"game-{self.game.number}-{self.post.move_count}.png"
        alt_text = lines(heading, describe(self.say, self.shown))
        return Attachment(name, self._scene(), alt_text)

    def _scene(self) -> Scene:
        if self.placing:
            return placing_scene(self.placing)
        turn = self.post.turn
        return scene_of(
            self.post.position,
            self.game.terms.blocks,
            turn=None if self.outcome else self.to_act,
            winner=self.outcome.winner if self.outcome else None,
            trail=trail_of(turn.previous.turn, turn.move) if turn else None,
        )
