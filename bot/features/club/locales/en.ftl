command-deblockle-admin-club = Post the day's puzzle and a weekly digest in a channel

option-deblockle-admin-club-enabled = Whether to post at all (default: yes)

button-solve = Solve

settings-club =
    { $on ->
        [yes] - The day's puzzle and the weekly digest go to { $channel }. After a week unsolved, the puzzle waits until someone solves one
       *[no] - No channel gets the day's puzzle or a weekly digest
    }
button-club =
    { $on ->
        [yes] Post the daily puzzle here
       *[no] Stop the daily puzzle
    }
club-cannot-post = I lack { $missing } in that channel. Grant that, or choose another.

club-puzzle =
    ### Today's puzzle · level { $difficulty } of 7
    { $side_mark } { $side } wins in { $count }. Can you find how?
digest-title =
    ### The week in Deblockle: { $count ->
        [one] 1 game
       *[other] { $count } games
    }
digest-climber = 📈 { $player } climbed { $gain } points.
digest-best = ⭐ Game of the week: [game { $game_number }]({ $game }), { $gold } vs { $blue }. { $result }
