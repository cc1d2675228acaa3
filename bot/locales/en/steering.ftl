# Steering a tournament: pauses, breaks, edits and rulings.

command-tournament-pause = Stop every clock and pairing
command-tournament-resume = End a pause, or begin the round that is waiting
command-tournament-overview = Which tables hold up the round
command-tournament-edit = Change a tournament's terms
command-tournament-add = Enter a player, or bring one back
command-tournament-seed = Set a player's seed before the start
command-tournament-extend = Give a table more time
command-tournament-reopen = Give a table a new game
command-tournament-revert = Take back a result that an organiser set
option-breaks = A break between rounds, like 10m, or none
option-manual = Each round waits for an organiser's word
option-minutes = Minutes of notice (by default, 2)
option-time = How much, like 5m or 1d
option-seed = 1 is the best; 0 goes back to the rating
option-tournament-add-player = Who to enter
option-tournament-seed-player = Who to seed
option-tournament-extend-player = Only this player (by default, all)
option-tournament-edit-start = A new start, or none
option-tournament-edit-clock = The clock of games still to start
option-tournament-edit-format = How players are paired
option-tournament-edit-rounds = Rounds of a Swiss
option-tournament-edit-capacity = The most entrants

button-pause = Pause
button-unpause = Resume
button-refresh = Refresh
button-again = Play the round again
button-go-on = Go on without them
button-next-round = Begin round { $round }

## Answers

start-read = I read the start as **{ $spelled }**. On your device that is { $own }, { $soon }.
edited = Changed. The entrants are being told.
paused = Every clock has stopped. `/tournament resume` carries on.
resuming = Play resumes { $when }. Each table is being told.
seeds-given = { $count ->
    [0] Everyone will be seeded by rating.
   *[other] These seeds are set. The others go by rating.
  }
table-heading = { $name }, round { $round }, table { $table }: { $players }
result-unfinished = { $claim ->
    [1] This table still waits for a player to press **I am here**.
   *[0] **This game is not finished.** It will stop, unrated.
  }
result-set = That result is set. `/tournament revert` takes it back.
time-given = I have added { $time }.
reopen-sure = They will play a new game. This one no longer counts here, and stops if it is still on.
reopen-done = A new game is on its way.
revert-sure = The table goes back to its game's own result. If the ruling stopped the game, that carries on.
revert-done = The ruling is taken back.

## What an event waits for

signup-breaks = A break of { $time } between rounds.
signup-manual = Each round begins at an organiser's word.
waits-paused = ⏸️ Paused by an organiser.
waits-resuming = ⏸️ Play resumes { $when }.
waits-break = ☕ Round { $round } begins { $when }.
waits-word = Round { $round } waits for an organiser.
waits-absent = ✋ Held, as most of the round did not come. Unless an organiser decides, it goes on without them { $when }.
overview-tables = { $count ->
    [0] No game is left to finish.
    [one] { $count } table is still to finish.
   *[other] { $count } tables are still to finish.
  }
table-short = R{ $round } T{ $table }
overview-no-thread = Waiting for its thread
overview-turn = { $doing ->
    [claim] { $player } has to press I am here
    [first] { $player } has not moved yet
   *[move] { $player } is to move
  }
overview-left = ⏸️ { $time } left
resting = Resting: { $players }

## Announcements

bulletin-break = ☕ { $name }: round { $next } begins { $when }.
bulletin-word = { $organiser }, round { $round } of { $name } is over. Round { $next } waits for your word.
bulletin-absent = ✋ { $organiser }, { $absent } of the { $seated } players in round { $round } of { $name } did not come, so I have held it and withdrawn nobody. If you play the round again, games that were really played stand. With no answer, it goes on without them { $when }.
bulletin-demoted = { $players }: { $name } now has fewer places, and you are first on its waiting list.
action-pause = ⏸️ { $organiser } paused { $name }. No clock runs until it resumes.
action-unpause = ▶️ { $organiser } is resuming { $name }: play goes on { $when }.
action-go = { $organiser } began round { $round } of { $name }.
action-again = { $organiser } is having round { $round } of { $name } played again. Each table that was not played gets a new thread.
action-go-on = { $organiser } let { $name } go on without those who missed round { $round }.
action-add = { $organiser } entered { $player } in { $name }.
action-seed = { $seed ->
    [0] { $organiser } left the seed of { $player } in { $name } to their rating.
   *[other] { $organiser } made { $player } seed { $seed } in { $name }.
  }
action-extend = { $organiser } gave { $time } more to table { $table } in round { $round } of { $name }: { $result }
action-extend-one = { $organiser } gave { $player } { $time } more, at table { $table } in round { $round } of { $name }.
action-reopen = { $organiser } reopened table { $table } in round { $round } of { $name }: { $result }
action-revert = { $organiser } took back the ruling on table { $table } in round { $round } of { $name }: { $result }
action-edit = { $organiser } changed { $name }:
edit-line = - { $term }: { $old } → **{ $new }**
edited-unset = not set
edited-name = Name
edited-capacity = Places
edited-clock = Clock, for games still to start
edited-rounds = Rounds
edited-breaks = Break between rounds
edited-manual = Rounds wait for an organiser
edited-game = Game
edited-options = Options
edited-format = Format
edited-rated = Rated
edited-at_once = Every game at once
edited-starts_at = Start
edited-check_in = Check-in
notice-paused = ⏸️ { $players }: an organiser has paused the tournament. Your clocks have stopped, and I will ping you before they run again.
notice-resuming = ▶️ { $players }: play resumes { $when }, with your clocks as they stood.
notice-extended = ⏳ { $players }: an organiser has added { $time } to your clock.

## Refusals

refused-event-paused = The tournament is paused, and your clock with it. You will be pinged when play resumes.
refused-pause-before-start = That tournament has not started. To put it off, use `/tournament edit` with `start`.
refused-already-paused = It is paused already. `/tournament resume` carries on.
refused-nothing-to-resume = That tournament is not paused, and no round is waiting. `/tournament overview` shows where it stands.
refused-not-held = That has been decided already. `/tournament overview` shows where things stand.
refused-fixed-at-start = `{ $option }` cannot change once play has begun, so nothing was changed. You can still edit `name`, `clock`, `rounds`, `capacity`, `breaks`, `manual` and `away_days`.
refused-nothing-edited = That changes nothing. Give an option with a new value.
refused-bad-rounds = `rounds` can now be from { $least } to { $most }.
refused-bad-length = I cannot read that length of time. Give a number and its unit, like `10m`, `1h30` or `2d`.
refused-bad-break = A break is at most 30 days.
refused-bad-extra-time = Extra time is from 1 second to 30 days.
refused-at-once-no-breaks = With `at_once` there are no rounds to wait between. Turn off either that, or `breaks` and `manual`.
refused-bot-entrant = A bot cannot enter a tournament.
refused-they-are-in = They are in that tournament already.
refused-too-late-to-add = A newcomer can join only a Swiss that has a round still to pair. `/tournament edit` can add rounds to one.
refused-seeds-fixed = Seeds are fixed once a tournament has started.
refused-bad-seed = A seed is from 1 to { $most }, or 0 to go by rating.
refused-which-table = Give the `table`, or use this in its game's thread. `/tournament pairings` shows the numbers.
refused-table-decided = Table { $table } of round { $round } has no game on. `/tournament reopen` gives it a new one.
refused-finished-meanwhile = Table { $table } of round { $round } has got a result since you asked, so I changed nothing. To overrule it, use `/tournament result` again.
refused-ruling-no-draws = { $game } has no draws. Name a `winner`, or have the game replayed with `/tournament reopen`.
refused-no-ruling = No organiser has set the result of table { $table } in round { $round }. Give `round` if you mean an earlier one.
refused-reopen-too-few = Table { $table } of round { $round } no longer has two players in the tournament. `/tournament add` brings one back.
