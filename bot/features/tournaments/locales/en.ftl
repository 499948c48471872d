command-deblockle-tournament = Tournaments and leagues of Deblockle
command-deblockle-tournament-create = Open a tournament for members to join
command-deblockle-tournament-start = Start your tournament now
command-deblockle-tournament-standings = See a tournament's standings
command-deblockle-tournament-withdraw = Leave a tournament: you lose its running games and those still to come
command-deblockle-tournament-export = Get a tournament's standings and games as spreadsheets
command-deblockle-tournament-remove = Take a player out of your tournament
command-deblockle-tournament-result = Set or correct a result in your tournament; ratings stay
command-deblockle-tournament-cancel = Cancel your tournament

option-tournament = Its name or number (default: this channel's latest)
option-name = What it is called
option-format = How players are paired
option-rounds = For a Swiss (default: enough for a clear winner)
option-minutes = How long an arena lasts (default: 60)
option-starts = Such as 90m, 2h, 3 days or a Discord timestamp (default: when you press Start)
option-weekly = Open next week's when this one ends (default: no)
option-winner = Who gets the point: Gold is named first in a pairing
option-round = The round of that member's pairing (default: their latest)
option-deblockle-tournament-result-game = The game's number
option-deblockle-tournament-result-member = One of its players, for a forfeit that had no game
option-deblockle-tournament-create-clock = Minutes each + seconds a move (default: 10+10), or time for each move
option-deblockle-tournament-create-blocks = How many blocks each player has (default: 4)
option-deblockle-tournament-create-setup = How the blocks are set up (default: mirror)

choice-arena = Arena
choice-swiss = Swiss
choice-round-robin = Round-robin
choice-knockout = Knockout
choice-gold = Gold
choice-blue = Blue
choice-draw = a draw
choice-neither = neither

button-tournaments = Tournaments
button-join = Join
button-leave = Leave
button-start = Start
button-pause = Pause
button-im-back = I'm back
button-withdraw = Withdraw
button-standings = Standings
button-pairings = Pairings
button-cancel-tournament = Cancel it
button-keep-it = Keep it

more-trophies = …and { $count } more on the podium

tournament-title = ### 🏟️ { $tournament_name }
format-league = League
tournament-rounds =
    { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
tournament-minutes = { $count } minutes
tournament-start = from `{ $start }`
tournament-weekly = weekly
tournament-saved = **{ $tournament_name }** is open. Its card will follow.
tournament-open = It begins when { $organiser }, or an admin, presses Start.
tournament-soon = ⏰ **{ $tournament_name }** ([details]({ $tournament })) begins { $starts_at }.
tournament-starts = It begins { $starts_at }.
tournament-entrants =
    { $count ->
        [0] Nobody has joined yet.
       *[other] Joined ({ $count }): { $names }
    }
tournament-round = **Round { $round }**
tournament-under-way = **Under way**
tournament-ends =
    { $past ->
        [yes] Time is up. The last games still count.
       *[no] It ends { $ends_at }.
    }
tournament-finished =
    { "**" }It is over!**{ $why ->
        [players] { " " }It ended early, with fewer than two players left.
        [swiss] { " " }It ended early: no further round could be paired without a second meeting or a second bye.
       *[none] { "" }
    }
tournament-cancelled =
    { $why ->
        [none] It has been cancelled.
        [players] It is off: fewer than two players joined.
       *[other] It is off: nobody started it within 30 days.
    }
tournament-standing =
    { "**" }{ $rank }.** { $player }{ $status ->
        [paused] { " " }(paused)
        [removed] { " " }(removed)
        [beaten] { " " }(out)
        [out] { " " }(left)
       *[active] { "" }
    } · **{ $points }** · { $results }
standings-legend = -# Points in bold, then each result.
tie-breaks-arena = -# Points, then each game. On equal points, fewer games rank higher.
tie-breaks-swiss = -# Points, then each round. Ties go by the opponents' points (Buchholz), then Sonneborn-Berger.
tie-breaks-round-robin = -# Points, then each game. Ties go by Sonneborn-Berger, then head-to-head.
tie-breaks-knockout = -# Ranked by the round reached. A draw is replayed twice at most; then the higher seed goes through.
alt-tournament =
    { $format ->
        [knockout] The tournament's bracket
       *[other] A table of the tournament's results
    }. The standings give the same in words.
pairings-title = **Games**
pairing =
    { $gold } { $decided ->
        [yes] { $score }
       *[no] vs
    } { $blue }
pairing-forfeited = { $pairing }, by forfeit
pairing-with-game = - [Game { $number }]({ $link }): { $pairing }
pairing-bye = - { $player } has a bye
no-pairings = No game is being played just now.
round-begins =
    🏟️ { $round ->
        [0] { "" }**{ $tournament_name }** ([details]({ $tournament })) has begun!
       *[other] Round { $round } of **{ $tournament_name }** ([details]({ $tournament })) has begun.
    }
player-paused =
    { $player } made no first move, and sits out of **{ $tournament_name }** ([details]({ $tournament })) until they press **I'm back**.{ $forfeits ->
        [yes] { " " }Each round that begins before then is a forfeit.
       *[no] { "" }
    }
for-ratings-alone = The organiser's game no longer counts for **{ $tournament_name }** ([details]({ $tournament })), but it is rated, so **play on**.
tournament-game =
    -# 🏟️ { $tournament_name }{ $stage ->
        [ended] : if you have another game, it will start by itself.
        [replayed] : a draw is replayed twice at most, and then the higher seed goes through.
       *[begun] { "" }
    }
player-removed = { $player } has been removed from **{ $tournament_name }** ([details]({ $tournament })).
result-set = A result in **{ $tournament_name }** ([details]({ $tournament })) has been set by hand:
announced = Done. It is announced in the channel of **{ $tournament_name }** ([details]({ $tournament })).
tournament-joined =
    You are in **{ $tournament_name }**. Your games will start by themselves.{ $live ->
        [yes] { " " }Make your first move in each within 3 minutes.
       *[no] { "" }
    }
tournament-back =
    { $ahead ->
        [yes] You are playing in **{ $tournament_name }**, and will be paired for the next game.
       *[no] You are in **{ $tournament_name }**, but no further game is planned for you.
    }
tournament-paused = You get no new game in **{ $tournament_name }** until you press **I'm back**.
tournament-left = You have left **{ $tournament_name }**.
withdraw-question = Withdraw from **{ $tournament_name }**? You resign its running games, forfeit the rest, and can't come back.
tournament-started = **{ $tournament_name }** is starting.
cancel-question = Cancel **{ $tournament_name }**? Nobody gets a trophy. Its running games are called off, but unless you are an admin, a rated one of your own goes on.
tournament-is-cancelled = **{ $tournament_name }** is cancelled.
tournament-exported = Here are the standings and games of **{ $tournament_name }**.
tournament-line = - 🏟️ **{ $tournament_name }** ([details]({ $tournament })) · { $phase }
tournament-phase =
    { $phase ->
        [open] open to join
        [running] under way
        [finished] over
       *[cancelled] cancelled
    }
tournaments-how = Anyone can open a tournament with `/deblockle-tournament create`.

refusal-nameless-tournament = A tournament needs a name with more than spaces in it.
refusal-option-of-another-format = The option `{ $option }` is only for `format: { $format }`. Leave it out, or change the format.
refusal-time-of-day = I can't read a time of day, because Discord does not tell me your time zone. Say how long from now, such as `90m`, `2h` or `3 days`, or paste a Discord timestamp.
refusal-unreadable-time = I can't read that as a start. Say how long from now, such as `90m`, `2h` or `3 days`, or paste a Discord timestamp.
refusal-time-out-of-range = The start must be in the future, and within { $most } days.
refusal-tournament-exists = You have just opened **{ $tournament_name }**: see [its card]({ $tournament }). To open a second, give it another name.
refusal-you-organise-enough = You have { $most } tournaments open, which is the limit. Wait for one to end, or use `/deblockle-tournament cancel`.
refusal-too-many-tournaments = This server has { $most } tournaments open, which is the limit. Wait for one to end.
refusal-no-such-tournament =
    { $named ->
        [yes] There is no tournament of that name or number that you can see from here
       *[no] This channel has had no tournament
    }. Pick one in the `tournament` option, or open one with `/deblockle-tournament create`.
refusal-tournament-full = **{ $tournament_name }** is full, with { $most } players. You can still watch its games.
refusal-entries-closed = It is too late to join **{ $tournament_name }**. You can still watch its games.
refusal-tournament-begun = **{ $tournament_name }** ([details]({ $tournament })) has already begun.
refusal-tournament-over = **{ $tournament_name }** ([details]({ $tournament })) is over. Open another with `/deblockle-tournament create`.
refusal-out-of-tournament = You are out of **{ $tournament_name }**, and can't come back to this one.
refusal-not-in-tournament = { $player } is not playing in **{ $tournament_name }** ([details]({ $tournament })).
refusal-too-few-players = It takes two players, and **{ $tournament_name }** ([details]({ $tournament })) has { $count }. The organiser presses Join like anyone else.
refusal-not-the-organiser = Only { $organiser }, who organises it, or someone with Manage Server can do that.
refusal-not-a-tournament-game = Game { $game_number } is in no tournament. Pairings, on a tournament's card, has its games' numbers.
refusal-no-such-pairing = { $player } has no such pairing in **{ $tournament_name }** ([details]({ $tournament })). Check the round in `/deblockle-tournament export`.
refusal-which-pairing = Say which result to set: give its `game` number, or else a `member`.
refusal-bracket-moved-on = The bracket of **{ $tournament_name }** ([details]({ $tournament })) has moved on from that game, so it can't have that result. You can still remove a player, or cancel.
