command-deblockle-puzzle = Solve today's puzzle

button-clue = Give me a clue
button-solution = Show the solution
button-another = Another
button-puzzle = Puzzle

the-puzzle = Puzzle

puzzle-title = ### { puzzle-name } · level { $difficulty } of 7
puzzle-name =
    { $today ->
        [yes] Today's puzzle
       *[no] Yesterday's puzzle
    }
puzzle-goal =
    { $side_mark } You are { $side }. **Win in { $count }**{ $count ->
        [one] : score your last block.
       *[other] : score all your blocks within { $count } moves, whatever your opponent does.
    }
puzzle-wrong = ❌ **{ $move }**, to { $square }, does not force a win in { $count }.
puzzle-refuted =
    Your opponent answers **{ $move }**, to { $square }, { $lost ->
        [yes] and wins.
       *[no] and you can't force it in { $count } more.
    }
puzzle-try-again = The board is as it was: try again.
puzzle-give-up = Once you have seen the solution, this puzzle is only practice, and no longer counts for your streak.
line-solution = ### The solution
line-refutation = ### Why that move fails
line-refutation-end = Your moves have run out, and you have not won.
puzzle-right = ✅ **{ $move }** works.
puzzle-clue =
    💡 Tip { $block } { $tip }.{ $squares ->
        [one] { "" }
       *[other] { " " }Now find the square.
    }
puzzle-reply = Your opponent answers **{ $move }**, to { $square }.
puzzle-solved = 🎉 **Solved!** The next puzzle comes { $next_at }.
practice-title = ### Practice puzzle · level { $difficulty } of 7
practice-solved = 🎉 **Solved!**
puzzle-level = -# Your level is { $level }. It rises with a clean solution, and falls with a miss or a clue.
puzzle-streak =
    🔥 Your streak: { $count ->
        [one] 1 day
       *[other] { $count } days
    }
puzzle-solvers =
    { $count ->
        [0] -# Nobody in this server has solved it yet.
       *[other] -# Solved in this server by { $names }.
    }

refusal-open-puzzle = That is too near today's puzzle or yesterday's, so the computer won't play or advise on it yet. Solve it with `/deblockle puzzle`.
refusal-old-puzzle = The puzzle has moved on since then. `/deblockle puzzle` shows where you are.
refusal-closed-puzzle = That puzzle is closed: each stays open for its own day and the next. `/deblockle puzzle` has today's.
refusal-no-puzzle-left = You have tried every puzzle of the last six months. `/deblockle puzzle` has a new one each day.
