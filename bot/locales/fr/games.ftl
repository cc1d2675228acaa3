# Les phrases propres à chaque jeu : ses règles, l’effet des coups, les motifs de refus.

## Tous les jeux

nearest-move = Le coup permis le plus proche est `{ $move }`.
illegal-game-over = La partie est déjà terminée.
illegal-too-long = C’est trop long pour un coup : la limite est de { $limit } caractères.
illegal-off-row = { $cell } n’existe pas : cette rangée va de { $first } à { $last }.
illegal-off-board = { $cell } n’existe pas : les rangées vont de a à { $last }.
illegal-cannot-pass = Vous ne pouvez passer que si vous n’avez aucun coup.
illegal-no-piece = Il n’y a pas de pièce en { $cell }.
illegal-not-yours = La pièce en { $cell } n’est pas à vous.
illegal-occupied = Il y a déjà une pièce en { $cell }.
illegal-not-offered = Ce choix n’est pas possible. Appuyez sur **Jouer** sous le dernier plateau pour recommencer.
illegal-no-chance = Ce jeu n’a pas d’événements aléatoires. Supprimez la ligne.
illegal-no-draws = Il n’y a pas de partie nulle à { $game }.
illegal-bad-seat = Indiquez une place encore en jeu : { $seats }.
illegal-no-such-option = { $game } n’a pas d’option `{ $option }`. Retirez-la.
illegal-bad-option = À { $game }, `{ $option }` vaut au choix : { $allowed }.

record-error = Ligne { $line } : { $reason }
record-error-round = Ronde { $line } : { $reason }
illegal-record-too-big = Ce fichier dépasse 1 Mo, ce qui est trop pour une feuille de partie.
illegal-record-not-text = Ce fichier n’est pas un texte que je sais lire. Enregistrez-le en texte brut, en UTF-8.
illegal-record-no-game = Le jeu n’est pas indiqué. Commencez par `game:` suivi, au choix, de : { $games }.
illegal-record-unknown-game = Ce jeu est inconnu. `game:` vaut au choix : { $games }.
illegal-record-late-header = Un en-tête `clé: valeur` doit précéder le premier coup. Pour le garder ici, commencez-le par `#`.
illegal-record-repeated-header = `{ $header }` figure deux fois, avec des valeurs différentes. Gardez-en une.
illegal-record-version = Ce hexhost ne connaît pas cette version des règles (il connaît : { $known }). Mettez hexhost à jour.
illegal-record-bad-json = Ce JSON est abîmé ou tronqué. Téléchargez de nouveau la partie, ou copiez-la en entier.
illegal-record-not-abstract-play = Ce JSON n’est pas une partie d’Abstract Play, où `header` nomme le jeu et `moves` donne les rondes.
illegal-record-many-games = Ce fichier contient { $count } parties. N’en gardez qu’une.
illegal-record-other-game = C’est une partie de `{ $name }`. D’Abstract Play, je lis Tritium et Tricouleur.
illegal-record-variant = Je ne connais pas la variante `{ $name }` de { $game } : je ne peux pas rejouer cette partie. Mettez le site en anglais et téléchargez-la de nouveau, ou remplacez ce nom par son identifiant : { $ids }.
illegal-record-bad-round = Il manque ici un tour ou une ronde, ou il y en a un de trop. Les numéros se suivent (1, 2, 3), chacun avec un seul tour, ou chacun avec un tour par joueur. Copiez de nouveau tout le tableau.
illegal-record-no-loser = Les résultats ne disent pas qui a abandonné ou dépassé son temps : ils sont égaux, illisibles ou contradictoires. Téléchargez de nouveau la partie, ou mettez `result` à 1 pour le gagnant et à 0 pour le perdant.
illegal-record-header-or-name = Cette ligne peut être un en-tête ou le nom d’un joueur. Supprimez les noms des joueurs au-dessus du tableau.

event-pass = { $player } a passé.
event-forced-pass = { $player } n’avait aucun coup et a passé.
event-resign = { $player } a abandonné.
event-timeout = { $player } a dépassé son temps.
event-draw = La nulle a été conclue.
event-aborted = La partie a été annulée, sans résultat.
event-abandoned = La partie a été laissée à l’abandon, sans résultat.
event-undo = La partie est revenue au dernier tour de { $player }.
event-resume = La partie reprend ici.

reason-resign = par abandon
reason-timeout = au temps
reason-agreement = d’un commun accord
reason-never-moved = le temps s’est écoulé avant que chacun ait joué
reason-never-moved-by = { $player } n’a jamais joué
reason-by-manager = un responsable du serveur y a mis fin
reason-cancelled = le tournoi a été annulé
reason-annulled = un résultat antérieur a été modifié
reason-ruled = un organisateur a décidé de cette table, et la partie n’est pas classée
reason-reopened = un organisateur fait rejouer cette table

term-size = taille { $value }
term-form = forme { $value }
term-form-long = forme longue
term-form-short = forme courte
term-stall = règle d’enlisement { $value }
term-stall-on = règle d’enlisement
term-stall-off = sans règle d’enlisement

a-piece = { $piece ->
    [rock] une pierre
    [paper] un papier
    [scissors] des ciseaux
    [scout] un Éclaireur
    [sentinel] une Sentinelle
    [titan] un Titan
   *[empress] une Impératrice
  }

## Tritium

pitch-tritium = Faites grandir des régions de tuiles communes et plantez-y vos drapeaux. Deux joueurs.
tip-tritium = Appuyez sur Jouer, ou tapez `/move vert c3` pour une tuile et `/move drapeau c3` pour prendre une région.
example-tritium = vert c3, ou drapeau c3
rules-tritium =
    ## Tritium
    Contrôlez le plus de tuiles une fois le plateau rempli. À votre tour, au choix :
    - **Posez une tuile**, orange, violette ou verte, sur une case vide : `vert c3`. Les tuiles ne sont à personne, et chaque couleur s’épuise.
    - **Plantez un drapeau** dans une région qui n’en a pas : `drapeau c3`. Une région est un groupe d’un seul tenant et d’une seule couleur.

    En grandissant, les régions fusionnent. Chacune revient à qui y a **le plus de drapeaux** ; à égalité, à personne.

    En forme longue, vous pouvez planter un drapeau sauf si vous en avez déjà plus que l’adversaire sur le plateau. En forme courte, vous en avez trois pour toute la partie.

    On ne passe que faute de coup. Deux passes terminent la partie, et chaque tuile de vos régions vaut un point. À égalité, qui a planté le premier drapeau **perd**.

    -# Un jeu de Noé Falzon, 2024.

event-tritium-tile = { $player } a posé une tuile { tile-colour } en { $cell }.
event-tritium-flag = { $player } a planté un drapeau en { $cell } et prend une région { tile-colour } de { $tiles } { $tiles ->
    [one] tuile
   *[other] tuiles
  }.
event-tritium-control = Des régions ont fusionné : { $player } contrôle ces { $count } tuiles.
event-tritium-contested = Des régions ont fusionné à égalité de drapeaux : personne ne contrôle ces { $count } tuiles.
effect-tritium-control = fusionne des régions
effect-tritium-contested = neutralise une région
effect-tritium-score = { $side } { $change }
reason-tritium-score = avec plus de tuiles
reason-tritium-tie = au départage : à égalité, qui a planté le premier drapeau perd

illegal-tritium-malformed = Un coup est une couleur et une case, comme `vert c3` (ou orange, ou violet), ou un drapeau et une case, comme `drapeau c3`.
illegal-tritium-which = Précisez ce qui va en { $cell } : orange, violet, vert ou drapeau.
illegal-tritium-hole = { $cell } est le trou au milieu du plateau.
illegal-tritium-occupied = Il y a déjà une tuile en { $cell }.
illegal-tritium-supply = Il ne reste aucune tuile { tile-colour }.
illegal-tritium-no-tile = Un drapeau se plante sur une tuile, et { $cell } est vide.
illegal-tritium-flagged = Cette région a déjà un drapeau, en { $cell }.
illegal-tritium-no-flag = { $form ->
    [short] Vous avez utilisé vos trois drapeaux.
   *[long] Vous avez plus de drapeaux que l’adversaire sur le plateau : le prochain attend le sien.
  }

tile-colour = { $colour ->
    [orange] orange
    [purple] violette
   *[green] verte
  }

## Tricouleur

pitch-tricouleur = Des armées de pierres, de papiers et de ciseaux s’étendent et se convertissent. Deux joueurs.
tip-tricouleur = Appuyez sur Jouer, ou tapez `/move` avec une pièce et sa destination. Après le tout premier, un tour compte deux actions.
example-tricouleur = o7 o6, n9 l9
rules-tricouleur =
    ## Tricouleur
    Ayez le plus de pièces à la fin. La pierre ● bat les ciseaux ✕, qui battent le papier ■, qui bat la pierre. Une action est au choix :
    - une **copie** de votre pièce sur une case voisine vide : `o2-o3` ;
    - un **saut** vers une case vide à deux pas exactement, par-dessus tout : `o2^m3`.

    Les ennemis voisins de la case d’arrivée **deviennent des copies de la pièce** s’ils sont plus faibles, et sont **retirés** s’ils sont du même type. Les plus forts restent.

    Le tout premier tour ne compte qu’une action. Ensuite, un tour en compte jusqu’à **deux**, par deux pièces différentes qui étaient à vous au début du tour : `o7-o6,n9^l9`. Vous pouvez vous arrêter après la première (`o7-o6,passe`), ou dire `passe`.

    La partie s’arrête quand le plateau est plein, qu’une armée est détruite, que les deux joueurs passent de suite ou qu’une position revient pour la troisième fois. À armées égales, elle est nulle.

    🏠 **La règle d’enlisement** vient de nous, et s’applique sauf avec `stall: Non`. Après 60 tours de suite sans qu’une armée dépasse son plus grand effectif, la partie est comptée telle quelle.

    -# Un jeu de Bill Taylor, 2005.

event-tricouleur-spawn = { $player } a copié { a-piece } de { $source } en { $cell }.
event-tricouleur-leap = { $player } a fait sauter { a-piece } de { $source } en { $cell }.
event-tricouleur-recolour = ↳ Cela convertit { $cells }.
event-tricouleur-remove = ↳ Cela retire { $cells }.
effect-tricouleur-spawn = copie
effect-tricouleur-leap = saut
effect-tricouleur-recolour = en convertit { $count }
effect-tricouleur-remove = en retire { $count }
menu-tricouleur-spawn = Copies sans prise
menu-tricouleur-leap = Sauts sans prise
reason-tricouleur-full = sur un plateau plein
reason-tricouleur-destroyed = en détruisant l’autre armée
reason-tricouleur-passes = après deux passes de suite
reason-tricouleur-repetition = après trois fois la même position
reason-tricouleur-stall = au décompte, après 60 tours sans qu’une armée dépasse son record
event-tricouleur-stalling = ⏳ La partie sera comptée { $turns ->
    [one] après ce tour
   *[other] dans { $turns } tours
  }, sauf si Rouge dépasse { $red } pièces, ou Bleu { $blue }.

illegal-tricouleur-malformed = Une action est une pièce et sa destination, comme `o7-o6`. Un tour en compte jusqu’à deux, comme `o7-o6,n9^l9`, ou bien `passe`.
illegal-tricouleur-opening = Le tout premier tour ne compte qu’une action.
illegal-tricouleur-ended = Votre première action termine la partie : il n’y en a pas de seconde.
illegal-tricouleur-spent = La pièce en { $cell } a pris part à votre première action. La seconde demande une autre pièce, déjà à vous au début du tour.
illegal-tricouleur-far = { $cell } est trop loin : une copie fait un pas, un saut en fait deux.
illegal-tricouleur-short-leap = Un saut fait exactement deux pas, et { $cell } n’est qu’à un pas.

## TriHex

pitch-trihex = Des dames sur un triangle, frappées par des fléaux et un cataclysme. Trois joueurs.
tip-trihex = Appuyez sur Jouer, ou tapez `/move` avec une pièce et sa destination. La capture est obligatoire.
example-trihex = j2 i2, ou h2 f4 pour capturer
rules-trihex =
    ## TriHex
    Rouge, Bleu et Or jouent tour à tour. Les règles de ce jeu ne sont publiées qu’en partie : des règles maison, marquées 🏠, comblent les manques. Tout le reste est publié.
    ### Se déplacer : `j2-i2`
    - L’**Éclaireur** a deux directions (🏠 un pas, en s’éloignant de son coin). La **Sentinelle** en a quatre (🏠 celles-là et leurs opposées). Le **Titan** 🏠 fait un pas dans les six. L’**Impératrice** atteint les douze cases les plus proches (🏠 par-dessus tout).
    - Tant que vos quatre Éclaireurs de tête n’ont pas quitté leur case, vos Sentinelles et votre Impératrice ne peuvent que capturer. Tous les Éclaireurs restent libres.
    - Sur une de ses cases de promotion, l’Éclaireur devient Sentinelle. Au centre, la Sentinelle devient Titan (🏠 en fin de coup seulement).
    - Au cinquième tour de suite sans coup, vos Éclaireurs deviennent Sentinelles. 🏠 Seul un joueur bloqué passe.
    ### Capturer : `h2xf4xf6`
    - Franchissez un ennemi voisin vers la case vide derrière lui, et continuez tant que possible. C’est **obligatoire**. Tapez juste de quoi désigner une seule rafle.
    - 🏠 Toute pièce capture dans les six directions, et le choix de la rafle est libre.
    ### Fléaux et cataclysme
    - Un fléau peut précéder chaque tour : 1 % de risque, plus un point par tour calme. Après huit, de plus sévères s’en mêlent. 🏠 Leurs effets viennent de nous :
      - Le **fragment** condamne une case. Le **renfort** donne une Sentinelle à la plus petite armée. Le **séisme** fait glisser une pièce de chaque couleur. La **fièvre** ôte un Éclaireur à la plus grande armée.
      - Sévères : la **pluie de feu** vaut trois fragments. La **peste** ôte une pièce à toute armée qui en a au moins deux. La **trahison** fait passer une pièce de la plus grande armée à la plus petite.
    - Après 46 tours sans capture (alerte à 32, ou dès qu’il ne reste que deux pièces) vient le **cataclysme** : les cases de promotion tuent, le centre fait des Impératrices et trois fragments tombent.
    ### Gagner 🏠
    La dernière couleur en jeu l’emporte. Un second cataclysme arrête aussi la partie : on compte alors le matériel (Éclaireur 1, Sentinelle 2, Titan 3, Impératrice 4), puis les captures.

    Dans la **forme courte**, les armées partent plus près l’une de l’autre, et le premier à capturer 7 pièces gagne. Les autres sont classés aux captures, puis au matériel.

    -# Auteur inconnu. 🏠 Le plateau, la mise en place et les cases de promotion sont aussi des règles maison.

event-trihex-step = { $player } a déplacé { a-piece } de { $source } en { $cell }.
event-trihex-jump = { $player } a capturé avec { a-piece } : { $path }.
event-trihex-captured = ↳ { $player } perd { a-piece } en { $cell }.
event-trihex-promotion = ↳ { $player } a maintenant { a-piece } en { $cell }.
event-trihex-destroyed = ↳ { $player } voit disparaître { a-piece } en { $cell }.
event-trihex-unblocked = ↳ Après cinq tours sans coup, tous les Éclaireurs de { $player } deviennent Sentinelles.
event-trihex-plague = ☠️ Un fléau frappe : { $strong }{ plague-name }{ $end }{ $targets ->
    [0] , mais sans trouver de cible.
   *[other] .
  }
event-trihex-fragment = ↳ Un fragment incandescent condamne { $cell }.
event-trihex-reinforcement = ↳ { $player } reçoit une Sentinelle en { $cell }.
event-trihex-slide = ↳ { $player } voit glisser { a-piece } de { $source } en { $cell }.
event-trihex-betrayal = ↳ En { $cell }, { a-piece } change de camp et rejoint { $player }.
event-trihex-warning = ⚠️ Le { $strong }cataclysme{ $end } frappe dans { $plies } tours, à moins d’une capture.
event-trihex-last-warning = ⚠️ Un second cataclysme { $strong }termine la partie{ $end } dans { $plies } tours, à moins d’une capture.
event-trihex-cataclysm = 🌋 { $strong }Le cataclysme frappe.{ $end } Les cases de promotion tuent désormais, et le centre fait des Impératrices.
event-trihex-eliminated = { $player } quitte le jeu.
event-trihex-must-capture = ❗ { $player } doit capturer, avec { $count ->
    [one] la pièce en
   *[other] l’une des pièces en
  } { $cells }.
effect-trihex-captured = en prend { $count }
effect-trihex-promotion = promotion
effect-trihex-destroyed = la pièce est détruite
menu-trihex-step = Déplacements
scores-trihex = Matériel : { $scores }
scores-trihex-captures = Captures (7 pour gagner) : { $scores }
reason-trihex-goal = en capturant 7 pièces avant les autres
reason-trihex-last-standing = en tenant le plus longtemps
reason-trihex-cataclysm = au décompte, lors du second cataclysme

plague-name = { $plague ->
    [fragment] fragment
    [reinforcement] renfort
    [tremor] séisme
    [fever] fièvre
    [firestorm] pluie de feu
    [pestilence] peste
    [betrayal] trahison
   *[cataclysm] cataclysme
  }

illegal-trihex-malformed = Un coup est une pièce et sa destination, comme `h2-g2`. Une capture énumère ses cases d’arrivée, comme `h2xf4xf6`.
illegal-trihex-must-capture = Vous devez capturer : { $moves }
illegal-trihex-ambiguous = Cela correspond à { $count } captures : { $moves }. Ajoutez une case d’arrivée pour choisir.
illegal-trihex-no-capture = Vous n’avez rien à capturer : votre coup est un simple déplacement.
illegal-trihex-where = Précisez où va la pièce en { $cell }.
illegal-trihex-fragment = Un fragment a condamné { $cell }.
illegal-trihex-reach = { $piece ->
    [scout] L’Éclaireur avance d’un pas, en s’éloignant de son coin
    [sentinel] La Sentinelle avance ou recule d’un pas, jamais de côté
    [titan] Le Titan fait un seul pas
   *[empress] L’Impératrice va sur l’une des douze cases les plus proches
  } : { $cell } est hors de portée.
illegal-trihex-locked = { $piece ->
    [empress] Votre Impératrice attend
    [titan] Votre Titan attend
   *[sentinel] Vos Sentinelles attendent
  } le départ { $count ->
    [one] de l’Éclaireur en { $last }
   *[other] des Éclaireurs en { $rest } et { $last }
  }.
illegal-trihex-unknown-event = Cet événement est inconnu. Après `!` vient au choix : { $known }.
illegal-trihex-impossible = Dans cette position, cet événement ({ plague-name }) ne pouvait pas avoir ces cibles.
illegal-trihex-too-soon = Il est trop tôt pour le cataclysme : il frappe après 46 tours sans capture.
illegal-trihex-overdue = Le cataclysme frappe ici : une ligne `! cataclysm` doit venir d’abord.
illegal-trihex-second-plague = Ce tour a déjà eu son tirage : aucun fléau ne peut frapper ici.
illegal-trihex-too-severe = Les fléaux sévères n’arrivent qu’après huit fléaux, et le compte est de { $count }.
illegal-trihex-certain = Le risque de fléau atteint 100 % : la ligne d’un fléau doit venir d’abord.
