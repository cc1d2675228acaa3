# Tournaments.

button-join = Join
button-leave = Leave
button-check-in = Check in
button-standings = Standings
button-round = Round { $round }
button-claim = I am here

## The sign-up post

tournament-state = { $status ->
    [signup] sign-up is open
    [running] round { $round }
    [finished] finished
   *[cancelled] cancelled
  }
signup-rounds = { $count ->
    [one] { $count } round
   *[other] { $count } rounds
  }{ $at_once ->
    [1] , with every game open at once.
   *[0] .
  }
signup-starts = Starts { $when } ({ $soon }).
signup-check-in = { $state ->
    [open] Check-in is open. Only those who check in will play.
   *[later] Check-in opens an hour before the start. Only those who check in will play.
  }
signup-footer = Tournament #{ $number }, organised by { $organiser }
signup-entrants = **Entrants: { $count } of { $capacity }**
signup-waiting = **Waiting list: { $count }**
and-more = { $names } and { $count } more

## Answers

tournament-created = The sign-up is open. { $scheduled ->
    [1] It starts by itself at the time you set, or sooner with `/tournament start`.
   *[0] Use `/tournament start` when everyone is in, and I will do the rest.
  }
entered = { $how ->
    [waiting] { $name } is full, so you are on its waiting list. I will ping you if a place opens.
    [late] You are in { $name }, from its next round.
    [back] You are back in { $name }, from its next round.
   *[joined] You are in { $name }.
  }
entered-check-in = { $state ->
    [open] Now press **Check in**, or it will start without you.
   *[later] I will ping you to check in, an hour before the start.
  }
checked-in = You are checked in.
left = You have left { $name }.
leave-sure = Leave { $name }? You forfeit any of its games that you have not finished.
cancel-sure = Cancel { $name }? Its unfinished games are aborted, and it cannot be restarted.
result-upsets = { $consequence ->
    [bracket] Later rounds depend on this result. Later games of this table's players are annulled, and the rounds after round { $round } are paired again. Tables that come out the same keep their games.
    [podium] The tournament has finished. It will get new standings and a new podium.
   *[standings] Later rounds were paired from this result. Those pairings stay as they are. The standings change, and so will the rounds still to be paired.
  }
revert-upsets = { $consequence ->
    [bracket] Later games that followed from the ruling are annulled, and those that it annulled come back, unless another table’s result has changed since.
    [podium] The tournament has finished. It will get new standings and a new podium.
   *[standings] Any round that has been paired because of the ruling is taken back, unless play has begun in it. Other pairings stay as they are.
  }
go-ahead = Go ahead?
tournament-export = The standings, results, organisers' log and game records of { $name }.
tournaments-none = This server has had no tournament yet. A manager or organiser can open one with `/tournament create`.

## Standings and pairings

standings-heading = ### Standings of { $name }
pairings-heading = ### Round { $round } of { $name }
standing = **{ $points }** · Bh { $buchholz } · SB { $berger } · H2H { $direct }
points = { $points } { $count ->
    [one] pt
   *[other] pts
  }
withdrawn = withdrawn
absent = absent
bye = bye
overridden = set by an organiser
tie-breaks = { $seats ->
    [2] A win is 1 point, a draw ½. A bye is 1, and counts as beating someone on your own score.
   *[3] Places score 2, 1 and 0, split when shared. A bye is 1, and counts as a tie with two players on your own score.
  } Ties go by Buchholz (Bh: your opponents' points), then Sonneborn-Berger (SB: their points times your score against each), then head-to-head among those still level (H2H). After that the place is shared. An absence scores nothing. Anyone removed, or gone without playing, comes last.
tie-breaks-knockout = Places go by the round reached, then by the result at that table. A drawn game is replayed up to twice with seats changed, and then the higher seed goes on.
thread-tournament = R{ $round } T{ $table } · { $players }

## Announcements

bulletin-round = ### { $name }: { $at_once ->
    [1] every game is open
   *[0] round { $round } begins
  }
    Each game gets a thread, where its players are pinged. `/tournament pairings` links to them.
bulletin-podium = ## { $name } is over
podium-withdrawn = This podium of { $name } is withdrawn, because an organiser has changed a result.
the-managers = Managers
bulletin-replay = { $name }: table { $table } was drawn, and is replayed with the seats changed.
bulletin-check-in = { $name } starts { $timed ->
    [1] { $deadline }
   *[0] when its organiser says
  }. Check in now to play: { $players }
bulletin-promoted = { $players }, a place has opened in { $name }, and it is yours.
bulletin-late = { $players } joins { $name } from the next round.
bulletin-back = { $players } is back in { $name } from the next round.
bulletin-left = { $players } has left { $name }.
bulletin-no-show = { $players } did not come, and is withdrawn from { $name }. { $eliminated ->
    [1] An organiser can reverse that with `/tournament reopen`.
   *[other] To come back, use `/tournament join`.
  }
bulletin-too-few = { $organiser }, too few are ready for { $name } to start. The sign-up stays open: use `/tournament start` when there are enough.
bulletin-blocked = { $organiser }, { $name } is waiting: { $count ->
    [0] its channel is gone or hidden from me. Use `/tournament start` in another channel to carry on there.
   *[other] I need { $permissions } in { $channel } to make its threads. It carries on by itself once I have that, or in another channel with `/tournament start`.
  } No clock runs for a game without its thread.
action-start = { $organiser } started { $name }.
action-resume = { $organiser } restarted { $name } in this channel.
action-cancel = { $organiser } cancelled { $name }.
action-remove = { $organiser } removed { $player } from { $name }.
action-result = { $organiser } set the result of table { $table } in round { $round } of { $name }: { $result }
notice-claim = { $player }, nobody came to play you. To take the win, press the button before time runs out { $deadline }.
claimed = { $player } is here, and wins by forfeit.
claim-closed = { $why ->
    [claimed] { claimed }
    [repeated] -# This is asked again below.
    [reopened] This table has been reopened, so there is nothing to claim.
    [ruled] An organiser has decided this table, so there is nothing to claim.
   *[lapsed] { $player } can no longer claim this game.
  }
refused-entered-before = You were in this tournament before `/forget`, so you cannot enter it again.

## Refusals

refused-organisers-only = That needs the **Manage Server** permission or this server's organiser role.
refused-no-such-tournament = I find no such tournament in this server. `/tournament list` shows them.
refused-which-tournament = Several tournaments are on. Choose one with the `tournament` option.
refused-tournament-namesakes = Several tournaments with that name are on: { $numbers }. Give the number of the one that you mean in the `tournament` option.
refused-tournament-over = That tournament is over.
refused-tournament-started = That tournament has already started.
refused-tournament-full = That tournament is full.
refused-tournament-needs-clock = Tournament games need a clock, or one player could hold up everyone. Give one, such as `1d` or `10m+30s`.
refused-tournament-needs-channel = A tournament makes a thread for each game, so run it from an ordinary text channel.
refused-too-many-tournaments = This server has { $limit } tournaments going, which is the limit. Finish or cancel one first.
refused-bad-name = A tournament's name is 1 to { $limit } characters.
refused-bad-capacity = For this game and format, `capacity` is from { $least } to { $most }.
refused-rounds-only-swiss = `rounds` is only for a Swiss: in other formats the field decides. Leave it out.
refused-at-once-only-round-robin = `at_once` is only for a round robin. Leave it out.
refused-too-few-entrants = It takes { $needed } players to start, and the number ready is { $count }.
refused-already-entered = { $status ->
    [waiting] You are already on the waiting list.
    [removed] An organiser has removed you from this tournament.
   *[in] You are already in.
  }
refused-entries-closed = Entries are closed. Only a Swiss takes late entrants, up to its halfway point.
refused-knocked-out = A knockout cannot be rejoined. An organiser can reverse a forfeit with `/tournament reopen`.
refused-not-entered = You are not in that tournament.
refused-they-have-not-entered = They are not in that tournament.
refused-check-in-closed = { $state ->
    [later] Check-in opens an hour before the start.
   *[other] There is nothing to check in for.
  }
refused-not-your-claim = That button is for the player who was left waiting.
refused-not-begun = That tournament has no pairings yet.
refused-no-such-round = The rounds so far go up to { $last }.
refused-no-such-table = Round { $round } has no table { $table }. `/tournament pairings` shows the numbers.
refused-not-at-table = Name different players who sit at table { $table } of round { $round }.
refused-result-unclear = Give either `winner` (and, in TriHex, perhaps `second`) or `outcome`.
refused-which-round = Every round is open at once, so give the `round` too.
refused-tournament-channel-hidden = That tournament’s games are in a channel that you cannot see. Ask a manager for access.
