# /puzzle and the daily puzzle, in Discord and on the page.

command-puzzle = Solve a puzzle, in private. They get harder as you get better
option-puzzle-game = The game to take it from
option-server-puzzle_channel = Post a puzzle in this channel every day. To stop, use reset
choice-reset-puzzle = The daily puzzle

button-try-puzzle = Try a puzzle
button-next-puzzle = Next puzzle
button-give-up-puzzle = Give up
button-step-through = Step by step
button-solve = Solve it

refused-no-such-puzzle = That puzzle is no longer there. `/puzzle` gives you another.
refused-no-more-puzzles = You have tried all { $count } of my { $game } puzzles. Well done! The other games have their own.
refused-puzzle-untried = Try that puzzle first.
refused-puzzle-channel = I cannot post the puzzle in { $channel }: I need { $permissions } there. Nothing was changed.

server-puzzle-on = 🧩 A puzzle goes to { $channel } every day. The next one is due { $when }.
server-puzzle-off = There is no daily puzzle now.

puzzle-title = { $game } puzzle
puzzle-daily = 🧩 Today’s { $game } puzzle
puzzle-private = Nobody sees your answer.
puzzle-grade = Difficulty { $grade } of { $grades }
puzzle-streak = Streak: { $streak } · Best: { $best }
puzzle-practice = You have tried this one before, so it does not count.
puzzle-uncounted = Only your first try counted.
puzzle-solved = `{ $move }` solves it.
puzzle-refuted = `{ $move }` falls short.
puzzle-turn = Best play from `{ $move }`: step { $turn } of { $turns }.
puzzle-tie-won = If the scores end level, you win.
puzzle-tie-lost = If the scores end level, you lose.
puzzle-decided = It is decided { $reason }.

page-puzzles = Puzzles

## Each goal: its task, how it is counted, and what a try came to. `goal_` marks the puzzle's own facts.

puzzle-tritium-win = { $side } to move: find the move that wins.
puzzle-tritium-win-how = The game is nearly over, and your opponent will answer perfectly.
puzzle-tritium-win-solved = Against the best defence, you finish with { $own } to { $other }.
puzzle-tritium-win-refuted = Even if you play perfectly from there, you lose with { $own } to { $other }.

puzzle-tricouleur-gain = { $side } to move: gain { $gain } with your two plays.
puzzle-tricouleur-gain-how = A spawn gains 1, each enemy removed 1, and each enemy converted 2. The greediest first play is not the best.
puzzle-tricouleur-gain-solved = It gains { $gain }, and no turn gains more.
puzzle-tricouleur-gain-refuted = It gains { $gain }, and { $goal_gain } can be had.

puzzle-trihex-material = { $side } to move: win { $gain ->
    [one] a point
   *[other] { $gain } points
  } of material, whatever the others do.
puzzle-trihex-material-how = Captures are compulsory, so a quiet move can force an exchange. Count what you take, less what you lose: Scout 1, Sentinel 2, Titan 3, Empress 4. No plague strikes.
puzzle-trihex-material-solved = Against the best defence, you take { $taken } and lose { $lost }.
puzzle-trihex-material-refuted = { $taken ->
    [0] { $lost ->
        [0] The others can answer so that you take nothing.
       *[other] The others can answer so that you lose { $lost } and take nothing.
      }
   *[other] The others can answer so that you take { $taken } but lose { $lost }.
  }
