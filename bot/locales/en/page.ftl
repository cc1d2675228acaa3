# The web board, and the way to it from Discord.

button-open-board = Open board
button-open-games = Open my games
open-link = This button signs you in. It works once, for { $minutes } minutes, so keep it to yourself.
open-watch = -# Anyone can watch at { $url }
button-unshare = Withdraw links
unshared = Every link for watching { $title } has stopped working. `/open` makes a new one.

refused-no-page = Whoever hosts me has not turned on the web board. Everything works here: press **Move** or **Explore**.
refused-watching-off = This server lets only a game’s players see it on the web board.
refused-link-spent = That link has been used, or has expired. For a new one, type `/open` in Discord, or press **Open board**.
refused-signed-out = To sign in, type `/open` in Discord, or press **Open board** under a game. If you came as a guest, ask your friend for a new link.
refused-not-your-game = There is no such game, or it is not yours to see, or its link has been withdrawn. To watch someone’s game, press **Open board** under it in Discord.
refused-wrong-origin = This page works only at { $url }.
refused-too-many-watchers = As many people are watching as this page has room for. It will let you in when a place is free.
refused-page-full = The page is full. It will let you in when a place is free, and you can play in Discord meanwhile.
refused-too-many-pages = Too many boards are open from your account or your network. Close one if you can, or wait for a place.
web-refused-stale = The game has moved on, so nothing was done.
web-refused-rematch-gone = One of the players is gone, so there can be no rematch.
refused-rematch-withdrawn = That offer of a rematch no longer stands.
refused-share-private = Not everyone in the server can see that game, so only its players can share it.
web-refused-channel-not-allowed = This server no longer lets games start in that channel. Use `/play` in one where they may.
web-refused-missing-permission = I lack { $permissions } in that game’s channel. A server manager can grant that in the channel’s settings.
web-refused-ladder-channel-shut = I need { $permissions } in that ladder’s channel to make its threads. A manager can give me that, or use `/ladder move` in another channel.
web-apology = Sorry, something went wrong on my side, and it has been logged.
refused-too-late = That took too long to arrive, so nothing was done. Try again.
web-give-up = Give up this puzzle? You will see an answer, and your streak will end.
web-rematch = { $why ->
    [asked] { $player } offers a rematch.
    [mine] You have offered a rematch.
    [declined] { $player } declined the rematch.
    [expired] The offer of a rematch has expired.
   *[other] The offer of a rematch was withdrawn.
  }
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
page-no-games = You have no game going.
page-settings = Settings
page-language = Language
page-theme = Theme
page-confirm-moves = Confirm each move
page-sign-out = Sign out everywhere
page-menu = Menu
page-you = you
page-signed-in = Signed in as
page-default-theme = The server’s
page-default-language = Automatic
page-sound = Sound for my turn and low time
page-sending = Sending…
page-loading = Loading…
page-checking = No answer came. Checking whether it got through…
page-still-sending = That was not done, because your last action is still on its way. Try again in a moment.
page-in-game = In the game:
page-watching = You are watching.
page-watching-touch = You are watching. To try moves, press **Explore**. If this is your game, sign in with `/open` in Discord.
page-not-your-move = It is not your move. To try moves meanwhile, press **Explore**.
page-past-touch = This is an earlier position. To play on from it, press **Explore**.
page-over-touch = The game is over. To try other moves, press **Explore**.
page-not-played = The game moved on first, so your move was not played.
page-no-answer = No answer came, so that may not have got through. Check your connection, and try again.
page-no-cookies = This browser does not keep the cookie that signs you in. Allow site data for this page, and type `/open` in Discord for a new link.
page-withdraw = Withdraw
page-away-until = is away until
page-keep-trying = Keep trying
page-empty = { alt-empty }
page-close = Close
page-offline = Offline. Reconnecting…
page-unreachable = That did not get through. Check your connection, and try again.
page-board = Board
page-zoom = Zoom
page-selectable = can be chosen
page-your-move = Your move.
page-your-move-waits = It is your move in the game itself.
page-signed-out = { refused-signed-out }
page-choose-word = Choose a tile or flag, then a cell.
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
page-rematch-began = The rematch has begun.
page-rematch-started = Go to the rematch
page-rules = Rules
page-replay = Replay
page-stop = Stop
page-review = Review
page-reviewing = The computer is going through the game…
page-explore-here = Explore from here
page-share = Share
page-share-text = Anyone with this link can watch the game.
page-unshare = { button-unshare }
page-unshared = Every link for watching this game has stopped working.
page-copy = Copy
page-copied = Copied.
page-away = away
page-days = d
page-hours = h
page-demo-title = Choose a game
page-demo-computer = Play the computer
page-demo-friend = Play a friend here
page-demo-discord = See it in a simulated Discord
page-top = Top
page-higher = Higher
page-lower = Lower
page-challenge = Challenge
page-challenge-sure = Challenge this player? The game starts at once.
