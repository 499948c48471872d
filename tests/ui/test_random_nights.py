"""Seeded club nights, in which the members and the organiser press buttons at random."""

import os
from collections import Counter
from random import Random

import pytest

from bot.features.tournaments.queries import tournaments
from bot.features.tournaments.rules.scoring import standings
from bot.features.tournaments.rules.tournament import Phase, Status
from bot.model.clock import MINUTE
from tests.support.event import BREAK, Event

NIGHTS = 40 if os.environ.get("SOAK") else 4
FORMATS = ("swiss", "arena", "round-robin", "knockout")
PLAYERS_BUTTONS = ("Join", "Join", "I'm here", "Sit out", "Pause", "I'm back")


class Night:
    def __init__(self, event, rng):
        self.event, self.world, self.rng = event, event.world, rng

    async def stored(self):
        [(id_,)] = await self.world.query("SELECT id FROM tournaments")
        return await tournaments.get(self.world.bot.db.read, id_)

    async def a_player_presses(self):
        if labels := [each for each in PLAYERS_BUTTONS if each in self.event.card.labels]:
            await self.rng.choice(self.event.players).press(
                self.event.card, self.rng.choice(labels)
            )

    async def the_organiser_edits(self):
        before, panel, ada = await self.stored(), await self.event.manage(), self.world.ada
        if before.phase is Phase.OPEN:
            await ada.fill(panel, "Change the time", f"<t:{before.starts_at + MINUTE}>")
            await ada.fill(
                await self.event.manage(), "Name and format", "Renamed", None, "5+5", None
            )
            assert (await self.stored()).active == before.active, "the entrants are kept"
        elif holds := [each for each in panel.labels if "next round" in each]:
            await ada.press(panel, holds[0])

    async def the_organiser_disqualifies(self):
        if len(remaining := (await self.stored()).remaining) > 4:
            screen = await self.event.manage("Players", self.rng.choice(remaining).member.name)
            await self.world.ada.press(screen, screen.labels[0])
            if "Disqualify" in screen.labels:
                await self.world.ada.press(screen, "Disqualify")

    async def a_game_ends(self):
        if tables := await self.event.tables():
            table = self.rng.choice(tables)
            await table.resign(self.rng.choice([table.gold, table.blue]))
        await self.world.wait(BREAK if tables else MINUTE)


def members(tournament, seeds):
    return {tournament.entrant(seed).member for seed in seeds}


def check(before, after):
    old_games = {each.game_id for each in before.pairings}
    begun = [
        seed
        for each in after.pairings
        if each.game_id not in {None, *old_games}
        for seed in each.seeds
    ]
    assert max(Counter(after.playing).values(), default=1) == 1
    assert all(after.entrant(seed).status is not Status.DISQUALIFIED for seed in after.playing)
    for status in (Status.PAUSED, Status.DISQUALIFIED):
        throughout = members(before, before.seeds_with(status)) & members(
            after, after.seeds_with(status)
        )
        assert not members(after, begun) & throughout
    if before.phase is Phase.OPEN and after.started_at:
        here = [each.member for each in before.remaining if each.is_here]
        assert {each.member for each in after.entrants} == set(here)
    ranked = {row.seed for row in standings(after)}
    assert ranked.isdisjoint(after.seeds_with(Status.DISQUALIFIED))


@pytest.mark.parametrize("seed", range(NIGHTS))
async def test_only_those_who_may_play_are_paired_and_the_night_ends(world, seed, caplog):
    rng, format_ = Random(seed), FORMATS[seed % len(FORMATS)]
    length = {"minutes": 8} if format_ == "arena" else {}
    event = await Event.open(world, format_, 6, starts="8m", **length)
    night = Night(event, rng)
    await event.manage("Require check-in")
    await night.the_organiser_edits()
    await event.wait_until(event.starts_at - MINUTE)
    for player in rng.sample(event.players, 5):
        await player.press(event.card, "I'm here")
    events = {night.a_player_presses: 4, night.the_organiser_disqualifies: 1, night.a_game_ends: 8}
    for _ in range(200):
        if (before := await night.stored()).is_over:
            break
        is_held = before.is_held(world.env.now().timestamp())
        if before.started_at and rng.random() < (0.5 if is_held else 0.1):
            await night.the_organiser_edits()
        else:
            await rng.choices(list(events), events.values())[0]()
        check(before, await night.stored())
    assert before.phase is Phase.FINISHED
    trophies = await world.query("SELECT status FROM entrants WHERE trophy > 0")
    assert (Status.DISQUALIFIED,) not in trophies
    assert not [each for each in caplog.records if each.levelname == "ERROR"]
