from dataclasses import replace
from datetime import timedelta
from io import BytesIO

import pytest
from PIL import Image

from bot.ai.proof import Prover
from bot.engine import Position
from bot.engine.board import file_and_rank
from bot.features.lessons.rules import LESSONS, number_of
from bot.features.puzzles import queries as puzzle_attempts
from bot.features.puzzles.rules import Attempt, Puzzle, all_puzzles, clue
from bot.model.clock import DAY
from renderer import layout
from renderer.colours import RED
from tests.support.tactics import key_move, todays_puzzle

THROWN_AWAY = "d5XT/d3CS gold"


async def test_the_lessons_are_private_survive_a_restart_and_end_with_a_first_game(world):
    screen = await world.ada.deblockle("learn")
    assert screen.private
    for index, lesson in enumerate(LESSONS):
        assert f"Lesson {number_of(index)} of 10" in screen.text
        legal = lesson.position.legal_moves()
        wrong = {
            lesson.has_right_tip(move): move for move in legal if not lesson.is_passed_by(move)
        }
        for has_right_tip, move in wrong.items():
            await world.ada.tap(screen, move)
            assert ("the right tip, but not" if has_right_tip else "Not that one") in screen.text
        if index == 2:
            await world.restart()
        await world.ada.tap(screen, next(filter(lesson.is_passed_by, legal)))
        assert "✅" in screen.text
        if "Next lesson" in screen.labels:
            await world.ada.press(screen, "Next lesson")
    assert world.messages() == []
    assert "Computer (rookie)" in (await world.ada.press(screen, "Play the computer")).text


async def test_the_target_stays_marked_while_the_landing_is_chosen(world):
    screen = await world.ada.deblockle("learn")
    await world.ada.forge(screen, "lesson:2")
    await world.ada.press(screen, next(tip for tip in screen.tips if "↑" in tip))
    edge = layout.centre(file_and_rank(LESSONS[2].target)) - (layout.CELL / 2 - 6)
    picture = Image.open(BytesIO(screen.file)).convert("RGB")
    assert picture.getpixel((int(edge.real), int(edge.imag))) == RED


async def test_a_hint_is_private_says_why_and_is_only_for_games_against_the_computer(world):
    table = await world.against_computer(start="c5TC/a7CH gold")
    hint = await world.ada.deblockle("hint", at=table.channel)
    assert (hint.private, bool(hint.file)) == (True, True)
    assert "Try **c5 up x down-right**" in hint.text
    assert (
        "It forces a win within 2 of your moves, this one included.\n- It scores in two"
        in hint.text
    )

    people = await world.table(rated=False)
    assert (
        "only for games against" in (await people.mover.deblockle("hint", at=people.channel)).text
    )


async def test_no_hint_is_given_once_a_position_is_also_that_of_a_rated_game(world):
    table = await world.against_computer(start="c5TC/a7CH gold")
    await (await world.table()).set_position("c5TC/a7CH gold")
    assert "your running games" in (await world.ada.deblockle("hint", at=table.channel)).text


@pytest.mark.parametrize("moves", [0, 2])
async def test_every_finished_game_has_a_review_and_a_replay(world, moves):
    table = await world.table(start="b2CH/e7CL gold")
    for _ in range(moves):
        await table.move()
    assert "still being" in (await world.ada.forge(table.board, f"review:{table.game.id}")).text
    end = await table.resign(world.ada)
    assert (await world.ada.press(end, "Review")).file
    replay = await world.ada.press(end, "Replay")
    assert (replay.private, replay.file_name) == (True, "game-1.gif")
    assert Image.open(BytesIO(replay.file)).n_frames >= 1 + 2 * moves


async def attempt(world, person):
    query = "SELECT position, moves_left FROM puzzle_attempts WHERE user_id = :id AND day = :day"
    for position, moves in await world.query(query, id=person.id, day=world.env.now().toordinal()):
        return Puzzle(Position.parse(position), moves)
    return todays_puzzle(world)


async def solve(world, person):
    screen = await person.deblockle("puzzle")
    while screen.tips:
        await person.tap(screen, key_move(await attempt(world, person)))
    return screen


async def test_the_days_puzzle_is_the_same_for_all_and_takes_only_moves_that_reach_the_goal(world):
    puzzle = todays_puzzle(world)
    screen, other = [await person.deblockle("puzzle") for person in (world.ada, world.bob)]
    assert (screen.private, screen.file) == (True, other.file)
    assert f"**Win in {puzzle.moves}**" in screen.text
    stale = [screen.id_of(screen.tips[0])]

    await world.ada.tap(
        screen, next(m for m in puzzle.position.legal_moves() if m != key_move(puzzle))
    )
    assert ("does not force a win" in screen.text, screen.file) == (True, other.file)
    await world.ada.press(screen, "Give me a clue")
    assert f"Tip {key_move(puzzle).compact[:2]} {key_move(puzzle).tip}." in screen.text
    await world.ada.tap(screen, key_move(puzzle))
    assert f"**Win in {puzzle.moves - 1}**" in screen.text
    assert "moved on" in (await world.ada.forge(screen, *stale)).text

    half_way = str((await attempt(world, world.ada)).position)
    assert "today's puzzle" in (await world.ada.deblockle("computer", start=half_way)).text
    await world.restart()
    assert "Solved!" in (await solve(world, world.ada)).text
    assert "in this server by Ada." in (await world.bob.deblockle("puzzle")).text
    assert world.messages() == []


async def test_any_later_move_that_reaches_the_goal_is_accepted(world):
    await world.ada.deblockle("preferences", pings=True)
    choice = Puzzle(Position.parse("c6CH,d5XT/a1CH,b1CH gold"), 2)
    ways = Prover(choice.position.turn, no_touch=False).winning_moves(*choice)
    assert len(ways) == 2
    for way in ways:
        async with world.bot.db.transaction() as sql:
            left = Attempt(world.env.now().date(), *choice)
            await puzzle_attempts.save(sql, world.server.id, world.ada, left, 0)
        screen = await world.ada.deblockle("puzzle")
        await world.ada.tap(screen, way)
        assert "works" in screen.text


async def test_a_streak_counts_days_in_a_row_and_solvers_are_this_servers(world):
    await solve(world, world.ada)
    await world.wait(DAY)
    assert "streak: 1 day" in (await world.ada.deblockle("puzzle")).text
    assert "streak: 2 days" in (await solve(world, world.ada)).text
    server = world.env.create_guild("Elsewhere")
    stranger = world.join("Dee", server, server.create_text_channel("general"))
    assert "Nobody in this server" in (await stranger.deblockle("puzzle")).text
    await world.wait(2 * DAY)
    assert "streak: 2 days" in (await world.ada.deblockle("puzzle")).text, "yesterday's is open"
    await world.wait(DAY)
    assert "streak" not in (await world.ada.deblockle("puzzle")).text


async def test_all_of_it_speaks_french(world):
    await world.ada.deblockle("preferences", language="fr")
    await world.admin().manage("language", language="fr")
    assert "Leçon 1 sur 10" in (await world.ada.deblockle("learn")).text
    assert "Gagne en" in (await world.ada.deblockle("puzzle")).text
    table = await world.against_computer(start=THROWN_AWAY)
    assert "sur-le-champ" in (await world.ada.deblockle("hint", at=table.channel)).text
    await table.move("d5 droite curseur gauche")
    assert "Ordinateur (néophyte) gagne" in table.board.text
    assert "Le tournant" in (await world.ada.press(table.board, "Analyse")).text
    assert "animation des coups" in (await world.ada.press(table.board, "Revoir")).alt_text


async def test_a_puzzle_begun_before_midnight_can_be_finished_and_keeps_the_streak(world):
    puzzle, screen = todays_puzzle(world), await world.ada.deblockle("puzzle")
    day = world.env.now().date()
    await world.wait(DAY)
    while "Solved!" not in screen.text:
        await world.ada.tap(screen, key_move(puzzle))
        left = await puzzle_attempts.get(world.bot.db.read, world.server.id, world.ada, day)
        puzzle = Puzzle(left.position, left.moves_left)
    assert ("Yesterday's puzzle" in screen.text, screen.labels) == (
        True,
        ["Another", "Today's puzzle"],
    )
    assert "streak: 2 days" in (await solve(world, world.ada)).text

    yesterdays = (await world.bob.deblockle("puzzle")).id_of("Yesterday's puzzle")
    await world.wait(DAY)
    assert "closed" in (await world.bob.forge(await world.bob.deblockle("rules"), yesterdays)).text


async def test_a_clue_asks_for_the_square_only_if_there_are_several(world):
    seen = set()
    for _ in range(7):
        screen, move = await world.ada.deblockle("puzzle"), clue(todays_puzzle(world))
        await world.ada.press(screen, "Give me a clue")
        legal = todays_puzzle(world).position.legal_moves()
        several = sum((each.origin, each.tip) == (move.origin, move.tip) for each in legal) > 1
        assert ("find the square" in screen.text) == several
        seen.add(several)
        await world.wait(DAY)
    assert seen == {True, False}


async def test_a_wrong_move_is_refuted_and_the_solution_costs_the_streak(world):
    puzzle, screen = todays_puzzle(world), await world.ada.deblockle("puzzle")
    assert "Show the solution" not in screen.labels
    await world.ada.tap(screen, next(m for m in puzzle.position.legal_moves() if m != clue(puzzle)))
    assert "Your opponent answers" in screen.text
    for label in ("Show the line", "⏭"):
        await world.ada.press(screen, label)
    assert "Your moves have run out" in screen.text or "has won" in screen.text
    for label in ("Back", "Show the solution"):
        await world.ada.press(screen, label)
    assert "no longer counts" in screen.text
    await world.ada.press(screen, "Show the solution")
    assert str(clue(puzzle)) in screen.text
    await world.ada.press(screen, "⏭")
    assert f"{puzzle.position.turn.title()} has won" in screen.text
    server = world.env.create_guild("Elsewhere")
    elsewhere = world.join("", server, server.create_text_channel("x"), world.ada.actor.user)
    assert "Practice puzzle" in (await elsewhere.deblockle("puzzle")).text
    await solve(world, world.ada)
    assert (
        await puzzle_attempts.streak(
            world.bot.db.read, world.server.id, world.ada, world.env.now().date()
        )
        == 0
    )
    assert "Nobody in this server" in (await world.bob.deblockle("puzzle")).text


async def test_the_guard_covers_only_what_would_give_an_open_puzzle_away(world):
    while len(str(position := todays_puzzle(world).position)) > len("b2CH/e7CL gold"):
        await world.wait(DAY)
    one_shared = replace(position, gold=Position.parse("a4CH/g7CH gold").gold)
    assert not (await world.ada.deblockle("computer", start=str(one_shared))).private
    for each in (position, position.play(clue(todays_puzzle(world)))):
        assert "too near" in (await world.ada.deblockle("computer", start=str(each))).text
    await solve(world, world.bob)
    assert not (await world.bob.deblockle("computer", start=str(position))).private


async def test_todays_solution_adds_to_a_streak_while_yesterdays_is_open(world):
    for _ in range(2):
        await solve(world, world.ada)
        await world.wait(DAY)
    await world.wait(DAY)
    assert "streak: 3 days" in (await solve(world, world.ada)).text
    await world.wait(DAY)
    assert "streak: 1 day" in (await world.ada.deblockle("puzzle")).text


async def test_another_is_never_a_puzzle_that_was_solved_in_another_server_or_year(world):
    server = world.env.create_guild("Elsewhere")
    elsewhere = world.join("", server, server.create_text_channel("x"), world.ada.actor.user)
    await elsewhere.deblockle("puzzle")
    today, won = world.env.now().date(), Position.parse("-/e7CL blue")
    async with world.bot.db.transaction() as sql:
        for ago in range(2, 183):
            day = today - timedelta(days=ago + len(all_puzzles()) * (ago % 2))
            await puzzle_attempts.save(sql, server.id, world.ada, Attempt(day, won, 0), 1)
    await world.ada.forge(await world.ada.deblockle("help"), "puzzle_another")
    set_ = await world.query("SELECT day FROM puzzle_attempts WHERE practice = 1")
    assert set_ == [(today.toordinal() - 183,)]


async def test_a_game_resigned_during_the_set_up_has_no_review_and_shows_no_unplaced_block(world):
    replays = []
    for _ in range(2):
        table = await world.table(setup="rulebook")
        end = await table.resign(world.bob)
        assert "Review" not in end.labels
        assert "nothing to review" in (await world.ada.forge(end, f"review:{table.game.id}")).text
        replays.append((await world.ada.press(end, "Replay")).file)
    assert replays[0] == replays[1], "whatever was rolled"


async def test_the_computer_will_not_start_near_any_position_of_a_running_rated_game(world):
    table = await world.table()
    positions = [table.game.position]
    for _ in range(4):
        await table.move()
        positions.append(table.game.position)
    positions += [each.play(each.legal_moves()[-1]) for each in positions]
    positions.append(replace(table.game.position, blue=table.game.position.blue[1:]))
    for position in positions:
        assert "too near" in (await world.ada.deblockle("computer", start=str(position))).text
    await table.resign(world.bob)
    assert not (await world.ada.deblockle("computer", start=str(positions[0]))).private


async def test_another_puzzle_follows_the_members_level_and_counts_for_no_streak(world):
    async def in_hand():
        unsolved = "practice = 1 AND solved_at IS NULL ORDER BY missed"
        query = f"SELECT position, moves_left FROM puzzle_attempts WHERE {unsolved}"
        position, moves = (await world.query(query))[0]
        return Puzzle(Position.parse(position), moves)

    assert "Another" not in (await world.bob.deblockle("puzzle")).labels
    screen, levels = await solve(world, world.ada), []
    for is_solved in (True, False, False, True):
        await world.ada.press(screen, "Another")
        levels.append(int(screen.text.split("level ")[1][0]))
        while is_solved and screen.tips:
            await world.ada.tap(screen, key_move(await in_hand()))
        for _ in range(0 if is_solved else 2):
            await world.ada.press(screen, "Give me a clue")
    assert (levels, "Your level is 3" in screen.text) == ([3, 4, 3, 2], True)
    assert "streak: 1 day" in (await world.ada.deblockle("puzzle")).text


@pytest.mark.parametrize(
    ("days_down", "days_up", "is_kept"), [(3, 0, True), (9, 0, True), (2, 1, False)]
)
async def test_a_day_whose_puzzle_nobody_could_open_does_not_count(
    world, days_down, days_up, is_kept
):
    await solve(world, world.ada)
    await world.restart(downtime=days_down * DAY)
    await world.wait(days_up * DAY)
    assert ("streak: 1 day" in (await world.ada.deblockle("puzzle")).text) is is_kept
