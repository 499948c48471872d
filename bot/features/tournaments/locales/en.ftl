## Commands

command-deblockle-tournament = Tournaments and leagues of Deblockle
command-deblockle-tournament-create = Open a tournament for members to join
command-deblockle-tournament-start = Start your tournament now
command-deblockle-tournament-standings = See a tournament's standings
command-deblockle-tournament-withdraw = Leave a tournament: you lose its running games and those still to come
command-deblockle-tournament-export = Get a tournament's standings and games as spreadsheets
command-deblockle-tournament-remove = Take a player out of your tournament
command-deblockle-tournament-result = Set or correct a result in your tournament; ratings stay
command-deblockle-tournament-cancel = Cancel your tournament
option-tournament = Its name or number (default: yours in this channel, a running one first)
option-name = What it is called
option-format = How players are paired
option-rounds = For a Swiss (default: enough for a clear winner)
option-minutes = How long an arena lasts (default: 60)
option-starts = Such as friday 19:30, tomorrow 8pm or 90m (default: when you press Start)
option-weekly = Open next week's when this one ends (default: no)
option-winner = Who gets the point: Gold is named first in a pairing
option-round = The round of that member's pairing (default: their latest game)
option-deblockle-tournament-result-game = The game's number
option-deblockle-tournament-result-member = One of its players, if you give no game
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
command-deblockle-admin-time-zone = Set the time zone in which tournaments' days and times are read
option-zone = A large city in that zone, such as Paris or New York
settings-zone =
    - Time zone: { $known ->
        [yes] { $zone }
       *[no] none, so each organiser is asked for theirs
    }
button-time-zone = Time zone

## Buttons

button-tournaments = Tournaments
button-join = Join
button-leave = Leave
button-start = Start
button-pause = Pause
button-im-back = I'm back
button-withdraw = Withdraw
button-standings = Standings
button-pairings = Pairings
button-cancel-tournament = Cancel the tournament
button-keep-it = Keep it
button-new-tournament = New tournament
button-im-here = I'm here
button-sit-out = Sit out
button-remind-me = Remind me weekly
button-stop-reminding = Stop reminding me
button-series = All weeks
button-tie-breaks = Tie-breaks
button-manage = Manage
button-start-now = Start now
button-change-time = Change the time
button-change-details = Name and format
button-change-rules = Length and rules
button-require-check-in = Require check-in
button-drop-check-in = Drop check-in
button-results = Correct a result
button-hold = Hold next round
button-release = Release next round
button-players = Players
button-co-organisers = Co-organisers
button-skip-or-cancel = Skip a week or cancel
button-skip-week = Skip this week
button-end-series = End the series
button-cancel-it = Cancel it
button-change-it = Change it
button-another-city = Another city
button-local-time = { DATETIME($time, dateStyle: "full", timeStyle: "short") }
button-from-now = From now
button-after-old-start = Later than planned
button-remove = Remove
button-disqualify = Disqualify
button-award-games = { $mark } Award their games to the opponents
button-bar = { $mark } Bar them from later weeks
button-void-ratings = { $mark } Void those games' ratings
button-add-co-organiser = Add a co-organiser
button-drop-co-organiser = Drop { $name }
button-lift-bar = Let { $name } back in
button-pairing =
    { $round ->
        [0] { "" }
       *[other] R{ $round }:{ " " }
    }{ $pairing }{ $game ->
        [none] { "" }
       *[other] { " " }(game { $game })
    }
button-result =
    { $winner ->
        [gold] { $gold } won
        [blue] { $blue } won
        [draw] Draw
       *[neither] Both lost
    }

## Forms

form-new = New tournament
form-move = Change the time
form-name = Name
form-when = When
form-when-in = When ({ $city } time)
form-when-note =
    Such as Friday 19:30, tomorrow 8pm or 90m{ $optional ->
        [yes] . Leave it empty to start by hand
       *[no] { "" }
    }
form-which-weeks = For which weeks?
form-this-week = This week only
form-every-week = Every week from now on
form-format = Format
form-format-swiss = Swiss: a few rounds, equal scores meet
form-format-arena = Arena: play as often as you can
form-format-round-robin = Round-robin: everyone meets everyone
form-format-knockout = Knockout: lose and you are out
form-clock-note = 10+10 is 10 minutes each, and 10 more seconds for every move
form-clock-choice =
    { $clock }{ $whole ->
        [yes] { "" }
       *[no] { " " }a move
    }
form-repeat = Repeat
form-once = Just once
form-weekly = Every week
form-zone = Your time zone
form-city = A large city in your time zone
form-city-note = Such as Berlin, Toronto or Tokyo
form-length-swiss = Rounds
form-length-swiss-note = From 1 to 20. Leave it empty for enough to find a clear winner
form-length-arena = Minutes
form-length-arena-note = From 5 to 720
form-blocks = Blocks each
form-own-start-note = Changing this or the set-up replaces your own start
form-no-touch = Play the no-touching variant
form-rated = Rated
form-no = No
form-yes = Yes
form-co-organiser = Who?
form-co-organiser-note = They can do all that you can, except choose co-organisers

## Messages

tournament-title = ### 🏟️ { $tournament_name }
format-league = League
tournament-rounds =
    { $sure ->
        [yes] { "" }
       *[no] up to{ " " }
    }{ $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
tournament-minutes = { $count } minutes
tournament-start = from `{ $start }`, in which Gold moves first, with { $gold_blocks } against { $blue_blocks } blocks
tournament-weekly = weekly
tournament-saved = **{ $tournament_name }** is open for entries. Press **Join** on its card to play in it yourself.
tournament-open = It begins when { $organiser }, or an admin, presses Start.
tournament-soon =
    ⏰ **{ $tournament_name }** ([details]({ $tournament })) begins { $starts_at }.{ $required ->
        [yes] { " " }**Press I'm here before then**, or you will be left out.
       *[no] { "" }
    }
tournament-soon-dm =
    ⏰ **{ $tournament_name }** begins { $starts_at }.{ $required ->
        [yes] { " " }**Go to [its card]({ $tournament }) and press I'm here**, or you will be left out.
       *[no] { " " }[Go to its card]({ $tournament }).
    }
tournament-starts = It begins { $start_time }.
tournament-entrants =
    { $count ->
        [0] Nobody has joined yet.
       *[other] Joined ({ $count }): { $names }
    }
tournament-round =
    { "**" }Round { $round }{ $rounds ->
        [0] { "" }
       *[other] { " " }of { $rounds }
    }**
tournament-under-way = **Under way**
tournament-ends =
    { $past ->
        [yes] Time is up. The last games still count.
       *[no] It ends { $ends_at }.
    }
tournament-finished =
    { "**" }It is over!**{ $why ->
        [players] { " " }It ended early, with fewer than two players left to pair.
        [swiss] { " " }It ended early: no further round could be paired without a second meeting or a second bye.
       *[none] { "" }
    }
tournament-cancelled =
    { $why ->
        [none] It has been cancelled.
        [skipped] It is skipped this week, and back next week.
        [players] It is off: fewer than two players joined.
        [check-in] It is off: fewer than two players checked in.
       *[other] It is off: nobody started it within 30 days.
    }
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
result-set = A result in round { $round } of **{ $tournament_name }** ([details]({ $tournament })) has been set by hand:
announced = Done. It is announced in the channel of **{ $tournament_name }** ([details]({ $tournament })).
tournament-joined =
    { $here ->
        [yes] You are checked in for **{ $tournament_name }**.
       *[no] You are in **{ $tournament_name }**.
    }
tournament-back =
    { $ahead ->
        [yes] You are playing in **{ $tournament_name }**, and will be paired for the next game.
       *[no] You are in **{ $tournament_name }**, but no further game is planned for you.
    }
tournament-paused =
    You get no new game in **{ $tournament_name }** until you press **I'm back**.{ $format ->
        [swiss] { " " }A round that you sit out scores nothing, and it ends early if too few are left to pair.
       *[other] { "" }
    } A game that has begun goes on.
tournament-left = You have left **{ $tournament_name }**.
withdraw-question = Withdraw from **{ $tournament_name }**? You resign its running games, forfeit the rest, and can't come back.
tournament-started = **{ $tournament_name }** is starting.
cancel-question =
    { $weekly ->
        [yes] Skip **{ $tournament_name }** this week, or end it for good?
       *[no] Cancel **{ $tournament_name }**?
    }{ $begun ->
        [yes] { " " }Nobody gets a trophy. Its running games are called off, but unless you are an admin, a rated one of your own goes on.
       *[no] { "" }
    }
tournament-is-cancelled =
    { $skipped ->
        [yes] **{ $tournament_name }** is skipped this week. Next week's is open for entries.
       *[no] **{ $tournament_name }** is cancelled.
    }
tournament-exported = Here are the standings and games of **{ $tournament_name }**.
tournament-line = - 🏟️ **{ $tournament_name }** ([details]({ $tournament })) · { $phase }
tournament-phase =
    { $phase ->
        [open] open to join
        [running] under way
        [finished] over
       *[cancelled] cancelled
    }
tournaments-how = Anyone can open a tournament in this channel.
which-zone =
    Which city has the same time as you? I will ask only once.
    -# An admin can set it for everyone with `/deblockle-admin time-zone`.
which-start = Which do you mean by “{ $typed }”?
times-are-in = -# These are in { $city } time.
which-tournament = Which tournament do you mean?
which-player =
    { $count ->
        [0] Nobody has joined yet.
       *[other] Whom do you want to remove or disqualify?
    }
which-result =
    { $count ->
        [0] No game has begun yet.
       *[other] Which result do you want to set? The latest are first.
    }
which-of-their-games = Which of { $player }'s games do you mean? One that is still running will be called off.
result-question =
    What is the result? Ratings stay as they are.{ $running ->
        [yes] { " " }This game is still running, and will be called off.
       *[no] { "" }
    }
player-title =
    ### { $player }{ $disqualified ->
        [yes] { " " }(disqualified)
       *[no] { "" }
    }
about-disqualifying =
    { "**" }Disqualify** takes their place and any trophy, and can't be undone.{ $penalties ->
        [yes] { " " }First tick anything that should go with it.
       *[no] { "" }
    }
about-removing = { "**" }Remove** only ends their tournament: they forfeit the rest, and their results stand, but they get no place on the podium.
organised-by = Organised by { $names }.
barred-are = Barred from the series: { $names }.
stepped-down = You are no longer a co-organiser.
tournament-today = 📅 **{ $tournament_name }** ([details]({ $tournament })) is on { $start_time }. Will you play?
tournament-changed = ✏️ **{ $tournament_name }** ([details]({ $tournament })) has changed. You are still in it, and it is now:
check-in-required =
    { $now ->
        [yes] Check-in is open: press **I'm here** to be paired.
       *[no] To be paired, press **I'm here** in the five minutes before this start.
    }
check-in-later = In the five minutes before the start, you must press **I'm here** on its card or on the ping.
check-in-begun = Check-in for **{ $tournament_name }** is open, and it begins { $starts_at }.
early-question = **{ $tournament_name }** is planned for { $start_time }. Start it now instead? Some players may not be here yet.
entrant-name =
    { $player }{ $here ->
        [yes] { " " }✅
       *[no] { "" }
    }
tournament-is-held = ⏸️ The next round waits for the organiser, for a week at most.
round-held = ⏸️ The organiser is holding the next round of **{ $tournament_name }** ([details]({ $tournament })). Games that have begun go on.
series-ends = The weekly series ends here.
series-followed =
    { $follows ->
        [yes] I will ping you each week on the day of **{ $tournament_name }**, unless you have joined by then.
       *[no] I will no longer remind you of **{ $tournament_name }**.
    }
player-disqualified = { $player } has been disqualified from **{ $tournament_name }** ([details]({ $tournament })).
penalty-award-games = Their games are awarded to their opponents.
penalty-bar = They are barred from the later weeks.
penalty-void-ratings = Their games no longer count for the ratings.
result-was = It was { $old }.
from-round = You play from round { $round }.
games-start-by-themselves =
    Your games will start by themselves.{ $live ->
        [yes] { " " }Make your first move in each within 3 minutes.
       *[no] { "" }
    }
your-game-is-on = You have a game running in **{ $tournament_name }**:
tournament-line-with-start = { $line } · { $start_time }

## Standings and pairings

more-trophies = …and { $count } more on the podium
tournament-standing =
    { "**" }{ $rank }.** { $player }{ $status ->
        [paused] { " " }(sitting out)
        [removed] { " " }(removed)
        [out] { " " }(left)
       *[active] { "" }
    } · { $record }
tie-breaks-arena = A win is 1 point and a draw ½. On equal points, whoever needed fewer games ranks higher.
tie-breaks-swiss =
    A win or a bye is 1 point and a draw ½. On equal points, whoever met the stronger opponents ranks higher:
    { "**" }Buchholz** adds up your opponents' points.
    { "**" }Sonneborn-Berger** adds up the points of those you beat, and half of those you drew with.
    { $old ->
        [yes] -# A bye counts as an opponent with your own points.
       *[no] -# As in FIDE's rules, a round that you did not play counts as an opponent with your own points, but no more than your opponent's for a forfeit, or half the rounds for a bye or an absence. An opponent who withdrew counts as drawing the rest.
    }
tie-breaks-round-robin = A win is 1 point and a draw ½. On equal points, **Sonneborn-Berger** decides: it adds up the points of those you beat, and half of those you drew with. If that is equal too, the games between those players decide.
tie-breaks-knockout = Players rank by the round that they reached. A draw is replayed twice at most, and then whoever had the higher rating at the start goes through.
alt-tournament =
    { $format ->
        [knockout] The tournament's bracket
       *[other] A table of the tournament's results
    }. The standings give the same in words.
pairings-title = **Games**
pairing = { $gold } { $score } { $blue }
pairing-with-game = - [Game { $number }]({ $link }): { $pairing }
pairing-bye =
    { $player } has a bye: { $points ->
        [0] straight to the next round
       *[other] no game, and a free point
    }
no-pairings = No game is being played just now.
knockout-record =
    { $out ->
        [yes] out in round { $round }
       *[no]
            { $over ->
                [yes] unbeaten
               *[no] still in
            }
    }
points =
    { $figure } { $halves ->
        [1] point
        [2] point
       *[other] points
    }
tally-won = { $count } won
tally-drawn = { $count } drawn
tally-lost = { $count } lost
tally-bye = { $count } bye
tally-won-by-forfeit = { $count } won by forfeit
tally-forfeited = { $count } forfeited
tally-called-off = { $count } called off
legend = -# In the picture: { $keys }.
legend-first-rows = only the first { $count } players
legend-drawn = draw
legend-bye = bye
legend-won-by-forfeit = won by forfeit
legend-forfeited = forfeited
legend-called-off = called off
unranked =
    -# Not ranked: { $player }, who { $disqualified ->
        [yes] was disqualified.
       *[no] missed over half of the games. Nobody's results against them count.
    }
more-under = -# …and { $count } more under **{ $button }**.
tie-break-figures =
    { "**" }{ $rank }.** { $player } · { $points } · { $format ->
        [swiss] Buchholz { $buchholz } ·{ " " }
       *[other] { "" }
    }S-B { $sonneborn_berger }
series-title = ### 🏟️ { $tournament_name }: all weeks
series-empty = No week has finished yet. Each week's points will be added up here.
series-line =
    { "**" }{ $rank }.** { $player } · **{ $points }** in { $weeks ->
        [one] 1 week
       *[other] { $weeks } weeks
    }{ $wins ->
        [0] { "" }
       *[other] { " " }· 🥇 × { $wins }
    }
versus = vs
pairing-forfeit = { $pairing }, by forfeit
pairing-awarded = { $pairing }, after a disqualification
pairing-called-off = { $pairing }, called off

## Refusals

refusal-nameless-tournament = A tournament needs a name with more than spaces in it.
refusal-option-of-another-format = The option `{ $option }` is only for `format: { $format }`. Leave it out, or change the format.
refusal-unreadable-time = I can't read that as a start. Give a day and a time, such as `friday 19:30`, `tomorrow 8pm` or `3 march 20:00`, or a delay, such as `90m`. A weekday must fit its date. Leave out any time zone.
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
refusal-tournament-over = **{ $tournament_name }** ([details]({ $tournament })) is over. **Tournaments**, in `/deblockle help`, lists those to come.
refusal-out-of-tournament = You are out of **{ $tournament_name }**, and can't come back to this one.
refusal-not-in-tournament = { $player } is not playing in **{ $tournament_name }** ([details]({ $tournament })).
refusal-too-few-players = It takes two players, and **{ $tournament_name }** ([details]({ $tournament })) has { $count }. The organiser presses Join like anyone else.
refusal-not-the-organiser = Only { $organiser }, who organises it, a co-organiser or someone with Manage Server can do that.
refusal-not-a-tournament-game = Game { $game_number } is in no tournament. Pairings, on a tournament's card, has its games' numbers.
refusal-no-such-pairing = { $player } has no such pairing in **{ $tournament_name }** ([details]({ $tournament })). **Manage**, on its card, lists every result.
refusal-which-pairing = Say which result to set: give its `game` number, or else a `member`.
refusal-bracket-moved-on = The bracket of **{ $tournament_name }** ([details]({ $tournament })) has moved on from that game, so it can't have that result. You can still remove a player, or cancel.
refusal-unknown-zone = I know no time zone called “{ $typed }”. Try another large city that has the same time as you.
refusal-unreadable-length = The length must be a whole number from { $least } to { $most }, so nothing was changed. Open the form again.
refusal-no-round-to-hold = **{ $tournament_name }** has no later round to hold.
refusal-old-draft = That has been answered already, or you have begun another since. Look for its card, or begin again.
refusal-clock-outlasts-arena = With that clock, one move could take all of the arena's { $minutes } minutes. Choose a quicker clock, such as `10+10`, or a round-robin for slow games.
refusal-start-has-other-blocks = That start has another number of blocks than `blocks` says. Leave out `blocks`.
refusal-too-many-for-format = That format holds { $most } players, and more have joined. Choose another.
refusal-tournament-not-begun = **{ $tournament_name }** ([details]({ $tournament })) has not begun yet.
refusal-barred-from-series = The organiser has barred you from **{ $tournament_name }**, and can let you back in.
refusal-no-longer-entered = That member is not in **{ $tournament_name }** ([details]({ $tournament })).
refusal-too-few-here = It takes two players, and **{ $tournament_name }** ([details]({ $tournament })) has { $count } checked in. Wait for them to press **I'm here**, or drop check-in under **Manage**.
refusal-not-for-co-organisers = Only { $organiser } or someone with Manage Server can choose or disqualify those who organise it.
refusal-enough-co-organisers = There are { $most } co-organisers, which is the limit. Drop one first.
refusal-bot-as-co-organiser = A bot can't organise a tournament. Pick a person.
refusal-options-disagree = Game { $game_number } does not fit the `{ $option }` that you gave, so nothing was changed. Leave one of them out.
