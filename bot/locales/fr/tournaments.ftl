# Tournois.

button-join = S’inscrire
button-leave = Se retirer
button-check-in = Pointer
button-standings = Classement
button-round = Ronde { $round }
button-claim = Je suis là

## Le message d’inscription

tournament-state = { $status ->
    [signup] inscriptions ouvertes
    [running] ronde { $round }
    [finished] terminé
   *[cancelled] annulé
  }
signup-rounds = { $count ->
    [one] { $count } ronde
   *[other] { $count } rondes
  }{ $at_once ->
    [1] , toutes les parties ouvertes à la fois.
   *[0] .
  }
signup-starts = Début le { $when } ({ $soon }).
signup-check-in = { $state ->
    [open] Le pointage est ouvert. Seuls ceux qui pointent joueront.
   *[later] Le pointage ouvre une heure avant le début. Seuls ceux qui pointent joueront.
  }
signup-footer = Tournoi nº { $number }, organisé par { $organiser }
signup-entrants = **Inscrits : { $count } sur { $capacity }**
signup-waiting = **Liste d’attente : { $count }**
and-more = { $names } et { $count } de plus

## Réponses

tournament-created = Les inscriptions sont ouvertes. { $scheduled ->
    [1] Le tournoi commencera seul à l’heure fixée, ou plus tôt avec `/tournament start`.
   *[0] Utilisez `/tournament start` quand tout le monde est là, et je m’occupe du reste.
  }
entered = { $how ->
    [waiting] { $name } est complet : vous êtes sur la liste d’attente. Je vous préviens si une place se libère.
    [late] Vous participez à { $name } dès la prochaine ronde.
    [back] Vous retrouvez { $name } dès la prochaine ronde.
   *[joined] Vous participez à { $name }.
  }
entered-check-in = { $state ->
    [open] Appuyez maintenant sur **Pointer**, sinon il commencera sans vous.
   *[later] Je vous appellerai à pointer une heure avant le début.
  }
checked-in = Vous avez pointé.
left = Vous avez quitté { $name }.
leave-sure = Quitter { $name } ? Vous y perdez par forfait vos parties en cours.
cancel-sure = Annuler { $name } ? Ses parties en cours sont annulées, et il ne pourra pas reprendre.
result-upsets = { $consequence ->
    [bracket] Les rondes suivantes dépendent de ce résultat. Les parties ultérieures des joueurs de cette table sont annulées, et les rondes après la ronde { $round } sont appariées de nouveau. Les tables inchangées gardent leur partie.
    [podium] Le tournoi est terminé. Il aura un nouveau classement et un nouveau podium.
   *[standings] Des rondes ont été appariées d’après ce résultat. Ces appariements restent tels quels. Le classement change, ainsi que les rondes encore à apparier.
  }
revert-upsets = { $consequence ->
    [bracket] Les parties ultérieures qui découlent de la décision sont annulées, et celles qu’elle avait annulées reviennent, sauf si le résultat d’une autre table a changé depuis.
    [podium] Le tournoi est terminé. Il aura un nouveau classement et un nouveau podium.
   *[standings] Toute ronde appariée à cause de la décision est retirée, sauf si le jeu y a commencé. Les autres appariements restent tels quels.
  }
go-ahead = Continuer ?
tournament-export = Le classement, les résultats, le journal des organisateurs et les feuilles de partie de { $name }.
tournaments-none = Ce serveur n’a pas encore eu de tournoi. Un responsable ou un organisateur peut en ouvrir un avec `/tournament create`.

## Classement et appariements

standings-heading = ### Classement de { $name }
pairings-heading = ### Ronde { $round } de { $name }
standing = **{ $points }** · Bh { $buchholz } · SB { $berger } · CD { $direct }
points = { $points } { $count ->
    [one] pt
   *[other] pts
  }
withdrawn = retrait
absent = forfait
bye = exempt
overridden = fixé par un organisateur
tie-breaks = { $seats ->
    [2] Une victoire vaut 1 point, une nulle ½. Une exemption vaut 1, et compte comme une victoire sur un joueur à votre score.
   *[3] Les places valent 2, 1 et 0, répartis en cas d’égalité. Une exemption vaut 1, et compte comme une égalité avec deux joueurs à votre score.
  } Départages : Buchholz (Bh : les points de vos adversaires), Sonneborn-Berger (SB : leurs points fois votre score contre chacun), puis confrontation directe entre ex æquo (CD). Ensuite, la place est partagée. Une absence ne rapporte rien. Les joueurs exclus, ou partis sans jouer, sont classés derniers.
tie-breaks-knockout = Les places suivent la ronde atteinte, puis le résultat à cette table. Une nulle est rejouée jusqu’à deux fois en changeant de place, puis la meilleure tête de série passe.
thread-tournament = R{ $round } T{ $table } · { $players }

## Annonces

bulletin-round = ### { $name } : { $at_once ->
    [1] toutes les parties sont ouvertes
   *[0] début de la ronde { $round }
  }
    Chaque partie a son fil, où ses joueurs sont mentionnés. `/tournament pairings` y mène.
bulletin-podium = ## { $name } est terminé
podium-withdrawn = Ce podium de { $name } est retiré, car un organisateur a modifié un résultat.
the-managers = Responsables du serveur
bulletin-replay = { $name } : la table { $table } a fait nulle, et rejoue en changeant de place.
bulletin-check-in = { $name } commence { $timed ->
    [1] { $deadline }
   *[0] au signal de son organisateur
  }. Pointez maintenant pour jouer : { $players }
bulletin-promoted = { $players }, une place s’est libérée dans { $name }, et elle est à vous.
bulletin-late = { $players } rejoint { $name } dès la prochaine ronde.
bulletin-back = { $players } retrouve { $name } dès la prochaine ronde.
bulletin-left = { $players } a quitté { $name }.
bulletin-no-show = { $players } a fait défaut, et quitte { $name }. { $eliminated ->
    [1] Un organisateur peut revenir dessus avec `/tournament reopen`.
   *[other] Pour revenir, utilisez `/tournament join`.
  }
bulletin-too-few = { $organiser }, trop peu de joueurs sont prêts pour lancer { $name }. Les inscriptions restent ouvertes : utilisez `/tournament start` quand il y en aura assez.
bulletin-blocked = { $organiser }, { $name } attend : { $count ->
    [0] son salon a disparu ou m’est caché. Utilisez `/tournament start` dans un autre salon pour l’y poursuivre.
   *[other] il me faut { $permissions } dans { $channel } pour créer ses fils. Il reprendra seul ensuite, ou dans un autre salon avec `/tournament start`.
  } Aucune pendule ne tourne pour une partie sans fil.
action-start = { $organiser } a lancé { $name }.
action-resume = { $organiser } a relancé { $name } dans ce salon.
action-cancel = { $organiser } a annulé { $name }.
action-remove = { $organiser } a exclu { $player } de { $name }.
action-result = { $organiser } a fixé le résultat de la table { $table }, ronde { $round } de { $name } : { $result }
notice-claim = { $player }, personne n’est venu vous affronter. Pour prendre la victoire, appuyez sur le bouton ; le délai expire { $deadline }.
claimed = { $player } est là, et gagne par forfait.
claim-closed = { $why ->
    [claimed] { claimed }
    [repeated] -# La question est reposée plus bas.
    [reopened] Cette table a été rouverte : il n’y a plus rien à réclamer.
    [ruled] Un organisateur a décidé de cette table : il n’y a plus rien à réclamer.
   *[lapsed] { $player } ne peut plus réclamer cette partie.
  }
refused-entered-before = Vous étiez dans ce tournoi avant `/forget` : vous ne pouvez pas vous y réinscrire.

## Refus

refused-organisers-only = Il faut pour cela la permission **Gérer le serveur** ou le rôle d’organisateur de ce serveur.
refused-no-such-tournament = Je ne trouve pas ce tournoi sur ce serveur. `/tournament list` les affiche.
refused-which-tournament = Plusieurs tournois sont en cours. Choisissez-en un avec l’option `tournament`.
refused-tournament-namesakes = Plusieurs tournois en cours portent ce nom : { $numbers }. Donnez le numéro de celui que vous voulez dans l’option `tournament`.
refused-tournament-over = Ce tournoi est terminé.
refused-tournament-started = Ce tournoi a déjà commencé.
refused-tournament-full = Ce tournoi est complet.
refused-tournament-needs-clock = Les parties de tournoi ont besoin d’une pendule, sinon un seul joueur pourrait bloquer tout le monde. Donnez une cadence, comme `1j` ou `10m+30s`.
refused-tournament-needs-channel = Un tournoi crée un fil par partie : organisez-le depuis un salon textuel ordinaire.
refused-too-many-tournaments = Ce serveur a { $limit } tournois en cours, ce qui est la limite. Terminez-en ou annulez-en un d’abord.
refused-bad-name = Le nom d’un tournoi compte de 1 à { $limit } caractères.
refused-bad-capacity = Pour ce jeu et ce format, `capacity` va de { $least } à { $most }.
refused-rounds-only-swiss = `rounds` ne vaut que pour le système suisse : ailleurs, le nombre d’inscrits décide. Retirez-le.
refused-at-once-only-round-robin = `at_once` ne vaut que pour un tournoi toutes rondes. Retirez-le.
refused-too-few-entrants = Il faut { $needed } joueurs pour commencer, et le compte est de { $count }.
refused-already-entered = { $status ->
    [waiting] Vous êtes déjà sur la liste d’attente.
    [removed] Un organisateur a prononcé votre exclusion de ce tournoi.
   *[in] Vous participez déjà.
  }
refused-entries-closed = Les inscriptions sont closes. Seul le système suisse accepte des retardataires, jusqu’à mi-parcours.
refused-knocked-out = On ne revient pas dans un tournoi à élimination. Un organisateur peut annuler un forfait avec `/tournament reopen`.
refused-not-entered = Vous ne participez pas à ce tournoi.
refused-they-have-not-entered = Cette personne ne participe pas à ce tournoi.
refused-check-in-closed = { $state ->
    [later] Le pointage ouvre une heure avant le début.
   *[other] Il n’y a pas de pointage en cours.
  }
refused-not-your-claim = Ce bouton est pour le joueur qui a attendu en vain.
refused-not-begun = Ce tournoi n’a pas encore d’appariements.
refused-no-such-round = Les rondes vont pour l’instant jusqu’à la { $last }.
refused-no-such-table = La ronde { $round } n’a pas de table { $table }. `/tournament pairings` affiche les numéros.
refused-not-at-table = Nommez des joueurs distincts, assis à la table { $table } de la ronde { $round }.
refused-result-unclear = Donnez soit `winner` (et, à TriHex, éventuellement `second`), soit `outcome`.
refused-which-round = Toutes les rondes sont ouvertes à la fois : indiquez aussi `round`.
refused-tournament-channel-hidden = Les parties de ce tournoi se jouent dans un salon que vous ne voyez pas. Demandez l’accès à un responsable.
