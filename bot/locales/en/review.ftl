# Reviews: what is proved, uploaded records, and the way into Explore.

review-point-proved = { $strong }{ $number }.{ $end } Step { $step }, proved: { $player } played { $played }, which loses against best play. { $better } won by force.
button-explore-point = Explore point { $number }
