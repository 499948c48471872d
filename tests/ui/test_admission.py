"""More at one instant than the bot will serve."""

from collections import Counter

from tests.support import simulator


async def fates(world, *actions):
    with simulator.holding_interactions(world.env) as held:
        results = [await action for action in actions]
    await simulator.deliver(world.env, held)

    def fate(result):
        if not result.acknowledged:
            return "unanswered"
        return "busy" if "too busy" in simulator.answer_of(result).text else "served"

    return [fate(result) for result in results]


def preferences(person, **options):
    return person.actor.slash(person.channel, "deblockle preferences", **options)


async def test_a_members_flood_is_told_busy_then_ignored_and_the_next_member_is_served(world):
    flood = [preferences(world.cy, pings=number < 8) for number in range(100)]
    *theirs, ours = await fates(world, *flood, preferences(world.ada))
    assert (Counter(theirs), ours) == ({"served": 8, "busy": 40, "unanswered": 52}, "served")
    assert await world.query("SELECT pings FROM preferences") == [(1,)], "the rest changed nothing"


async def test_a_servers_flood_leaves_room_for_another_server(world):
    server = world.env.create_guild("Elsewhere")
    stranger = world.join("Dee", server, server.create_text_channel("general"))
    crowd = [world.join(f"Member {number}") for number in range(60)]
    *theirs, ours = await fates(world, *(preferences(p, pings=True) for p in [*crowd, stranger]))
    assert (Counter(theirs), ours) == ({"served": 32, "busy": 28}, "served")


async def test_of_a_flood_from_many_servers_only_what_can_be_answered_in_time_is_taken_on(world):
    servers = [world.env.create_guild(f"Server {number}") for number in range(110)]
    crowd = [world.join("Dee", each, each.create_text_channel("general")) for each in servers]
    theirs = await fates(world, *(preferences(person, pings=True) for person in crowd))
    assert Counter(theirs) == {"served": 64, "busy": 40, "unanswered": 6}
    assert await world.query("SELECT COUNT(*) FROM preferences") == [(64,)]


async def test_costly_work_is_queued_for_each_member(world):
    for _ in range(2):
        await (await world.table()).lose(world.bob)
    people = [world.ada] * 6 + [world.bob]
    asked = [person.actor.slash(world.channel, "deblockle profile") for person in people]
    *hers, his = await fates(world, *asked)
    assert (Counter(hers), his) == ({"served": 4, "busy": 2}, "served")


async def test_review_then_replay_both_arrive(world):
    table = await world.table(start="b2CH/e7CL gold")
    end = await table.lose(world.bob)
    clicks = [world.ada.actor.click(end.handle, label=label) for label in ("Review", "Replay")]
    await world.together(*clicks)
    files = {each.file_name for each in world.private_messages(table.channel) if each.file}
    assert {"review.png", "game-1.gif"} <= files
