# /puzzle et le problème du jour, dans Discord et sur la page.

command-puzzle = Résoudre un problème, en privé. La difficulté suit vos progrès
option-puzzle-game = Le jeu dont il est tiré
option-server-puzzle_channel = Publier chaque jour un problème dans ce salon. Pour arrêter, utilisez reset
choice-reset-puzzle = Le problème du jour

button-try-puzzle = Essayer un problème
button-next-puzzle = Problème suivant
button-give-up-puzzle = Renoncer
button-step-through = Pas à pas
button-solve = Le résoudre

refused-no-such-puzzle = Ce problème n’existe plus. `/puzzle` vous en donne un autre.
refused-no-more-puzzles = Vous avez essayé mes { $count } problèmes de { $game }. Bravo ! Les autres jeux ont aussi les leurs.
refused-puzzle-untried = Essayez d’abord ce problème.
refused-puzzle-channel = Je ne peux pas publier le problème dans { $channel } : il m’y faut { $permissions }. Rien n’a été modifié.

server-puzzle-on = 🧩 Un problème paraît chaque jour dans { $channel }. Le prochain est prévu { $when }.
server-puzzle-off = Il n’y a plus de problème du jour.

puzzle-title = Problème de { $game }
puzzle-daily = 🧩 Le problème du jour : { $game }
puzzle-private = Personne ne voit votre réponse.
puzzle-grade = Difficulté { $grade } sur { $grades }
puzzle-streak = Série : { $streak } · Record : { $best }
puzzle-practice = Vous l’avez déjà essayé : il ne compte plus.
puzzle-uncounted = Seul votre premier essai a compté.
puzzle-solved = `{ $move }` résout le problème.
puzzle-refuted = `{ $move }` ne suffit pas.
puzzle-turn = La meilleure suite à partir de `{ $move }` : étape { $turn } sur { $turns }.
puzzle-tie-won = À égalité de points, vous gagnez.
puzzle-tie-lost = À égalité de points, vous perdez.
puzzle-decided = Cela se décide { $reason }.

page-puzzles = Problèmes

## Chaque objectif : sa consigne, son décompte, et ce que donne un essai. `goal_` marque les données du problème.

puzzle-tritium-win = { $side } joue : trouvez le coup qui gagne.
puzzle-tritium-win-how = La partie touche à sa fin, et votre adversaire répondra parfaitement.
puzzle-tritium-win-solved = Contre la meilleure défense, vous finissez à { $own } contre { $other }.
puzzle-tritium-win-refuted = Même en jouant parfaitement ensuite, vous perdez à { $own } contre { $other }.

puzzle-tricouleur-gain = { $side } joue : gagnez { $gain } points en deux actions.
puzzle-tricouleur-gain-how = Une copie rapporte 1, un ennemi retiré 1, et un ennemi converti 2. La première action la plus gourmande n’est pas la meilleure.
puzzle-tricouleur-gain-solved = Ce tour rapporte { $gain }, et aucun ne fait mieux.
puzzle-tricouleur-gain-refuted = Ce tour rapporte { $gain }, alors qu’on peut obtenir { $goal_gain }.

puzzle-trihex-material = { $side } joue : gagnez { $gain ->
    [one] un point
   *[other] { $gain } points
  } de matériel, quoi que fassent les autres.
puzzle-trihex-material-how = La capture étant obligatoire, un coup calme peut forcer un échange. Comptez vos prises, moins vos pertes : Éclaireur 1, Sentinelle 2, Titan 3, Impératrice 4. Aucun fléau ne frappe.
puzzle-trihex-material-solved = Contre la meilleure défense, vos prises valent { $taken } et vos pertes { $lost }.
puzzle-trihex-material-refuted = { $taken ->
    [0] { $lost ->
        [0] Les autres peuvent répondre sans rien vous laisser prendre.
       *[other] Si les autres répondent bien, vous ne prenez rien, et vos pertes valent { $lost }.
      }
   *[other] Si les autres répondent bien, vos prises valent { $taken }, mais vos pertes { $lost }.
  }
