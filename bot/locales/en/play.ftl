# Challenges, boards, lists, settings and refusals.

## Shared phrases

done = Done.
dismissed = Nothing has changed.
former-player = Former player
empty-seat = Empty seat
more-unlisted = …and { $count } more.
computer-name = { $level ->
    [beginner] Beginner bot
    [novice] Novice bot
    [easy] Easy bot
    [casual] Casual bot
    [keen] Keen bot
    [steady] Steady bot
    [medium] Medium bot
    [skilled] Skilled bot
   *[hard] Hard bot
  }
list-and = { $rest } and { $last }
match-title = { $game } #{ $number }
rated = rated
unrated = unrated
switch-on = on
switch-off = off
clock-none = no clock
clock-per-move = { $base } a move
clock-bank = { $base } each, plus { $increment } a move
length-d = { $count ->
    [one] { $count } day
   *[other] { $count } days
  }
length-h = { $count ->
    [one] { $count } hour
   *[other] { $count } hours
  }
length-m = { $count } min
length-s = { $count } s

permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-attach-files = Attach Files
permission-embed-links = Embed Links
permission-create-public-threads = Create Public Threads

help =
    ## hexhost
    Three games on hexagons. New here? **Learn** teaches one in five minutes.
    ### Find a game
    `/play` challenges someone or the computer. With neither, it meets anyone who seeks the same game, and shows you who seeks nearly the same.
    Add `anywhere` to try other servers too, `guest` for a friend without Discord, or `keep` to always have games going.
    `/games` lists what you could join · `/calls` pings you when someone seeks a game · `/block` keeps someone away
help-commands =
    ### Learn
    `/learn` teaches a game · `/rules` gives its rules · `/puzzle` gives you something to solve
    ### Play
    `/move` types a move · `/board` shows the board again · `/undo` · `/draw` · `/resign` · `/hint` against the computer
    ### Slow games
    `/next` brings the most urgent one · `/games` lists them · `/away` pauses them. These work in a DM with me too.
    `/settings` sends your turns by DM or as a daily digest, and `confirm: False` saves a press a move
    ### Think ahead
    `/explore` tries lines in private · `/plan` replies for you · `/open` gives a board that you can touch
    ### Look back
    `/history` · `/replay` · `/review` · `/export` · `/profile` · `/leaderboard`
    ### Together
    `/tournament` runs an event · `/league` and `/ladder` run all year · `/server` and `/moderate` are for managers · `/forget` erases you

## Buttons: at most 80 characters, and best kept short for phones

button-accept = Accept
button-decline = Decline
button-cancel = Cancel
button-rules = Rules
button-move = Move
button-type = Type
button-confirm = Confirm
button-back = Back
button-pass = Pass
button-end-turn = End turn
button-more = More cells
button-start-over = Start over
button-next-game = Next game ({ $count } waiting)
button-play-next = Play the most urgent
button-call-me = 🔔 Call me
button-resign = Resign
button-keep-playing = Keep playing
button-rematch = Rematch
button-replay = Replay
button-review = Review
button-play-it = Play it
button-open = Open the game
button-resume = Resume #{ $number } here
button-forget = Forget me
button-previous = Previous
button-next = Next
button-first-step = ⏮ Start
button-back-step = ◀ Back
button-on-step = Next ▶
button-last-step = End ⏭
button-leap-back-step = −10
button-leap-on-step = +10
button-gif = GIF

## Challenges

challenge = { $player } wants to play **{ $game }**.
challenge-rematch = { $player } wants a rematch at **{ $game }**.
challenge-expires = Expires { $deadline }.
challenge-dropped = { $why ->
    [declined] The challenge was declined.
    [expired] The challenge expired.
    [by-manager] A server manager cancelled the challenge.
    [met] They have joined another game instead.
   *[cancelled] The challenge was cancelled.
  }
challenge-declined = { $player } declined the challenge.
challenge-met = Someone was seeking the same game, so you have taken a seat in { $title }.
already-started = { $title } has already started.
in-games = `/games` will link to it in a moment.
call = 🔔 { $people }: someone is seeking a game of **{ $game }**, just above. `/calls` turns this off.
calls = { $count ->
    [0] You are not called to any game in this server.
   *[other] You are called to the games marked 🔔.
  } A call pings you when someone here posts an open challenge, at most once in { $hours } hours. Press a game to switch it.
challenge-started = { $where ->
    [thread] Game #{ $number } starts in a thread of its own.
   *[here] Game #{ $number } has started.
  }
seat-open = ▫️ An open seat: anyone may accept.
seat-invited = ▫️ Waiting for { $player }.
seat-taken = ✅ { $player } is in.
rematch-accepted = You have accepted the rematch, { $title }.
resumed-in-thread = A game is on here already, so yours resumes in a thread.
no-thread = { $title } needs a thread, and I lack { $permissions } here. Its players can resume it from `/games`.

## Boards

start = ### { $title }: { $players }
score = { $player } ({ $side }) { $score }
turn = { $player }, your move as { $side }.
turn-computer = { $player } is thinking…
turn-away = Away, so their clock waits until { $until }.
turn-deadline = Time runs out { $deadline }.
clock-paused = ⏸️ The clock is paused: { $why ->
    [locked] this thread is locked
    [event] an organiser has paused the tournament
    [homeless] the game has no channel
    [thread] the game waits for its thread
    [gateway] I have lost my connection to Discord, and cannot hear you
    [discord] Discord is not answering
    [server] Discord has trouble with this server
    [storage] I cannot save moves just now
   *[other] I was away for a moment
  }.
result-win = 🏆 { $players } { $count ->
    [one] wins
   *[other] share first place
  } { $reason }.
result-draw = 🤝 { $players } draw { $reason }.
result-aborted = The game is aborted, with no result: { $reason }.
result-place = { $place } { $player }
already-over = { $title } is over.
play-another = Start another with `/play`, or find yours with `/games`.
board-retired = -# { $title } has moved on.
pass-result = { $count ->
    [one] { $player } wins { $score }
   *[other] a draw, { $score }
  }
pass-would-end = ⚠️ If { $player } passes now, the game ends: { $result }.
pass-ends = ⚠️ This pass ends the game: { $result }.

## Picking and typing a move

pick-word = Place a tile, or plant a flag.
pick-cell = Where?
pick-piece = Choose a move from a menu.
pick-destination = Where to?
pick-second = You have a second play, with another piece: choose it, or send it with `/move`. Or end your turn.
menu-all = Your move
menu-words = Any move: choose a colour or a flag first
menu-pieces = Any move: choose the piece first
menu-strikes = Moves that take pieces
menu-games = Choose a game
which-game = Which game do you mean?
effect-ends = ends the game
draft-dropped = Your earlier first play, `{ $move }`, is no part of this turn.
draft-in-box = Your first play is filled in. Delete it to start over.
pick-preview = Preview of `{ $move }`. Nothing is played yet.
move-played = Played, in { $title }.
box-label = Your move
hint = The computer suggests `{ $move }`.

## Between players

resign-sure = Resign { $title }?
resigned = You have resigned.
offer-undo = { $player } asks to take back:
undone-turn = { $move }, by { $player }
undone-pass = a forced pass
undone-chance = a plague or cataclysm
offer-draw = { $player } offers a draw.
offer-question = { $others }, do you agree?
offer-sent = Your request is on its way.
offer-was = { $kind ->
    [undo] { $player } asked to take back a move.
   *[draw] { $player } offered a draw.
  }
offer-closed = { $why ->
    [declined] { $player } said no.
    [withdrawn] They have withdrawn it.
    [moved] It lapsed when { $player } moved.
    [over] It lapsed when the game ended.
    [repeated] It is asked again below.
   *[overtaken] It is out of date: the game has moved on.
  }

## Notices, in a channel or by DM

notice-turn = { $player }, it is your move in { $title }.
notice-begun = { $player }, { $title } is under way.
notice-result = { $player }, { $title } is over for you. Open it to see how it went.
notice-offer = { $player }, there is a request for you to answer in { $title }.
notice-reminder = ⏰ { $player }, your time in { $title } runs out { $deadline }.
notice-away = { $player } is away until { $until }, and their clock waits until then.
notice-back = { $player } is back.
notice-was-away = -# { $player } was away.
digest = ### Your games today
notice-homeless = The channel of { $title } is gone, and its clock has stopped. Use `/games` in any channel of that server to resume it there.
notice-stranded = I cannot post in the channel of { $title }: { $count ->
    [0] it is locked or hidden from me
   *[other] I lack { $permissions }
  }. No clock starts until its board is shown, and none runs in a locked thread. Ask a server manager to put that right, or use `/games` in another channel to resume it there.

## Lists

games-yours = Waiting for you
games-stranded = Needs a channel
games-theirs = Waiting for others
games-open = Open challenges
games-asked = Waiting for your answer
games-ended = Ended
games-challenge = challenge
games-away = away until { $until }
games-none = You have no games here, and no challenge is open. Start one with `/play`.
history-heading = Games of { $player }
history-none = None yet.
history-footer = -# Give a game's number to `/replay`, `/review` or `/export`.
history-place = place { $place }
history-result = { $rank ->
    [live] in play
    [aborted] aborted
    [1] { $shared ->
        [1] drew
       *[0] won
      }
   *[other] lost
  }
leader = `{ $place }` { $player } · **{ $rating }** · { $games ->
    [one] { $games } game
   *[other] { $games } games
  }
leaders-none = No rated games yet. Use `/play` with `rated: True`.
leaders-footer = A rating with ? is provisional: it settles after about a dozen games.
profile-record = **{ $game }**: { $wins } won, { $draws } drawn, { $losses } lost
profile-none = No finished games here yet.
profile-away = Away until { $until }.

## Looking back

export-caption = The record of { $title }. `/replay` can open it.
replay-heading = **{ $title }** · step { $done } of { $total }
gif-working = Making the GIF… { $bar }
review-working = Reviewing { $title }… { $bar }
review-heading = ### Review of { $title }
review-point = { $strong }{ $number }.{ $end } Step { $step }, estimated: { $player } played { $played }, for chances of { $after } %. { $better } gave { $before } %.
review-no-points = No single move stands out as a turning point.
review-footer = What is marked “proved” was searched to the end of the game. The other figures are the computer's estimates, and it can be wrong.

## Settings

settings =
    ### Your settings
    - `pings`: { $pings }
    - `reminders`: { $reminders }
    - `language`: { $language }
    - `confirm`: { $confirm }
    - `timezone`: { $timezone }
    -# They hold in every server. To change one, give `/settings` that option. `/calls` has you pinged when someone seeks a game.
settings-server-zone = your server’s
away-until = You are away until { $until }. Your clock waits in games of 12 hours or more. Use `/away days: 0` when you are back.
away-not = You are not away. `/away` with `days` pauses your clock in games of 12 hours or more.
away-left = { $days ->
    [one] { $days } away day
   *[other] { $days } away days
  } left this year.
forget-sure = In every server, this resigns your games, takes you out of tournaments and ladders, and erases your name, ratings, settings, and progress in lessons and puzzles. Your opponents keep their games, without your name. It cannot be undone, and it neither refills your away days nor lets you back into a tournament under way.
forgotten = You have been forgotten. Messages already posted stay in Discord.
server =
    ### This server's settings
    - Games may start in: { $channels }
    - `threads`: { $threads }
    - `clock`: { $clock }
    - `language`: { $language }
    - `theme`: { $theme }
    - `keep_pictures`: { $pictures }
    - `organiser_role`: { $role }
    - `watching`: { $watching }
    - `guests`: { $guests }
    - `pool`: { $pool }
    - `timezone`: { $timezone }
    - `puzzle_channel`: { $puzzle }
    -# To change one, give `/server` that option.
server-anywhere = any channel
server-no-role = none
server-aborted = { $title } has been aborted.
server-cancelled = The challenge, { $title }, has been cancelled.

## Refusals

apology = Sorry, something went wrong on my side, and it has been logged. `/board` shows where the game stands.
refused-stale = That is out of date: things have moved on since. `/board` shows where the game stands.
refused-busy = I am too busy just now, and did nothing. Please try again in a moment.
refused-discord = Discord did not take my answer. Please try again.
refused-slow-down = Not so fast: try again in { $seconds } s.
refused-servers-only = That command needs a server. Use it in a channel of the server that you mean.
refused-dm-computer-only = In a DM you can play only the computer: give `/play` the `computer` option. To play people, use `/play` in a server.
refused-dm-busy = You already have a game on in this DM. Finish it, or `/resign`.
refused-no-game-of-yours = You have no game going. Start one with `/play`.
refused-not-yours-in-dm = You have no game #{ $number }. `/games` lists yours.
refused-which-game = You have several games going. Give the number of the one you mean: as `number`, or for `/plan` at the start of the line, like `#12`.
refused-nothing-waits = No game is waiting for your move.
refused-legal-nowhere = That is not a legal move in any of the { $count } games that wait for you. Begin it with its game’s number, like `#12 …`, to hear why. Or use `/next`.
refused-storage = I could not save that, so nothing has changed: { $trouble ->
    [locked] another program has locked my database
    [full] my disk is full
    [read-only] my disk is read-only
   *[disk] my disk cannot be written to
  }. Try again shortly, and tell whoever hosts me if it lasts. Clocks wait meanwhile.
refused-missing-permission = I lack { $permissions } in this channel. A server manager can grant that in the channel's settings.
refused-channel-not-allowed = In this server, games start in: { $channels }
refused-channel-busy = A game is on here already, and I cannot open a thread for another. Try another text channel, or have a server manager give me **Create Public Threads** and **Send Messages in Threads**.
refused-no-game-here = There is no game in this channel. Start one with `/play`, or find yours with `/games`.
refused-no-such-game = This server has no game #{ $number }. `/history` lists yours.
refused-game-over = That game is over.
refused-not-playing = You are not playing in this game. Start your own with `/play`.
refused-eliminated = You are out of this game.
refused-not-your-turn = It is not your turn.
refused-same-player = Nobody can take two seats. Name other people, or leave the opponent out.
refused-bot-opponent = Bots cannot accept a challenge. To play against me, use the `computer` option.
refused-too-many-players = { $game } does not have that many seats. Name one opponent.
refused-no-seat-for-computer = The people you named take every seat. Leave out `computer` or an opponent.
refused-computer-unrated = Games with the computer are unrated. Leave out `rated`.
refused-too-many-games = You have { $limit } games and challenges going in this server, which is the limit. Finish or cancel one first.
refused-bad-clock = I cannot read that clock. Give a time per move (`3d`), a bank plus an increment (`10m+30s`), or `none`. Each number needs its unit: d, h, m or s.
refused-clock-out-of-range = A clock is from 30 seconds to 30 days.
refused-not-invited = This challenge has no seat for you. Start your own with `/play`.
refused-already-accepted = You already have a seat in { $title }. It starts when the others accept.
refused-not-challenger = Only the challenger can cancel.
refused-nothing-to-decline = You have no seat in this challenge, so there is nothing to decline.
refused-challenge-closed = { $why ->
    [started] That game has already started.
    [expired] That challenge has expired.
    [declined] That challenge was declined.
   *[cancelled] That challenge was cancelled.
  } Make a new one with `/play`.
refused-rematch-gone = One of the players is gone. Start a new game with `/play`.
refused-rematch-unfinished = A rematch has to wait until the game is over.
refused-not-in-server = Everyone in a game must be in this server.
refused-bad-choice = `{ $option }` is one of: { $allowed }.
refused-out-of-time = Too late: the time for this turn had already run out.
refused-claim-too-late = Too late: the time to claim this game has run out. An organiser can still give it to you.
refused-private-thread = I am not a member of this private thread, so I could not post later boards here. Mention me ({ $me }) in a message here to add me, then try again.
refused-not-stranded = That game already has a channel. `/games` links to it.
refused-no-draws = { $game } has no draws. Play on, or `/resign`.
refused-computer-plays-on = The computer does not agree to draws. Play on, or `/resign`.
refused-offer-pending = A request is already waiting for an answer. Whoever made it can withdraw it with **Decline**.
refused-already-agreed = You have agreed already. It is for the others to answer.
refused-undo-rated = There is no undo in a rated game.
refused-undo-nothing = You have no move to take back.
refused-undo-departure = An undo cannot go back past someone's leaving the game.
refused-hint-with-people = Hints are only for games against the computer alone.
refused-review-unfinished = A review has to wait until the game is over.
refused-review-empty = Nobody moved in that game, so there is nothing to review.
refused-upload-too-long = That record has over { $limit } lines, which is the most I step through. `hexhost replay` reads it on a computer.
refused-upload-expired = I no longer have that record. Upload it again with `/replay` or `/review`.
refused-away-too-long = You can be away for at most { $days ->
    [one] { $days } more day
   *[other] { $days } more days
  } this year.
refused-managers-only = That needs the **Manage Server** permission.
refused-too-many-channels = The list holds at most { $limit } channels. Take one off, or allow them all with `reset`.
refused-last-channel = That would leave no allowed channel. First name one where games may start, with `allow_channel`.
refused-timed-out = A moderator has timed you out in that server. You can start games there again when that ends.
refused-not-a-member = You are no longer in that server, so you cannot play there. Join it again to start new games.
refused-directory-unavailable = I could not check with Discord who is in that server, so I did nothing. Try again in a minute. If I have been removed from it, a manager must invite me back.
refused-forgotten-meanwhile = You used `/forget` in the meantime, so I saved nothing of that.
refused-competition-rematch = A game of a ladder or a tournament has no rematch. Use `/play` for a friendly game.
refused-rematch-no-channel = That game’s channel is gone, locked or hidden from you. Start a new game with `/play` in another.
refused-abort-finished = Game #{ $number } has ended already, so there is nothing to abort.
refused-review-suspended = An organiser’s ruling stopped that game and can still be taken back, so it cannot be reviewed.
