# Les mots dessinés dans les images (picture-) et leur description pour les lecteurs d’écran (alt-).
# La place est comptée dans une image : une traduction doit rester à peu près aussi courte.

## Cartes des joueurs

picture-to-move = Au trait
picture-winner = Victoire
picture-draw = Égalité
picture-out = Hors jeu
picture-aborted = Annulée
picture-abandoned = Délaissée
picture-place =
    { $place ->
        [1] 1re place
       *[other] { $place }e place
    }

## Légende sous le plateau

picture-key-last = Dernier coup
picture-key-shaken = Fléau
picture-key-changed = Changé
picture-key-removed = Retiré
picture-key-locked = Verrouillé
picture-key-spent = Ne peut pas rejouer
picture-key-forced = Doit prendre
picture-key-option = Choix possibles
picture-key-chosen = Votre choix
picture-key-played = Joué : { $move }
picture-key-better = Meilleur : { $move }
picture-key-suggested = Suggestion : { $move }
picture-pass = passe

## À côté du plateau

picture-tiles-left = Tuiles restantes
picture-flags = Drapeaux à poser
picture-contested = Disputée
picture-beats = bat
picture-plague-chance = Risque de fléau
picture-percent = { $n } %
picture-plagues = Fléaux survenus
picture-captures-to-win = Captures pour gagner
picture-counted-in = Fin dans
picture-cataclysm-in = Cataclysme dans
picture-end-in = Fin de partie dans
picture-turns =
    { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    }
picture-promotion = Promotion
picture-deadly = Mortelle
picture-fragment = Fragment
picture-centre = Centre

## Images des règles

picture-tritium-goal = Contrôlez le plus de tuiles quand plus personne ne peut jouer.
picture-tritium-tile = Posez une tuile…
picture-tritium-tile-text = De n’importe quelle couleur, sur une case vide. Les tuiles voisines de même couleur forment une région.
picture-tritium-flag = …ou plantez un drapeau
picture-tritium-flag-text = Prenez une région encore sans drapeau. Chacune de ses tuiles vous rapporte un point.
picture-tritium-merge = Les régions fusionnent
picture-tritium-merge-text = Une tuile peut les réunir. À égalité de drapeaux, la région n’est à personne.
picture-tritium-majority = La majorité l’emporte
picture-tritium-majority-text = Deux drapeaux contre un : toute la région orange revient à Noir.

picture-tricouleur-goal = Jouez jusqu’à deux pièces par tour. Ayez-en le plus à la fin.
picture-tricouleur-spawn = Copie
picture-tricouleur-spawn-text = Copiez une pièce sur une case voisine vide.
picture-tricouleur-leap = Saut
picture-tricouleur-leap-text = Ou déplacez-la de deux cases exactement, par-dessus tout.
picture-tricouleur-before = Arrivez près des ennemis…
picture-tricouleur-before-text = La pierre rouge se copie en c5, à côté des ciseaux, de la pierre et du papier bleus.
picture-tricouleur-after = …et ils changent
picture-tricouleur-after-text = La pièce plus faible devient une pierre rouge, l’égale disparaît et la plus forte reste.

picture-trihex-goal = Capturez les deux autres armées. Voici les déplacements de Rouge.
picture-trihex-scout = Éclaireur
picture-trihex-scout-text = Un pas dans 2 directions, en s’éloignant de son coin.
picture-trihex-sentinel = Sentinelle
picture-trihex-sentinel-text = Un pas dans 4 directions : en avant ou en arrière.
picture-trihex-titan = Titan
picture-trihex-titan-text = Un pas dans l’une des 6 directions.
picture-trihex-empress = Impératrice
picture-trihex-empress-text = L’une des 12 cases les plus proches, malgré les obstacles.
picture-trihex-capture = Prise
picture-trihex-capture-text = Toute pièce saute un ennemi, dans toutes les directions. La prise est obligatoire et s’enchaîne.
picture-trihex-promotion = Promotion
picture-trihex-promotion-text = L’Éclaireur devient Sentinelle sur les rayures de sa couleur. La Sentinelle devient Titan au centre, en e5.

## Les plateaux en mots

alt-board = Plateau de { $game }.
alt-animation =
    { $count ->
        [one] Une partie de { $game } animée, en { $count } étape.
       *[other] Une partie de { $game } animée, en { $count } étapes.
    } À la fin :
# Ce qui suit un intitulé, comme dans « Dernier coup : c3 ».
alt-colon = { "\u00A0" }:
# Entre deux cases, comme dans « c3 vers d4 ».
alt-to = vers
alt-score =
    { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
alt-cells =
    { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }
alt-pieces = { $piece } ({ $side })
alt-tritium-tiles = Tuiles restantes : orange { $orange }, violet { $purple }, vert { $green }.
alt-tritium-flags = Drapeaux à poser : Blanc { $white }, Noir { $black }.
alt-empty = vide
alt-tritium-flag-of = drapeau de { $side }
alt-tritium-flags-of = Drapeaux de { $side }
alt-tritium-region =
    { $holder ->
        [white] { $colour }, à Blanc
        [black] { $colour }, à Noir
        [contested] { $colour }, disputé
       *[free] { $colour }, libre
    }
alt-trihex-plagues = Risque de fléau : { $chance } %. Fléaux survenus : { $count }.
alt-trihex-ruined = Le cataclysme a frappé : les cases de promotion sont mortelles.

## Graphiques

picture-ratings = Cotes : { $name }
picture-rated-games = Parties classées
picture-no-ratings = Aucune partie classée pour l’instant.
picture-chances = Chances de victoire
picture-estimates = Ce sont les estimations de l’ordinateur.
picture-course = Déroulement de la partie
alt-ratings = Graphique des cotes de { $name }.
alt-rating =
    { $count ->
        [one] { $game } : de { $first } à { $now } en { $count } partie classée.
       *[other] { $game } : de { $first } à { $now } en { $count } parties classées, avec un record à { $best }.
    }
alt-chances = Graphique des chances de victoire dans une partie de { $game }, estimées par l’ordinateur. Au début : { $odds }.
alt-turning-point = Tournant { $number } : de { $before } à { $after }.
alt-chances-end = À la fin : { $odds }.

## Tournois

picture-tournament = Tournoi
picture-player = Joueur
picture-row = Nº
# Remplace un nom que la police ne sait pas dessiner.
picture-entrant = Joueur { $number }
picture-points = Points
picture-round = Ronde { $number }
picture-undecided = À déterminer
picture-bye = Exempt
alt-crosstable = Grille de « { $title } », avec la place et les points de chacun.
alt-podium = Podium de « { $title } ».
alt-standing = { $place }. { $name }, { $detail }
alt-bracket = Tableau de « { $title } ».
alt-round = Ronde { $number } : { $tables }.
alt-against = contre
alt-advanced = { $name } (se qualifie)
alt-bye = { $name } sans adversaire
