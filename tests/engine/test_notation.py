from random import Random

import pytest

from bot.ai.tools.selfplay import rolled_start
from bot.engine import (
    AmbiguousMoveError,
    IllegalMoveError,
    MoveError,
    Position,
    UnreadableMoveError,
)
from bot.engine.errors import MoveProblem, PositionError, PositionProblem, Rule
from bot.engine.suggestions import suggest
from bot.engine.words import MEANINGS
from tests.engine.reference import POSITIONS, wander

LONE = Position.parse("b2CH/e7CL gold")
X_UP = Position.parse("c1TC/e7CL gold")

ILLEGAL = {
    Rule.GAME_OVER: ("-/e7CL blue", "e7 down"),
    Rule.NO_BLOCK: ("b2CH/e7CL gold", "c3 up"),
    Rule.OPPONENTS_BLOCK: ("b2CH/e7CL gold", "e7 down"),
    Rule.BLOCK_STUCK: ("a1CH,a2CH/b1CL gold", "a1"),
    Rule.TIP_NOT_STRAIGHT: ("b2CH/e7CL gold", "b2 ne"),
    Rule.TIP_OFF_BOARD: ("a2CH/e7CL gold", "a2 left"),
    Rule.TIP_ENDS_ELSEWHERE: ("b2CH/e7CL gold", "b2 up to a2 then slide"),
    Rule.FACE_NOT_ON_AN_EDGE: ("b2CH/e7CL gold", "b2 cross up"),
    Rule.HOP_ENDS_ELSEWHERE: ("b2CH/e7CL gold", "b2 up slide right to a3"),
    Rule.BROKEN_PATH: ("b2CH/e7CL gold", "b2 b3 e3 g3"),
    Rule.TIP_BLOCKED: ("b2CH/b3CL gold", "b2 up"),
    Rule.STAR_AWAY_FROM_GOAL: ("b2CH/e7CL gold", "b2 right"),
    Rule.GOAL_WITHOUT_STAR: ("d5CH/a7CL gold", "d5 up"),
    Rule.OPPONENTS_GOAL: ("c2CH/e7CL gold", "c2 right"),
    Rule.WRONG_FACE: ("b2CH/e7CL gold", "b2 up cross right"),
    Rule.NO_HOP: ("a1TC,b1CH/b3CL gold", "a1 up"),
    Rule.WRONG_HOP: ("b2CH/e7CL gold", "b2 down hoops up"),
    Rule.HOP_OFF_BOARD: ("b2CH/e7CL gold", "b2 down hoops down up up"),
    Rule.HOP_BLOCKED: ("b2CH/c1CL gold", "b2 down hoops right up up"),
    Rule.ENDS_ON_STAR: ("b2CH/e7CL gold", "b2 down hoops up right right"),
    Rule.SLIDE_RUNS_ON: ("b2CH/e7CL gold", "b2 up slide e3"),
    Rule.HOP_OUT_OF_REACH: ("b2CH/e7CL gold", "b2 up slide e4"),
    Rule.OUT_OF_REACH: ("b2CH/e7CL gold", "b2 g7"),
    Rule.TOUCHING: ("b2CH/g4CL gold no-touch", "b2 up slide right"),
}

UNREADABLE = {
    MoveProblem.EMPTY: "then",
    MoveProblem.UNKNOWN_WORD: "b2 up please",
    MoveProblem.NO_SUCH_SQUARE: "b22 up",
    MoveProblem.BLOCK_FIRST: "up b2",
    MoveProblem.OUT_OF_ORDER: "b2 up right slide",
}


@pytest.mark.parametrize("rule", Rule)
def test_an_illegal_move_names_its_rule(rule):
    position, text = ILLEGAL[rule]
    with pytest.raises(IllegalMoveError) as refusal:
        Position.parse(position).parse_move(text)
    assert refusal.value.rule is rule


@pytest.mark.parametrize("text", ["b2 up e7", "b2 up d6", "b2 down e7"])
def test_a_square_that_no_hop_reaches_is_not_blamed_on_what_is_there(text):
    with pytest.raises(IllegalMoveError) as refusal:
        LONE.parse_move(text)
    assert refusal.value.rule is Rule.HOP_OUT_OF_REACH


@pytest.mark.parametrize("flaw", MoveProblem)
def test_unreadable_text_names_its_flaw(flaw):
    with pytest.raises(UnreadableMoveError) as refusal:
        LONE.parse_move(UNREADABLE[flaw])
    assert refusal.value.flaw is flaw


def test_an_ambiguous_move_carries_those_that_fit():
    with pytest.raises(AmbiguousMoveError) as refusal:
        LONE.parse_move("b2 up")
    assert [move.compact[-2:] for move in refusal.value.moves] == ["a3", "b1", "b7", "g3"]


@pytest.mark.parametrize(
    "text",
    [
        "Ｂ２　ＵＰ　ｓｌｉｄｅ，ｒｉｇｈｔ。",
        "`b2 up slide right`.",
        "`b2 up slide right.`",
        "b2\u00a0up\u200bslide\u2009right",
        "b2–b3—g3",
        "b2⬆️➡️",
        "/move move: b2 up right",
        "/move move:b2 u r",
        "MOVE: roll b2 north and then hop to g3",
        "b2 haut glissé droite",
        "b2b3 slider e",
        "b2 à b3, d",
        "d’b2 vers le haut, glisse vers l’est",
        "'b2 u r'",
    ],
)
def test_what_a_phone_adds_makes_no_difference(text):
    assert LONE.parse_move(text).compact == "b2b3g3"


@pytest.mark.parametrize(
    "text",
    ["b2 up l right", "b2 up right 2", "b2 up g3 g3", "b2 g3 right", "b2 g3 gg", "1 2 b2 g3"],
)
def test_nothing_is_guessed_or_dropped(text):
    with pytest.raises(MoveError):
        LONE.parse_move(text)


@pytest.mark.parametrize(
    "hop", ["up left", "left up", "nw", "north-west", "↖️", "gauche haut", "b3"]
)
def test_two_words_make_a_diagonal_when_x_comes_up(hop):
    assert str(X_UP.parse_move(f"c1 up {hop}")) == "c1 up x up-left"


def test_the_english_article_is_no_french_word():
    assert LONE.parse_move("b2 up with a slide d").compact == "b2b3b1"


def test_a_diagonal_word_is_never_two_steps():
    with pytest.raises(IllegalMoveError):
        LONE.parse_move("b2 down hoops up ul")


def test_a_hoops_path_is_kept_as_typed_and_is_still_the_same_move():
    one, other = (LONE.parse_move(f"b2 down {path}") for path in ("u u l", "l u u"))
    assert one == other
    assert (str(one), str(other)) == ("b2 down hoops up up left", "b2 down hoops left up up")


@pytest.mark.parametrize("seed", range(12))
def test_every_legal_move_reads_back_from_both_forms(seed):
    for position in wander(seed):
        assert Position.parse(str(position)) == position
        for move in position.legal_moves():
            assert position.parse_move(str(move)) == move == position.parse_move(move.compact)


def noise(rng, position):
    """Text that is often close to a move and sometimes nothing like one."""
    words = str(rng.choice(position.legal_moves())).split()
    for _ in range(rng.randint(0, 3)):
        junk = "".join(chr(rng.randrange(0x3000)) for _ in range(rng.randint(1, 3)))
        word = rng.choice([*rng.sample(list(MEANINGS), 6), junk, ""])
        place = rng.randint(0, len(words))
        words[place : place + rng.randint(0, 2)] = [word]
    return rng.choice([" ", " ", "-", ""]).join(words)


@pytest.mark.parametrize("seed", range(12))
def test_any_text_gives_a_legal_move_or_a_move_error(seed):
    rng = Random(seed)
    kinds = set()
    for position in wander(seed):
        for _ in range(60):
            text = noise(rng, position)
            assert set(suggest(position, text[:9], 3)) <= set(position.legal_moves())
            try:
                assert position.parse_move(text) in position.legal_moves()
            except MoveError as error:
                kinds.add(type(error))
    assert {UnreadableMoveError, IllegalMoveError} <= kinds


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", PositionProblem.SHAPE),
        ("b2CH gold", PositionProblem.SHAPE),
        ("b2CH,/e7CL gold", PositionProblem.SHAPE),
        ("b2/e7CL gold", PositionProblem.BAD_BLOCK),
        ("b2CQ/e7CL gold", PositionProblem.BAD_BLOCK),
        ("h2CH/e7CL gold", PositionProblem.NO_SUCH_SQUARE),
        ("b2CX/e7CL gold", PositionProblem.BAD_FACES),
        ("b2CC/e7CL gold", PositionProblem.BAD_FACES),
        ("d2CH/e7CL gold", PositionProblem.ON_STAR_SQUARE),
        ("b2CH/b2CL gold", PositionProblem.SQUARE_USED_TWICE),
        ("a1CH,a2CH,a3CH,a4CH,a5CH/e7CL gold", PositionProblem.TOO_MANY_BLOCKS),
        ("-/- gold", PositionProblem.NO_BLOCKS),
        ("b2CH/e7CL", PositionProblem.BAD_TURN),
        ("b2CH/e7CL red", PositionProblem.BAD_TURN),
        ("b2CH/e7CL gold fast", PositionProblem.UNKNOWN_WORD),
    ],
)
def test_bad_position_text_names_its_fault(text, fault):
    with pytest.raises(PositionError) as refusal:
        Position.parse(text)
    assert refusal.value.problem is fault


def test_position_text_is_read_in_any_order_case_and_spacing():
    position = Position.parse(" `E1sc, c1lt / e7TH  Blue NO–TOUCH` ")
    assert str(position) == "c1LT,e1SC/e7TH blue no-touch"
    assert len({position, Position.parse(str(position))}) == 1


def test_suggestions_follow_a_move_letter_by_letter():
    for position in POSITIONS[:12]:
        for move in position.legal_moves():
            for typed in range(len(str(move)) + 1):
                assert move in suggest(position, str(move)[:typed], 200), str(move)[:typed]
            for typed in (2, 4, 6):
                assert move in suggest(position, move.compact[:typed], 200)


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        ("b2 u", "a3 b1 b7 g3"),
        ("b2 up sl", "a3 b1 b7 g3"),
        ("b2 up slide ri", "g3"),
        ("b2 up th", "a3 b1 b7 g3"),
        ("b2 gau", "a2"),
        ("b2 g3", "g3"),
        ("b2 right", ""),
        ("hello", ""),
    ],
)
def test_suggestions_narrow(text, ends):
    assert [move.compact[-2:] for move in suggest(LONE, text, 25)] == ends.split()


def test_a_short_list_of_suggestions_keeps_every_tip():
    rng = Random(3)
    for _ in range(30):
        start = rolled_start(rng)
        tips = {(move.origin, move.tip) for move in start.legal_moves()}
        assert {(move.origin, move.tip) for move in suggest(start, "", 25)} == tips


@pytest.mark.parametrize(
    "text",
    [
        "b2CH/e7CL gold.",
        "“b2CH/e7CL gold”",
        "Position: `b2CH/e7CL gold`",
        "**Position :** b2CH / e7CL, gold!",
        "- Own start: `b2CH/e7CL gold`",
    ],
)
def test_a_position_takes_the_same_liberties_as_a_move(text):
    assert Position.parse(text) == LONE
