### English. The format is Fluent: https://projectfluent.org
###
### Some variables come with others:
### - a side, $side: $side_mark is its coloured square
### - a face, $face: $face_the has the article, and $face_key selects (stop, cross, x, slider, hoops, star)
### - a game, $game, is a link to its board: $game_channel links to its channel, and $game_number is its number
### - anything with a card, such as $tournament, is a link to it, and has $tournament_name and $tournament_number
### A variable ending in _at is a time, shown as "in 3 hours", and one ending in _on is a date.
### One ending in _time is a date and a time of day, followed by "(in 3 hours)". One ending in _by has no date.
### A yes-or-no variable selects on [yes] and [no].

## Words

language-name = English
former-member = (former member)
computer = Computer ({ $level })

list-or = { $rest } or { $last }
list-and = { $rest } and { $last }

side-gold = Gold
side-blue = Blue

face-stop = Stop
face-cross = Cross
face-x = X
face-slider = Slider
face-hoops = Hoops
face-star = Star

the-stop = the Stop
the-cross = the Cross
the-x = the X
the-slider = the Slider
the-hoops = the Hoops
the-star = the Star

# As in "tip b2 up".
towards-up = up
towards-down = down
towards-left = left
towards-right = right
days =
    { $count ->
        [one] 1 day
       *[other] { $count } days
    }
hours =
    { $count ->
        [one] 1 hour
       *[other] { $count } hours
    }
minutes =
    { $count ->
        [one] 1 minute
       *[other] { $count } minutes
    }
seconds =
    { $count ->
        [one] 1 second
       *[other] { $count } seconds
    }

## The words of a written move. Each must be one that the move reader knows.

direction-up = up
direction-down = down
direction-left = left
direction-right = right
direction-up-left = up-left
direction-up-right = up-right
direction-down-left = down-left
direction-down-right = down-right

typed-stop = stop
typed-cross = cross
typed-x = x
typed-slider = slide
typed-hoops = hoops
typed-star = star
# A Hoops move in a list, where its final square is easier to read than its path.
typed-to = { $start } to { $square }

## Commands and options, at most 100 characters each
## In another language, a .name line under one gives the name to type, as in fr.ftl.

command-move = Play your move in this channel's game, lesson or puzzle
command-deblockle = Deblockle, the game of tipping and hopping cubes
command-deblockle-challenge = Challenge a member to a game
command-deblockle-open = Offer a game to anyone who wants one
command-deblockle-computer = Play the computer
command-deblockle-board = Show a game again, or bring yours here if its channel is gone
command-deblockle-games = See your moves, offers and challenges, or say that you are away
command-deblockle-draw = Offer your opponent a draw
command-deblockle-takeback = Ask your opponent to let you take back your last move
command-deblockle-resign = Give up your game
command-deblockle-leaderboard = See this server's best players
command-deblockle-profile = See a member's rating, record and streak
command-deblockle-export = Get a game as a text file
command-deblockle-preferences = See or change your reminders, language, blocked members and more
command-deblockle-forget-me = Erase everything that the bot knows about you
command-deblockle-admin = Manage Deblockle in this server
command-deblockle-admin-channels = Choose the channels in which games may begin
command-deblockle-admin-threads = Give each game its own thread, or play in place
command-deblockle-admin-language = Choose the language of this server's public messages
command-deblockle-admin-call-off = End a running game with no result
command-deblockle-admin-hide = Hide a member from the leaderboard, or show them again
command-deblockle-admin-new-season = Start the ratings afresh; old standings stay readable
command-deblockle-admin-settings = See and change all of this server's settings
command-deblockle-admin-clock = Choose the clock of challenges that name none
command-deblockle-admin-void = Take back what a rated game did to the ratings
command-deblockle-admin-export = Get the leaderboard as a spreadsheet
command-deblockle-help = See what there is to do
command-challenge = Challenge
command-challenge-with-variants = Challenge with variants

option-move = A block, the way it tips, then its hop. For example: b2 up slide right
option-opponent = Who to play
option-level = How well it plays, from the weakest (default: the next that you have not beaten)
option-blocks = How many blocks you have to bring home (default: 4)
option-opponent-blocks = How many your opponent has; fewer is easier (default: the same)
option-no-touch = Forbid ending a turn beside an opponent's block (default: no)
option-setup = How the blocks are set up (default: rolled)
option-start = Your own start: squares (a1,b1/f7,g7) or a position (b2CH/e7CL gold)
option-first = Who moves first (default: the winner of your last game together)
option-rated = Count the game on the leaderboard (default: yes)
option-clock = Time a move, or minutes each + seconds a move (default: the server's; against the computer, none)
option-player = Whose profile (default: yours)
option-game = The game's number, shown above each of its boards
option-private = Show it only to you, in your own language (default: no)
option-season = An earlier season (default: the present one)
option-pings = Ping you about your games and challenges
option-challenges = Let members challenge you
option-language = A language, or automatic to follow Discord's setting
option-deblockle-admin-language-language = A language, or automatic to speak the one that a game's players share
option-text-board = Describe each board in words too, for screen readers
option-change = Add a channel to the list, remove one, or allow games everywhere
option-channel = Which channel (default: this one)
option-enabled = Whether games get threads
option-member = Which member
option-hidden = Hidden or not (default: hidden)
option-open-games = Ping you when someone looks for a game, once an hour at most
option-deblockle-admin-clock-clock = Time for each move, or minutes each + seconds a move

choice-automatic = automatic
choice-rookie = rookie
choice-learner = learner
choice-beginner = beginner
choice-improver = improver
choice-casual = casual
choice-skilled = skilled
choice-strong = strong
choice-master = master
choice-rolled = rolled
choice-mirror = mirror
choice-rulebook = rulebook
choice-me = me
choice-opponent = opponent
choice-random = random
choice-2-minutes = 2 minutes
choice-10-minutes = 10 minutes
choice-1-hour = 1 hour
choice-1-day = 1 day
choice-3-days = 3 days
choice-7-days = 7 days
choice-5-5 = 5+5
choice-10-10 = 10+10
choice-20-20 = 20+20
choice-3-days---1-a-move = 3 days + 1 a move
choice-add = add
choice-remove = remove
choice-everywhere = everywhere

## Permissions, as Discord's settings name them

permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-attach-files = Attach Files
permission-read-message-history = Read Message History
permission-create-public-threads = Create Public Threads
permission-send-messages-in-threads = Send Messages in Threads

## Buttons, at most 80 characters each

button-accept = Accept
button-decline = Decline
button-cancel = Cancel
button-resign = Resign
button-keep-playing = Keep playing
button-previous = Previous
button-next = Next
button-back = Back
button-play-move = Play { $move }
button-move-in = { $name }: { $move }
button-rematch = Rematch
button-more-blocks = Next: { $count } blocks each
button-next-level = Next level: { $level }
button-claim = Claim the win
button-draw = Draw
button-takeback = Take back
button-give-up = Resign
button-more-time = Give more time
button-next-game = Next game
button-undo = Undo
button-for = { $action }: { $name }
button-agree-draw = Accept the draw
button-agree-takeback = Allow it
button-place-them = Place the blocks
button-turn = Turn it
button-place = Place it
button-place-rest = Place the rest for me
button-forget = Erase me
button-new-season = Start a new season
button-play-computer = Play the computer
button-find-opponent = Find an opponent
button-my-games = My games
button-refresh = Refresh
button-help = Help
button-forget-me = Forget me
button-challenge = Challenge a friend
button-change-challenge = Change the challenge
button-preferences = Preferences
button-ping-me = Ping me next time
button-play-now = Play now

## Challenges

challenge-direct = { $opponent }, **{ $challenger }** challenges you to Deblockle!
challenge-rematch = { $opponent }, **{ $challenger }** wants a rematch!
challenge-open = **{ $challenger }** is looking for a game of Deblockle!
challenge-saved = Your challenge is saved. Its message will follow.
challenge-accepted = [**Game { $game_number }**]({ $game }): **{ $gold }** vs **{ $blue }**
challenge-declined = **{ $opponent }** declined **{ $challenger }**'s challenge.
challenge-cancelled = **{ $challenger }** cancelled this challenge.
challenge-expired =
    { $open ->
        [yes] Nobody took up **{ $challenger }**'s open challenge.
       *[no] **{ $challenger }**'s challenge to **{ $opponent }** had no answer.
    } It has expired.
challenge-withdrawn = This challenge is void: **{ $challenger }** has left the server.
challenge-void = **{ $challenger }**'s challenge is void: the member who was challenged no longer plays.
challenge-matched = **{ $challenger }** has found a game, so this challenge is closed.
challenge-expiry = -# Expires { $expires_at }.
challenge-meanwhile = -# Expires { $expires_at }. Meanwhile, { $challenger } can play the computer.
still-looking = Nobody has taken up [your challenge]({ $waiting }) yet. It expires { $expires_at }, and I will tell you if it does. Meanwhile, the computer is always free.
nobody-came = { $player }, nobody took up [your challenge]({ $challenge }), and it is closed. Look again, or let others find you.
challenge-unseen = { $opponent } can't see this channel. Challenge them in one that you both can see.
no-thread = -# The game will be played in this channel. For a thread of its own, I need { $missing }.
thread-name =
    Game { $game_number }: { $one } { $result ->
        [won] beat
        [drawn] drew with
       *[other] vs
    } { $other }{ $result ->
        [void] , no result
       *[other] { "" }
    }

whoever-accepts = whoever accepts
term-blocks =
    { $gold_blocks ->
        [one] 1 block each
       *[other] { $gold_blocks } blocks each
    }
term-handicap =
    handicap: { $gold } starts with { $gold_blocks ->
        [one] 1 block
       *[other] { $gold_blocks } blocks
    }, and { $blue } with { $blue_blocks }
term-start = from `{ $start }`, Gold is { $gold }
term-setup-rolled = rolled set-up
term-setup-mirror = mirror set-up
term-setup-rulebook = each places the other's blocks
term-clock =
    { $live ->
        [yes] live
       *[no] slow
    }, { $clock }
clock-each-move = { $time } a move
clock-whole-game = { $time } each + { $increment } a move
clock-bank = { $time } each + { $increment } a move, up to { $most }
term-no-touch = no touching
term-first =
    { $first ->
        [gold] { $gold } moves first
        [blue] { $blue } moves first
       *[lot] first move by lot
    }
term-rated = rated
term-unrated =
    not rated{ $why ->
        [pair_limit] : only five games a day count between two players, any against former members included
       *[other] { "" }
    }

not-rated = Not rated: { $why }
unrated-casual = just for fun.
unrated-computer = games against the computer never are.
unrated-no-server = ratings belong to servers that have me as a member.
unrated-one-block = with one block each, the roll decides too much.
unrated-handicap = one side has a handicap.
unrated-own-start = the start was chosen.
unrated-chosen-first = the first player was chosen.
unrated-pair-limit = only five games a day count between two players, any against former members included.
unrated-blockade = a blockade gains no points.
unrated-early-exit =
    { $ending ->
        [timeout] { $loser } never moved. Missing another game within a day is a loss.
       *[other] { $loser } gave up before both had moved. Doing that again within a day is a loss.
    }
unrated-not-begun = it was drawn before both had moved.
unrated-forfeit = { $loser } never moved, which is a forfeit.
unrated-voided = an admin has voided it.
unrated-no-result = it has no result.

## The challenge form. A label has 45 characters at most, and a note or a choice 100

form-challenge = New challenge
form-opponent = Opponent
form-opponent-note = Leave it empty to offer the game to anyone
form-clock = Clock
form-counts = Blocks
form-counts-note = Fewer blocks are quicker to bring home
form-handicap = Handicap: I have { $mine }, my opponent { $theirs }
form-setup = Set-up
form-setup-rolled = Rolled: each side's blocks at random
form-setup-mirror = Mirror: the same roll for both
form-setup-rulebook = Rulebook: each places the other's
form-ticks = Variants
form-ticks-note = Tick the last two together to draw lots for the first move
form-tick-no-touch = No touching: never end beside their block
form-tick-unrated = Just for fun: not rated
form-tick-i-begin = I move first (not rated)
form-tick-they-begin = My opponent moves first (not rated)

## The board

news-start = **Game { $game_number } begins!** 🟨 { $gold } scores on d6, 🟦 { $blue } on d2.
news-placed = { $player } has placed the opponent's blocks.
news-set-up = **All blocks are placed.**
news-taken-back = ↩️ **Taken back** for { $player }:
news-moved = { $other }, { $player } has brought your game here, because its channel is no longer open to me. The clock starts again.
news-reminder = ⏰ **Your opponent is waiting.**
news-time-up = ⌛ **Time is up.**
news-more-time = 🕰️ { $player } has given { $other } { $time } more.
news-deadline = ⏸️ I was cut off for a while, so that time has been given back.
news-resumed = ⏸️ The clock stood still while I was away, and starts again.
news-draw = 🤝 { $other }, **{ $player }** offers you a draw. The offer stands until you answer or move.
news-takeback =
    ↩️ { $other }, **{ $player }** asks to take back { $count ->
        [one] their last move
        [2] their last move, and with it your reply
       *[other] their last move, and with it your replies
    }. The request stands until the next move.
undone =
    - { $side_mark } { $player }: **{ $move }**{ $scores ->
        [yes] , which scored
       *[no] { "" }
    }
offer-lapsed =
    -# { $player } { $kind ->
        [draw] offered a draw
       *[takeback] asked to take back a move
    }, but the game has moved on.
answered-draw =
    { $agreed ->
        [yes] { $other } accepted { $player }'s offer of a draw.
       *[no] { $other } declined { $player }'s offer of a draw.
    }
answered-takeback =
    { $agreed ->
        [yes] { $other } let { $player } take back:
       *[no] { $other } declined { $player }'s request to take back a move.
    }
your-offer-declined =
    { $player }, **{ $other }** { $kind ->
        [draw] has declined the draw
       *[takeback] has declined your take-back, so the move stands
    }. [Game { $game_number }]({ $game }) goes on.
played = { $side_mark } { $player } played **{ $move }** and landed on { $square }.
scored =
    { $side_mark } { $player } played **{ $move }** and scored! ⭐{ $left ->
        [0] { "" }
        [one] { " " }One block to go.
       *[other] { " " }{ $left } blocks to go.
    }
deblockled = { $player } is **Deblockle'd**, with no legal move, so the turn goes to { $other }.
your-move = { $side_mark } { $player }, your move.
to-move = { $side_mark } { $player } to move.
your-placing = { $side_mark } { $player }, place your opponent's blocks. Turning a Star away from their goal tends to slow them down. They rolled { $faces }.
deadline = Time runs out { $deadline_at }.
time-left = { $side_mark } { $time }
first-move-by = Make your first move by { $deadline_by }, or you forfeit.
move-by = Move by { $deadline_by }, or you lose on time.
is-away = 🌴 { $player } is away until { $until_on }, so { $player }'s clock is stopped.
out-of-time = { $player } is out of time, but can still play until { $other } claims the win.
how-to-move = -# Tap a way to tip a block. To score, tip it onto your goal with the Star coming up. New here? `/deblockle learn`
how-to-move-unprompted = -# Tap a way to tip a block. To score, tip it onto your goal with the Star coming up. New here? Press Help. I can't send reminders here: if time runs out, press Refresh.
nothing-new = Nothing new: { $player } is to move on [the latest board]({ $game }).
computer-thinks = { $side_mark } The computer is thinking…
lacking = -# I lack { $missing } here. An admin can grant that in the channel's settings.
position-text = Position: `{ $position }`
board-footer =
    -# Game { $game_number } · 🟨 { $gold } vs 🟦 { $blue } · { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }{ $no_touch ->
        [yes] { " " }· no touching
       *[no] { "" }
    }
saved = Done: see [game { $game_number }]({ $game_channel }).
board-held = The new board is waiting, since Discord would show it to you alone: you lack Use External Apps or Send Messages here. It comes when someone who has those presses Refresh, or an admin [invites me](<{ $invite }>).
next-game =
    { $side_mark } Your move in [game { $game_number }]({ $game }), against { $opponent }.{ $count ->
        [one] { "" }
       *[other] { " " }{ $count } games wait for you.
    }
no-next-game = No more games are waiting for your move.
moved-here = Game { $game_number } now goes on in this channel.
undelivered =
    That is saved, but I can't post in the channel of game { $game_number }{ $lacking ->
        [yes] { " " }without { $missing }
       *[no] : it is deleted, locked or closed to me
    }. Use `/deblockle board` in another channel to bring a running game there.

alt-board =
    { $over ->
        [yes] Deblockle board at the end of the game.
       *[no] Deblockle board, { $side } to move.
    }
alt-side = { $side }, whose goal is { $goal }:
alt-block = { $block }, { $top } on top. Tipping up gives { $up }, down { $down }, left { $left }, right { $right }.

route =
    { $count ->
        [0] { $side_mark } **{ $block } has no way to score** while the other blocks stand still.
       *[other] { $side_mark } **{ $block } scores in { $count }**, if the other blocks stand still:
    }
route-step =
    { $number }. Tip { $tip } for { $face_the }, and { $face_key ->
        [star] score on { $square }.
        [stop] stop on { $square }.
        [slider] slide to { $square }.
       *[other] hop to { $square }.
    }

## Tapping

tip-label = { $block } { $tip }: { $face }
tip-lands =
    { $face_key ->
        [star] ⭐ Scores!
        [stop] Stays on { $squares }
        [slider] Slides to { $squares }
       *[other] Hops to { $squares }
    }
choose-tip = Which block, and which way? Each edge shows what you get by tipping that way.
choose-way = Which way does **{ $block }** tip? Each edge shows what you get by tipping that way.
did-you-mean = Did you mean **{ $move }**, to { $square }?
game-or-exercise = That could also be a move in [game { $game_number }]({ $game }), so I have played nothing yet. Which is it for?
which-game = It is your move in several games here, so I have played nothing yet. Which is it for?
in-exercise = **{ $name }:** { $refusal }
exercise-done = **{ $name }:** you have finished it, so it takes no more moves.
exercise-closed = The exercise that you had open here has closed, so I have played nothing yet. Is this move for your game?
the-game = Game { $game_number }
choose-landing =
    Tipping **{ $block } { $tip }** shows **{ $face_the }**{ $face_key ->
        [star] , so the block scores! Press the square to play it.
        [stop] , so the block stays there. Press the square to play it.
        [cross] : one straight step. Where to?
        [x] : one diagonal step. Where to?
        [slider] : straight on until something stops it. Where to?
       *[hoops] : three steps. Where to?
    }
choose-placing = Which of { $opponent }'s blocks goes on **{ $square }**, and turned which way? Left to place: { $faces }.

## The end of a game

ending-all-scored = 🏆 **{ $winner } wins**, with every block home!
ending-resigned = { $loser } resigned. 🏆 **{ $winner } wins!**
ending-timeout = { $loser } ran out of time. 🏆 **{ $winner } wins!**
no-show = { $loser } did not turn up. 🏆 **{ $winner } wins by forfeit.**
ending-agreed = 🤝 **It's a draw**, by agreement.
ending-abandoned = This game is closed: nobody has moved for 30 days.
ending-called-off = This game has been called off.
ending-both-stuck = 🤝 **It's a draw:** neither player can move.
ending-repetition = 🤝 **It's a draw:** the same position has come up three times.
ending-move-limit = 🤝 **It's a draw:** 100 moves in a row without a score.
rating-change = { $side_mark } { $player }: { $old } → **{ $new }** ({ $change })
no-points = -# { $player } gains no points, since it ended before both had moved.

resign-question =
    Resign game { $game_number }? **{ $opponent }** will win it. { $rated ->
        [yes] It counts as a rated loss.
       *[no] Your rating stays as it is.
    }
resign-assigned = It is a loss in the tournament.
resign-stakes-changed = You have **not** resigned: the stakes have changed since I asked.
you-resigned = You resigned game { $game_number }.
dismissed = All right, this question is closed.

## The leaderboard

leaderboard-title = ### 🏆 Deblockle leaderboard{ in-season }
in-season =
    { $seasons ->
        [1] { "" }
       *[other] , season { $season } of { $seasons }
    }
leaderboard-empty = Nobody is on the leaderboard{ in-season }. Start a game with `/deblockle challenge`, or offer one to anyone with `/deblockle open`.
standing = **{ $rank }.** { $player } · { standing-rating } · { $wins }W { $losses }L { $draws }D
own-rank = { $player } is **#{ $rank }** · { standing-rating }
standing-rating =
    { "**" }{ $rating }**{ $provisional ->
        [yes] ?
       *[no] { "" }
    }{ $idle ->
        [yes] { " " }💤
       *[no] { "" }
    }
no-rank = { $player } has no rank this season. One rated game, with a move from each side, earns one.
hidden-rank = { $player } is hidden from the leaderboard · { standing-rating }
left-rank = { $player } has left this server · { standing-rating }
leaderboard-footer = -# Page { $page } of { $pages } · Wins, Losses and Draws in rated games
leaderboard-provisional = { "**" }Provisional** (?), with fewer than { $games } rated games
leaderboard-idle = { "**" }Idle** (💤), with no rated game for 90 days

## A member's games, profile and preferences

my-game = - [Game { $game_number }]({ $game }) vs { $opponent }
in-a-dm = DM
in-a-server = server
which-numbered-game = You have more than one game { $game_number }, in different places. Which do you mean?
inbox-my-move = ### Your move
inbox-offers = ### Waiting for your answer
inbox-challenges = ### Challenges
inbox-their-move = ### Their move
inbox-looking = ### Looking for a game
inbox-others = ### To watch
inbox-received = - [Challenge]({ $challenge }) from { $player }
inbox-sent = - [Your challenge]({ $challenge }) to { $player }
inbox-open = - [Your open challenge]({ $challenge })
inbox-theirs = - [Open challenge]({ $challenge }) from { $player }
inbox-draw = - { $player } [offers a draw]({ $offer }) in game { $game_number }
inbox-takeback = - { $player } [asks to take back a move]({ $offer }) in game { $game_number }
inbox-my-draw = you offered a draw
inbox-my-takeback = you asked for a take-back
inbox-away = 🌴 You are away until { $until_time }. Your slow clocks stand still.
anyone = anyone
due = due { $deadline_at }
time-up =
    { $theirs ->
        [yes] out of time, so you may claim the win
       *[no] out of time, but you can still move
    }
opponent-away = 🌴 they are away until { $until_on }

profile-title = ### { $player }
profile-seasons =
    👑 Champion of { $count ->
        [one] season
       *[other] seasons
    } { $seasons }
profile-provisional = -# ? is provisional, until { $games } rated games
profile-rated = Rated games this season: { record }
profile-record = All games against members, rated or not: { record }
profile-versus = Against you: { record }
profile-computer = Against the computer ({ $level }): { record }
profile-ladder =
    Ladder: { $levels }
    -# ✅ is a win with four blocks each, and no variant, hint, route or take-back
ladder-aided = -# You had help, so this level gets no ✅ on your ladder yet.
record = { $wins } won, { $losses } lost, { $draws } drawn
profile-streak =
    Streak: { $count } { $result ->
        [win] won
        [loss] lost
       *[draw] drawn
    } in a row
alt-plot = The rating over the last rated games ({ $games }): from { $first } to { $last }, lowest { $low }, highest { $high }.
exported = Here is game { $game_number }, move by move.

preferences =
    ### Your preferences
    - Reminders by DM: { $dms ->
        [yes] on
       *[no] off
    }
    - Pings for turns and challenges: { $pings ->
        [yes] on
       *[no] off
    }
    - Challenges from others: { $challenges ->
        [yes] on
       *[no] off
    }
    - Pings for open challenges: { $open_games ->
        [yes] on
       *[no] off
    }
    - Text board, for screen readers: { $text_board ->
        [yes] on
       *[no] off
    }
    - Language: { $language }
preferences-slow-games =
    - Always up for a slow game in this server: { $count ->
        [0] no
        [one] yes, 1 at once
       *[other] yes, up to { $count } at once
    }
button-pings =
    { $on ->
        [yes] Turn pings on
       *[no] Turn pings off
    }
button-challenges =
    { $on ->
        [yes] Allow challenges
       *[no] Refuse challenges
    }
button-open-games =
    { $on ->
        [yes] Hear of open challenges
       *[no] Mute open challenges
    }
button-text-board =
    { $on ->
        [yes] Add a text board
       *[no] Drop the text board
    }
button-language = Language
form-my-language-note = Automatic follows your Discord app
button-always-up =
    { $already ->
        [yes] Change my slow games
       *[no] Always up for a slow game
    }
button-not-always-up = No longer
always-up =
    Whoever presses **Find an opponent** in this server may now challenge you, until you have { $count ->
        [one] 1 slow game
       *[other] { $count } slow games
    } at once. You can still decline. To change that number, press another.
always-up-but-off = You refuse all challenges, though. Allow them under **Preferences**.
not-always-up = **Find an opponent** will no longer challenge you in this server.
will-ping = I will ping you when someone looks for a game, once an hour at most.
forget-question = This resigns your running games and erases your name, id, ratings and preferences, **in every server and chat**. Your opponents keep their own records. It can't be undone.
forgotten-done = Your data is erased. Messages and thread names already in Discord stay as they are. If you play again, you start afresh.

## Blocking

button-blocked = Blocked members
button-block = Block a member
button-unblock = Unblock { $name }
form-whom-to-block = Who?
form-whom-to-block-note = They are not told
blocked =
    { $count ->
        [0] You have blocked nobody.
       *[other] You have blocked:
    }
blocked-line = - { $player }
blocked-note = -# A blocked member can neither challenge you nor accept your open challenges, anywhere, and is not told. Running games go on, and a tournament can still pair you.

## Being away

button-away = Away
button-come-back = I'm back
away-question =
    🌴 **For how many days will you be away?** Your slow clocks stand still in every server until then, or until you move.
    -# With { $count }, you are back on { $back_time }.
    -# You have { $left } of this year's { $most } days left. If you come back early, you keep the whole days that you did not use.
away-used-up = You have used all { $most } of this year's days away. An opponent can still press **Give more time** under your board.
away-begun = 🌴 You are away until { $until_time }. Your slow clocks stand still, and your opponents can see until when. A move against a person ends this early, in all your games.
away-too-late = Your time was already up in these, so the win can still be claimed:
away-runs-on = Your clock runs on in these, since others are waiting for them to end today:
away-ended = Welcome back! Your slow clocks are running. `/deblockle games` lists your moves.
away-ended-by-move = You have moved, so you are no longer away, and **all your slow clocks are running**. `/deblockle games` lists your moves, and has **Away**.

## Reminders

reminders =
    { $back ->
        [yes] 🌴 Welcome back, { $player }! Your clocks are running, and
       *[no] ⏰ { $player },
    } { $count ->
        [one] this game waits
       *[other] { $count } games wait
    } for your move:
button-start-dms = Remind me by DM
button-stop-dms = Stop DMs
dm-test = This is where I will remind you of Deblockle: your move, time running short, a challenge, or a tournament about to begin.
dms-started = ✅ I have sent you a test DM. Reminders will come there.
dms-stopped = I will send you no more DMs.
dm-your-move =
    { $short ->
        [yes] ⏰ **Time is running short.**{ " " }
       *[no] { "" }
    }{ $count ->
        [one] It is your move:
       *[other] It is your move in { $count } games:
    }
dm-challenges =
    { $count ->
        [one] You have a challenge:
       *[other] You have { $count } challenges:
    }

## Admins

settings-title = ### Deblockle in this server
settings-everywhere = - No channel is listed, so games may begin in any channel
settings-channels = - Games may begin in { $server_channels }
settings-threads =
    { $threads ->
        [yes] - Each game gets its own thread
       *[no] - Games are played in place, without threads
    }
settings-language = - Language: { $language }
settings-clock = - Default clock: { $clock }
settings-season = - Season { $season }
button-channels-add =
    { $only ->
        [yes] Allow games only here
       *[no] Allow games here too
    }
button-channels-remove = Stop games here
button-channels-everywhere = Allow games everywhere
button-threads =
    { $on ->
        [yes] Turn threads on
       *[no] Turn threads off
    }
button-language-and-clock = Language and clock
button-ask-new-season = New season
form-server-language-note = Of public messages. Automatic follows the server, or else the players
form-default-clock = Default clock
settings-without-bot = -# I am not a member of this server, so new games are unrated and there are no threads, reminders or tournaments. [Invite me](<{ $invite }>).
voided = Game { $game_number }, { $gold } vs { $blue }, no longer counts for the ratings. Later games stay as they were rated.
voided-notice = An admin has voided game { $number }: it no longer counts for the ratings.
leaderboard-exported = Here is the leaderboard of season { $season }.
called-off = Game { $game_number } is called off, with no result.
hidden =
    { $hidden ->
        [yes] { $player } is now hidden from the leaderboard.
       *[no] { $player } is no longer hidden from the leaderboard.
    }
season-question = End season { $season }? Everyone's rating starts again at 1500, and running games count for the new season. The old standings stay readable.
season-begun = Season { $season } has begun. `/deblockle leaderboard season:{ $last }` shows the last one.

## Replays

# In a replay's picture, whose font has no accents.
caption-all-scored = { $winner } wins
caption-resigned = { $winner } wins by resignation
caption-timeout = { $winner } wins on time
caption-agreed = Draw by agreement
caption-both-stuck = Draw: neither can move
caption-repetition = Draw by repetition
caption-move-limit = Draw after 100 moves without a score
caption-abandoned = No result
caption-called-off = No result
caption-unfinished = Unfinished

## Lists of names

others = { $count } more
just-a-name = { $player }

## Help and seasons

help =
    ### Deblockle
    Tip and hop your cubes to your goal before your opponent does. To play a friend, press below or type `/deblockle challenge`.
link-privacy = Privacy policy
link-support = Report a problem
link-install = Add the app to get its commands
add-the-app = -# To get my commands, [add the app](<{ $install }>).
aside-you-play-here = -# You are playing [game { $game_number }]({ $game }) here.
season-podium = ### Season { $season } is over
podium-line = { $medal } **{ $player }** · { $points }

## Refusals: moves that cannot be read

unreadable-empty = There is no move in that.
unreadable-unknown-word = I don't know the word “{ $word }”.
unreadable-no-such-square = There is no square { $word }. Squares run from a1 to g7.
unreadable-block-first = A move starts with the square that your block is on, not with “{ $word }”.
unreadable-out-of-order = “{ $word }” is out of place. Say things as they happen: the block, the tip, the face, then the hop.
move-example = Write the block, the tip, then the hop, as in `b2 up slide right`, or tap a button under the board.

## Refusals: moves against the rules

illegal-game-over = The game is over.
illegal-no-block = There is no block on { $square }.
illegal-opponents-block = The block on { $square } is your opponent's.
illegal-block-stuck = The block on { $block } has no legal move.
illegal-tip-not-straight = A block tips one square up, down, left or right, never further or diagonally.
illegal-tip-off-board = Tipping { $block } { $tip } would roll it off the board.
illegal-tip-ends-elsewhere = Tipping { $block } { $tip } takes it to { $square }, not to the square that you gave.
illegal-tip-blocked = { $block } can't tip { $tip }: there is a block on { $square }.
illegal-star-away-from-goal = Tipping { $block } { $tip } shows the Star, and the Star may only come up on your goal.
illegal-goal-without-star = Tipping { $block } { $tip } shows { $face_the }, and only the Star may come up on your goal.
illegal-opponents-goal = { $square } is your opponent's goal, so your blocks can't tip onto it.
illegal-wrong-face = Tipping { $block } { $tip } shows { $face_the }, not { $named_the }.
illegal-face-not-on-an-edge = No tip of { $block } shows { $named_the }, which is on top or underneath.
illegal-no-hop = Tipping { $block } { $tip } shows { $face_the }, which would have nowhere to hop, and it must hop.
illegal-wrong-hop =
    Tipping { $block } { $tip } shows { $face_the }, which { $face_key ->
        [cross] takes one step up, down, left or right.
        [x] takes one diagonal step, such as up-left.
        [slider] slides one way: up, down, left or right.
        [hoops] takes exactly three steps, each up, down, left or right.
       *[other] does not hop.
    }
illegal-hop-off-board = After tipping { $block } { $tip }, that hop would leave the board.
illegal-hop-blocked = After tipping { $block } { $tip }, the block on { $square } is in the way.
illegal-ends-on-star = That hop would end on { $square }, and no block may rest on a star.
illegal-hop-ends-elsewhere = Going that way, the hop ends on { $square }, not on the square that you gave.
illegal-broken-path = Those squares are not a way to { $square }: give every square of the hop, or only the last.
illegal-slide-runs-on = The Slider can't stop on { $square }: it runs on until a block or the edge stops it.
illegal-hop-out-of-reach = Tipping { $block } { $tip } shows { $face_the }, which can't reach { $square }.
illegal-out-of-reach = No move takes { $block } to { $square }.
illegal-touching = This game is played with no touching, and { $square } is beside an opponent's block.

ambiguous = That could be more than one move.
instead-blocks = You can move { $blocks }.
instead-tips = { $block } can tip { $tips }.
instead-hops =
    { $face_key ->
        [stop] It stays on { $squares }: `{ $example }`.
        [star] It scores on { $squares }: `{ $example }`.
        [slider] It can slide to { $squares }.
       *[other] It can hop to { $squares }.
    }

## Refusals: starts

start-shape = I can't read “{ $text }” as a start. It needs Gold's blocks, a slash, then Blue's, with commas between blocks.
start-bad-block = “{ $text }” is not a block. Write its square, then a letter for its top face and one for the face towards rank 7.
start-no-such-square = There is no square “{ $text }”. Squares run from a1 to g7.
start-bad-faces = No cube looks like { $text }: its two faces must be neighbours, not the same or opposite.
start-on-star-square = { $text } is a star, and no block may start there.
start-square-used-twice = That start has two blocks on { $text }.
start-too-many-blocks = A side has four blocks at most.
start-no-blocks = Each side needs at least one block.
start-bad-turn = After the blocks, a position says who moves: gold or blue.
start-unknown-word = I don't know what “{ $text }” means in a start.
start-opponents-touch = With no touching, { $text } can't start beside an opponent's block.
start-nobody-can-move = Neither player could move from that start.
start-example = A start is squares alone, like `a1,b1/f7,g7`, or a whole position, like `b2CH/e7CL gold`.
position-key = b2CH is a block on b2, with C on top and H facing rank 7. The letters are C Cross, X X, L Slider, H Hoops, S Star and T Stop.

## Refusals: everything else

refusal-challenged-self = You can't challenge yourself. Pick someone else, or play `/deblockle computer`.
refusal-challenged-bot = Other bots can't accept a challenge. Pick a member, or play me with `/deblockle computer`.
refusal-already-challenged = [Your challenge]({ $waiting }) to { $opponent } is still waiting for an answer. To ask for a different game, cancel it first.
refusal-already-open = [Your open challenge]({ $waiting }) is still waiting here. Cancel it to make a new one.
refusal-challenged-by-them = { $opponent } has already challenged you, on other terms. [Answer that challenge]({ $waiting }) first.
refusal-rematch-begun = The rematch has begun: you are already playing [game { $game_number }]({ $game }).
refusal-game-starting = Your game against the computer is starting. Its board will be here in a moment.
refusal-just-begun = You have just begun [game { $game_number }]({ $game }) on those terms.
refusal-just-paired = You have just found a game: [game { $game_number }]({ $game }).
refusal-you-play-here = You are already playing [game { $game_number }]({ $game }) here. Finish it first, or use another channel or thread.
refusal-they-play-here = { $player } is already playing [game { $game_number }]({ $game }) here. Wait for it to end, or use another channel or thread.
refusal-start-and-blocks = That start gives you { $gold } and your opponent { $blue }, which is not what the block options say. Leave out `blocks` and `opponent_blocks`.
refusal-start-and-setup = That start already gives every face, so there is nothing for `setup: { $setup }` to do. Leave one of them out, or give squares alone.
refusal-start-and-first = That start says that { $side } moves first, and you are Gold. Leave out `first`, or change the start.
refusal-start-and-touching = That start says no-touch, but `no_touch` is off. Leave one of them out.
refusal-lopsided-mirror = A mirror needs the same number of blocks each, on squares that match when the board is turned half round. Use the rolled set-up for this game.
refusal-not-your-challenge = This challenge is for { $opponent }. Make your own with `/deblockle challenge`.
refusal-own-challenge = This is your own challenge. Wait for an answer, or press Cancel.
refusal-not-challenger = Only { $challenger } can cancel this challenge.
refusal-open-to-all = This challenge is open to anyone, so there is no need to decline it.
refusal-challenge-closed =
    This challenge { $state ->
        [accepted] has already been accepted
        [declined] was declined
        [cancelled] was cancelled
        [withdrawn] is void
        [void] is void
        [matched] is closed, since its maker has found a game
       *[expired] has expired
    }. Make a new one with `/deblockle challenge`.
refusal-challenge-accepted = This challenge has already been accepted: see [game { $game_number }]({ $game }).
refusal-challenger-left = { $challenger } has left this server, so there is no game. Offer one to anyone with `/deblockle open`.
refusal-no-game = You have no game running here. Start one with `/deblockle challenge`, `/deblockle open` or `/deblockle computer`.
refusal-challenge-waiting = You have no game running yet, but { $challenger } has challenged you. [Accept the challenge]({ $challenge }) to begin.
refusal-games-elsewhere = I can't tell from this channel which game you mean. Go to its board, and use the buttons or try again there:
refusal-several-games = Several games are running here. Follow a link, or give its number in the `game` option:
refusal-nothing-to-show = There is no game to show here. Start one with `/deblockle challenge` or `/deblockle open`.
refusal-not-your-game = You are not playing in [game { $game_number }]({ $game }). Start your own with `/deblockle challenge`.
refusal-not-your-turn = It's not your turn: { $player } is to move in [game { $game_number }]({ $game }).
refusal-game-over = That game is over: see [how game { $game_number } ended]({ $game }). Start another with `/deblockle challenge`.
refusal-already-played = Your move was already played. Look at [the new board]({ $game }) before you move again.
refusal-old-board = That is from an earlier board. Go to [the present one]({ $game }).
refusal-still-placing = The blocks are still being placed. Use the buttons under [the board]({ $game }).
refusal-no-start-yet = The blocks of game { $game_number } are still being placed, so it has no start to write down yet.
refusal-no-such-game = There is no game { $number } that you can see from here. `/deblockle games` and `/deblockle history` list yours.
refusal-nothing-to-take-back = You have not moved yet in [game { $game_number }]({ $game }), so there is nothing to take back.
refusal-already-offered = You have already asked that. You can ask again after the next move in [game { $game_number }]({ $game }).
refusal-offer-stands = You have already asked that, and { $opponent } can still answer in [game { $game_number }]({ $game }).
refusal-too-late-to-offer =
    That game is over, so { $kind ->
        [draw] it is too late for a draw
       *[takeback] its moves can no longer be taken back
    }. To play again, press Rematch under [game { $game_number }]({ $game }).
refusal-own-offer = Only { $opponent } can answer that. Meanwhile, [game { $game_number }]({ $game }) goes on.
refusal-offer-void = That offer no longer stands. Go to [the present board]({ $game }).
refusal-nothing-to-claim = There is nothing to claim: the game has gone on. Go to [the present board]({ $game }).
refusal-you-are-late = It is your own time that ran out. Your move still counts if you [play it]({ $game }) before your opponent claims the win.
refusal-too-late = That move came after your time had run out in [game { $game_number }]({ $game }).
refusal-own-time = Only { $opponent } can give you more time. It is still your move in [game { $game_number }]({ $game }).
refusal-time-enough = { $opponent } has plenty of time in [game { $game_number }]({ $game }). Nobody can be given more than three times the clock.
refusal-opponent-cannot-see = Game { $game_number } has lost its channel, but { $opponent } can't see this one. Use `/deblockle board` in a channel that you both can see.
refusal-cannot-post-here = Your game has lost its channel, but I lack { $missing } in this one. Use `/deblockle board` in another.
refusal-takes-no-challenges = { $opponent } is not available for a game. Offer one to anyone with `/deblockle open`.
refusal-not-in-this-channel = In this server, Deblockle is played in { $server_channels }.
refusal-opponent-gone = That player is not in this server, or no longer plays. Offer a game to anyone with `/deblockle open`.
refusal-you-play-enough = You have { $most } games running here, which is the limit. Finish one first: `/deblockle games` lists them.
refusal-they-play-enough = { $player } has { $most } games running here, which is the limit. Try again when one has ended.
refusal-too-many-waiting = You have { $most } challenges waiting, which is the limit. Wait for an answer, or cancel [the oldest]({ $waiting }).
refusal-too-many-a-minute = That is more than { $most } challenges in a minute. Wait a minute, then try again.
refusal-declined-lately = { $opponent } has just declined your challenge. You can ask again { $again_at }.
refusal-too-long = That is longer than { $most } characters. A move is as short as `b2 up slide right`, and a start as `a1,b1/f7,g7`.
refusal-not-an-admin = That needs the Manage Server permission. Ask one of this server's admins.
refusal-computer-plays-on = The computer always plays on. You can take a move back, or resign at no cost to your rating.
refusal-near-a-game = That is too near a position of one of your running games, so the computer won't play or advise on it. Review that game once it is over.
refusal-no-takebacks = There are no take-backs in a tournament.
refusal-nothing-to-void =
    Game { $game_number } { $running ->
        [yes] is still running. To end it with no result, use `/deblockle-admin call-off`.
       *[no] does not count for the ratings, so there is nothing to void.
    }
refusal-too-many-channels = The list holds { $most } channels at most. Remove one, or allow games everywhere.
refusal-too-late-to-call-off = [Game { $game_number }]({ $game }) is already over, so there is nothing to call off.
refusal-season-over = That season has already ended. This is season { $season }.
refusal-no-such-season = There is no such season: this server is in season { $season }.
refusal-already-away = You are already away until { $until_time }. To change that, press **I'm back** in `/deblockle games` first.
refusal-too-long-away = That is more than the days that you have left this year ({ $days }). Press **Away** in `/deblockle games` to choose again.
refusal-blocked-self = You can't block yourself. Pick someone else.
refusal-you-blocked = You have blocked { $opponent }. To play them, unblock them first in `/deblockle preferences`.
refusal-too-many-blocked = You have blocked { $most } members, which is the limit. Unblock one, or refuse all challenges in `/deblockle preferences`.
refusal-dms-shut = Discord would not let me DM you, so reminders by DM stay off. In a server that we share, tap its name, allow **Direct Messages** in its privacy settings, then press the button again.
refusal-unknown-control = That control no longer works. `/deblockle board` shows your game.
refusal-partly-forgotten = I could not reach my database, so you may be only partly erased. Please press the button again in a moment.
refusal-needs-the-bot = That needs a server that has me as a member. [Invite me to one](<{ $invite }>). Games, lessons and puzzles work here too.
refusal-forced-private = Discord would show this game to you alone, since you lack Use External Apps or Send Messages here. Play in a direct message, or ask an admin to [invite me](<{ $invite }>).
refusal-nobody-else-here = Nobody else can see this chat. Try `/deblockle computer`, or challenge your friend in a server that has me. With my app added to your account, any chat will do.
game-link = - [Game { $game_number }]({ $game }): { $gold } vs { $blue }
and-more = …and { $count } more.

discord-failed = Discord did not answer me just now. Please try again in a moment.
uploads-limited = Discord is not taking files in this server just now. Try again later.
busy = I'm too busy just now, and nothing was changed. Please try again in a moment.
not-saved = My database is busy or out of reach just now, so that was **not** saved or done. Nothing has changed: please try again in a moment.
maybe-saved = My database failed just now, so that may not have been saved. Check before you try again: for a game, `/deblockle board` shows how things stand.
answer-lost = That went through, but Discord did not take my answer. There is no need to do it again.
one-moment = ⏳ This is taking me longer than usual. One moment…
damaged = Something that I stored for this is damaged. It is nothing that you did. Please give whoever hosts this bot the reference `{ $reference }`.
apology = Sorry, something went wrong on my side. Please try again. If it keeps happening, give whoever hosts this bot the reference `{ $reference }`.

## `deblockle replay`

record-no-start = There is no Start line. A game file needs one, such as: Start: b2CH/e7CL gold
record-repeated-heading = This is a second { $detail } line. A file holds one game.
record-variant-mismatch = The Variants line says no-touch, but the start does not. Add no-touch after the start.
record-wrong-number = Move { $detail } was expected here. Is a line missing or doubled?
record-move-after-end = The game was already over: { $detail }.
record-bad-result = “{ $detail }” is not a result. Write one such as: gold wins (resigned), draw (agreed), unfinished.
record-wrong-result = That is not the result that the moves give, which is: { $detail }.
