### English. The format is Fluent: https://projectfluent.org
###
### Some variables come with others:
### - a side, $side: $side_mark is its coloured square
### - a face, $face: $face_the has the article, and $face_key selects (stop, cross, x, slider, hoops, star)
### - a game, $game, is a link: $game_number is its number
### A yes-or-no variable selects on [yes] and [no].

## Words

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

## Commands and options, at most 100 characters each

command-move = Play your move in this channel's game of Deblockle
command-deblockle = Deblockle, the game of tipping and hopping cubes
command-challenge = Challenge a member to a game
command-open = Offer a game to anyone who wants one
command-board = Show the game again
command-resign = Give up your game
command-rules = Learn the game in a minute
command-leaderboard = See this server's best players

option-move = A block, the way it tips, then its hop. For example: b2 up slide right
option-opponent = Who to play
option-blocks = How many blocks you have to bring home (default: 4)
option-opponent-blocks = How many your opponent has; fewer is easier (default: the same)
option-no-touch = Forbid ending a turn beside an opponent's block (default: no)
option-setup = How the blocks are set up (default: rolled)
option-start = Your own start: squares (a1,b1/f7,g7) or a position (b2CH/e7CL gold)
option-first = Who moves first (default: the winner of your last game together)
option-rated = Count the game on the leaderboard (default: yes)
option-player = Whose (default: yours)

## Buttons, at most 80 characters each

button-accept = Accept
button-decline = Decline
button-cancel = Cancel
button-resign = Resign
button-keep-playing = Keep playing
button-previous = Previous
button-next = Next

## Challenges

challenge-direct = { $opponent }, **{ $challenger }** challenges you to Deblockle!
challenge-open = **{ $challenger }** is looking for a game of Deblockle. Anyone may accept!
challenge-footer = -# Expires { $expires }. Never played? `/deblockle rules` takes a minute.
challenge-accepted = **{ $opponent }** accepted **{ $challenger }**'s challenge.
challenge-declined = **{ $opponent }** declined **{ $challenger }**'s challenge.
challenge-cancelled = **{ $challenger }** cancelled this challenge.
challenge-expired = **{ $challenger }**'s challenge expired without an answer.
cancelled = Your challenge is cancelled.

whoever-accepts = whoever accepts
term-sides = 🟨 Gold is { $gold }, 🟦 Blue is { $blue }
term-blocks =
    { $gold_blocks ->
        [one] 1 block each
       *[other] { $gold_blocks } blocks each
    }
term-handicap = Handicap: Gold has { $gold_blocks } to bring home, Blue has { $blue_blocks }
term-start = Own start: `{ $start }`
term-setup-rolled = Rolled set-up: every block gets a random face
term-setup-mirror = Mirror set-up: both sides get the same roll
term-no-touch = No touching: no block may end its turn beside an opponent's
term-first-gold = Gold moves first
term-first-blue = Blue moves first
term-first-lot = First move drawn by lot
term-first-winner = First move to the winner of your last game together, or else by lot
rated = Rated

not-rated = Not rated: { $why }
unrated-casual = just for fun.
unrated-one-block = with one block each, the roll decides too much.
unrated-handicap = one side has a handicap.
unrated-own-start = the start was chosen.
unrated-chosen-first = the first player was chosen.
unrated-pair-limit = only five games a day count between the same two players.
unrated-blockade = a blockade gains no points.
unrated-early-exit = it was given up before both had moved. Doing that again within a day is a loss.

## The board

game-begins = **Game { $game_number } begins!** 🟨 { $gold } plays 🟦 { $blue }. Be the first to bring every block to your goal, the star of your colour.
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
how-to-move = Type `/move` and pick from the list. Each edge of a block shows what you get by tipping it that way.
position-text = Position: `{ $position }`
board-footer =
    -# Game { $game_number } · 🟨 { $gold } vs 🟦 { $blue } · { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }{ $no_touch ->
        [yes] { " " }· no touching
       *[no] { "" }
    }
saved = Done. The board goes to [game { $game_number }]({ $game }).

alt-board =
    { $over ->
        [yes] Deblockle board at the end of the game.
       *[no] Deblockle board, { $side } to move.
    }
alt-side =
    { $blocks ->
        [0] { $side } has scored every block.
       *[other] { $side }, whose goal is { $goal }:
    }
alt-block = { $block }, { $top } on top. Tipping up gives { $up }, down { $down }, left { $left }, right { $right }.

## The end of a game

ending-all-scored = 🏆 **{ $winner } wins**, with every block home!
ending-resigned = { $loser } resigned. 🏆 **{ $winner } wins!**
ending-both-stuck = 🤝 **It's a draw:** neither player can move.
ending-repetition = 🤝 **It's a draw:** the same position has come up three times.
ending-move-limit = 🤝 **It's a draw:** 100 moves in a row without a score.
rating-change = { $side_mark } { $player }: { $old } → **{ $new }** ({ $change })
good-game = Good game, { $players }!

resign-question = Resign game { $game_number }? **{ $opponent }** will win it.
you-resigned = You resigned game { $game_number }.
dismissed = Nothing has changed.

## The leaderboard

leaderboard-title = ### 🏆 Deblockle leaderboard
leaderboard-empty = Nobody is on the leaderboard yet. Start a game with `/deblockle challenge`, or offer one to anyone with `/deblockle open`.
standing = **{ $rank }.** { $player } · { standing-figures }
own-rank = { $player } is **#{ $rank }** · { standing-figures }
standing-figures =
    { "**" }{ $rating }**{ $provisional ->
        [yes] ?
       *[no] { "" }
    } · { $wins }W { $losses }L { $draws }D
no-rank = { $player } has no rank yet. One rated game earns one.
leaderboard-footer = -# Page { $page } of { $pages } · Wins, Losses, Draws · ? is provisional, until { $games } rated games

## The rules

rules =
    ### Deblockle in a minute
    Be the first to bring all your blocks to **your goal**, the star of your colour.

    Each turn, **tip** one block onto the empty square above, below, left or right of it. It rolls, so a new face comes on top: the one shown on that edge of the block. Then it must **hop** as that face says:
    1. **Stop**: no hop.
    2. **Cross**: one step up, down, left or right.
    3. **X**: one diagonal step.
    4. **Slider**: straight on, until a block or the edge stops it.
    5. **Hoops**: exactly three straight steps. It may turn or double back.
    6. **Star**: the block scores! The Star may only come up on your goal.

    So aim to stand beside your goal with the Star on the edge that faces it.

    Blocks never jump over blocks, and never rest on a star. With no legal move you are **Deblockle'd**, and your opponent goes again.

    To play, type `/move` and pick from the list, or write the block, the tip and the hop: `/move b2 up slide right`.
    -# Our rulings: it's a draw if nobody can move, if a position comes up three times, or after 100 moves without a score.
alt-guide = How to read a block: tipping it right brings the symbol on its right edge to the middle. Then the six faces and their hops. 1, Stop, a solid octagon: no hop. 2, Cross, a thick plus: one straight step. 3, X: one diagonal step. 4, Slider, three streaks: straight on until stopped. 5, Hoops, three rings: three steps. 6, Star: tipped onto the goal, it scores.

## Refusals: moves that cannot be read

unreadable-empty = There is no move in that.
unreadable-unknown-word = I don't know the word “{ $word }”.
unreadable-no-such-square = There is no square { $word }. Squares run from a1 to g7.
unreadable-block-first = A move starts with the square that your block is on, not with “{ $word }”.
unreadable-tip-before-face = Say which way the block tips before “{ $word }”.
unreadable-out-of-order = “{ $word }” is out of place. The hop comes last, as directions or as one square.
move-example = Write the block, the tip, then the hop, as in `b2 up slide right`, or pick from the list that `/move` offers.

## Refusals: moves against the rules

illegal-game-over = The game is over.
illegal-no-block = There is no block on { $square }.
illegal-opponents-block = The block on { $square } is your opponent's.
illegal-block-stuck = The block on { $block } has no legal move.
illegal-tip-not-straight = A block tips one square up, down, left or right, never further or diagonally.
illegal-tip-off-board = Tipping { $block } { $tip } would roll it off the board.
illegal-tip-blocked = { $block } can't tip { $tip }: there is a block on { $square }.
illegal-star-away-from-goal = Tipping { $block } { $tip } shows the Star, and the Star may only come up on your goal.
illegal-goal-without-star = Tipping { $block } { $tip } shows { $face_the }, and only the Star may come up on your goal.
illegal-opponents-goal = { $square } is your opponent's goal, so your blocks can't tip onto it.
illegal-wrong-face = Tipping { $block } { $tip } shows { $face_the }, not { $named_the }.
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

start-shape = I can't read “{ $text }” as a start. It needs Gold's blocks, a slash, then Blue's.
start-bad-block = “{ $text }” is not a block. Write its square, its top face and the face towards rank 7, each one of T, C, X, L, H and S.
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

## Refusals: everything else

refusal-challenged-self = You can't challenge yourself. Pick someone else, or offer a game to anyone with `/deblockle open`.
refusal-challenged-bot = Bots can't accept a challenge. Pick a member, or offer a game to anyone with `/deblockle open`.
refusal-already-challenged = [Your challenge]({ $waiting }) to { $opponent } is still waiting. Cancel it to make a new one.
refusal-already-open = [Your open challenge]({ $waiting }) is still waiting here. Cancel it to make a new one.
refusal-challenged-by-them = { $opponent } has already challenged you. [Answer that challenge]({ $challenge }) first.
refusal-you-play-here = You are already playing [game { $game_number }]({ $game }) here. Finish it first, or use another channel or thread.
refusal-they-play-here = { $player } is already playing [game { $game_number }]({ $game }) here. Wait for it to end, or use another channel or thread.
refusal-start-and-blocks = That start gives you { $gold } and your opponent { $blue }, which is not what the block options say. Leave out `blocks` and `opponent_blocks`.
refusal-start-and-setup = That start already gives every face, so there is nothing for `setup: { $setup }` to do. Leave one of them out, or give squares alone.
refusal-start-and-first = That start says that { $side } moves first, and you are Gold. Leave out `first`, or change the start.
refusal-start-and-touching = That start says no-touch, but `no_touch` is off. Leave one of them out.
refusal-lopsided-mirror = A mirror needs the same number of blocks each, on squares that match when the board is turned half round. Use `setup: rolled` for this game.
refusal-not-your-challenge = This challenge is for { $opponent }. Make your own with `/deblockle challenge`.
refusal-own-challenge = This is your own challenge. Wait for an answer, or press Cancel.
refusal-not-challenger = Only { $challenger } can cancel this challenge.
refusal-open-to-all = This challenge is open to anyone, so there is no need to decline it.
refusal-challenge-closed =
    This challenge { $state ->
        [accepted] has already been accepted
        [declined] was declined
        [cancelled] was cancelled
       *[expired] has expired
    }. Make a new one with `/deblockle challenge`.
refusal-no-game = You have no game running in this server. Start one with `/deblockle challenge` or `/deblockle open`.
refusal-games-elsewhere = You have no game in this channel. Go to the one you mean:
refusal-several-games-here = Several games are running here. Follow a link, or name a player with `/deblockle board player`:
refusal-nothing-to-show = There is no such game in this channel. Start one with `/deblockle challenge` or `/deblockle open`.
refusal-not-your-game = You are not playing in [game { $game_number }]({ $game }). Start your own with `/deblockle challenge`.
refusal-not-your-turn = It's not your turn: { $player } is to move in [game { $game_number }]({ $game }).
refusal-game-over = That game is over: see [how game { $game_number } ended]({ $game }). Start another with `/deblockle challenge`.
refusal-already-played = Your move was already played. Look at [the new board]({ $game }) before you move again.
refusal-unknown-control = That control no longer works. `/deblockle board` shows your game.
refusal-servers-only = Deblockle is played in servers, not in direct messages.
game-link = - [Game { $game_number }]({ $game }): { $gold } vs { $blue }
more-games = …and { $count } more.

apology = Sorry, something went wrong on my side. Please try again. If it keeps happening, give whoever hosts this bot the reference `{ $reference }`.
