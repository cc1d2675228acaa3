# /learn, in Discord and on the page. A step has a title, a text and a task, and then a sentence for
# each kind of try that games/lessons names.

command-learn = Learn a game in five minutes, by playing a few small positions
option-learn-game = The game to learn

button-learn = Take the lesson
button-learn-again = Start again
button-previous-step = ◀ Previous step
button-next-step = Next step ▶
button-finish-lesson = Finish ▶
button-show-me = Show me
button-try-again = Try again
button-try-it = Try it myself
button-first-game = Play the computer

refused-no-such-step = That is not part of a lesson. `/learn` goes on from where you stopped.

lesson-place = Step { $step } of { $steps }
lesson-side = You play { $side }.
lesson-resumed = This is where you stopped.
lesson-shown = One answer is `{ $move }`.
lesson-unstarted = About five minutes
lesson-finished = Finished
lesson-end-title = 🎓 Lesson complete
lesson-end-terms = That game’s settings: { $terms }.
lesson-end = You now know the rules of { $game }. Ready for a real game? The computer will play at its gentlest level, and you move first.
lesson-offer = New to { $game }? The lesson takes five minutes. `/learn` opens it at any time.
lesson-offer-clock = Your clock keeps running meanwhile.
pick-second-here = You have a second play, with another piece: choose it, or end your turn.
web-not-selectable = That cannot be chosen now. Touch one of the marked cells.

page-learn = Learn a game
page-take-lesson = Take the lesson
page-lesson = Lesson

## Tritium

lesson-tritium-tile-title = Tiles and regions
lesson-tritium-tile = The tiles belong to nobody: on your turn you may put any colour on any empty cell. Tiles of one colour that touch make a **region**.
lesson-tritium-tile-task = Make the orange region bigger.
lesson-tritium-tile-right = The region now has four tiles. It scores for nobody yet, because it has no flag.
lesson-tritium-tile-apart = That tile does not touch the other orange ones, so it starts a region of its own. Put it right beside them.
lesson-tritium-tile-flag = That is a flag, which comes next. For now, place an orange tile.
lesson-tritium-tile-wrong = A region has only one colour, so only an orange tile can join this one.

lesson-tritium-flag-title = Flags score
lesson-tritium-flag = Instead of placing a tile, you may plant a **flag** in a region that has none. Each tile of your regions is a point, and the higher score at the end wins.
lesson-tritium-flag-task = Claim the largest region that is still free.
lesson-tritium-flag-right = Four points. The white outline shows that the region is yours, and it will score more as it grows.
lesson-tritium-flag-small = Purple is worth only two, and it left the four orange tiles to Black.
lesson-tritium-flag-wrong = A tile claims nothing. Choose the flag, and plant it on a tile of the largest free region.

lesson-tritium-join-title = Waiting for a flag
lesson-tritium-join = You have more flags on the board than Black, so you cannot plant another until Black does. But one tile can **join** two regions of its colour.
lesson-tritium-join-task = Join the free orange tiles to your own.
lesson-tritium-join-right = One tile gained you four points, with no flag spent. (In the optional short form there is no waiting: you have three flags for the whole game.)
lesson-tritium-join-colour = The right cell, but only an orange tile joins orange regions. This one keeps them apart.
lesson-tritium-join-wrong = The two orange regions are still apart. Look for the one empty cell that touches both.

lesson-tritium-block-title = Blocking
lesson-tritium-block = Black’s purple region is one tile away from three free purple tiles. Tiles never move, so a tile of another colour is a wall for good.
lesson-tritium-block-task = Stop Black from joining them with one tile.
lesson-tritium-block-right = The gap is closed, and Black would need two tiles to go round.
lesson-tritium-block-gift = Purple joined them for Black! It does not matter who places a tile. Use another colour.
lesson-tritium-block-wrong = The gap on f3 stayed open, and Black filled it. Get there first.

lesson-tritium-contest-title = Equal flags
lesson-tritium-contest = Regions merge even when both have flags. If each side then has as many flags in it, the region scores for **nobody**.
lesson-tritium-contest-task = Take away Black’s five points.
lesson-tritium-contest-right = You gave up one point, and Black lost five. A beaded outline marks a contested region.
lesson-tritium-contest-colour = The right cell, but only a green tile merges green regions.
lesson-tritium-contest-flag = That gains two points, but Black keeps five. Merge your green tile with Black’s region.
lesson-tritium-contest-wrong = Black still has that region alone. Find the cell that touches both it and your green tile.

lesson-tritium-majority-title = More flags take it all
lesson-tritium-majority = A merged region belongs wholly to whoever has **more flags** in it.
lesson-tritium-majority-task = Win Black’s orange region, with one tile.
lesson-tritium-majority-right = Two flags against one: all eight tiles are yours.
lesson-tritium-majority-level = That brought in only one of your flags, and one against one scores for nobody. Another cell touches all three regions.
lesson-tritium-majority-own = That joined your own two regions, but not Black’s. Another cell touches all three.
lesson-tritium-majority-wrong = Black keeps the region. Put an orange tile where it touches that region and both of yours.

lesson-tritium-end-title = The end
lesson-tritium-end = Each colour runs out: here a single orange tile is left. You pass only when you can neither place nor plant, and when both players pass, the points are counted.
lesson-tritium-end-task = You are one point behind. Win the game.
lesson-tritium-end-right = You took the last free region. Black was not allowed to pass, and had to place the last tile for you: 15 to 12.
lesson-tritium-end-wrong = A full board does not end the game while a flag can still be planted. Black claimed the last free region, and won.

lesson-tritium-tie-title = No draws
lesson-tritium-tie = If the scores end level, whoever planted the game’s **first flag loses**. In this game, that was Black.
lesson-tritium-tie-task = It is 11 to 12, with two tiles left. Win the game.
lesson-tritium-tie-right = 12 all, and you win, because Black planted first. Remember that before you plant a game’s first flag.
lesson-tritium-tie-wrong = That tile made a new free region, and Black claimed it. You need only draw level: grow your orange region.

## Tricouleur

lesson-tricouleur-pass = Passing is allowed, but it changes nothing on the board. Choose one of your red pieces.

lesson-tricouleur-spawn-title = Spawning
lesson-tricouleur-spawn = Whoever has more pieces at the end wins. A piece **spawns** by putting a copy of itself on an empty cell next to it.
lesson-tricouleur-spawn-task = Get a second red piece.
lesson-tricouleur-spawn-right = Every spawn adds a piece to your army.
lesson-tricouleur-spawn-wrong = Two cells away is a leap: the piece moved, and left no copy. Choose a cell that touches it.

lesson-tricouleur-leap-title = Leaping
lesson-tricouleur-leap = A piece can instead **leap** to an empty cell exactly two steps away, over anything. It leaves no copy behind.
lesson-tricouleur-leap-task = Leap over the blue piece, to d4.
lesson-tricouleur-leap-right = A leap gains no piece by itself, but it reaches further. What you leap over is not harmed.
lesson-tricouleur-leap-spawn = One step is a spawn. A leap goes two: choose d4, behind the blue piece.
lesson-tricouleur-leap-wrong = That is a leap, but to another cell. d4 is in the middle of the board.

lesson-tricouleur-convert-title = Rock, paper, scissors
lesson-tricouleur-convert = Rock ● beats scissors ✕, scissors beat paper ■, and paper beats rock. Every **weaker** enemy next to the cell where you land becomes a copy of your piece.
lesson-tricouleur-convert-task = Convert both of Blue’s scissors at once.
lesson-tricouleur-convert-right = Both are now red rocks. The effect stops there: a converted piece does not convert its own neighbours.
lesson-tricouleur-convert-one = That cell touches only one of them. Your rock can reach a cell that touches both.
lesson-tricouleur-convert-paper = Scissors beat paper, so nothing happened: a stronger enemy just stays. Use your rock.
lesson-tricouleur-convert-wrong = Only enemies next to the cell where you land are affected. Bring your rock beside both scissors.

lesson-tricouleur-remove-title = Like removes like
lesson-tricouleur-remove = An enemy of the **same kind** next to the cell where you land is removed from the board. Your own piece stays.
lesson-tricouleur-remove-task = Remove both of Blue’s papers at once.
lesson-tricouleur-remove-right = Both are gone, and their cells are empty again.
lesson-tricouleur-remove-one = That cell touches only one of them. Your paper can reach a cell that touches both.
lesson-tricouleur-remove-rock = Paper beats rock, so nothing happened. Use your own paper ■.
lesson-tricouleur-remove-wrong = Nothing was removed. Bring your paper ■ beside both of Blue’s.

lesson-tricouleur-two-title = Two plays a turn
lesson-tricouleur-two = Only the game’s very first turn is a single play. After that you have **two plays**, with two different pieces that were yours when the turn began.
lesson-tricouleur-two-task = In one turn, convert Blue’s paper and Blue’s scissors.
lesson-tricouleur-two-right = Two plays, two conversions. After the first, padlocks showed the pieces that could not play again.
lesson-tricouleur-two-short = You may stop after one play, but this takes both: scissors beside the paper, and rock beside the scissors.
lesson-tricouleur-two-one = That is one of the two. Your scissors must land beside the paper on e1, and your rock beside the scissors on e6.
lesson-tricouleur-two-wrong = Neither was converted. Scissors ✕ beat the paper on e1, and rock ● beats the scissors on e6.

lesson-tricouleur-destroy-title = Destroying an army
lesson-tricouleur-destroy = The game ends at once when a player has no piece left.
lesson-tricouleur-destroy-task = Take all three blue pieces in this turn.
lesson-tricouleur-destroy-right = Blue has nothing left, and you win.
lesson-tricouleur-destroy-wrong = Blue is still on the board. Your paper can deal with the rock, and your scissors can reach a cell beside both papers.

lesson-tricouleur-full-title = A full board
lesson-tricouleur-full = The game also ends as soon as the board is full. The larger army wins, and equal armies draw.
lesson-tricouleur-full-task = It is 18 all, with one empty cell. Win the game.
lesson-tricouleur-full-right = The board is full, and your army is the larger.
lesson-tricouleur-full-wrong = The board is not full: a leap, like a removed piece, leaves an empty cell. Spawn onto d4 from a piece next to it.

lesson-tricouleur-repeat-title = The third time
lesson-tricouleur-repeat = When the same position comes up a **third time**, the game ends and is counted. You and Blue have been leaping to and fro, and you lead 3 to 2.
lesson-tricouleur-repeat-task = Leap back from d2 to b2, and end your turn there.
lesson-tricouleur-repeat-right = That is the third time, so the larger army wins. Whoever is behind must not repeat.
lesson-tricouleur-repeat-second = Your second play made it a new position. Press **End turn** right after the leap.
lesson-tricouleur-repeat-wrong = That position is new, so the game goes on. Only d2 to b2, with no second play, repeats it.

lesson-tricouleur-passes-title = Two passes
lesson-tricouleur-passes = You may always pass, and **two passes in a row** end the game. Blue has just passed, though you lead 4 to 3.
lesson-tricouleur-passes-task = Win at once.
lesson-tricouleur-passes-right = Never pass when you are behind! One last ending is our own house rule, which is on unless a game turns it off: the game is counted after 60 turns in a row in which neither army has grown past its largest size.
lesson-tricouleur-passes-short = Stopping after one play is not a pass, so the game goes on. Press **Pass** before you play anything.
lesson-tricouleur-passes-wrong = You played, so the game goes on. Press **Pass** to have it counted now.

## TriHex

lesson-trihex-scout-title = Scouts go first
lesson-trihex-scout = Three armies take turns, and the last one on the board wins. A **Scout** (a drop) steps one cell away from its own corner, and your padlocked pieces can only capture until all four front Scouts have left their cells.
lesson-trihex-scout-task = Three have left. Move the fourth, on j2.
lesson-trihex-scout-right = Your padlocks are gone. Blue and Gold still have theirs.
lesson-trihex-scout-behind = That Scout was in the second row, so the padlocks stay. The front Scout that has not moved is on j2.
lesson-trihex-scout-wrong = That Scout had left the front row already, so the padlocks stay. Move the one on j2.

lesson-trihex-promote-title = Promotion
lesson-trihex-promote = A Scout that ends its move on stripes of its own colour becomes a **Sentinel** (a square), which can also step backwards.
lesson-trihex-promote-task = Promote a Scout on the red stripes.
lesson-trihex-promote-right = You have a Sentinel. There is one other way: with no move you pass, and on the fifth such turn in a row all your Scouts become Sentinels.
lesson-trihex-promote-plain = The right Scout, but c9 has no stripes. Take its other step.
lesson-trihex-promote-wrong = That Scout is still far from any red stripes. The one on d9 is a step away.

lesson-trihex-titan-title = The centre
lesson-trihex-titan = A Sentinel that ends its move on the centre, e5, becomes a **Titan** (a star), which steps in all six directions.
lesson-trihex-titan-task = Make a Titan.
lesson-trihex-titan-right = Your Sentinel stepped backwards, as no Scout can, and is now a Titan.
lesson-trihex-titan-scout = The centre does nothing for a Scout. Take your Sentinel there, from d5.
lesson-trihex-titan-wrong = Only the centre makes a Titan. Your Sentinel on d5 can step back onto e5.

lesson-trihex-empress-title = The Empress
lesson-trihex-empress = The **Empress** (a crown) goes to any of the twelve nearest cells, whatever lies between.
lesson-trihex-empress-task = Take her past your two Scouts, to f4.
lesson-trihex-empress-right = She is your fastest piece, but she captures, and is captured, just like the others.
lesson-trihex-empress-elsewhere = She can go there too. Now try f4, on the far side of your Scouts.
lesson-trihex-empress-wrong = That was a Scout. The Empress is the crown, on h3.

lesson-trihex-capture-title = Capturing
lesson-trihex-capture = Any piece captures in any direction, by jumping an enemy neighbour onto the empty cell behind it. If you can capture you **must**, and the piece goes on jumping while it can.
lesson-trihex-capture-task = Take two pieces in one move.
lesson-trihex-capture-right = One chain took a piece from each opponent. They must capture too, so a piece that you offer can draw them into a trap.
lesson-trihex-capture-wrong = You may choose any capture, but that one stops after one piece. Jump Blue’s Scout on g3 first, and go on from f4.

lesson-trihex-plague-title = Plagues
lesson-trihex-plague = Before any turn a **plague** may strike at random, and the chance grows with each turn that has none. This one, a fragment, has closed f4 for good, and would have destroyed a piece there.
lesson-trihex-plague-task = Move your Scout on g4 past the fragment, and see what strikes next.
lesson-trihex-plague-right = A **reinforcement** gives the smallest army a Sentinel. The other common plagues are **fever**, which takes a Scout from the largest army, and a **tremor**, which slides one piece of each colour.
lesson-trihex-plague-wrong = That is your other Scout. The one on g4 has a single way left, to f5.

lesson-trihex-severe-title = Severe plagues
lesson-trihex-severe = After eight plagues, severe ones can strike too. A **betrayal** has just handed a piece of the largest army, Blue’s, to the smallest: yours.
lesson-trihex-severe-task = Capture with your new Titan.
lesson-trihex-severe-right = No lead is safe. The other severe plagues are a **firestorm**, which drops three fragments, and **pestilence**, which takes a piece from every army of two or more.
lesson-trihex-severe-wrong = That capture is legal too, but it was your Scout’s. The Titan is the star, on c7.

lesson-trihex-cataclysm-title = The cataclysm
lesson-trihex-cataclysm = After 46 turns with no capture comes the **cataclysm**: three fragments fall, and every striped cell turns deadly for good. It will strike right after this move.
lesson-trihex-cataclysm-task = Your Sentinel stands on stripes. Save it.
lesson-trihex-cataclysm-right = Yours is safe, and Blue’s was caught on the stripes. In a game the countdown shows from the 32nd quiet turn, and any capture resets it.
lesson-trihex-cataclysm-striped = c10 is striped too, so your Sentinel was destroyed there. Step onto a plain cell.
lesson-trihex-cataclysm-wrong = Your Sentinel stayed on the stripes at d10, and was destroyed. Move it to a plain cell.

lesson-trihex-count-title = The final count
lesson-trihex-count = After the cataclysm, the centre makes any piece an Empress, and 46 more turns with no capture **end the game**. Material then decides: Scout 1, Sentinel 2, Titan 3, Empress 4.
lesson-trihex-count-task = This is the last turn, and Blue leads. Win the game.
lesson-trihex-count-right = Your new Empress makes it 5 against 3 and 2. With equal material, whoever has captured more pieces comes first.
lesson-trihex-count-wrong = The game ended with Blue’s Titan worth more than your two Scouts. One of them was a step from the centre, e5.

lesson-trihex-last-title = The last army
lesson-trihex-last = A colour with no piece left is **out**, and the other two play on. Whoever goes out later gets the better place.
lesson-trihex-last-task = Put both opponents out with one move.
lesson-trihex-last-right = Yours is the last army on the board, and you win. The **short form** has a quicker way too: be the first to capture 7 pieces.
lesson-trihex-last-wrong = Blue is out, but Gold plays on. Your Sentinel on f3 can jump both.
