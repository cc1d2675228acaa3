# Ladders.

command-ladder = A standing competition: climb by challenging those above you
command-ladder-create = Open a ladder in this channel (organisers)
command-ladder-join = Join a ladder, at the bottom
command-ladder-leave = Leave a ladder, and give up your place
command-ladder-challenge = Challenge someone a few places above you. The game starts at once
command-ladder-standings = Show a ladder’s places, and whom you may challenge
command-ladder-move = Carry a ladder on in this channel (organisers)
command-ladder-close = End a ladder for good, with a podium (organisers)
option-ladder = Which ladder, if there are several
option-ladder-create-name = What the ladder is called
option-ladder-create-clock = Time per move (3d), or a bank plus an increment (3d+1d). Slow by default
option-ladder-create-season_days = Days in a season, which ends with a podium (by default, no seasons)
option-ladder-challenge-player = Whom to challenge
option-ladder-standings-season = An earlier season, by its number

button-ladder-top = Top
menu-ladder-challenge = Challenge someone…
menu-ladder-seasons = See another season…
ladder-starts-at-once = The game starts at once

## Answers

ladder-created = { $slow ->
    [0] The ladder is open. Its games start without asking, so on this fast clock anyone who is offline loses by forfeit.
   *[1] The ladder is open, and runs by itself from here.
  }
ladder-joined = You are on { $name }, in place { $place }. The standings show whom you may challenge.
ladder-leave-sure = Leave { $name }? You resign its games that you have not finished, and if you come back you start at the bottom.
ladder-started = { $title } is on, against { $players }.
ladder-thread-in = Its thread opens in { $channel }.
ladder-moved-here = { $name } carries on in this channel.
ladder-close-sure = Close { $name }? Its places become final, and it cannot be reopened. Unfinished games go on, for no places.
ladder-closed = { $name } is closed.

## Standings

ladder-season = Season { $season }
ladder-season-ends = Season { $season } ends { $when }.
ladder-final = Final places
ladder-size = { $count ->
    [one] { $count } player
   *[other] { $count } players
  }
ladder-record = { $won } won of { $played }
ladder-place-of = place { $place } of { $size }
ladder-note-me = you
ladder-note-target = within reach
ladder-note-away = away
ladder-note-idle = idle
ladder-empty = Nobody has joined yet.
ladder-not-on = You are not on this ladder.
ladder-your-place = You are in place { $place }.
ladder-targets = You may challenge { $players }.
ladder-top = There is nobody above you to challenge.
ladder-all-away = Everyone above you is away.
ladder-no-targets = You can challenge nobody just now, not even { $player }. { $reason }
ladder-you-are-idle = You are marked as idle. Play a game here to keep your place.
profile-private-medal = Won in a private channel
profile-more-medals = And { $medals }
picture-ladder = Ladder
picture-won-played = Won / played
alt-ladder = Places on { $title }, with games won and played.

## Announcements

ladder-how = Join at the bottom, and challenge one of the { $reach } players above you: the game starts at once. { $seats ->
    [2] Win, and you take their place.
   *[3] A neighbour fills the table, and the three of you share out your places by the result.
  } After { $idle } days without a game you are warned, and then you sink.
ladder-stake = 🪜 A ladder challenge from { $challenger }. { $seats ->
    [2] The winner gets the higher place.
   *[3] The three places are shared out by the result.
  }
ladder-result = 🪜 { $name }, after { $title }{ $forfeit ->
    [1] , won by forfeit:
   *[0] :
  }
ladder-moved = { $way ->
    [up] ▲ { $player } climbs from place { $old } to { $new }.
    [down] ▼ { $player } goes from place { $old } to { $new }.
    [gone] • { $player } has left the ladder.
   *[same] • { $player } stays in place { $new }.
  }
ladder-withheld = 🪜 { $name }: { $player } wins { $title } by forfeit, and does not climb. Each climb by forfeit takes a win over the board first.
ladder-warning = { $players }, { $why ->
    [absent] you made no move in a game of { $name }. Unless you play one
   *[quiet] you have not played on { $name } for a while. Unless you start a game
  }, you begin to sink { $when }. Days that you spend `/away` do not count.
ladder-sunk = 🪜 { $name }: idle players give way.
ladder-swapped = { $player } takes place { $place } from { $idle }.
ladder-podium = ## { $last ->
    [1] { $name } is closed
   *[0] Season { $season } of { $name } is over
  }
ladder-no-medals = There are no medals: forfeits aside, nobody on the ladder finished a game{ $seasons ->
    [1] { " " }in season { $season }.
   *[0] .
  }
ladder-next-season = The next season starts from these places.

## Refusals

refused-no-such-ladder = I find no such ladder in this server. A manager or organiser can open one with `/ladder create`.
refused-which-ladder = Several ladders are open. Choose one with the `ladder` option.
refused-ladder-hidden-from-them = Someone who would be in that game can no longer see the ladder’s channel. Challenge another player, or tell an organiser.
refused-not-your-ladder = There is no such ladder, or you cannot see its channel. To join one, type `/ladder join` in Discord.
refused-too-many-ladders = This server has { $limit } ladders open, which is the limit. Close one first.
refused-ladder-closed = That ladder is closed. `/ladder standings` still shows how it ended.
refused-ladder-bad-name = A ladder’s name is 1 to { $limit } characters.
refused-ladder-name-taken = An open ladder has that name already. Choose another.
refused-ladder-bad-season = A season lasts from 1 to { $most } days.
refused-ladder-no-such-season = That ladder’s seasons go up to { $last }.
refused-ladder-needs-clock = Ladder games need a clock, or a player could keep a place by never moving. Give one, such as `3d`.
refused-ladder-needs-channel = A ladder makes a thread for each game, so run it from an ordinary text channel.
refused-ladder-channel-gone = That ladder’s channel is gone. An organiser can carry it on in another with `/ladder move`.
refused-ladder-channel-shut = I need { $permissions } in { $channel } to make that ladder’s threads. A manager can give me that, or use `/ladder move` in another channel.
refused-ladder-channel-hidden = That ladder’s games are in a channel that you cannot see. Ask a manager for access.
refused-ladder-joined = You are on that ladder already, in place { $place }.
refused-ladder-forgotten = You played on that ladder just before `/forget`. You can join it again in { $hours } h.
refused-ladder-you-are-not-on = You are not on that ladder. Join it with `/ladder join`.
refused-ladder-they-are-not-on = They are not on that ladder. `/ladder standings` shows whom you may challenge.
refused-ladder-yourself = You cannot challenge yourself. `/ladder standings` shows whom you may challenge.
refused-ladder-below = They are below you, and challenges go upwards. `/ladder standings` shows whom you may challenge.
refused-ladder-too-far = They are too far above you: you may challenge the { $reach } nearest players. `/ladder standings` shows them.
refused-ladder-away = They are away, and cannot be challenged until they are back.
refused-ladder-you-are-away = You are away. To challenge someone, come back first with /away days:0 in Discord.
refused-ladder-too-many-out = You have { $limit } challenges going on this ladder, which is the limit. Finish one first.
refused-ladder-too-many-in = They are answering { $limit } challenges, which is the limit. Try again when one has ended.
refused-ladder-playing = You two have a game going on this ladder already. It must end first.
refused-ladder-too-soon = You two have just played. You can meet again in { $hours } h.
refused-ladder-no-third = Nobody nearby is free to fill the table of three. Try again when a game has ended, or someone has joined.
thread-ladder = { $players } · { $name }
