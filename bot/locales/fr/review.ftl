# Les analyses : ce qui est prouvé, les feuilles envoyées, et le passage à l’exploration.

review-point-proved = { $strong }{ $number }.{ $end } Étape { $step }, prouvé : { $player } a joué { $played }, qui perd contre le meilleur jeu. { $better } gagnait à coup sûr.
button-explore-point = Explorer l’étape { $step }
refused-review-live-record = Cette partie passe par une position d’une partie encore en cours ici. Son analyse doit attendre la fin de celle-ci.
