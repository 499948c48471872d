command-deblockle-hint = Get a good move and the reason, in a game against the computer
command-deblockle-history = Look back at finished games

option-deblockle-history-member = Whose games (default: yours)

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
fact-hinders = It gets in the way of { $square }.
fact-nearer = On a clear board, the block is then { $count } moves from scoring.
fact-best-found = It is a quiet move that came out best, looking { $count } turns ahead.

review =
    ### Review of game { $game_number }
    The more gold, the better 🟨 { $gold } stood; the more blue, the better 🟦 { $blue } did.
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
grade-good = 👍 A good move.
grade-inaccuracy = 🤔 An inaccuracy.
grade-mistake = ❓ A mistake.
grade-blunder = ⁉️ A blunder.
grade-unclear = I can't tell how good it was.
chances =
    { $player }'s chances: { $fell ->
        [yes] { $before }% → { $after }%
       *[no] { $after }%
    }.
verdict-withheld = -# No verdict: this is too near an open puzzle, or one of your running games.
instead-of = Before move { $number }, which was **{ $move }**.
allowed-win =
    That gave { $player } a forced win{ $count ->
        [one] { " " }on the next move.
       *[other] { " " }within { $count } moves.
    }
better-move = Better was **{ $move }**, to { $square }.
better-by-search = By my estimate, it kept { $loss } more chances in 100.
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

refusal-no-hints-against-people = Hints are only for games against the computer. When this game is over, press Review under it.
refusal-not-yours-to-share = Not everyone in this channel can see where that game was played, so only its players can share it here.
