"""Creating a tournament from an organiser's draft, and changing it before its start."""

from collections.abc import Callable
from dataclasses import replace
from operator import attrgetter

from bot.features.tournaments import queries
from bot.features.tournaments.actions import access, drafting, lifecycle, posts
from bot.features.tournaments.actions.errors import TournamentReason
from bot.features.tournaments.rules import timetable
from bot.features.tournaments.rules.draft import Draft
from bot.features.tournaments.rules.tournament import Phase, Tournament
from bot.model import MINUTE, Terms
from bot.play import Reason, RefusalError, Request, Transaction, activity
from bot.play.challenges.options import Options, terms_of

OPEN_IN_A_SERVER, OPEN_FOR_A_MEMBER = 10, 2
LONGEST_NAME = 80
LENGTHS = {"swiss": range(1, 21), "arena": range(5, 721)}
"""The rounds that a Swiss may have, and the minutes that an arena may last."""

_USUAL_MINUTES = 60
_duplicate_key = attrgetter("place", "name", "format", "terms")
# A command that is sent again, because its answer was lost, must not make a second tournament.
_REPEATED_WITHIN = 2 * MINUTE


def terms_for(request: Request, options: Options) -> Terms:
    """Return the terms that these options ask for, as a challenge's would be."""
    try:
        return terms_of(request, options)
    except RefusalError as refusal:
        # A challenge's words for this speak of an opponent, and of an option for their blocks.
        if refusal.reason is Reason.START_AND_BLOCKS:
            raise RefusalError(TournamentReason.START_HAS_OTHER_BLOCKS) from refusal
        raise


def tournament_of(request: Request, draft: Draft) -> Tournament:
    """Return the unsaved tournament that a draft describes. Refuses options that do not fit."""
    request.refuse_unless_posts_allowed()
    request.refuse_unless_games_allowed()
    asked = Tournament(
        place=request.place,
        organiser=request.member,
        name=draft.name,
        format=draft.format,
        terms=draft.terms,
        rounds=draft.rounds,
        minutes=draft.minutes,
        weekly=draft.weekly,
        time_zone=draft.zone,
        threads=request.gets_thread,
    )
    return _checked(asked)


async def create(request: Request, draft: Draft, starts_at: int | None) -> Tournament:
    """Open the tournament that a draft describes, and enqueue its card.

    It refuses a repeat of the same request, and more unfinished tournaments than a member or a
    server may have.
    """
    asked = tournament_of(request, draft)
    async with request.transaction() as tx:
        await drafting.delete_used(tx, request, draft, starts_at)
        others = await queries.tournaments.unfinished(tx.sql, request.server.id)
        mine = [each for each in others if each.organiser == request.member]
        for other in mine:
            is_recent = other.phase is Phase.OPEN and tx.now < other.created_at + _REPEATED_WITHIN
            if is_recent and _duplicate_key(other) == _duplicate_key(asked):
                raise RefusalError(TournamentReason.TOURNAMENT_EXISTS, tournament=other)
        if len(mine) >= OPEN_FOR_A_MEMBER:
            raise RefusalError(TournamentReason.YOU_ORGANISE_ENOUGH, most=OPEN_FOR_A_MEMBER)
        if len(others) >= OPEN_IN_A_SERVER:
            raise RefusalError(TournamentReason.TOO_MANY_TOURNAMENTS, most=OPEN_IN_A_SERVER)
        await activity.remember_member(tx)
        if starts_at:
            asked = timetable.scheduled(replace(asked, usual_at=starts_at), starts_at, tx.now)
        return await lifecycle.open_for_entries(tx, asked)


async def move(request: Request, draft: Draft, starts_at: int) -> Tournament:
    """Give the draft's open tournament a new start, and tell its entrants."""
    async with access.transaction(request, draft.tournament_id, Phase.OPEN) as (tx, before):
        await drafting.delete_used(tx, request, draft, starts_at)
        after = replace(before, time_zone=draft.zone)
        if draft.weekly or not (before.weekly and before.usual_at):
            after = replace(after, usual_at=starts_at, week=0)
        if starts_at == before.starts_at:
            await lifecycle.save(tx, after)
        else:
            await queries.entrants.clear_check_ins(tx.sql, before)
            await _save_and_tell(tx, after := timetable.scheduled(after, starts_at, tx.now))
    return after


async def change(
    request: Request, tournament_id: int, changed: Callable[[Tournament], Tournament]
) -> Tournament:
    """Change an open tournament's name or terms, and tell its entrants if anything differs."""
    async with access.transaction(request, tournament_id, Phase.OPEN) as (tx, before):
        after = _checked(changed(before))
        if after.needs_check_in and not before.needs_check_in and before.is_checking_in:
            # The ping that has gone out did not ask anyone to check in.
            starts_at = max(after.starts_at or 0, tx.now + timetable.NOTICE)
            after = replace(after, starts_at=starts_at, remind_at=tx.now)
        if after != before:
            await _save_and_tell(tx, after)
    return after


def _checked(asked: Tournament) -> Tournament:
    """Return an open tournament with its defaults filled in. Refuses options that do not fit."""
    if not (name := " ".join(asked.name.split())):
        raise RefusalError(TournamentReason.NAMELESS_TOURNAMENT)
    wrong_format = TournamentReason.OPTION_OF_ANOTHER_FORMAT
    if asked.rounds and asked.format != "swiss":
        raise RefusalError(wrong_format, option="rounds", format="swiss")
    if asked.minutes and asked.format != "arena":
        raise RefusalError(wrong_format, option="minutes", format="arena")
    minutes = asked.minutes or (_USUAL_MINUTES if asked.format == "arena" else None)
    is_whole_game = asked.terms.live and asked.terms.increment
    if minutes and not is_whole_game and (asked.terms.clock or 0) > minutes * MINUTE:
        raise RefusalError(TournamentReason.CLOCK_OUTLASTS_ARENA, minutes=minutes)
    if len(asked.remaining) > asked.most_players:
        raise RefusalError(TournamentReason.TOO_MANY_FOR_FORMAT, most=asked.most_players)
    return replace(asked, name=name[:LONGEST_NAME], minutes=minutes, rounds_asked=asked.rounds)


async def _save_and_tell(tx: Transaction, tournament: Tournament) -> None:
    await lifecycle.save(tx, tournament)
    await posts.enqueue_pings(tx, tournament, posts.Changed, len(tournament.remaining))
