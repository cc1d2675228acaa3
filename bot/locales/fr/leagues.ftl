# Ligues.

command-league = Des saisons de parties lentes en divisions, avec montées et descentes
command-league-create = Ouvrir une ligue dans ce salon (organisateurs)
command-league-join = Rejoindre une ligue, dès sa prochaine saison
command-league-leave = Quitter une ligue, et y perdre votre place
command-league-standings = Afficher le classement d’une division, et vos parties
option-league = Quelle ligue, s’il y en a plusieurs
option-league-create-name = Le nom de la ligue
option-league-create-division = Joueurs par division (6 par défaut)
option-league-create-clock = Temps par coup (3j), ou réserve plus incrément (3j+1j). Au moins 12 heures
option-league-create-season_days = Durée maximale d’une saison, en jours (60 par défaut)
option-league-create-away_days = Jours de congé qui peuvent arrêter une pendule, par partie (7 par défaut)
option-league-standings-division = Une division, par son numéro (par défaut, la vôtre)
option-league-standings-season = Une saison passée, par son numéro

button-start-season = Lancer la saison
button-end-season = Clore la saison
button-move-here = La déplacer dans ce salon
button-close-league = Fermer la ligue

## Réponses

league-created = La ligue est ouverte. Sa première saison commencera d’elle-même, cinq jours après l’inscription de { $fewest } personnes.
league-joined = Vous jouerez dans { $name } dès la saison { $season }. Je vous préviendrai à l’ouverture de vos parties.
league-start-sure = Lancer maintenant la saison { $season } de { $name } ? Qui s’inscrira ensuite attendra la suivante.
league-end-sure = Clore maintenant la saison { $season } de { $name } ? { league-unfinished }
league-close-sure = Fermer { $name } pour de bon ? Une saison en cours se termine maintenant. { league-unfinished }

## Classement

league-how = Chaque saison, vous affrontez toute votre division (environ { $size } joueurs), toutes vos parties à la fois, pendant { $days } jours au plus. Les meilleurs montent, les derniers descendent. Inscrivez-vous quand vous voulez : vous débutez en bas, à la saison suivante.
league-unfinished = Une partie inachevée à la fin de la saison revient à qui y a pris le moins de temps, congés compris.
league-division = Division { $number }
league-division-of = Division { $number } sur { $count }
league-evened = Selon les arrivées et les départs, quelques autres peuvent changer de division pour les équilibrer.
league-starts-itself = Les saisons commencent d’elles-mêmes, dès qu’il y a au moins { $fewest } joueurs.
league-held-up = Je ne peux pas créer de fils dans le salon de la ligue. Les parties qui ont un fil continuent. Les autres attendent, tout comme la fin de la saison.
league-is-closed = Cette ligue est fermée.
league-starts = La saison { $season } commence { $when }.
league-gathers = La saison { $season } commencera d’elle-même dès qu’il y aura { $fewest } joueurs.
league-your-division = Vous jouez en division { $number }.
league-you-are-next = Vous jouerez la prochaine saison.
league-your-games = Vos parties en cours : { $threads }
league-byes = { $count ->
    [one] dont 1 point pour un tour de repos
   *[other] dont { $count } points pour des tours de repos
  }
league-to-play = { $count } à finir
league-arrows = { $final ->
    [1] ▲ monte, et ▼ descend.
   *[0] ▲ monterait et ▼ descendrait, si la saison finissait maintenant.
  } { league-evened }
league-adjudicated = { $count ->
    [one] Une partie inachevée a été décidée
   *[other] { $count } parties inachevées ont été décidées
  } au temps utilisé.
league-on-time = inachevée, donc au temps utilisé
profile-season = Saison { $season } · Division { $division } · { $place ->
    [0] en cours
   *[other] place { $place }
  }
thread-league = S{ $season } D{ $division } · { $players }

## Annonces

league-begun =
    ## 🏟️ { $name } : la saison { $season } commence
    { $players } joueurs, en { $divisions ->
    [one] une division
   *[other] { $divisions } divisions
  }. Chaque partie a son fil, où ses joueurs sont mentionnés. `/next` ouvre la plus urgente.
league-absentees = { $players } : faute d’avoir joué un coup, votre inscription n’est pas reconduite. Pour revenir, appuyez sur **S’inscrire**.
league-blocked = { $organiser }, { $name } attend : { $count ->
    [0] son salon a disparu ou m’est caché.
   *[other] il me faut { $permissions } dans { $channel } pour créer ses fils. Elle reprendra d’elle-même ensuite.
  } Pour la déplacer, utilisez `/league standings` dans un autre salon, puis **Plus…**.
notice-adjudicated = 🏟️ { $players } : la saison est finie, et la ligue a décidé cette partie au temps utilisé. Vous pouvez la terminer, mais son résultat ne change plus le classement.
reason-season-over = sa saison s’est terminée avant le premier coup

## Refus

refused-no-such-league = Je ne trouve pas cette ligue sur ce serveur. Un responsable ou un organisateur peut en ouvrir une avec `/league create`.
refused-which-league = Plusieurs ligues sont ouvertes. Choisissez-en une avec l’option `league`.
refused-too-many-leagues = Ce serveur a { $limit } ligues ouvertes, ce qui est la limite. Fermez-en une d’abord.
refused-league-closed = Cette ligue est fermée. `/league standings` affiche toujours ses saisons.
refused-league-bad-name = Le nom d’une ligue compte de 1 à { $limit } caractères.
refused-league-name-taken = Une ligue ouverte porte déjà ce nom. Choisissez-en un autre.
refused-league-needs-slow-clock = Les parties d’une ligue s’ouvrent toutes à la fois : il lui faut une cadence d’au moins 12 heures, comme `3j`. Pour une soirée, utilisez `/tournament create`.
refused-league-needs-channel = Une ligue crée un fil par partie : organisez-la depuis un salon textuel ordinaire.
refused-league-channel-hidden = Les parties de cette ligue se jouent dans un salon que vous ne voyez pas. Demandez l’accès à un responsable.
refused-league-joined = Vous êtes déjà dans cette ligue.
refused-league-full = Cette ligue compte { $limit } joueurs, ce qui est la limite.
refused-league-you-are-not-in = Vous n’êtes pas dans cette ligue. Rejoignez-la avec `/league join`.
refused-league-no-such-season = { $last ->
    [0] Cette ligue n’a pas encore eu de saison.
   *[other] Les saisons de cette ligue vont jusqu’à la { $last }.
  }
refused-league-no-such-division = Les divisions de cette saison vont jusqu’à la { $last }.
refused-league-moved-on = Cette saison a commencé ou s’est terminée entre-temps. Appuyez de nouveau sur **Plus…**.
