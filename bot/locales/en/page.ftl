# The web board, and the way to it from Discord.

button-open-board = Open board
button-open-games = Open my games
open-link = This button signs you in. It works once, for { $minutes } minutes, so keep it to yourself.
open-watch = -# Anyone can watch at { $url }

refused-no-page = Whoever hosts me has not turned on the web board. Everything works here: press **Move** or **Explore**.
refused-watching-off = This server lets only a game’s players see it on the web board.
refused-link-spent = That link has been used, or has expired. For a new one, type `/open` in Discord, or press **Open board**.
refused-signed-out = To sign in, type `/open` in Discord, or press **Open board** under a game.
refused-not-your-game = There is no such game, or it is not one of yours. To watch someone’s game, press **Open board** under it in Discord.
refused-wrong-origin = This page works only at { $url }.
refused-too-many-pages = Too many boards are open. Close one, or try again in a moment.
web-refused-stale = The game has moved on, so that was not played.
web-refused-rematch-gone = One of the players is gone, so there can be no rematch.
web-apology = Sorry, something went wrong on my side, and it has been logged.
web-waiting-for = { $player } is to move.
web-against = against { $players }
web-log-chance = ☠️ plague
web-log-declared = { $kind ->
    [resign] resigned
    [timeout] out of time
   *[draw] draw
  }

## The page's scripts are given these as they are, so none has a placeholder.

page-my-games = My games
page-yours = Waiting for you
page-theirs = Waiting for others
page-no-games = You have no game going. Start one in Discord with `/play`.
page-settings = Settings
page-language = Language
page-theme = Theme
page-confirm-moves = Confirm each move
page-sign-out = Sign out everywhere
page-close = Close
page-offline = Offline. Reconnecting…
page-unreachable = That did not get through. Check your connection, and try again.
page-board = Board
page-zoom = Zoom
page-selectable = can be chosen
page-your-move = Your move.
page-your-move-waits = It is your move in the game itself.
page-signed-out = { refused-signed-out }
page-choose-word = Choose a tile or a flag, and touch a cell.
page-choose-piece = Touch a piece.
page-choose-target = Touch where it goes.
page-choose-second = Make a second play, or end your turn.
page-preview = Nothing is played until you confirm.
page-past = This is an earlier position.
page-confirm = Confirm
page-cancel = Cancel
page-start-over = Start over
page-pass = Pass
page-end-turn = End turn
page-back-to-game = Back to the game
page-next-game = Next game
page-moves = Moves
page-first = Start
page-back = Back
page-forward = Forward
page-last = Latest
page-explore = Explore
page-exploring = Exploring: nothing is played, and nobody sees it.
page-line-over = The game is over here.
page-fated = What happens next is drawn by lot.
page-save-plan = Save as a plan
page-plans = Planned replies
page-delete = Delete
page-plan-hint = To plan a reply, explore up to a move of your own.
page-accept = Accept
page-decline = Decline
page-undo = Take back
page-draw = Offer a draw
page-resign = Resign
page-resign-sure = Resign this game?
page-keep-playing = Keep playing
page-rematch = Rematch
page-rematch-offered = Accept the rematch
page-rematch-asked = Rematch offered…
page-rematch-started = Go to the rematch
page-rules = Rules
page-replay = Replay
page-stop = Stop
page-review = Review
page-reviewing = The computer is going through the game…
page-explore-here = Explore from here
page-share = Share
page-share-text = Anyone with this link can watch the game.
page-copy = Copy
page-copied = Copied.
page-away = away
page-days = d
page-hours = h
page-demo-title = Choose a game
page-demo-computer = Play the computer
page-demo-friend = Play a friend here
page-demo-discord = See it in a simulated Discord
page-ladders = My ladders
page-season = Season
page-season-ends = ends
page-top = Top
page-higher = Higher
page-lower = Lower
page-challenge = Challenge
page-challenge-sure = Challenge this player? The game starts at once.
