from functools import partial
from random import Random

import pytest
from playwright.async_api import expect

from bot.ai.budget import Budget
from bot.ai.levels import choose_move
from bot.ai.routes import distance_after
from bot.engine import Position
from bot.engine.block import OPPOSITE
from bot.engine.board import SQUARE_NAMES, Side
from bot.features.lessons.rules import LESSONS, number_of
from bot.host.demo import demo_page
from bot.store import games
from bot.ui.messages.catalogue import ENGLISH
from tests.support.browser import phone
from tests.support.tactics import quiet_move, racing_move


@pytest.fixture(autouse=True)
def seeded_rolls(monkeypatch):
    monkeypatch.setattr("bot.app.SystemRandom", lambda: Random(4))


async def present_game(demo, number=1):
    return await games.numbered(demo.env.bot.db.read, demo.env.guild.id, number)


async def a_file_to_move_from(demo):
    return str((await present_game(demo)).position.legal_moves()[0])[0]


async def test_moves_are_played_by_typing_in_the_demo_page():
    async with demo_page(None) as demo, phone(demo.url) as screen:
        await screen.tap("Accept")
        for _ in range(3):
            player = (await screen.sees("(Player .), your move"))[1]
            await screen.become(player)
            await screen.type_move(await a_file_to_move_from(demo))
            move = await screen.send_suggestion()
            await screen.sees(f"{player} played {move.partition(' to ')[0]}")
        picture = screen.messages.last.get_by_role("img", name="Deblockle board")
        assert await picture.evaluate("image => image.naturalWidth") > 0


async def test_a_game_is_played_to_its_end_by_tapping_alone():
    rng = Random(1)
    async with demo_page(None) as demo, phone(demo.url) as screen:
        await screen.picture("challenge")
        await screen.tap("Accept")
        await screen.sees("your move")
        while not (game := await present_game(demo)).outcome:
            position = game.position
            move = (
                racing_move(position) if position.turn is Side.GOLD else quiet_move(position, rng)
            )
            await screen.become(game.mover.name)
            await screen.check_fit("board")
            await screen.play(move)
            await screen.sees(f"{game.mover.name} played {move}")
        await screen.sees("Player 2 wins")
        await screen.picture("end")


async def test_the_demo_offers_the_computer_first():
    async with demo_page(None) as demo, phone(demo.url) as screen:
        await expect(screen.messages.first).to_contain_text("Play the computer")
        await expect(screen.messages.first).to_contain_text("DeblockleAPP")
        await screen.tap("Play the computer")
        await screen.sees("Player 1, your move")
        await screen.type_move(await a_file_to_move_from(demo))
        await screen.send_suggestion()
        await screen.sees(r"Computer \(rookie\) played")


async def test_a_newcomer_taps_twice_a_move_from_the_first_lesson_to_a_won_game():
    async with demo_page(None) as demo, phone(demo.url) as screen:
        # Searches by nodes play the same game on every machine, with the same mistakes to find.
        demo.env.bot.workers.node_limit = 20_000
        await screen.tap("Learn")
        for index, lesson in enumerate(LESSONS):
            await screen.sees(f"Lesson {number_of(index)} of")
            await screen.check_fit("lesson")
            legal = lesson.position.legal_moves()
            right = next(filter(lesson.is_passed_by, legal))
            if lesson.name == "cross":
                await screen.play(
                    next(each for each in legal if each.tip is right.tip and each != right)
                )
                await screen.sees("the right tip")
            await screen.play(right)
            await screen.sees("✅")
            if not lesson.goes_on:
                await screen.picture("passed")
                await screen.tap("Play the computer" if lesson is LESSONS[-1] else "Next lesson")
        await screen.sees("your move")
        while not (game := await present_game(demo)).outcome:
            await screen.check_fit("board")
            move = choose_move("master", game.position, [], 1, Budget(nodes=20_000))
            if game.move_count in (2, 4):
                move = max(game.position.legal_moves(), key=partial(distance_after, game.position))
            await screen.play(move)
            await screen.sees(r"Computer \(rookie\) played|wins")
        await screen.sees("Player 1 wins")
        await screen.tap("Review")
        await screen.sees("Review of game 1")
        await screen.picture("review")
        await screen.tap("Move " + (await screen.sees(r"Your mistakes? \w+ moves? ([0-9]+)"))[1])
        await screen.sees("Better was")
        await screen.check_fit("viewer")
        await screen.tap("Show the line")
        await screen.sees("Move 1 of")
        await screen.tap("▶")
        await screen.sees("Move 2 of")
        await screen.check_fit("line")


async def test_an_owner_enters_a_real_board_and_gets_the_best_move():
    real = Position.parse("c1LT,c3HC,e1SC,e3XH/c5CS,c7CL,e5CT,e7TH gold")
    async with demo_page(None) as demo:
        await demo.viewers[0].slash(demo.channel, "deblockle analyse")
        await demo.refresh()
        async with phone(demo.url) as screen:
            await screen.sees("Analysis board")
            await screen.check_fit("analysis")
            await screen.tap("Edit")
            await screen.sees("real cube")
            await screen.picture("editor")
            await screen.tap("Clear")
            await screen.sees("add Gold")
            for block in real.gold + real.blue:
                square = SQUARE_NAMES[block.square]
                top, front = (
                    ENGLISH(f"form-face-{face.name}") for face in (block.top, OPPOSITE[block.north])
                )
                await screen.tap("Add a block")
                await screen.fill(
                    {
                        "Column": square[0],
                        "Row": square[1],
                        "Top face": top,
                        "Side facing you": front,
                    }
                )
                await screen.sees(f"Placed on {square}")
            await screen.check_fit("entered")
            await screen.tap("Done")
            await screen.sees(str(real))
            await screen.tap("Route")
            await screen.sees("c1 scores in 4")
            await screen.check_fit("route")
            await screen.tap("Back")
            await screen.sees("Analysis board")
            await screen.tap("Best move")
            await screen.sees("Gold's chances")
            await screen.check_fit("best-move")


async def test_the_board_with_the_most_tips_fits_a_phone_with_all_its_buttons():
    most_tips = "b2SC,b5SC,f2SC,f5SC/a7CL,c7CL,e7CL,g7CL gold"
    async with demo_page(None) as demo:
        await demo.viewers[0].slash(demo.channel, "deblockle computer", start=most_tips)
        await demo.refresh()
        async with phone(demo.url) as screen:
            await screen.sees("your move")
            await screen.check_fit("four-blocks")
            await screen.tap("Try moves")
            await screen.sees("Trying moves")
            await screen.picture("try-moves")


async def test_four_members_play_a_tournament_to_its_podium(monkeypatch):
    monkeypatch.setattr("bot.features.tournaments.rules.progress.BREAK", 3)
    options = {"name": "Cup", "format": "knockout", "start": "c5TC/g7CH gold"}
    async with demo_page(None) as demo:
        await demo.viewers[0].slash(demo.channel, "deblockle-tournament create", **options)
        await demo.refresh()
        async with phone(demo.url) as screen:
            for number in (4, 3, 2, 1):
                await screen.become(f"Player {number}")
                await screen.tap("Join")
                await screen.sees("You are in")
            await screen.tap("Start")
            for number in (1, 2, 3):
                await expect(
                    screen.messages.filter(has_text=f"Game {number} begins")
                ).to_be_visible()
                while not (game := await present_game(demo, number)).outcome:
                    await screen.become(game.mover.name)
                    await screen.play(racing_move(game.position), board=f"Game {number} ·")
            await screen.sees("🥇 Player")
            await screen.picture("podium")


async def test_left_idle_a_live_game_is_lost_on_time(monkeypatch):
    monkeypatch.setattr("bot.model.clock.FOR_A_FIRST_MOVE", 4)
    async with demo_page(None) as demo:
        await demo.viewers[0].slash(demo.channel, "deblockle computer", clock="5+5", first="me")
        await demo.refresh()
        async with phone(demo.url) as screen:
            await screen.sees("ran out of time")


async def test_an_organiser_runs_a_club_night_from_its_card():
    async def press(*labels):
        for label in labels:
            await screen.tap(label)
            await screen.picture(label.replace("/", ""))

    async def resign_the_round(number):
        await expect(card).to_contain_text(f"Round {number} of 2")
        while running := await games.latest_running(demo.env.bot.db.read, demo.env.guild.id, 9):
            loser = min(running[0].players, key=lambda player: player.name)
            await screen.become(loser.name)
            await screen.tap("Resign", f"Game {running[0].number} begins")
            await screen.sees("Resign game")
            await screen.tap("Resign")

    async with demo_page(None) as demo, phone(demo.url) as screen:
        card = screen.messages.filter(has_text="weekly").filter(has_text="Swiss").first
        await press("Tournaments", "New tournament")
        await screen.fill({"Name": "Club night", "When": "friday 19:30", "Repeat": "Every week"})
        await screen.sees("Which city")
        await screen.picture("zone")
        await press("Paris")
        for player in ("Player 3", "Player 2", "Player 1"):
            await screen.become(player)
            await screen.tap("Join")
        await press("Manage", "Change the time")
        await screen.fill({"When": "20:00"})
        await expect(screen.messages.filter(has_text="has changed")).to_have_count(1)
        await press("Start", "Start now")
        await screen.sees("Game 1 begins")
        await press("Manage", "Hold next round")

        await screen.become("Player 4")
        await press("Join")
        await screen.sees("You play from round 2")
        await resign_the_round(1)
        await screen.become("Player 1")
        await screen.tap("Manage", "Round 1 of 2")
        await screen.tap("Release next round")
        await expect(screen.messages.filter(has_text="Round 2 of Club night")).to_have_count(1)
        await expect(screen.messages.filter(has_text="Game 3 begins")).to_have_count(1)
        await resign_the_round(2)
        await expect(screen.messages.filter(has_text="🥇")).to_have_count(1)

        await screen.become("Player 1")
        await screen.tap("Manage", "It is over")
        await press("Players", "Player 3", "Award their games to the opponents", "Disqualify")
        await expect(screen.messages.filter(has_text="has been disqualified")).to_contain_text("🥇")
        await press("Standings", "Tie-breaks", "All weeks")


async def test_a_member_sets_a_slow_game_up_and_goes_away_by_tapping_alone():
    async def press(label, then, name):
        await screen.tap(label)
        await screen.sees(then)
        await screen.picture(name)

    async with demo_page(None) as demo, phone(demo.url) as screen:
        await screen.picture("help")
        await screen.tap("Challenge a friend")
        answers = {"Clock": "Slow, 3 days each + 1 day a move, up to 7 days"}
        await screen.fill(answers | {"Blocks": "Handicap: I have 4, my opponent 3"})
        await screen.sees("Player 1 starts with 4 blocks, and whoever accepts with 3")
        await screen.picture("open-challenge")
        await screen.become("Player 3")
        await press("Ping me next time", "I will ping you", "ping-me")
        await press("Always up for a slow game", "until you have 3", "always-up")
        await press("Preferences", "Your preferences", "preferences")
        await press("Remind me by DM", "test DM", "dms-on")
        await press("Blocked members", "blocked nobody", "blocked")
        await screen.tap("Accept", "starts with 4 blocks")
        await screen.sees("your move")
        await screen.check_fit("bank")
        await press("Give more time", "1 day more", "more-time")
        await screen.become("Player 1")
        await press("My games", "from Player 2", "inbox")
        await press("Away", "For how many days", "away")
        await press("7", "You are away until", "gone")
        await screen.become("Player 3")
        await screen.sees("Player 1 is away until")
        await screen.check_fit("opponent-away")
