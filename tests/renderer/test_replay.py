import weakref
from io import BytesIO
from itertools import cycle, groupby, islice

import pytest
from PIL import Image, ImageChops, ImageSequence

from renderer import Caption, Step, Tally, Team, compose_board, draw_replay, replay
from renderer.colours import FRAME, LIVERIES
from renderer.gif import Frame, encode_gif
from renderer.layout import CELL, centre
from tests.renderer.reading import patch, share
from tests.renderer.scenes import cell, cells, picture, scene, tile, trail

OLD, NEW, BYSTANDER = tile(), tile(shift=1), tile(Team.BLUE, 2)


def one_move(names, *, scores=False):
    path, others = cells(names), {cell("g7"): BYSTANDER}
    start = scene(tiles=others | {path[0]: OLD}, turn=Team.GOLD)
    after = scene(
        tiles=others if scores else others | {path[-1]: NEW},
        tallies={Team.GOLD: Tally(int(scores), 4), Team.BLUE: Tally(0, 4)},
        turn=Team.BLUE,
        trail=trail(names),
    )
    return start, [Step(NEW, after)]


def shuttle(gold, blue, moves):
    """Two blocks that take turns to go there and back, by the two paths given for each."""
    turns = [(Team.GOLD, gold[0]), (Team.BLUE, blue[0]), (Team.GOLD, gold[1]), (Team.BLUE, blue[1])]
    tiles = {cells(names)[0]: tile(team) for team, names in turns[:2]}
    start, steps = scene(tiles=tiles), []
    for index, (team, names) in enumerate(islice(cycle(turns), moves)):
        path, moved = cells(names), tile(team, index // 2 + 1)
        tiles = {at: each for at, each in tiles.items() if at != path[0]} | {path[-1]: moved}
        after = scene(tiles=tiles, turn=turns[(index + 1) % 2][0], trail=trail(names, team))
        steps.append(Step(moved, after))
    return start, steps


# The moves that change the most pixels.
SLIDES = ("a1 a2 g2", "g2 g1 a1"), ("g7 g6 a6", "a6 a7 g7")
HOOPS = ("b1 c1 c2 c3 b3", "b3 a3 a2 a1 b1"), ("f7 e7 e6 e5 f5", "f5 g5 g6 g7 f7")


def play(gif):
    """Each frame as a viewer shows it."""
    frames = ImageSequence.Iterator(Image.open(BytesIO(gif)))
    return [Frame(frame.convert("RGB"), frame.info["duration"]) for frame in frames]


def same(image, other):
    return ImageChops.difference(image.convert("RGB"), other.convert("RGB")).getbbox() is None


def stands(image, block, name):
    spot = centre(cell(name))
    return same(patch(image, spot, 90), patch(picture(tiles={cell(name): block}), spot, 90))


def sightings(frames, names):
    """The cells on which the tipped block is seen, in order."""
    seen = (name for image, _ in frames for name in set(names.split()) if stands(image, NEW, name))
    return [name for name, _ in groupby(seen)]


def test_a_replay_without_moves_is_the_start():
    start, _ = one_move("b2 b3")
    [only] = play(draw_replay(start, []))
    assert same(only.image, compose_board(start))


def test_a_replay_loops_and_rests_on_the_start_and_longer_on_the_end():
    gif = draw_replay(*shuttle(*SLIDES, 2))
    first, *between, last = play(gif)
    assert Image.open(BytesIO(gif)).info["loop"] == 0
    assert stands(first.image, tile(), "a1")
    assert last.milliseconds > first.milliseconds > max(each.milliseconds for each in between)


@pytest.mark.parametrize("names", ["b2 b3", "b2 b3 c4", "b2 b3 b2", "a4 b4 g4", "b2 b3 c3 c4 b4"])
def test_the_block_is_seen_on_each_cell_of_its_trail_and_ends_on_the_last_scene(names):
    start, steps = one_move(names)
    frames = play(draw_replay(start, steps))
    assert sightings(frames, names) == names.split()[1:]
    assert all(stands(image, BYSTANDER, "g7") for image, _ in frames)
    assert same(frames[-1].image, compose_board(steps[-1].after))


def test_the_block_rolls_over_then_pauses_then_travels():
    _, *frames, _ = play(draw_replay(*one_move("a4 b4 g4")))
    tipped = next(index for index, (image, _) in enumerate(frames) if stands(image, NEW, "b4"))
    rolling, hopping = frames[:tipped], frames[tipped + 1 :]

    def reach(image):
        """How far to the right there is any of a gold block."""
        row = patch(image, centre(cell("d4")), 7 * CELL, CELL)
        columns = (row.crop((x, 0, x + 4, CELL)) for x in range(0, row.width, 4))
        return max(i for i, each in enumerate(columns) if share(each, LIVERIES[Team.GOLD].body))

    for part in (rolling, hopping):
        reaches = [reach(image) for image, _ in part]
        assert len(reaches) > 1
        assert reaches == sorted(set(reaches))
        assert frames[tipped].milliseconds > 3 * max(each.milliseconds for each in part)


def test_a_block_that_scores_is_seen_on_the_goal_before_it_goes():
    start, steps = one_move("d5 d6", scores=True)
    *_, on_goal, last = play(draw_replay(start, steps))
    assert stands(on_goal.image, NEW, "d6")
    assert same(last.image, compose_board(steps[-1].after))


def test_later_frames_hold_only_what_changed():
    gif = Image.open(BytesIO(draw_replay(*one_move("b2 b3 c4"))))
    for index in range(1, gif.n_frames - 1):
        gif.seek(index)
        left, top, right, bottom = gif.dispose_extent
        assert max(right - left, bottom - top) <= 3 * CELL


def test_frames_are_let_go_once_written():
    made = []

    def frames():
        for _ in range(6):
            assert sum(ref() is not None for ref in made) <= 2
            image = compose_board(scene())
            made.append(weakref.ref(image))
            yield Frame(image, 100)

    assert len(play(encode_gif(frames()))) == 6


@pytest.mark.parametrize("paths", [SLIDES, HOOPS])
@pytest.mark.parametrize(
    ("moves", "limit"),
    [(40, 2e6), (55, 2e6), (60, 2e6), (150, 9e6), (350, 9e6), (450, 9e6), (650, 9e6), (800, 9e6)],
)
def test_games_of_every_length_fit_and_end_on_the_last_scene(monkeypatch, paths, moves, limit):
    # To be quick, a few moves are drawn in the detail of a long game and stand for all of it.
    detail = replay._detail_for(moves)
    monkeypatch.setattr(replay, "_detail_for", lambda _: detail)
    start, steps = shuttle(*paths, 6)
    short, longer = draw_replay(start, steps[:2]), draw_replay(start, steps)
    assert len(short) + (len(longer) - len(short)) / 4 * (moves - 2) < limit
    gif = Image.open(BytesIO(short))
    gif.seek(gif.n_frames - 1)
    assert same(gif, compose_board(steps[1].after))


@pytest.mark.parametrize("moves", [31, 68, 150, 400, 800])
def test_a_replay_lasts_a_minute_at_most_in_frames_that_browsers_keep_to(moves):
    gif = Image.open(BytesIO(draw_replay(*shuttle(*HOOPS, moves))))
    durations = [frame.info["duration"] for frame in ImageSequence.Iterator(gif)]
    assert (45_000 < sum(durations) <= 60_000, min(durations) >= 20) == (True, True)


def test_a_caption_stands_under_every_frame_and_long_names_fit():
    start, steps = shuttle(*SLIDES, 2)
    plain = play(draw_replay(start, steps))
    caption = Caption({Team.GOLD: "w" * 32, Team.BLUE: "b"}, "Gagné")
    width, height = plain[0].image.size
    for bare, framed in zip(plain, play(draw_replay(start, steps, caption)), strict=True):
        assert same(bare.image, framed.image.crop((0, 0, width, height)))
        band = framed.image.crop((0, height, width // 2, height + 46))
        left, _, right, _ = ImageChops.difference(
            band, Image.new("RGB", band.size, FRAME)
        ).getbbox()
        assert 0 < left < 30 < width // 2 - 30 < right < width // 2
