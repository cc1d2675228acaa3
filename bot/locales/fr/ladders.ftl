# Échelles.

command-ladder = Une compétition permanente : montez en défiant ceux qui vous précèdent
command-ladder-create = Ouvrir une échelle dans ce salon (organisateurs)
command-ladder-join = Rejoindre une échelle, par le bas
command-ladder-leave = Quitter une échelle, et céder votre place
command-ladder-challenge = Défier quelqu’un placé un peu plus haut. La partie commence aussitôt
command-ladder-standings = Afficher les places d’une échelle, et qui vous pouvez défier
command-ladder-move = Poursuivre une échelle dans ce salon (organisateurs)
command-ladder-close = Fermer une échelle pour de bon, avec un podium (organisateurs)
option-ladder = Quelle échelle, s’il y en a plusieurs
option-ladder-create-name = Le nom de l’échelle
option-ladder-create-clock = Temps par coup (3j), ou réserve plus incrément (3j+1j). Cadence lente par défaut
option-ladder-create-season_days = Durée en jours d’une saison, qui finit par un podium (par défaut, pas de saisons)
option-ladder-challenge-player = Qui défier
option-ladder-standings-season = Une saison passée, par son numéro

button-ladder-top = Sommet
menu-ladder-challenge = Défier quelqu’un…
menu-ladder-seasons = Voir une autre saison…
ladder-starts-at-once = La partie commence aussitôt

## Réponses

ladder-created = { $slow ->
    [0] L’échelle est ouverte. Ses parties commencent sans prévenir : à cette cadence rapide, qui est hors ligne perd par forfait.
   *[1] L’échelle est ouverte, et tourne désormais toute seule.
  }
ladder-joined = Vous rejoignez { $name }, à la place { $place }. Le classement montre qui vous pouvez défier.
ladder-leave-sure = Quitter { $name } ? Vous y abandonnez vos parties en cours, et si vous revenez, vous repartez du bas.
ladder-started = { $title } commence, contre { $players }.
ladder-thread-in = Son fil s’ouvre dans { $channel }.
ladder-moved-here = { $name } se poursuit dans ce salon.
ladder-close-sure = Fermer { $name } ? Ses places deviennent définitives, et l’échelle ne pourra pas rouvrir. Les parties en cours continuent, sans enjeu de place.
ladder-closed = { $name } : l’échelle est fermée.

## Classement

ladder-season = Saison { $season }
ladder-season-ends = La saison { $season } se termine { $when }.
ladder-final = Classement final
ladder-size = { $count ->
    [one] { $count } joueur
   *[other] { $count } joueurs
  }
ladder-record = { $won ->
    [one] { $won } victoire
   *[other] { $won } victoires
  } sur { $played }
ladder-place-of = place { $place } sur { $size }
ladder-note-me = vous
ladder-note-target = à portée
ladder-note-away = en congé
ladder-note-idle = en sommeil
ladder-empty = Personne ne s’est encore inscrit.
ladder-not-on = Vous n’êtes pas sur cette échelle.
ladder-your-place = Vous êtes à la place { $place }.
ladder-targets = Vous pouvez défier { $players }.
ladder-top = Il n’y a personne à défier au-dessus de vous.
ladder-all-away = Tous ceux qui vous précèdent sont en congé.
ladder-no-targets = Vous ne pouvez défier personne pour l’instant, pas même { $player }. { $reason }
ladder-you-are-idle = Vous êtes en sommeil. Jouez une partie ici pour garder votre place.
profile-private-medal = Gagnée dans un salon privé
profile-more-medals = Et { $medals }
picture-ladder = Échelle
picture-won-played = Gagnées / jouées
alt-ladder = Places de « { $title } », avec les parties gagnées et jouées.

## Annonces

ladder-how = Entrez par le bas, et défiez l’un des { $reach } joueurs qui vous précèdent : la partie commence aussitôt. { $seats ->
    [2] Gagnez, et vous prenez sa place.
   *[3] Un voisin complète la table, et vos trois places sont redistribuées selon le résultat.
  } Après { $idle } jours sans partie, vous recevez un avertissement, puis vous descendez.
ladder-stake = 🪜 Un défi d’échelle lancé par { $challenger }. { $seats ->
    [2] Qui gagne obtient la meilleure place.
   *[3] Les trois places sont redistribuées selon le résultat.
  }
ladder-result = 🪜 { $name }, après { $title }{ $forfeit ->
    [1] , sur forfait :
   *[0] {" "}:
  }
ladder-moved = { $way ->
    [up] ▲ { $player } monte de la place { $old } à la place { $new }.
    [down] ▼ { $player } passe de la place { $old } à la place { $new }.
    [gone] • { $player } a quitté l’échelle.
   *[same] • { $player } reste à la place { $new }.
  }
ladder-withheld = 🪜 { $name } : { $player } gagne { $title } par forfait, et ne monte pas. Chaque montée par forfait demande d’abord une victoire sur le plateau.
ladder-warning = { $players }, { $why ->
    [absent] vous n’avez joué aucun coup dans une partie sur { $name }. À moins d’en jouer une
   *[quiet] vous n’avez pas joué sur { $name } depuis un moment. À moins de lancer une partie
  }, vous commencerez à descendre { $when }. Les jours de congé pris avec `/away` ne comptent pas.
ladder-sunk = 🪜 { $name } : les joueurs en sommeil cèdent leur place.
ladder-swapped = { $player } prend la place { $place } à { $idle }.
ladder-podium = ## { $last ->
    [1] { $name } : l’échelle est fermée
   *[0] { $name } : la saison { $season } est terminée
  }
ladder-no-medals = Il n’y a pas de médailles : hors forfaits, personne sur l’échelle n’a terminé de partie{ $seasons ->
    [1] { " " }pendant la saison { $season }.
   *[0] .
  }
ladder-next-season = La saison suivante part de ces places.

## Refus

refused-no-such-ladder = Je ne trouve pas cette échelle sur ce serveur. Un responsable ou un organisateur peut en ouvrir une avec `/ladder create`.
refused-which-ladder = Plusieurs échelles sont ouvertes. Choisissez-en une avec l’option `ladder`.
refused-ladder-hidden-from-them = Une personne qui jouerait cette partie n’a plus accès au salon de l’échelle. Défiez quelqu’un d’autre, ou prévenez un responsable.
refused-not-your-ladder = Cette échelle n’existe pas, ou vous n’avez pas accès à son salon. Pour en rejoindre une, tapez `/ladder join` dans Discord.
refused-too-many-ladders = Ce serveur a { $limit } échelles ouvertes, ce qui est la limite. Fermez-en une d’abord.
refused-ladder-closed = Cette échelle est fermée. `/ladder standings` en montre toujours le classement final.
refused-ladder-bad-name = Le nom d’une échelle compte de 1 à { $limit } caractères.
refused-ladder-name-taken = Une échelle ouverte porte déjà ce nom. Choisissez-en un autre.
refused-ladder-bad-season = Une saison dure de 1 à { $most } jours.
refused-ladder-no-such-season = Les saisons de cette échelle vont jusqu’à la { $last }.
refused-ladder-needs-clock = Les parties d’une échelle ont besoin d’une pendule, sinon il suffirait de ne pas jouer pour garder sa place. Donnez une cadence, comme `3j`.
refused-ladder-needs-channel = Une échelle crée un fil par partie : organisez-la depuis un salon textuel ordinaire.
refused-ladder-channel-gone = Le salon de cette échelle a disparu. Un organisateur peut la poursuivre dans un autre avec `/ladder move`.
refused-ladder-channel-shut = Il me faut { $permissions } dans { $channel } pour créer les fils de cette échelle. Un responsable peut me l’accorder, ou utiliser `/ladder move` dans un autre salon.
refused-ladder-channel-hidden = Les parties de cette échelle se jouent dans un salon que vous ne voyez pas. Demandez-en l’accès à un responsable.
refused-ladder-joined = Vous êtes déjà sur cette échelle, à la place { $place }.
refused-ladder-forgotten = Vous avez joué sur cette échelle juste avant `/forget`. Vous pourrez y revenir dans { $hours } h.
refused-ladder-you-are-not-on = Vous n’êtes pas sur cette échelle. Rejoignez-la avec `/ladder join`.
refused-ladder-they-are-not-on = Cette personne n’est pas sur cette échelle. `/ladder standings` montre qui vous pouvez défier.
refused-ladder-yourself = Vous ne pouvez pas vous défier vous-même. `/ladder standings` montre qui vous pouvez défier.
refused-ladder-below = Cette personne est derrière vous, et on ne défie que vers le haut. `/ladder standings` montre qui vous pouvez défier.
refused-ladder-too-far = Cette personne est trop loin devant : vous pouvez défier les { $reach } joueurs les plus proches. `/ladder standings` les montre.
refused-ladder-away = Cette personne est en congé, et ne peut pas être défiée avant son retour.
refused-ladder-you-are-away = Vous êtes en congé. Pour défier quelqu’un, revenez d’abord avec /away days:0 dans Discord.
refused-ladder-too-many-out = Vous avez { $limit } défis en cours sur cette échelle, ce qui est la limite. Terminez-en un d’abord.
refused-ladder-too-many-in = Cette personne répond déjà à { $limit } défis, ce qui est la limite. Réessayez quand l’un d’eux sera terminé.
refused-ladder-playing = Vous avez déjà une partie en cours ensemble sur cette échelle. Elle doit d’abord se terminer.
refused-ladder-too-soon = Vous venez de jouer ensemble. Vous pourrez vous retrouver dans { $hours } h.
refused-ladder-no-third = Aucun voisin n’est libre pour compléter la table de trois. Réessayez après la fin d’une partie, ou une nouvelle inscription.
thread-ladder = { $players } · { $name }
