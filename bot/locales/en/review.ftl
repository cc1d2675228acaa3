# Reviews: what is proved, uploaded records, and the way into Explore.

review-point-proved = { $strong }{ $number }.{ $end } Step { $step }, proved: { $player } played { $played }, which loses against best play. { $better } won by force.
button-explore-point = Explore step { $step }
refused-review-live-record = That game reaches a position of one that is still being played here. Its review has to wait until that game is over.
