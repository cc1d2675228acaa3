# Les tournois récurrents, et les limites de congé.

option-repeat = À quel rythme il revient
option-away_days = Jours de congé qui peuvent arrêter une pendule, par partie
choice-repeat-daily = Chaque jour
choice-repeat-weekly = Chaque semaine
choice-repeat-fortnightly = Toutes les deux semaines
choice-repeat-monthly = Chaque mois

button-follow = Me prévenir à chaque fois
button-unfollow = Ne plus me prévenir
button-series = Classement général
button-skip-edition = Sauter l’édition { $edition }
button-stop-series = Arrêter la série
button-restart = Relancer la série

series-state = { $repeat ->
    [daily] Il revient chaque jour.
    [weekly] Il revient chaque semaine.
    [fortnightly] Il revient toutes les deux semaines.
    [monthly] Il revient chaque mois.
   *[stopped] Cette série est arrêtée.
  }
repeat-read = Les deux suivants auront lieu le { $second } et le { $third }.
series-edited = { $reach ->
    [this] Cela ne vaut que pour cette édition, déjà commencée. Modifiez la suivante pour changer la série.
    [start] Seule cette édition est déplacée. Pour les déplacer toutes, donnez aussi `repeat`, ou un début comme `chaque vendredi 20h`.
   *[all] Cela vaut aussi pour les éditions suivantes.
  }
following = Je vous préviendrai à l’ouverture de chaque édition. Cela ne vous inscrit pas : appuyez chaque fois sur **S’inscrire**.
not-following = Je ne vous préviendrai plus des nouvelles éditions de cette série.
skip-sure = Sauter { $name } ? Ses inscriptions sont annulées, et celles de l’édition suivante s’ouvrent.
cancel-edition-sure = { cancel-sure } Sa série continue.
stop-sure = Arrêter { $name } ? Les inscriptions ouvertes sont annulées, et une édition en cours continue. Vous pourrez relancer la série, avec son classement général.
series-restarted = La série reprend dans ce salon, à sa prochaine date.
series-total = { $points ->
    [one] { $points } point
   *[other] { $points } points
  } · éditions : { $played } · victoires : { $won }
series-no-points = Aucune édition n’est encore terminée.
series-partial = Les éditions jouées dans un salon aujourd’hui masqué ou supprimé ne sont pas comptées.
series-scoring = Chaque édition rapporte un point de participation, et un par joueur classé derrière vous. Les éditions gagnées départagent.
away-limit = { $days ->
    [0] Ici, `/away` n’arrête aucune pendule.
    [one] `/away` arrête une pendule un jour au plus par partie.
   *[other] `/away` arrête une pendule { $days } jours au plus par partie.
  }
away-limited = ⚠️ Une compétition limite les congés dans { $count ->
    [one] une
   *[other] { $count }
  } de vos parties. Votre pendule peut y tourner dès le { $soonest }.
notice-away-limited = { $player } est en congé jusqu’au { $until }. Cette compétition limite les congés : sa pendule peut tourner dès le { $soonest }.

## Annonces

bulletin-edition = Les inscriptions sont ouvertes pour { $name }, le { $when }. { $players }
bulletin-reminder = { $name } commence { $deadline }. { $players }
bulletin-away = { $name } devra peut-être attendre { $players }, en congé. Sa pendule ne tournera pas avant le { $until }.
bulletin-lapsed = { $players } : trop peu de joueurs étaient prêts, et { $name } n’aura pas lieu.
bulletin-missed = { $players } : j’étais à l’arrêt quand { $name } devait commencer, et il n’aura pas lieu. Désolé !
bulletin-unentered = { $organiser }, personne ne s’est inscrit à { $name } depuis { $count } éditions : j’ai donc arrêté la série.
series-channel-lost = Je ne peux pas écrire dans son salon. Pour la relancer dans un autre, tapez-y `/help` et appuyez sur son nom.
action-stop = { $organiser } a arrêté la série { $series }.
action-restart = { $organiser } a relancé la série { $series }.
edited-repeat = Rythme
edited-away_days = Limite de congé des parties à venir
edited-listed = Parmi les événements du serveur

## Refus

refused-repeat-needs-start = Un tournoi récurrent a besoin d’un `start`, comme `vendredi 20h`. Pour arrêter une série, appuyez sur **Plus…** sous ses inscriptions.
refused-repeat-contradictory = `start` et `repeat` donnent deux rythmes différents. Retirez `repeat`, ou donnez un `start` simple, comme `vendredi 20h`.
refused-series-stopped = Cette série est déjà arrêtée.
refused-series-not-stopped = Cette série est déjà en cours.
refused-too-many-followers = Je préviens déjà { $limit } personnes pour cette série, ce qui est la limite. Ses inscriptions paraissent toujours dans ce salon.
refused-out-of-range = `{ $option }` va de { $least } à { $most }.
