# Les analyses : ce qui est prouvé, les feuilles envoyées, et le passage à l’exploration.

review-point-proved = { $strong }{ $number }.{ $end } Étape { $step }, prouvé : { $player } a joué { $played }, qui perd contre le meilleur jeu. { $better } gagnait à coup sûr.
button-explore-point = Explorer le tournant { $number }
