# Tournaments that come back, and limits on away time.

option-repeat = How often it comes back
option-away_days = Most days that /away can stop a player’s clock in one game
choice-repeat-daily = Daily
choice-repeat-weekly = Weekly
choice-repeat-fortnightly = Fortnightly
choice-repeat-monthly = Monthly

button-follow = Tell me each time
button-unfollow = Stop telling me
button-series = Series table
button-skip-edition = Skip edition { $edition }
button-stop-series = Stop the series
button-restart = Restart the series

series-state = { $repeat ->
    [daily] It comes back every day.
    [weekly] It comes back every week.
    [fortnightly] It comes back every two weeks.
    [monthly] It comes back every month.
   *[stopped] This series has stopped.
  }
repeat-read = The next two are on { $second } and { $third }.
series-edited = { $reach ->
    [this] That is for this edition only, since it has begun. Edit the next one to change the series.
    [start] Only this edition moves. To move them all, give `repeat` too, or a start such as `every Friday 8pm`.
   *[all] That holds for the later editions too.
  }
following = I will ping you when each edition’s sign-up opens. That does not enter you: press **Join** each time.
not-following = I will not ping you about this series’ new editions.
skip-sure = Skip { $name }? Its sign-up is cancelled, and the next edition’s opens.
cancel-edition-sure = { cancel-sure } Its series goes on.
stop-sure = Stop { $name }? An open sign-up is cancelled, and an edition in play goes on. You can restart the series later, with its table of points.
series-restarted = The series goes on in this channel, from its next date.
series-total = { $points ->
    [one] 1 point
   *[other] { $points } points
  } · { $played } played · { $won } won
series-no-points = No edition has finished yet.
series-partial = Editions in a channel that is now hidden or deleted are left out.
series-scoring = In each edition you score a point for playing, and one for each player who finishes below you. Ties go by editions won.
away-limit = { $days ->
    [0] `/away` stops no clock here.
    [one] `/away` stops a clock for at most one day in each game.
   *[other] `/away` stops a clock for at most { $days } days in each game.
  }
away-limited = ⚠️ An event limits away time in { $count ->
    [one] one
   *[other] { $count }
  } of your games. Your clock can run there from { $soonest }.
notice-away-limited = { $player } is away until { $until }. This event limits away time, so their clock can run from { $soonest }.

## Announcements

bulletin-edition = The sign-up is open for { $name }, on { $when }. { $players }
bulletin-reminder = { $name } starts { $deadline }. { $players }
bulletin-away = { $name } may have to wait for { $players }, who is away. Their clock does not run before { $until }.
bulletin-lapsed = { $players }: too few were ready for { $name }, so it is not played.
bulletin-missed = { $players }: I was not running when { $name } was to start, so it is not played. Sorry!
bulletin-unentered = { $organiser }, nobody has entered { $name } for { $count } editions, so I have stopped it.
series-channel-lost = I cannot post in its channel. To restart it in another, type `/help` there and press its name.
action-stop = { $organiser } stopped the series { $series }.
action-restart = { $organiser } restarted the series { $series }.
edited-repeat = Repeats
edited-away_days = Limit on away time, for games still to start
edited-listed = Among the server’s events

## Refusals

refused-repeat-needs-start = A tournament that comes back needs a `start`, such as `Friday 8pm`. To end a series, press **More…** on its sign-up.
refused-repeat-contradictory = `start` and `repeat` give different rhythms. Leave `repeat` out, or give a plain `start`, such as `Friday 8pm`.
refused-series-stopped = That series has stopped already.
refused-series-not-stopped = That series is running already.
refused-too-many-followers = I tell { $limit } people of this series, which is the limit. Its sign-ups still appear in this channel.
refused-out-of-range = `{ $option }` is from { $least } to { $most }.
