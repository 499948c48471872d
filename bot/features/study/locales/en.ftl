command-deblockle-analyse = Open a private board to try moves, see routes, or enter a real board
command-deblockle-hint = Get a good move and the reason, in a game against the computer
command-deblockle-history = Look back at finished games

option-deblockle-history-member = Whose games (default: yours)
option-position = A position such as b2CH/e7CL gold (default: your last board, or a rolled start)

button-review = Review
button-replay = Replay
button-hint = Hint
button-overview = Overview
button-jump = { $badge } Move { $number }
button-better = Show better
button-play-from-here = Play from here
button-retry =
    { $mine ->
        [yes] Retry my mistakes
       *[no] Retry the mistakes
    }
button-answer = Show the answer
button-next-mistake = Next mistake
button-share = Share
button-share-review = Share review
button-share-replay = Share replay
button-line = Show the line
button-analyse = Analyse
button-try-moves = Try moves
button-try-it = Try it
button-play-first = Play my first move
button-catch-up = Catch up
button-best-move = Best move
button-route = Route
button-edit = Edit
button-add-block = Add a block
button-try-again = Try again
button-remove-block = { $side_mark } { $block } ✕
button-give-turn = Let { $side } move
button-touching =
    { $no_touch ->
        [yes] Allow touching
       *[no] Forbid touching
    }
button-clear = Clear
button-done = Done

the-retry = Retry

history-title = ### { $player }'s games
history-line =
    - Game { $number }: { $result ->
        [win] { "**" }won** against
        [loss] lost to
        [draw] drew with
       *[none] no result with
    } { $opponent } · { $ended_on }
history-footer = -# Page { $page } of { $pages } · Press a game to step through it
history-empty = { $player } has finished no game that you can see from here. Start one with `/deblockle challenge` or `/deblockle computer`.

hint = 💡 Try **{ $move }**, which lands on { $square }.
fact-wins =
    { $count ->
        [one] It wins on the spot.
       *[other] It forces a win within { $count } of your moves, this one included.
    }
fact-holds-out = Your opponent can force a win, and this held out longest in my search.
fact-scores = It scores.
fact-scores-in-two = It scores in two: from { $square } the block tips onto the goal, and nothing can stop that.
fact-stops-scoring = It stops { $square } scoring in two.
# Here and below, a distance of 100 means that a block has no route.
fact-hinders =
    It gets in the way of { $square }, which then { $count ->
        [100] has no way to score.
       *[other] needs { $count } moves to score.
    }
fact-nearer = The block is then { $count } from scoring, if the others stand still.
fact-best-found = It is a quiet move that came out best, looking { $count } turns ahead.

review-title = ### Review of game { $game_number }
review-mistakes =
    { $count ->
        [0] I found no mistake of yours.
        [one] Your mistake was **move { $moves }**.
       *[other] Your mistakes were **moves { $moves }**.
    }
review-plot = -# The more gold, the better 🟨 { $gold } stood; the more blue, the better 🟦 { $blue } did.
review-points =
    { $count ->
        [0] I found no move that changed much.
        [one] The turning point was move { $moves }.
       *[other] The turning points were moves { $moves }.
    }
alt-review = Gold's estimated chances, move by move: { $first }% at the start and { $last }% at the end, lowest { $low }%, highest { $high }%.
step-start = **The start.**
step-played = { $side_mark } { $player } played **{ $move }**, to { $square }.
step-footer = -# Game { $game_number } · 🟨 { $gold } vs 🟦 { $blue } · move { $number } of { $moves }
grade-best = ✅ The best move that I found.
grade-good =
    { $case ->
        [missed] 💡 A missed win.
        [slower] 💡 It still wins, but there was a quicker way.
        [lost] The game was already lost.
       *[plain] 👍 A good move.
    }
grade-inaccuracy = 🤔 An inaccuracy.
grade-mistake = ❓ A mistake.
grade-blunder = ⁉️ A blunder.
grade-badge =
    { $grade ->
        [blunder] ⁉️
        [mistake] ❓
        [inaccuracy] 🤔
       *[good] 💡
    }
chances =
    { $player }'s chances: { $fell ->
        [yes] { $before }% → { $after }%
       *[no] { $after }%
    }.
verdict-withheld = -# No verdict: this is too near an open puzzle, or one of your running games.
allowed-win =
    That gave { $player } a forced win{ $count ->
        [one] { " " }on the next move.
       *[other] { " " }within { $count } moves.
    }
better-move = Better was **{ $move }**, to { $square }.
missed-win =
    { $count ->
        [one] It would have won on the spot.
       *[other] It would have forced a win within { $count } moves.
    }
the-worse-move =
    { $mine ->
        [yes] Your move
       *[no] The move played
    }
compare-this-block =
    { the-worse-move } leaves this block { $after_worse ->
        [100] with no way to score
       *[other] { $after_worse } from scoring
    }; { $better } { $after_better ->
        [0] scores it.
       *[other] leaves { $after_better }.
    }
compare-all-blocks =
    { the-worse-move } leaves { $after_worse ->
        [100] a block with no way to score
       *[other] { $after_worse } moves to bring every block home
    }; the better one leaves { $after_better }.
compare-their-block =
    { the-worse-move } lets the opponent's { $square } score in { $after_worse }; after the better one, { $after_better ->
        [100] it has no way to score.
       *[other] it needs { $after_better }.
    }
better-later = The difference shows only some moves later, in the lines.
retry-task =
    ### Game { $game_number }, move { $number }
    { $side_mark } { $side } played **{ $move }** here. Find a better move.
retry-right =
    ✅ **{ $move }**, to { $square }, { $same ->
        [yes] is my choice too.
       *[no] is good as well.
    }
retry-wrong =
    ❌ **{ $move }**, to { $square }, { $same ->
        [yes] is the move that was played
       *[no] is not good enough
    }. Try again.
retry-done = -# That was the last one.
shared-by = -# Shared by { $player }
replay = Game { $game_number }: 🟨 { $gold } vs 🟦 { $blue }
alt-replay = An animation of the game's moves ({ $moves }): each block tips, then hops. /deblockle export gives them as text.

## Lines and analysis boards

side-label = { $side_mark } { $side }
block-label = { $side_mark } { $block }
side-played =
    { $side_mark } { $side } plays **{ $move }**{ $scores ->
        [yes] { " " }and scores.
       *[no] , to { $square }.
    }
side-to-move = { $side_mark } { $side } to move.
side-is-stuck = { $side_mark } { $side } is **Deblockle'd**, with no legal move, and misses a turn.
side-has-won = 🏆 **{ $side } has won**, with every block home.
side-chances = { $side }'s chances: { $chances }%.
race =
    Moves to score every block, if the rest stand still: 🟨 { $gold ->
        [100] no way
       *[other] { $gold }
    } · 🟦 { $blue ->
        [100] no way
       *[other] { $blue }
    }

line-best = ### The line after the best move
line-played = ### What that move allows
line-better = ### The line after the better move
line-start = { $side_mark } Before the line, with { $side } to move.
line-end = My line ends here. It is what I expect, and none of it is forced.
line-footer = -# Move { $number } of { $moves } in this line

analysis-title = ### Analysis board
analysis-of-game = ### Trying moves in game { $game_number }
analysis-preview = -# On your analysis board, not in a game
analysis-first-move = Your first move is **{ $move }**. It counts only if you press Play my first move.
analysis-moved-on = ⚠️ The real game has moved on since this board began.
analysis-engine-off = -# The engine and routes are off until that game is over.
shared-position = To try it, give `/deblockle analyse` this position: `{ $position }`
route-withheld = The block on **{ $block }** stands just so in one of your running games, so I won't draw its route. Pick another.

unplayable-no-blocks =
    { $empty ->
        [yes] The board is empty. Each side needs at least one block.
       *[no] This can't be played: { $side } has no block left, and so has won.
    }
unplayable-opponents-touch = This can't be played: with no touching, { $square } can't stand beside an opponent's block.
unplayable-nobody-can-move = 🤝 Neither side has a legal move, so this is a draw.

edit-title = ### Edit the board
edit-introduction =
    To copy a real board, sit at Gold's end, so that Gold's goal is the far star. Press Clear, then add each block. ✕ removes one.
    { "**" }The picture's edges show what a tip brings up, which is the opposite of a real cube's sides.** So the side facing you is drawn on the far edge.
edit-needs-blocks = { $side_mark } Now add { $side }'s blocks.
edit-placed =
    { $side_mark } Placed on **{ $square }**, with { $top_the } on top and { $front_the } facing you.{ $replaces ->
        [yes] { " " }It replaces the block that was there, which Undo brings back.
       *[no] { "" }
    }
edit-bad-faces = ❌ With { $top_the } on top, { $under_the } is underneath, so neither can face you. Look at the block again.
edit-on-star-square = ❌ { $square } is a star, and no block may stand there.
edit-too-many-blocks = ❌ { $side } has four blocks already. Remove one, or choose the other colour.

# A form's title and labels hold 45 characters, and its notes 100.
form-block = Add a block
form-side = Colour
form-file = Column
form-file-note = Seen from Gold's end, a is on the left
form-rank = Row
form-rank-note = Row 1 is nearest to you. The stars are on d2 and d6
form-top = Top face
form-front = Side facing you
form-front-note = The side of the real cube that you see from Gold's end
form-face-stop = Stop
form-face-cross = Cross (+)
form-face-x = X
form-face-slider = Slider
form-face-hoops = Hoops (rings)
form-face-star = Star

refusal-no-hints-against-people = Hints are only for games against the computer. When this game is over, press Review under it.
refusal-not-yours-to-share = Not everyone in this channel can see where that game was played, so only its players can share it here.
refusal-not-over = [Game { $game_number }]({ $game }) is still being played. Review it once it is over.
refusal-no-review = Game { $game_number } ended while its blocks were being placed, so there is nothing to review.
refusal-board-erased = I no longer have that board or line. `/deblockle analyse` opens a new board.
refusal-board-full = This board holds { $most } moves and edits at most. To go on, give its position to `/deblockle analyse`.
refusal-engine-off = The engine and routes are off on this board until [game { $game_number }]({ $game }) is over.
