## Analysis
button-analyse = Analyse
analysis-heading = 🔎 Analysis of **{ $title }**, after step { $step }
analysis-proved = Proved: { $side } wins with best play.
analysis-estimate = Estimate: { $shares }
analysis-share = { $side } { $percent } %
analysis-best = The best turns for { $side }, and how play may go on:
analysis-result = { $result ->
    [wins] Proved win
    [loses] Proved loss
   *[draws] Proved draw
  }
analysis-chance = { $percent } %
refused-nothing-to-analyse = { $fated ->
    [1] The cataclysm strikes here, and its fragments fall by lot. Step to another position.
   *[0] The game is over here. Step back to an earlier position.
  }
refused-like-live-game = That is too like a game that people are still playing, so the computer says nothing of it. Ask again when that game has moved on.
page-analyse = Analyse
page-analysing = Analysing…
page-close-review = Close the review

## Play from here
button-play-from = Play from here
page-play-from = Play from here
page-your-side = Your side
button-take-side = Play as { $side }
button-see-position = See the position
menu-computer = Against the computer…
menu-friend = Against a friend…
play-from = An unrated game from this position of **{ $title }**. You play **{ $side }**, and { $turn } is to move. Choose an opponent.
play-from-third = Against a friend, the computer takes the third seat.
play-from-asked = Your challenge to { $title } is posted.
play-from-begun = { $title } has begun.
term-opening = begins at step { $step } of another game
refused-opening-names-nobody = A game from a position needs its opponents named. Choose a person, or the computer.
refused-opening-seat-out = One side is already out in that position, so choose the computer for the third seat.
refused-opening-rematch = That game began from a position. To play it again, explore to that position and press **Play from here**.
refused-variation-too-quiet = A plague would have been certain to strike during that variation. Play from an earlier position of it.

## Records
profile-computer = against the computer
profile-against = { $games ->
    [0] No finished games against { $player }.
   *[other] Against { $player }:
  }
export-all = { $games ->
    [0] You have no games yet. Start one with `/play`.
    [one] The record of your one game. `/replay` can open it.
   *[other] The records of all your { $games } games. `/replay` can open each of them.
  }
export-newest = Your newest { $games } games, which are all that fit in one file. For an older one, give its number.
refused-export-one-or-all = Give either a game’s number or `all:True`, and not both.
export-this-server = That covers this server. For your games in every server, send me this command in a DM.
review-withheld = Part of this game is like one that people are still playing. That part is left out until their game has moved on.
play-from-public = The moves that led here become part of the new game, which everyone in this channel can see.
term-challenger-side = the challenger plays { $side }
analysis-step = { $more ->
    [0] Step { $step }
   *[other] Step { $step } + { $more }
  }
