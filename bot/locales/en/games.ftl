# Each game's own sentences: its rules, what its moves do, and why a move is refused.

## Every game

nearest-move = The nearest legal move is `{ $move }`.
illegal-game-over = The game is already over.
illegal-too-long = That is too long for a move: the limit is { $limit } characters.
illegal-off-row = There is no { $cell }: that row runs from { $first } to { $last }.
illegal-off-board = There is no { $cell }: the rows run from a to { $last }.
illegal-cannot-pass = You may pass only when you have no move.
illegal-no-piece = There is no piece on { $cell }.
illegal-not-yours = The piece on { $cell } is not yours.
illegal-occupied = There is already a piece on { $cell }.
illegal-not-offered = That choice is not available. Press **Move** on the latest board to start again.
illegal-no-chance = This game has no chance events. Remove the line.
illegal-no-draws = { $game } has no draws.
illegal-bad-seat = Name a seat that is still playing: { $seats }.
illegal-no-such-option = { $game } has no `{ $option }` option. Leave it out.
illegal-bad-option = In { $game }, `{ $option }` is one of: { $allowed }.

record-error = Line { $line }: { $reason }
record-error-round = Round { $line }: { $reason }
illegal-record-too-big = That file is over 1 MB, which is too big for a game record.
illegal-record-not-text = That file is not text that I can read. Save it as plain text, in UTF-8.
illegal-record-no-game = This does not say which game it is. Start it with `game:` and one of: { $games }.
illegal-record-unknown-game = That game is unknown. `game:` is one of: { $games }.
illegal-record-late-header = A `key: value` header must come before the first move. To keep it here, start it with `#`.
illegal-record-repeated-header = `{ $header }` is given twice, with different values. Keep one.
illegal-record-version = This hexhost does not know that version of the rules (it knows: { $known }). Upgrade hexhost.
illegal-record-bad-json = That JSON is broken or cut short. Download the record again, or copy all of it.
illegal-record-not-abstract-play = That JSON is not an Abstract Play record, which has a `header` that names the game, and `moves` in rounds.
illegal-record-many-games = That file holds { $count } games. Save just one of them.
illegal-record-other-game = That is a game of `{ $name }`. From Abstract Play I read Tritium and Tricouleur.
illegal-record-variant = I do not know the variant `{ $name }` of { $game }, so I cannot replay that game. Set the site to English and download it again, or replace that name with its id: { $ids }.
illegal-record-bad-round = A turn or a round is missing here, or there is one too many. The numbers go 1, 2, 3, each with one turn, or each with one turn a player. Copy the whole table again.
illegal-record-no-loser = The results do not tell who resigned or ran out of time: they are equal, unreadable or contradictory. Download the record again, or set `result` to 1 for the winner and 0 for the loser.
illegal-record-header-or-name = This could be a header or a player's name. Delete the players' names above the table.

event-pass = { $player } passed.
event-forced-pass = { $player } had no move, and passed.
event-resign = { $player } resigned.
event-timeout = { $player } ran out of time.
event-draw = A draw was agreed.
event-aborted = The game was aborted, with no result.
event-abandoned = The game was abandoned, with no result.
event-undo = The game went back to the last turn of { $player }.
event-resume = The game resumes here.

reason-resign = by resignation
reason-timeout = on time
reason-agreement = by agreement
reason-never-moved = time ran out before everyone had moved
reason-never-moved-by = { $player } never moved
reason-by-manager = a server manager ended it
reason-cancelled = the tournament was cancelled
reason-annulled = an earlier result was changed
reason-ruled = an organiser has decided this table, and the game is not rated
reason-reopened = an organiser has given this table a new game

term-size = size { $value }
term-form = { $value } form
term-form-long = long form
term-form-short = short form
term-stall = stall rule { $value }
term-stall-on = stall rule
term-stall-off = no stall rule

a-piece = { $piece ->
    [rock] a rock
    [paper] a paper
    [scissors] scissors
    [scout] a Scout
    [sentinel] a Sentinel
    [titan] a Titan
   *[empress] an Empress
  }

## Tritium

pitch-tritium = Grow regions of shared tiles and claim them with flags. Two players.
tip-tritium = Press Move, or type `/move orange-c3` for a tile and `/move flag-c3` to claim a region.
example-tritium = orange c3, or flag c3
rules-tritium =
    ## Tritium
    Control the most tiles when the board is full. On your turn, do one of these:
    - **Place a tile**, orange, purple or green, on any empty cell: `orange-c3`. The tiles belong to nobody, and each colour runs out.
    - **Plant a flag** on a region that has none: `flag-c3`. A region is a connected group of one colour.

    Regions merge as they grow. One belongs to whoever has **more flags** in it, and with equal flags, to nobody.

    In the long form you may plant a flag unless you already have more on the board than your opponent. In the short form you have three flags for the whole game.

    You pass only when you have no move. Two passes end the game, and each tile in your regions scores a point. In a tie, whoever planted the first flag **loses**.

    -# Designed by Noé Falzon, 2024.

event-tritium-tile = { $player } placed { $colour ->
    [orange] an orange
    [purple] a purple
   *[green] a green
  } tile on { $cell }.
event-tritium-flag = { $player } planted a flag on { $cell }, claiming { $tiles } { $colour } { $tiles ->
    [one] tile
   *[other] tiles
  }.
event-tritium-control = Regions merged: { $player } controls all { $count } tiles.
event-tritium-contested = Regions merged with equal flags: nobody controls those { $count } tiles.
effect-tritium-control = merges regions
effect-tritium-contested = ties a region
effect-tritium-score = { $side } { $change }
reason-tritium-score = with more tiles
reason-tritium-tie = on the tie-break: with level scores, whoever planted the first flag loses

illegal-tritium-malformed = A move is a colour and a cell, like `orange-c3` (or purple, or green), or a flag and a cell, like `flag-c3`.
illegal-tritium-which = Say what goes on { $cell }: orange, purple, green or flag.
illegal-tritium-hole = { $cell } is the hole in the middle of the board.
illegal-tritium-occupied = There is already a tile on { $cell }.
illegal-tritium-supply = There are no { $colour } tiles left.
illegal-tritium-no-tile = A flag goes on a tile, and { $cell } is empty.
illegal-tritium-flagged = That region already has a flag, at { $cell }.
illegal-tritium-no-flag = { $form ->
    [short] You have used all three of your flags.
   *[long] You have more flags on the board than your opponent, so your next one waits for theirs.
  }

## Tricouleur

pitch-tricouleur = Armies of rock, paper and scissors spread and convert each other. Two players.
tip-tricouleur = Press Move, or type `/move` with a piece and where it goes. After the game's first turn, a turn is two plays.
example-tricouleur = o7 o6, n9 l9
rules-tricouleur =
    ## Tricouleur
    Have the most pieces at the end. Rock ● beats scissors ✕, scissors beat paper ■, and paper beats rock. A play is one of these:
    - **Spawn**: copy your piece onto an empty neighbour: `o2-o3`.
    - **Leap**: move it to an empty cell exactly two steps away, over anything: `o2^m3`.

    Enemies next to where it lands **become copies of it** if they are weaker, and are **removed** if they are the same kind. Stronger ones stay.

    The game's first turn is one play. After that a turn is up to **two plays**, by two different pieces that were yours when the turn began: `o7-o6,n9^l9`. You may stop after one (`o7-o6,pass`), or `pass`.

    The game ends when the board is full, an army is destroyed, both players pass in a row, or a position comes up for the third time. Equal armies draw.

    🏠 **The stall rule** is our own, and is on unless the game has `stall: Off`. After 60 turns in a row in which neither army has passed its largest size so far, the game is counted as it stands.

    -# Designed by Bill Taylor, 2005.

event-tricouleur-spawn = { $player } spawned { a-piece } from { $source } onto { $cell }.
event-tricouleur-leap = { $player } leapt { a-piece } from { $source } to { $cell }.
event-tricouleur-recolour = ↳ It converted { $cells }.
event-tricouleur-remove = ↳ It removed { $cells }.
effect-tricouleur-spawn = spawns
effect-tricouleur-leap = leaps
effect-tricouleur-recolour = converts { $count }
effect-tricouleur-remove = removes { $count }
menu-tricouleur-spawn = Quiet spawns
menu-tricouleur-leap = Quiet leaps
reason-tricouleur-full = on a full board
reason-tricouleur-destroyed = by destroying the other army
reason-tricouleur-passes = after two passes in a row
reason-tricouleur-repetition = after the same position came up three times
reason-tricouleur-stall = on the count, after 60 turns in which neither army passed its largest size
event-tricouleur-stalling = ⏳ The game is counted { $turns ->
    [one] after this turn
   *[other] in { $turns } turns
  }, unless Red passes { $red } pieces or Blue passes { $blue }.

illegal-tricouleur-malformed = A play is a piece and where it goes, like `o7-o6`. A turn is up to two, like `o7-o6,n9^l9`, or `pass`.
illegal-tricouleur-opening = The first turn of the game is a single play.
illegal-tricouleur-ended = Your first play ends the game, so there is no second.
illegal-tricouleur-spent = The piece on { $cell } took part in your first play. The second needs another piece that was yours when the turn began.
illegal-tricouleur-far = { $cell } is too far: a spawn goes one step, and a leap two.
illegal-tricouleur-short-leap = A leap goes exactly two steps, and { $cell } is only one away.

## TriHex

pitch-trihex = Draughts on a triangle, struck by plagues and a cataclysm. Three players.
tip-trihex = Press Move, or type `/move` with a piece and where it goes. Captures are compulsory.
example-trihex = j2 i2, or h2 f4 to capture
rules-trihex =
    ## TriHex
    Red, Blue and Gold take turns. Only part of this game's rules is published, so house rules, marked 🏠, fill the gaps. Everything unmarked is published.
    ### Moving: `j2-i2`
    - A **Scout** has two directions (🏠 one step, away from its corner). A **Sentinel** has four (🏠 those and their opposites). A **Titan** 🏠 steps in all six. The **Empress** reaches the twelve nearest cells (🏠 over anything).
    - Until your four front Scouts have left their cells, your Sentinels and Empress may only capture. Every Scout moves freely.
    - A Scout on one of its promotion cells becomes a Sentinel. A Sentinel on the centre becomes a Titan (🏠 only where a move ends).
    - On your fifth turn in a row with no move, your Scouts become Sentinels. 🏠 Only a blocked player passes.
    ### Capturing: `h2xf4xf6`
    - Jump an enemy neighbour onto the empty cell behind it, and go on while you can. Capturing is **compulsory**. Type just enough to single out one chain.
    - 🏠 Every piece captures in all six directions, and you may choose any chain.
    ### Plagues and the cataclysm
    - Before each turn a plague may strike: a 1 % chance, rising by a point each quiet turn. After eight, severe ones join in. 🏠 What each does is ours:
      - **Fragment** closes a cell for good. **Reinforcement** gives the smallest army a Sentinel. **Tremor** slides one piece of each colour. **Fever** takes a Scout from the largest army.
      - Severe: **firestorm** is three fragments. **Pestilence** takes a piece from every army of two or more. **Betrayal** moves a piece from the largest army to the smallest.
    - After 46 turns with no capture (with a warning at 32, or at once when two pieces are left) comes the **cataclysm**: promotion cells turn deadly, the centre makes Empresses, and three fragments fall.
    ### Winning 🏠
    The last colour on the board wins. A second cataclysm also ends the game: then material counts (Scout 1, Sentinel 2, Titan 3, Empress 4), and after it captures.

    In the **short form**, the armies start nearer to each other, and the first to capture 7 pieces wins. The others rank by captures, then material.

    -# The designer is unknown. 🏠 The board, the setup and the promotion cells are also house rules.

event-trihex-step = { $player } moved { a-piece } from { $source } to { $cell }.
event-trihex-jump = { $player } jumped with { a-piece }: { $path }.
event-trihex-captured = ↳ { $player } lost { a-piece } on { $cell }.
event-trihex-promotion = ↳ { $player } now has { a-piece } on { $cell }.
event-trihex-destroyed = ↳ { $player } had { a-piece } destroyed on { $cell }.
event-trihex-unblocked = ↳ Blocked for five turns, { $player } has every Scout turned into a Sentinel.
event-trihex-plague = ☠️ A plague strikes: { $strong }{ plague-name }{ $end }{ $targets ->
    [0] , but finds nothing to harm.
   *[other] .
  }
event-trihex-fragment = ↳ A fragment closes { $cell } for good.
event-trihex-reinforcement = ↳ { $player } gains a Sentinel on { $cell }.
event-trihex-slide = ↳ { $player } has { a-piece } slide from { $source } to { $cell }.
event-trihex-betrayal = ↳ On { $cell }, { a-piece } changes sides and joins { $player }.
event-trihex-warning = ⚠️ The { $strong }cataclysm{ $end } strikes in { $plies } turns, unless someone captures.
event-trihex-last-warning = ⚠️ A second cataclysm { $strong }ends the game{ $end } in { $plies } turns, unless someone captures.
event-trihex-cataclysm = 🌋 { $strong }The cataclysm strikes.{ $end } Promotion cells are now deadly, and the centre makes Empresses.
event-trihex-eliminated = { $player } is out.
event-trihex-must-capture = ❗ { $player } must capture, with { $count ->
    [one] the piece on
   *[other] one of the pieces on
  } { $cells }.
effect-trihex-captured = takes { $count }
effect-trihex-promotion = promotes
effect-trihex-destroyed = is destroyed
menu-trihex-step = Steps
scores-trihex = Material: { $scores }
scores-trihex-captures = Captures (7 to win): { $scores }
reason-trihex-goal = by being the first to capture 7 pieces
reason-trihex-last-standing = by lasting the longest
reason-trihex-cataclysm = on the count, at the second cataclysm

plague-name = { $plague ->
    [fragment] fragment
    [reinforcement] reinforcement
    [tremor] tremor
    [fever] fever
    [firestorm] firestorm
    [pestilence] pestilence
    [betrayal] betrayal
   *[cataclysm] cataclysm
  }

illegal-trihex-malformed = A move is a piece and where it goes, like `h2-g2`. A capture lists its landings, like `h2xf4xf6`.
illegal-trihex-must-capture = You must capture: { $moves }
illegal-trihex-ambiguous = That fits { $count } captures: { $moves }. Add a landing cell to choose one.
illegal-trihex-no-capture = You have nothing to capture, so a move is one step.
illegal-trihex-where = Say where the piece on { $cell } goes.
illegal-trihex-fragment = A fragment has closed { $cell } for good.
illegal-trihex-reach = { $piece ->
    [scout] A Scout goes one step forwards, away from its own corner,
    [sentinel] A Sentinel goes one step forwards or backwards, never sideways,
    [titan] A Titan goes one step,
   *[empress] The Empress goes to one of the twelve nearest cells,
  } so it cannot reach { $cell }.
illegal-trihex-locked = { $piece ->
    [empress] Your Empress waits
    [titan] Your Titan waits
   *[sentinel] Your Sentinels wait
  } until { $count ->
    [one] the Scout on { $last } has
   *[other] the Scouts on { $rest } and { $last } have
  } left.
illegal-trihex-unknown-event = That is not an event. After `!` comes one of: { $known }.
illegal-trihex-impossible = No { plague-name } could have had those targets in this position.
illegal-trihex-too-soon = The cataclysm is not due: it strikes after 46 turns with no capture.
illegal-trihex-overdue = The cataclysm is due here, so a `! cataclysm` line must come first.
illegal-trihex-second-plague = This turn has had its roll, so no plague can strike here.
illegal-trihex-too-severe = Severe plagues join the draw after eight plagues, and the count is { $count }.
illegal-trihex-certain = The chance of a plague has reached 100 %, so a plague's line must come first.
