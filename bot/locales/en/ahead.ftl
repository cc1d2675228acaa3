# Thinking ahead: exploring, and planned replies.

button-explore = Explore
button-save-plan = Save as a plan
button-delete-plan = Delete { $number }
button-delete-all = Delete all

explore-heading = 🔎 Exploring **{ $title }** after step { $step }. Only you see this, and nothing is played.
explore-note-trihex = This assumes that no plague strikes.
explore-over = The game is over here.

plan-heading = Your plans, which nobody else can see:
plan-none = You have no plans in this game. Press **Explore**, or give `/plan` a `line` such as `their move; your reply`.
plan-saved = { $replaced ->
    [0] Planned.
    [one] Planned, in place of a line with another reply.
   *[other] Planned, in place of { $replaced } lines with another reply.
  }
plan-play-first = It is your turn: the plan begins once you play `{ $move }` yourself.

line-error = Turn { $turn }: { $reason }
illegal-fated = What happens next is drawn by lot, so a line cannot go further.
refused-line-too-long = A line has at most { $limit } turns. Stop it sooner.
refused-exploration-gone = That line is too old, or the game has been taken back past it. Press **Explore** again.
refused-plan-fast-clock = Replies can be planned only in games with no clock, or one of 12 hours or more.
refused-plan-no-reply = A plan starts with the player now on turn, and ends with a reply of yours. Separate its turns with `;`.
refused-too-many-plans = You have { $limit } lines planned in this game, which is the limit. Delete one first.
refused-plans-changed = Your plans changed while I was saving that one. Send it again.
