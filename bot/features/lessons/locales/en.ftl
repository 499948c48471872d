command-deblockle-learn = Learn by playing: ten short lessons, just for you
command-deblockle-rules = Learn the game in a minute

button-lessons = Take the lessons
button-next-lesson = Next lesson
button-learn = Learn
button-rules = Rules

the-lesson = Lesson { $number }

lesson-heading = ### Lesson { $number } of { $count }: { $title }
lesson-missed = ❌ Not that one. { $clue }
lesson-wrong-landing = ❌ That is the right tip, but not { $square }. { $clue }
lessons-done = 🎓 That is the whole game: the first to score every block wins.

lesson-edges-title = tipping
lesson-edges-text = You are 🟨 Gold, and your block is a cube. A turn begins by **tipping** it onto the next square, so that it rolls. The middle shows the face on top now. **Each edge shows the face that you get by tipping that way.**
lesson-edges-task = 👉 Tap the tip that brings up the **Stop**, the solid octagon. (The Star is only for scoring, so that way is not offered.)
lesson-edges-clue = The octagon is on the left edge.
lesson-edges-passed = The Stop is on top. After a tip, the new top face says how the block must **hop**, and the Stop means no hop at all.

lesson-cross-title = the Cross
lesson-cross-text = The **Cross**, the thick plus, hops one step up, down, left or right.
lesson-cross-task = 👉 Bring up the Cross and hop to **{ $target }**.
lesson-cross-clue = The plus is on the lower edge, so tip down. Then step right.
lesson-cross-landing = The tip takes you to c3, and { $target } is one step right of that.
lesson-cross-passed = A tip (the solid arrow), then a hop (the dots). Hopping never turns the block.

lesson-x-title = the X
lesson-x-text = The **X** hops one step diagonally, even between two blocks.
lesson-x-task = 👉 Bring up the X and hop to **{ $target }**.
lesson-x-clue = The X is on the upper edge, so tip up.
lesson-x-landing = The tip takes you to c4. From there, hop up and to the left, between the two blue blocks.
lesson-x-passed = You slipped between them.

lesson-slider-title = the Slider
lesson-slider-text = The **Slider**, the three streaks, goes straight on until a block or the edge stops it. It can't stop early.
lesson-slider-task = 👉 Bring up the Slider and slide to **{ $target }**.
lesson-slider-clue = Tip left, then slide on until Blue's block stops you.
lesson-slider-landing = Slide left, towards Blue's block, which stops you on { $target }.
lesson-slider-passed = Blue's block was your brake. Your own blocks can be, too.

lesson-hoops-title = the Hoops
lesson-hoops-text = The **Hoops**, the three rings, take exactly three steps, each up, down, left or right. They go round blocks, never over them.
lesson-hoops-task = 👉 Bring up the Hoops and hop to **{ $target }**.
lesson-hoops-clue = The rings are on the right edge, so tip right.
lesson-hoops-landing = The tip takes you to c4. From there, go round Blue's block: up, right, right.
lesson-hoops-passed = Hoops reach the most squares, which makes them the best way to get where you want.

lesson-scoring-title = scoring
lesson-scoring-text = Your goal is the gold star on d6. A block scores by tipping onto it so that its **Star** comes up. You may not tip the Star up anywhere else (though a block may start that way), or tip onto the goal with another face.
lesson-scoring-task = 👉 Two of your blocks stand beside the goal, but only one can score. Score with it.
lesson-scoring-clue = Look for the block whose Star is on the edge that faces the goal.
lesson-scoring-passed = Scored! The block leaves the board, and a star lights up on your strip.

lesson-lining-up-title = lining up
lesson-lining-up-text = So the real task is to land **beside the goal, with the Star on the edge that faces it**. Here the Star is underneath, opposite the Stop. A tip puts the underside on the edge that you tipped towards, and the two side edges stay as they are. The hop changes nothing.
lesson-lining-up-task = 👉 Line your block up, so that it can score on its next move.
lesson-lining-up-clue = Tip up: the Star is then on the upper edge. Now hop to just below the goal.
lesson-lining-up-landing = The Star is now on the upper edge, so the block must stand just below the goal.
lesson-lining-up-passed = Its Star faces the goal. Nothing can stop it scoring now.

lesson-blocking-title = blocking
lesson-blocking-text = Blue scores on d2. Its block is about to tip left onto d3 and slide down to d1, where it would be lined up. A block may cross a goal, though not stop on it, but it can never pass through another block.
lesson-blocking-task = 👉 Get in its way.
lesson-blocking-clue = Stand on d3 or d1. Your Slider runs until Blue's block stops it.
lesson-blocking-landing = Slide along the row towards Blue's block, so that it stops you on d3.
lesson-blocking-passed = Blue has to find another way. Blocking wins games, and a player with no legal move at all is **Deblockle'd** and misses their turn.

lesson-planning-title = planning a route
lesson-planning-text = This block can score in three moves. **Plan backwards, from the Star.** It is on the lower edge, and tipping left or right keeps it there. So the block can score from just above the goal, on { $target }. A Slider going up column d would stop right there.
lesson-planning-task = 👉 Move 1 of 3: get next to column d, with the Star still on the lower edge and the Slider on the right one.
lesson-planning-clue = Tip right, for the Cross. That puts the Slider on the right edge.
lesson-planning-landing = Your next tip is to the right, and must be onto column d but not onto Blue's star. So step up, to c4.
lesson-planning-second-text = ✅ The Star is still on the lower edge, and now the Slider is on the right edge.
lesson-planning-second-task = 👉 Move 2 of 3: get to **{ $target }**.
lesson-planning-second-clue = Tip right, for the Slider.
lesson-planning-second-landing = Slide up the column. A block may cross a goal.
lesson-planning-third-text = ✅ The block is beside the goal, with the Star on the edge that faces it.
lesson-planning-third-task = 👉 Move 3 of 3: score.
lesson-planning-third-clue = The Star is on the lower edge, so tip down.
lesson-planning-third-passed = That was a **route**. Each number is a landing, with the face that came up for it. In `/deblockle analyse`, Route draws one for any block.

lesson-cutting-off-title = blocking a route
lesson-cutting-off-text = Your opponent plans routes too. Work out where their block must land, and get there first.
lesson-cutting-off-task = 👉 Stand on one of Blue's landings.
lesson-cutting-off-clue = Landing 2, on e2, is next to you. Tip up, for the X.
lesson-cutting-off-landing = The tip takes you to f3. From there, hop down and to the left, onto landing 2.
lesson-cutting-off-passed = Blue now needs 5 moves, not 3. Your one move has cost it two.

rules =
    ### Deblockle in a minute
    Be the first to bring all your blocks to **your goal**, the star of your colour.

    Each turn, **tip** one block onto the empty square above, below, left or right of it. It rolls, so a new face comes on top: the one shown on that edge of the block. Then it must **hop** as that face says:
    1. **Stop**: no hop.
    2. **Cross**: one step up, down, left or right.
    3. **X**: one diagonal step.
    4. **Slider**: straight on, until a block or the edge stops it.
    5. **Hoops**: exactly three steps, each up, down, left or right. It may double back.
    6. **Star**: the block scores and leaves the board! You may only tip the Star up onto your goal.

    So aim to stand beside your goal with the Star on the edge that faces it. The face on top before you tip does nothing, even a Star.

    A block never jumps over another. It may pass over a goal, but never rest on one. With no legal move you are **Deblockle'd**, and your opponent goes again.

    To play, tap a tip under the board, or write the block, the tip and the hop: `/move b2 up slide right`.
    -# Our rulings: it's a draw if nobody can move, if a position comes up three times, or after 100 moves without a score.
alt-guide = How to read a block: tipping it right brings the symbol on its right edge to the middle. Then the six faces and their hops. 1, Stop, a solid octagon: no hop. 2, Cross, a thick plus: one straight step. 3, X: one diagonal step. 4, Slider, three streaks: straight on until stopped. 5, Hoops, three rings: three steps. 6, Star: tipped onto the goal, it scores.
