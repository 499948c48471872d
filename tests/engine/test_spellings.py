"""However a move is spelled, it is that move or none."""

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine import AmbiguousMoveError, MoveError
from bot.engine.block import Face
from bot.engine.board import HALVES, NEIGHBOURS, SQUARE_NAMES, STRAIGHTS
from bot.engine.errors import SlipError
from bot.engine.reader import read_move
from bot.engine.tips import open_paths
from bot.ui.messages.catalogue import CATALOGUES
from tests.engine.reference import POSITIONS

seeded = settings(max_examples=400, derandomize=True, database=None, deadline=None)

# From the rules, not from the reader's own tables.
ENGLISH = {
    "ways": ["up down left right", "u d l r", "north south west east", "n s w e", "↑ ↓ ← →"],
    "faces": "stop cross x slide hoops star",
    "small": "move from tip roll hop then and the to onto",
}
FRENCH = {
    "ways": ["haut bas gauche droite", "h b g d", "nord sud ouest est", "⬆️ ⬇️ ⬅️ ➡️"],
    "faces": "stop croix × glisse cerceaux étoile",
    "small": "bascule de puis et le la à en vers sur",
}
GAPS = [" ", ", ", "-", " -> ", ": ", "\u00a0", " (", ") ", "** ", "… ", " – "]
WRAPPINGS = ["{}", "**{}**", "“{}”", "'{}'", "« {} »", "12. {}", "/move move: {}.", "`{}`!"]


@st.composite
def moves(draw):
    """A position, and one of the ways to make a legal move in it."""
    position = draw(st.sampled_from([each for each in POSITIONS if each.legal_moves()]))
    move = draw(st.sampled_from(position.legal_moves()))
    paths = open_paths(position.block_on(move.origin), position.turn, position.occupied)
    return position, draw(st.sampled_from([path for path in paths if path == move]))


@st.composite
def spellings(draw):
    """With whether the text says enough to be played."""
    position, move = draw(moves())
    language = draw(st.sampled_from([ENGLISH, FRENCH]))

    def maybe(*words):
        return list(words) if draw(st.booleans()) else []

    def way(direction):
        halves = draw(st.permutations(HALVES.get(direction, [direction])))
        row = draw(st.sampled_from(language["ways"])).split()
        return draw(st.sampled_from([" ", ""])).join(row[STRAIGHTS.index(each)] for each in halves)

    tip = maybe(way(move.tip)) + maybe(SQUARE_NAMES[move.tipped])
    tip += maybe(language["faces"].split()[list(Face).index(move.face)])
    directions = maybe(*map(way, move.hop)) if tip else []
    squares = draw(st.sampled_from([(), (move.end,), move.path]))
    if not tip and squares and squares[0] in NEIGHBOURS[move.origin]:
        squares = ()  # That would be a tip.
    words = [SQUARE_NAMES[move.origin], *tip, *directions, *map(SQUARE_NAMES.__getitem__, squares)]
    text = "puis " if language is FRENCH else ""
    for word in words:
        for each in (*maybe(draw(st.sampled_from(language["small"].split()))), word):
            text += each + draw(st.sampled_from(GAPS))
    text = draw(st.sampled_from(WRAPPINGS)).format(draw(st.sampled_from([text, text.upper()])))
    is_whole = bool(tip and (directions or squares or not move.hop)) and not {*"→➡"} & {*text}
    return position, move, text, is_whole


@seeded
@given(spellings(), st.booleans())
def test_no_spelling_of_one_move_ever_plays_another(spelling, french_speaker):
    position, move, text, is_whole = spelling
    try:
        fitting = [read_move(position, text, french_speaker=french_speaker)]
    except AmbiguousMoveError as error:
        fitting = error.moves
    assert move in fitting
    if is_whole and not french_speaker:
        assert fitting == [move]


@seeded
@given(moves(), st.sampled_from(sorted(CATALOGUES)))
def test_all_that_the_bot_shows_for_a_move_reads_back(played, language):
    (position, move), say = played, CATALOGUES[language]
    tip = {"block": SQUARE_NAMES[move.origin], "tip": move.tip, "face": move.face}
    square, label = SQUARE_NAMES[move.end], say("tip-label", **tip)
    told = {"side": position.turn, "player": "", "move": move, "square": square, "left": 0}
    shown = [
        say.move(move),
        say.suggestion(move),
        move.compact,
        f"{label} {square}",
        f"{label} {say('tip-lands', face=move.face, squares=square)}",
        say("button-play-move", move=move),
        say("scored" if move.scores else "played", **told)[1:],
    ]
    for text in shown:
        assert read_move(position, text, french_speaker=language == "fr") == move, text
    of_tip = [each for each in position.legal_moves() if each.tipped == move.tipped]
    try:
        fitting = [position.parse_move(label)]
    except AmbiguousMoveError as error:
        fitting = list(error.moves)
    assert fitting == [each for each in of_tip if each.origin == move.origin]


@seeded
@given(moves(), st.data())
def test_a_slip_of_one_letter_in_a_word_is_at_most_offered(played, data):
    position, move = played
    words = str(move).split()
    place = data.draw(st.integers(1, len(words) - 1))
    cut = data.draw(st.integers(0, len(words[place])))
    words[place] = words[place][:cut] + "q" + words[place][cut:]
    refusal = None
    try:
        read_move(position, " ".join(words), french_speaker=False)
    except MoveError as error:
        refusal = error
    assert refusal
    if isinstance(refusal, SlipError):
        assert refusal.moves == (move,)
