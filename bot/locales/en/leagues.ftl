# Leagues.

command-league = Seasons of slow games in divisions, with promotion and relegation
command-league-create = Open a league in this channel (organisers)
command-league-join = Join a league, from its next season
command-league-leave = Leave a league, and give up your place
command-league-standings = Show a division’s standings, and your games in it
option-league = Which league, if there are several
option-league-create-name = What the league is called
option-league-create-division = Players in a division (6 by default)
option-league-create-clock = Time per move (3d), or a bank plus an increment (3d+1d). At least 12 hours
option-league-create-season_days = The most days that a season lasts (60 by default)
option-league-create-away_days = Most days that /away can stop a player’s clock in one game (7 by default)
option-league-standings-division = A division, by its number (by default, yours)
option-league-standings-season = An earlier season, by its number

button-start-season = Start the season now
button-end-season = End the season now
button-move-here = Move it to this channel
button-close-league = Close the league

## Answers

league-created = The league is open. Its first season starts by itself, five days after { $fewest } people have joined.
league-joined = You are in { $name }, from season { $season }. I will ping you when your games open.
league-start-sure = Start season { $season } of { $name } now? Anyone who joins later waits for the next.
league-end-sure = End season { $season } of { $name } now? { league-unfinished }
league-close-sure = Close { $name } for good? A season in play ends now. { league-unfinished }

## Standings

league-how = Each season, you play everyone in your division of about { $size }, with all your games open at once, for at most { $days } days. The best go up and the last go down. Join at any time: you start at the bottom, in the next season.
league-unfinished = A game that is unfinished when the season ends goes to whoever has used the least time in it, away time included.
league-division = Division { $number }
league-division-of = Division { $number } of { $count }
league-evened = If people join or leave, a few more can move to keep the divisions even.
league-starts-itself = Seasons start by themselves, whenever there are at least { $fewest } players.
league-held-up = I cannot make threads in the league’s channel. Games that have a thread go on. The others wait, and so does the season’s end.
league-is-closed = This league is closed.
league-starts = Season { $season } starts { $when }.
league-gathers = Season { $season } starts by itself once there are { $fewest } players.
league-your-division = You play in division { $number }.
league-you-are-next = You play in the next season.
league-your-games = Your unfinished games: { $threads }
league-byes = { $count ->
    [one] with 1 point for a bye
   *[other] with { $count } points for byes
  }
league-to-play = { $count } to finish
league-arrows = { $final ->
    [1] ▲ goes up, and ▼ goes down.
   *[0] ▲ would go up, and ▼ down, if it ended now.
  } { league-evened }
league-adjudicated = { $count ->
    [one] One game was
   *[other] { $count } games were
  } unfinished at the season’s end, and went by time used.
league-on-time = unfinished, so by time used
profile-season = Season { $season } · Division { $division } · { $place ->
    [0] in play
   *[other] place { $place }
  }
thread-league = S{ $season } D{ $division } · { $players }

## Announcements

league-begun =
    ## 🏟️ { $name }: season { $season } begins
    { $players } players, in { $divisions ->
    [one] one division
   *[other] { $divisions } divisions
  }. Each game gets a thread, where its players are pinged. `/next` brings you the most urgent one.
league-absentees = { $players }: you made no move, so you are not entered again. To come back, press **Join**.
league-blocked = { $organiser }, { $name } is waiting: { $count ->
    [0] its channel is gone or hidden from me.
   *[other] I need { $permissions } in { $channel } to make its threads. It carries on by itself once I have that.
  } To move it, use `/league standings` in another channel and press **More…**.
notice-adjudicated = 🏟️ { $players }: the season has ended, and the league has scored this game by time used. You can play it out, but its result no longer changes the standings.
reason-season-over = its season ended before anyone had moved

## Refusals

refused-no-such-league = I find no such league in this server. A manager or organiser can open one with `/league create`.
refused-which-league = Several leagues are open. Choose one with the `league` option.
refused-too-many-leagues = This server has { $limit } leagues open, which is the limit. Close one first.
refused-league-closed = That league is closed. `/league standings` still shows its seasons.
refused-league-bad-name = A league’s name is 1 to { $limit } characters.
refused-league-name-taken = An open league has that name already. Choose another.
refused-league-needs-slow-clock = A league’s games all open at once, so it needs a clock of 12 hours or more, such as `3d`. For an evening, use `/tournament create`.
refused-league-needs-channel = A league makes a thread for each game, so run it from an ordinary text channel.
refused-league-channel-hidden = That league’s games are in a channel that you cannot see. Ask a manager for access.
refused-league-joined = You are in that league already.
refused-league-full = That league has { $limit } players, which is the limit.
refused-league-you-are-not-in = You are not in that league. Join it with `/league join`.
refused-league-no-such-season = { $last ->
    [0] That league has had no season yet.
   *[other] That league’s seasons go up to { $last }.
  }
refused-league-no-such-division = That season’s divisions go up to { $last }.
refused-league-moved-on = That season has started or ended meanwhile. Press **More…** again.
