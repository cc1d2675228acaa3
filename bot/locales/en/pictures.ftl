# Words drawn in pictures (picture-), and pictures described for screen readers (alt-).
# Room in a picture is short: keep a translation about as long as the English.

## Players' cards

picture-to-move = To move
picture-winner = Winner
picture-draw = Draw
picture-out = Out
picture-aborted = Aborted
picture-abandoned = Abandoned
picture-place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] Place { $place }
    }

## The key under a board

picture-key-last = Last move
picture-key-shaken = Plague
picture-key-changed = Changed
picture-key-removed = Removed
picture-key-locked = Locked
picture-key-spent = Cannot play again
picture-key-forced = Must capture
picture-key-option = You can choose
picture-key-chosen = Chosen
picture-key-played = Played: { $move }
picture-key-better = Better: { $move }
picture-key-suggested = Suggested: { $move }
picture-pass = pass

## Beside a board

picture-tiles-left = Tiles left
picture-flags = Flags available
picture-contested = Contested
picture-beats = beats
picture-plague-chance = Plague chance
picture-percent = { $n }%
picture-plagues = Plagues so far
picture-captures-to-win = Captures to win
picture-counted-in = Counted in
picture-cataclysm-in = Cataclysm in
picture-end-in = Game ends in
picture-turns =
    { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    }
picture-promotion = Promotion
picture-deadly = Deadly
picture-fragment = Fragment
picture-centre = Centre

## Rules pictures

picture-tritium-goal = Control the most tiles when nobody can move.
picture-tritium-tile = Place a tile…
picture-tritium-tile-text = Any colour, on any empty cell. Tiles of one colour that touch form a region.
picture-tritium-flag = …or plant a flag
picture-tritium-flag-text = Claim a region that has no flag yet. Each of its tiles scores you a point.
picture-tritium-merge = Regions merge
picture-tritium-merge-text = One tile can join them. With equal flags, the region scores for nobody.
picture-tritium-majority = More flags take it all
picture-tritium-majority-text = Two flags against one: the whole orange region is Black’s.

picture-tricouleur-goal = Play up to two pieces a turn. Have the most at the end.
picture-tricouleur-spawn = Spawn
picture-tricouleur-spawn-text = Copy a piece onto an empty cell next to it.
picture-tricouleur-leap = Leap
picture-tricouleur-leap-text = Or move it exactly two cells, over anything.
picture-tricouleur-before = Land next to enemies…
picture-tricouleur-before-text = Red’s rock spawns on c5, beside Blue’s scissors, rock and paper.
picture-tricouleur-after = …and they change
picture-tricouleur-after-text = The weaker one becomes a red rock, the equal one is removed, and the stronger one stays.

picture-trihex-goal = Capture both other armies. Here is how Red’s pieces move.
picture-trihex-scout = Scout
picture-trihex-scout-text = One step in 2 directions, away from its own corner.
picture-trihex-sentinel = Sentinel
picture-trihex-sentinel-text = One step in 4 directions: forwards or backwards.
picture-trihex-titan = Titan
picture-trihex-titan-text = One step in any of the 6 directions.
picture-trihex-empress = Empress
picture-trihex-empress-text = Any of the 12 nearest cells, whatever lies between.
picture-trihex-capture = Capture
picture-trihex-capture-text = Any piece jumps an enemy, in any direction. You must capture, and go on while you can.
picture-trihex-promotion = Promotion
picture-trihex-promotion-text = A Scout becomes a Sentinel on its colour’s stripes. A Sentinel becomes a Titan on the centre, e5.

## Boards in words

alt-board = { $game } board.
alt-animation =
    { $count ->
        [one] A game of { $game }, animated: { $count } step.
       *[other] A game of { $game }, animated: { $count } steps.
    } At the end:
# What follows a heading, as in "Last move: c3".
alt-colon = :
# Between two cells, as in "c3 to d4".
alt-to = to
alt-score =
    { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
alt-cells =
    { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }
alt-pieces = { $side } { $piece }
alt-tritium-tiles = Tiles left: orange { $orange }, purple { $purple }, green { $green }.
alt-tritium-flags = Flags available: White { $white }, Black { $black }.
alt-empty = empty
alt-tritium-flag-of = { $side }’s flag
alt-tritium-flags-of = { $side } flags
alt-tritium-region =
    { $holder ->
        [white] { $colour }, held by White
        [black] { $colour }, held by Black
        [contested] { $colour }, contested
       *[free] { $colour }, unclaimed
    }
alt-trihex-plagues = Plague chance: { $chance }%. Plagues so far: { $count }.
alt-trihex-ruined = The cataclysm has struck: promotion cells are deadly.

## Charts

picture-ratings = Ratings: { $name }
picture-rated-games = Rated games
picture-no-ratings = No rated games yet.
picture-chances = Chances of winning
picture-estimates = These are the computer’s estimates.
picture-course = Course of the game
alt-ratings = Rating chart for { $name }.
alt-rating =
    { $count ->
        [one] { $game }: from { $first } to { $now } in { $count } rated game.
       *[other] { $game }: from { $first } to { $now } in { $count } rated games, with a best of { $best }.
    }
alt-chances = Chart of the chances of winning a game of { $game }, as the computer estimates them. At the start: { $odds }.
alt-turning-point = Turning point { $number }: from { $before } to { $after }.
alt-chances-end = At the end: { $odds }.

## Tournaments

picture-tournament = Tournament
picture-player = Player
picture-row = No.
# Stands in for a name that the font cannot draw.
picture-entrant = Player { $number }
picture-points = Points
picture-round = Round { $number }
picture-undecided = To be decided
picture-bye = Bye
alt-crosstable = Crosstable of { $title }, with each player’s place and points.
alt-podium = Podium of { $title }.
alt-standing = { $place }. { $name }, { $detail }
alt-bracket = Bracket of { $title }.
alt-round = Round { $number }: { $tables }.
alt-against = against
alt-advanced = { $name } (through)
alt-bye = { $name } with a bye
