from pathlib import Path

from bot.cli import main


async def test_a_profile_has_rating_rank_record_streak_head_to_head_and_a_plot(world):
    await (await world.table()).lose(world.ada)
    await (await world.table(rated=False)).lose(world.bob)
    await (await world.table(world.ada, world.cy)).lose(world.cy)
    await world.admin().manage("call-off", game=(await world.table()).game.number)

    profile = await world.bob.deblockle("profile", player=world.ada)
    assert (profile.private, profile.pings) == (True, set())
    [(mu,)] = await world.query("SELECT mu FROM standings WHERE user_id = :id", id=world.ada.id)
    rating = round(500 + 40 * mu)
    assert profile.text.splitlines() == [
        "### Ada",
        f"Ada is **#2** · **{rating}**?",
        "Rated games this season: 1 won, 1 lost, 0 drawn",
        "All games against members, rated or not: 2 won, 1 lost, 0 drawn",
        "Streak: 2 won in a row",
        "Against you: 1 won, 1 lost, 0 drawn",
        "-# ? is provisional, until 5 rated games",
    ]
    assert f"from 1500 to {rating}, lowest 1395" in profile.alt_text


async def test_a_newcomers_profile_has_no_plot_and_stores_nothing(world):
    profile = await world.cy.deblockle("profile")
    assert (profile.file, "no rank this season" in profile.text) == (None, True)
    assert await world.query("SELECT * FROM members") == []


async def test_any_game_of_this_server_is_exported_and_replays(world, capsys):
    table = await world.table(blocks=2, no_touch=True)
    await table.move()
    running = (await world.cy.deblockle("export", at=table.channel)).file.decode()
    assert running.endswith("Result: unfinished\n")
    await table.play_until_won_by(world.bob)

    exported = await world.cy.deblockle("export", game=1)
    assert exported.private
    assert "Gold: Ada\nBlue: Bob\nVariants: 2 against 2 blocks, rolled set-up, no-touch" in (
        exported.file.decode()
    )
    Path("game.txt").write_bytes(exported.file)
    main(["replay", "game.txt"])
    said = capsys.readouterr().out
    assert said == f"Moves: {table.game.move_count}, all legal\nResult: blue wins (all scored)\n"

    server = world.env.create_guild("Elsewhere")
    stranger = world.join("Dee", server, server.create_text_channel("general"))
    assert "no game 1" in (await stranger.deblockle("export", game=1)).text
