# Finding an opponent: seeks, the pool, guests, and keeping people apart.

## Commands

command-block = Never be matched with someone or invited by them, or see whom you have blocked
option-block-player = Who to block. They are not told. Leave it out to see or undo your blocks
option-anywhere = Also seek in the other servers that share this bot's pool
option-guest = Get a link for a friend who is not on Discord
option-keep = Seek again and again, to keep this many slow games going. 0 stops
option-server-pool = Let members who ask for it play people in other servers of this bot
option-leaderboard-pool = Show the ratings for games across servers
option-guests = Let members invite someone with no account, by a link
option-settings-timezone = The time zone whose clocks your daily digest follows

## Seeks and near matches

seat-for-guest = ▫️ A seat for a guest, who has yet to come.
seat-is-yours = You have a seat in { $title }.
challenge-left = -# Nobody here is waiting for this game of { $game } any more.
near-matches = These people are waiting already. Press one to play on their terms instead:
near-match = **{ $number }.** { $players }: { $terms }
seek-same = the same
seek-same-but = the same, but { $terms }
seek-other-rules = another version of the rules
button-take-seek = { $number }. Play { $players }
button-join-seek = Join #{ $number }
button-answer-number = Answer #{ $number }
button-my-games = My games
button-skip = Skip
button-next-level = Next level: { $bot }
notice-invited = { $player }, you are invited to { $title }. `/games` lets you accept.
notice-lapsed = { $players }: the challenge { $title } ({ $names }) has lapsed, because not everyone accepted in time.
refused-seek-gone = That seek is no longer open to you. `/games` lists those that are.
refused-not-your-seek = Only whoever made this challenge can do that.
refused-hint-finished = Hints are only for a game in play, and that one is over. To see where it turned, use `/review`.

## The pool

term-pool-open = open to other servers
term-pool-across = across servers
turn-elsewhere = { $player } is to move, as { $side }.
button-pool = 🌐 Seek in other servers too
button-pool-leaders = 🌐 Across servers
in-the-pool = Your seek is now open to other servers. Their members see your name, but not this server.
server-pool-on = The pool is on. A member who uses `/play anywhere: True` can now play people in other servers, who see that member’s name but not this server.
server-withdrawn = This server’s members are out of { $title }, which goes on in another server.
leaders-pool = ### 🌐 Across servers
leaders-pool-none = No rated games yet. Use `/play` with `anywhere: True` and `rated: True`.
profile-pool = { $rating } across servers
reason-no-channel = one of its servers could no longer show it
resumed-waiting = The game will go on here once its other players have a channel too.
two-weeks = If you leave your move for two weeks, the game ends. That is a loss on time, unless your server has removed me.
notice-homeless-across = { $title } has lost its channel in your server, so its clocks have stopped. You can play on here with `/next`, or use `/games` in that server to resume it. { two-weeks }
notice-stranded-across = { notice-stranded } Meanwhile I send you your turns here. { two-weeks }
notice-homeless-elsewhere = { $players }: I cannot show { $title } in an opponent’s server for now, so its clocks have stopped. If two weeks pass with no move, the game ends.
refused-pool-off = This server is not in the pool, which lets people in different servers play. A manager can turn it on with `/server pool: True`.
refused-anywhere-no-seat = `anywhere` needs a seat that anyone may take. Leave out `opponent`, `computer` and `guest`, or leave out `anywhere`.
refused-others-are-seated = Someone else has a seat, in a game that was to stay in this server. For a game across servers, use `/play` with `anywhere: True`.
refused-rematch-elsewhere = An opponent cannot be reached for a rematch just now. To find another, use `/play` with `anywhere: True`.
refused-abort-across-servers = Game #{ $number } has a player in another server, so no one server’s manager can end it. Its players can resign, or you can delete its thread to take it out of this server.

## Standing seeks

games-standing = Standing seeks
standing-seek = Up to { $count ->
    [one] one game
   *[other] { $count } games
  } of { $game } at a time: { $terms }.{ $state ->
    [channel] {" "}⏸️ Paused, because I can no longer start games in its channel.
    [timeout] {" "}⏸️ Paused, because you ran out of time.
    [away] {" "}⏸️ Paused while you are away.
   *[on] {""}
  }
standing-how = I seek a game for you whenever you have fewer. That pauses while you are away, and if you run out of time.
standing-switch = { $on ->
    [1] Resume seeking { $game }
   *[0] Stop seeking { $game }
  }
standing-stopped = I have stopped seeking for you. Your games in play go on.
standing-resumed = I am seeking for you again.
standing-none = You have no standing seek for that game. To set one up, give `keep` a number of games.
standing-no-channel = I have paused your standing seek for { $game }, because I can no longer start games in its channel. To go on, use `/play` with `keep` in another.
button-stop-seeking = Stop seeking
notice-seek-paused = { $player }, you ran out of time in { $title }, so I have paused your standing seek. `/games` lets you resume it.
refused-standing-gone = That standing seek has ended already. `/play` with `keep` sets up another.
refused-bad-keep = A standing seek keeps from 1 to { $most } games going.
refused-keep-needs-slow-clock = A standing seek starts games while you are elsewhere, so it needs a clock of 12 hours or more, such as `3d`.
refused-keep-names-nobody = A standing seek is open to anyone. Leave out `opponent`, `computer` and `guest`, or leave out `keep`.

## Guests

guest = guest
guest-name = { $name } (guest)
guest-links = { $count ->
    [one] Send this link to your friend. Whoever joins by it gets the seat in { $title }, and needs no account.
   *[other] Send one of these links to each friend. Whoever joins by one gets a seat in { $title }, and needs no account.
  }
guest-links-note = A link works once, and lapses { $deadline }. If you lose it, `/games` makes a new one in its place.
button-guest-links = New link for #{ $number }
button-guest-game = Go to my game
guest-lesson-end = You now know the rules of { $game }. Your friend is waiting.
server-guests-unwatched = off, because `watching` is off
web-guest-invited = { $player } invites you to play { $game }
web-guest-note = You need no account. This browser keeps your seat, so come back in the same one. Your name is shown in your friend’s Discord server, and I erase it { $days } days after your last game.
web-guest-note-member = You are signed in, so this game will be listed with your others. This name is shown in your friend’s Discord server, and kept until you use `/forget`.
page-your-name = Your name
page-join = Join
page-lesson-first = Take the five-minute lesson first
page-guest-no-cookies = This browser blocks the cookie that would keep your seat. Allow site data for this page, or open the link in another browser.
page-erase = Erase me
page-erase-sure = Resign your games and erase your name? This cannot be undone.
page-erased = You have been erased. Messages already posted stay in Discord.
page-sign-in-anyway = Sign in, and give up the guest’s seat
page-guest-idle = You have no game going. If you were waiting for one, it has lapsed or been called off. Ask your friend for a new link.
refused-guests-need-page = A guest plays on the web board, which whoever hosts me has not turned on. Invite your friend to this server instead.
refused-guests-off = { $watching ->
    [0] This server has no guests, because it has turned watching off. A manager can change that with `/server watching: True`.
   *[1] This server has turned guests off. A manager can change that with `/server guests: True`.
  }
refused-guest-unrated = Games with a guest are unrated. Leave out `rated`.
refused-no-seat-for-guest = No seat is left for a guest. Leave out an opponent or `computer`.
refused-guest-link-spent = This link has been used, or has lapsed. If you joined by it, open it in the same browser as you did then. Otherwise, ask your friend for a new one.
refused-own-guest-link = You have a seat in this game already. The link still works, so send it to your friend.
refused-no-guest-awaited = Every guest has come already, so no link is needed.
refused-guest-would-be-lost = This browser holds a guest’s seat in an unfinished game, and signing in here would lose it. You can open your sign-in link in another browser instead.
refused-guest-name-empty = Type the name that your opponent should see.
refused-guest-name-taken = The other guest has that name. Please choose another.
refused-guest-name-fixed = You are already playing as “{ $name }”. Please keep that name.
refused-guest-name-long = A name has at most { $limit } characters. Please shorten it.
refused-guest-name-link = A name cannot look like a link or a mention. Leave out @, < and >, and put a space after any dot.
refused-not-for-guests = A guest can play their own game and its rematches, and take the lessons and puzzles. Anything else needs Discord.
refused-guests-only = That is only for guests. To erase yourself, use `/forget` in Discord.

## Keeping people apart

blocked = You have blocked **{ $player }**. They are not told.
unblocked = That block is lifted.
blocks = { $count ->
    [0] You have blocked nobody.
   *[other] You have blocked: { $players }
  }
blocks-how = In every server, you and someone whom you block are never matched, invited or called for each other. Games in play go on, and a ladder or a tournament can still pair you.
menu-block = Block a recent opponent
menu-unblock = Unblock someone
refused-block-gone = That block has been lifted already.
refused-block-yourself = You cannot block yourself. Name someone else.
refused-too-many-blocks = You have blocked { $limit } people, which is the limit. Unblock someone first, with `/block`.
refused-you-blocked = You have blocked one of those players. `/block` lets you undo that.
refused-cannot-invite = I cannot send that invitation just now. Invitations to any one person are limited. Try again in a few days, or use `/play` with no opponent.

## The page's home, and New game

games-ladders = My ladders
web-offer = { $kind ->
    [undo] { $player } asks to take back a move
   *[draw] { $player } offers a draw
  }
web-rematch-title = Rematch: { $title }
web-not-started = { $count ->
    [0] not started yet
   *[other] waiting for { $players } to accept
  }
web-seats-open = { $count ->
    [one] one seat for anyone
   *[other] { $count } seats for anyone
  }
web-seats-for-guests = { $count ->
    [one] a guest has yet to come
   *[other] { $count } guests have yet to come
  }
web-new-link = New link
web-new-link-sure = Make a new link? Any that you have sent will stop working.
web-withdraw-sure = Withdraw from this game before it starts?
web-resume-seeking = Resume
web-the-computer = The computer
web-people = People
web-friend-here = A friend at this screen
web-place = #{ $channel } in { $server }
web-opponent-anyone = Anyone in this server
web-opponent-anywhere = Anyone, in any server
web-opponent-guest = A friend with no account
web-refused-seek-gone = That seek is no longer open to you.
web-refused-cannot-invite = I cannot send that invitation just now. Invitations to any one person are limited, so try again in a few days.
web-refused-same-player = Nobody can take two seats. Choose another third player.
refused-no-place = To play people from here, first type `/open` in a channel where their server lets games start.
refused-mixed-opponents = Those two cannot share a game. Choose the same for both, or one person with any choice from their server, or the computer with a person or a guest.
page-new-game = New game
page-game = Game
page-opponent = Opponent
page-third-player = Third player
page-posted-in = The game will be shown in
page-clock = Clock
page-other-clock = Another…
page-typed-clock = Time per move, or a bank plus an increment
page-more-options = More options
page-who-first = Who moves first
page-rated = Rated
page-keep = Seek again, to keep this many games going
page-just-once = No, just once
page-start-game = Start
page-next-level = Next level
page-invite = Invitation
page-link-until = A link works once, until
page-near = Already waiting
page-near-text = Your seek is posted. You can join one of these instead.
