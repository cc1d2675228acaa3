# Moderators.

command-moderate = Keep someone out, or strike games from the ratings
command-moderate-ban = Keep someone out of this server’s games, events and listings
command-moderate-unban = Let someone play here again
command-moderate-void = Strike a game, or all of one person’s, from the ratings
command-moderate-log = What moderators have done here. A void can be taken back
option-moderate-ban-player = Whom to ban. For someone who has left, paste their user id
option-moderate-unban-player = Whom to let back in
option-moderate-void-number = One game, by its number
option-moderate-void-player = All of this person’s finished games

button-void-all = Void their games too
button-take-back = Take it back
menu-take-back = Take back a void…

ban-sure = Ban { $player } from this server’s games? They resign their games here, leave every event, ladder and league, and vanish from the leaderboards. An unban does not bring those games and places back.
ban-done = { $player } is banned. Their finished games still count towards other people’s ratings.
unban-sure = Let { $player } play in this server again, and join any of its ladders and leagues?
unban-done = { $player } can play here again.
void-sure = Void { $title }, between { $names }?
void-hidden-sure = Void game #{ $number }, which was played in a channel that you cannot see?
void-all-sure = Void { $count ->
    [one] the one finished game
   *[other] all { $count } finished games
  } of { $player } in this server?
void-means = Everyone’s ratings are worked out again without what is voided. Places in events, ladders and leagues stay. You can take this back.
void-done = { $count ->
    [one] The game is
   *[other] { $count } games are
  } void. The ratings follow in a moment, or in a minute or two in a very large server.
restore-sure = Take that back? The ratings are worked out again.
restore-done = That void is taken back. The ratings follow in a moment.
voided = voided by a moderator

## The log

decisions-none = No moderator has done anything here yet.
decision-take-back = Take back entry { $number }
decision-game = game #{ $number }
decision-games = { $count ->
    [one] one game
   *[other] { $count } games
  } of { $player }
decision-ban = { $moderator } banned { $player }
decision-unban = { $moderator } unbanned { $player }
decision-void = { $moderator } voided { $games }
decision-restore = { $moderator } restored { $games }
decision-remove-ladder = { $moderator } removed { $player } from a ladder
decision-remove-league = { $moderator } removed { $player } from a league

## Refusals

refused-moderators-only = That needs the **Manage Server** or the **Ban Members** permission.
refused-banned = A moderator has banned you from this server’s games and events. Only a moderator can lift that.
refused-they-cannot-play = Someone in that game or event cannot play here. Choose another opponent.
refused-not-banned = They are not banned here.
refused-banned-already = They are banned here already.
refused-ban-moderator = A manager or moderator could lift their own ban, so they cannot be banned. Take that permission from them first.
refused-ban-bot = A bot cannot play, so there is nothing to ban it from.
refused-void-unclear = Give either `number`, for one game, or `player`, for all of theirs.
refused-void-across-servers = Game #{ $number } was played across servers, so it is not one server’s to void.
refused-void-no-result = Game #{ $number } has no result to void. If it is still being played, `/server abort:` ends it without one.
refused-void-already = Game #{ $number } is void already. `/moderate log` can take that back.
refused-void-no-games = I know of no finished game of theirs in this server that still counts. If they have used `/forget`, find their games in an opponent’s `/history`, and void each by its `number`.
refused-void-gone = That void has been taken back already.
