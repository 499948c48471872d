"""What released versions have left in Discord: the controls in old messages."""

import shutil

import pytest

from tests.engine.reference import DATA
from tests.support.world import World
from tests.support.write_sample import MORE_MEMBERS

# Each control's name, and how many numbers follow it. What a name means never changes.
RELEASED_CONTROLS = """
    accept:1 decline:1 cancel:1 rematch:1 play_beginner:0
    tip:4 back:2 land:5 set_up:2 try_face:4 try_turn:4 place:4 place_rest:2
    dismiss:0 claim:2 agree:3 refuse:3 review:1 replay:1
    lesson:1 lesson_tip:3 lesson_land:4 puzzle_tip:4 puzzle_back:2 puzzle_land:5 puzzle_clue:2
    games:1 leaderboard:2 forget:1 new_season:1
    resign_if:2 puzzle_day:1 puzzle_another:0 unplace:3 draw:1 takeback:1 give_up:1 hint:1
    more_time:2 next_game:1 history:2 overview:1 view:3 view_better:2 play_from:2
    retry:2 retry_tip:4 retry_land:5 retry_answer:2 share_position:2 share_review:1 share_replay:1
    choose_game:5 board:1 export:1 refresh:1 help:0 rules:0 forget_me:0
    tournament_back:1 puzzle_today:0 find_opponent:0
    tournaments:0 tournament_join:1 tournament_pause:1
    tournament_leave:1 tournament_withdraw:1 tournament_start:1 tournament_cancel:1
    tournament_standings:2 tournament_pairings:2
    tournament_manage:1 tournament_check_in:2 tournament_hold:2 tournament_start_now:1
    tournament_ask_cancel:1 tournament_skip:1 tournament_follow:2 tournament_export:1
    tournament_tie_breaks:2 tournament_series:2 tournament_new:0 tournament_create:4
    tournament_ask_start:1 tournament_move:2 tournament_redraft:1 tournament_pick_start:2
    tournament_pick_zone:2 tournament_ask_city:1 tournament_name_city:1
    tournament_ask_details:1 tournament_details:4 tournament_ask_rules:1 tournament_rules:5
    tournament_players:2 tournament_player:4 tournament_remove:2 tournament_disqualify:4
    tournament_roles:1 tournament_ask_co:1 tournament_add_co:2 tournament_drop_co:2
    tournament_lift_bar:2 tournament_results:2 tournament_ask_result:2 tournament_result:3
    tournament_result_of:4
    next_step:1 undo_turn:2 puzzle_give_up:2 puzzle_solution:2 line:3 view_line:2 view_analyse:2
    try_moves:1 analysis:2 analysis_tip:4 analysis_land:5 analysis_undo:2 analysis_best:2
    analysis_real:2 analysis_route:3 analysis_play:2 analysis_share:2
    edit:2 edit_undo:2 edit_clear:2 edit_remove:3 edit_turn:2 edit_touching:2 edit_form:7 edit_put:7
    preferences:0 prefer:3 ask_language:0 my_language:2 start_dms:0 stop_dms:0 ping_me:0
    always_up:0 slow_games:2 blocked:1 ask_block:0 block:2 unblock:2 away:0 away_for:1 come_back:0
    ask_challenge:0 ask_challenge_again:6 challenge_form:6 ask_new_season:0
    settings_channels:1 settings_threads:1 settings_ask_defaults:0 settings_defaults:2
    settings_ask_zone:0 settings_zone:0 settings_club:1
"""

# In format-3.db.
WON, UNDER_WAY, PLACING = 255105744780751251, 279081574587843827, 267219181517505741
LATE, WON_AGAINST_COMPUTER, WAITING = 557604590122545163, 553837774476555197, 438166068657975014
CHALLENGERS_GAME = 340574981647307160


async def test_every_control_is_pinned_here(world):
    controls = world.bot.router.controls
    assert {f"{name}:{each.number_count}" for name, each in controls.items()} == set(
        RELEASED_CONTROLS.split()
    )


@pytest.mark.parametrize(
    ("who", "control", "says"),
    [
        (1, (f"tip:{UNDER_WAY}:3:20:13",), "Tipping **c7 left**"),
        (1, (f"tip:{UNDER_WAY}:3", "20:13"), "no longer works"),
        (1, (f"back:{UNDER_WAY}:3",), "Which block"),
        (1, (f"tip:{UNDER_WAY}:2:20:13",), "earlier board"),
        (1, (f"resign:{UNDER_WAY}",), "no longer works"),
        (8, (f"agree:{LATE}:0:0",), "by agreement"),
        (8, (f"refuse:{LATE}:0:0",), "declined Member 4's offer of a draw"),
        (7, (f"claim:{LATE}:0",), "ran out of time"),
        (6, (f"set_up:{PLACING}:0",), "Which of"),
        (6, (f"place_rest:{PLACING}:0",), "has placed"),
        (15, (f"accept:{WAITING}",), "Game 13 begins"),
        (15, (f"decline:{WAITING}",), "declined **Cy**"),
        (2, (f"cancel:{WAITING}",), "cancelled this challenge"),
        (1, (f"rematch:{WON}",), "already playing"),
        (15, (f"rematch:{WON_AGAINST_COMPUTER}",), "Game 13 begins"),
        (0, (f"review:{WON}",), "Review of game 1"),
        (0, (f"replay:{WON}",), "Game 1: "),
    ],
    ids=str,
)
async def test_the_controls_of_format_3_work_on_its_database(who, control, says):
    world = World(f"sqlite:///{shutil.copy(DATA / 'format-3.db', 'old.db')}")
    await world.start(MORE_MEMBERS)
    person, message = world.members[who], await world.ada.deblockle("leaderboard")
    if control[0].startswith("accept"):
        await world.cy.forge(message, f"resign_if:{CHALLENGERS_GAME}:0")
    await person.forge(message, *control)
    said = [message.text for message in world.messages() + world.private_messages()]
    await world.stop()
    assert any(says in text for text in said), said
