## L’analyse d’une position
button-analyse = Évaluer
analysis-heading = 🔎 Évaluation de **{ $title }**, après l’étape { $step }
analysis-proved = Prouvé : { $side } gagne en jouant au mieux.
analysis-estimate = Estimation : { $shares }
analysis-share = { $side } { $percent } %
analysis-best = Les meilleurs coups pour { $side }, et la suite possible :
analysis-result = { $result ->
    [wins] Gain prouvé
    [loses] Perte prouvée
   *[draws] Nulle prouvée
  }
analysis-chance = { $percent } %
refused-nothing-to-analyse = { $fated ->
    [1] Le cataclysme frappe ici, et ses fragments tombent au hasard. Passez à une autre position.
   *[0] Ici, la partie est finie. Revenez à une position antérieure.
  }
refused-like-live-game = Cela ressemble trop à une partie en cours entre joueurs : l’ordinateur n’en dit donc rien. Redemandez quand cette partie aura avancé.
page-analyse = Évaluer
page-analysing = Évaluation en cours…
page-close-review = Fermer l’analyse

## Jouer d’ici
button-play-from = Jouer d’ici
page-play-from = Jouer d’ici
page-your-side = Votre camp
button-take-side = Jouer { $side }
button-see-position = Voir la position
menu-computer = Contre l’ordinateur…
menu-friend = Contre quelqu’un du serveur…
play-from = Une partie amicale depuis cette position de **{ $title }**. Vous jouez **{ $side }**, et le trait est à { $turn }. Choisissez votre adversaire.
play-from-third = Contre une personne, l’ordinateur prend la troisième place.
play-from-asked = Votre défi pour { $title } est lancé.
play-from-begun = { $title } a commencé.
term-opening = commence à l’étape { $step } d’une autre partie
refused-opening-names-nobody = Une partie depuis une position demande des adversaires désignés. Choisissez une personne, ou l’ordinateur.
refused-opening-seat-out = Un camp est déjà éliminé dans cette position : choisissez l’ordinateur pour la troisième place.
refused-opening-rematch = Cette partie a commencé depuis une position. Pour la rejouer, explorez jusqu’à cette position et appuyez sur **Jouer d’ici**.
refused-variation-too-quiet = Un fléau aurait forcément frappé pendant cette variante. Jouez depuis une position antérieure.

## Les feuilles de partie
profile-computer = contre l’ordinateur
profile-against = { $games ->
    [0] Aucune partie terminée contre { $player }.
   *[other] Contre { $player } :
  }
export-all = { $games ->
    [0] Vous n’avez pas encore de partie. Lancez-en une avec `/play`.
    [one] La feuille de votre seule partie. `/replay` sait l’ouvrir.
   *[other] Les feuilles de vos { $games } parties. `/replay` sait ouvrir chacune.
  }
export-newest = Vos { $games } parties les plus récentes : un fichier n’en contient pas plus. Pour une plus ancienne, donnez son numéro.
refused-export-one-or-all = Donnez soit le numéro d’une partie, soit `all:True`, mais pas les deux.
export-this-server = Cela couvre ce serveur. Pour vos parties de tous les serveurs, envoyez-moi cette commande en message privé.
review-withheld = Un passage de cette partie ressemble à une partie en cours entre joueurs. Il est omis jusqu’à ce que celle-ci ait avancé.
play-from-public = Les coups qui mènent ici feront partie de la nouvelle partie, que tout ce salon pourra voir.
term-challenger-side = qui lance le défi joue { $side }
analysis-step = { $more ->
    [0] Étape { $step }
   *[other] Étape { $step } + { $more }
  }
