# Trouver un adversaire : recherches, salle commune, invités, et blocages.

## Commandes

command-block = Ne jamais affronter quelqu’un ni recevoir ses défis, ou voir qui vous avez bloqué
option-block-player = Qui bloquer, à son insu. Sans cette option : voir ou lever vos blocages
option-anywhere = Chercher aussi sur les autres serveurs de la salle commune de ce bot
option-guest = Obtenir un lien pour un ami qui n’est pas sur Discord
option-keep = Chercher sans cesse, pour garder ce nombre de parties lentes en cours. 0 arrête
option-server-pool = Laisser les membres qui le demandent jouer contre d’autres serveurs de ce bot
option-leaderboard-pool = Montrer les cotes des parties entre serveurs
option-guests = Laisser les membres inviter par un lien quelqu’un qui n’a pas de compte
option-settings-timezone = Le fuseau dont votre résumé quotidien suit l’heure

## Recherches, et recherches voisines

seat-for-guest = ▫️ Une place pour un invité, qui n’est pas encore là.
seat-is-yours = Vous avez une place dans { $title }.
challenge-left = -# Plus personne ici n’attend cette partie de { $game }.
near-matches = Ces personnes attendent déjà. Appuyez sur un nom pour jouer plutôt à ses conditions :
near-match = **{ $number }.** { $players } : { $terms }
seek-same = la même partie
seek-same-but = la même partie, sauf : { $terms }
seek-other-rules = une autre version des règles
button-take-seek = { $number }. Affronter { $players }
button-join-seek = Rejoindre la nº { $number }
button-answer-number = Répondre à la nº { $number }
button-my-games = Mes parties
button-skip = Plus tard
button-next-level = Niveau suivant : { $bot }
notice-invited = { $player }, on vous invite à { $title }. `/games` permet d’accepter.
notice-lapsed = { $players } : le défi { $title } ({ $names }) a expiré, car tout le monde n’a pas accepté à temps.
refused-seek-gone = Ce défi ne vous est plus ouvert. `/games` liste ceux qui le sont.
refused-not-your-seek = Seule la personne qui a lancé ce défi peut faire cela.
refused-hint-finished = Les conseils sont réservés aux parties en cours, et celle-ci est finie. Pour voir où elle a basculé, utilisez `/review`.

## La salle commune

term-pool-open = ouverte aux autres serveurs
term-pool-across = entre serveurs
turn-elsewhere = C’est à { $player } de jouer ({ $side }).
button-pool = 🌐 Chercher aussi sur d’autres serveurs
button-pool-leaders = 🌐 Entre serveurs
in-the-pool = Votre défi est maintenant ouvert aux autres serveurs. Leurs membres voient votre nom, mais pas ce serveur.
server-pool-on = La salle commune est ouverte. Avec `/play anywhere: True`, un membre peut désormais affronter des gens d’autres serveurs, qui voient son nom mais pas ce serveur.
server-withdrawn = Les membres de ce serveur sont retirés de { $title }, qui continue sur un autre serveur.
leaders-pool = ### 🌐 Entre serveurs
leaders-pool-none = Aucune partie classée pour l’instant. Utilisez `/play` avec `anywhere: True` et `rated: True`.
profile-pool = { $rating } entre serveurs
reason-no-channel = un de ses serveurs ne pouvait plus l’afficher
resumed-waiting = La partie reprendra ici quand les autres joueurs auront eux aussi un salon.
two-weeks = Si vous laissez votre coup deux semaines, la partie prend fin. C’est une défaite au temps, sauf si votre serveur m’a retiré.
notice-homeless-across = { $title } a perdu son salon sur votre serveur, et ses pendules sont arrêtées. Vous pouvez continuer ici avec `/next`, ou utiliser `/games` sur ce serveur pour l’y reprendre. { two-weeks }
notice-stranded-across = { notice-stranded } En attendant, je vous envoie vos tours ici. { two-weeks }
notice-homeless-elsewhere = { $players } : je ne peux pas afficher { $title } sur le serveur d’un adversaire pour l’instant, et ses pendules sont arrêtées. Après deux semaines sans coup, la partie prend fin.
refused-pool-off = Ce serveur n’est pas dans la salle commune, qui permet de jouer entre serveurs. Un responsable peut l’y mettre avec `/server pool: True`.
refused-anywhere-no-seat = `anywhere` demande une place ouverte à tous. Retirez `opponent`, `computer` et `guest`, ou retirez `anywhere`.
refused-others-are-seated = Quelqu’un d’autre a une place, dans une partie qui devait rester sur ce serveur. Pour jouer entre serveurs, utilisez `/play` avec `anywhere: True`.
refused-rematch-elsewhere = Un adversaire est injoignable pour une revanche en ce moment. Pour en trouver un autre, utilisez `/play` avec `anywhere: True`.
refused-abort-across-servers = La partie nº { $number } a un joueur sur un autre serveur : le responsable d’un seul serveur ne peut donc pas y mettre fin. Ses joueurs peuvent abandonner, ou vous pouvez supprimer son fil pour la retirer de ce serveur.

## Recherches permanentes

games-standing = Recherches permanentes
standing-seek = Jusqu’à { $count ->
    [one] une partie
   *[other] { $count } parties
  } de { $game } à la fois : { $terms }.{ $state ->
    [channel] {" "}⏸️ En pause, car je ne peux plus lancer de partie dans son salon.
    [timeout] {" "}⏸️ En pause, car votre temps s’est écoulé.
    [away] {" "}⏸️ En pause pendant votre congé.
   *[on] {""}
  }
standing-how = Je vous cherche une partie dès que vous en avez moins. Je fais une pause pendant vos congés, et si votre temps s’écoule.
standing-switch = { $on ->
    [1] Reprendre la recherche : { $game }
   *[0] Arrêter la recherche : { $game }
  }
standing-stopped = Je ne cherche plus pour vous. Vos parties en cours continuent.
standing-resumed = Je cherche de nouveau pour vous.
standing-none = Vous n’avez pas de recherche permanente pour ce jeu. Pour en lancer une, donnez un nombre de parties à `keep`.
standing-no-channel = J’ai mis en pause votre recherche permanente de { $game }, car je ne peux plus lancer de partie dans son salon. Pour continuer, utilisez `/play` avec `keep` dans un autre.
button-stop-seeking = Ne plus chercher
notice-seek-paused = { $player }, votre temps s’est écoulé dans { $title } : j’ai donc mis en pause votre recherche permanente. `/games` permet de la reprendre.
refused-standing-gone = Cette recherche permanente a déjà pris fin. `/play` avec `keep` en lance une autre.
refused-bad-keep = Une recherche permanente garde de 1 à { $most } parties en cours.
refused-keep-needs-slow-clock = Une recherche permanente lance des parties en votre absence : il lui faut une cadence de 12 heures ou plus, comme `3j`.
refused-keep-names-nobody = Une recherche permanente est ouverte à tous. Retirez `opponent`, `computer` et `guest`, ou retirez `keep`.

## Invités

guest = invité
guest-name = { $name } (invité)
guest-links = { $count ->
    [one] Envoyez ce lien à votre ami. Qui s’en sert prend la place dans { $title }, sans avoir besoin de compte.
   *[other] Envoyez un de ces liens à chaque ami. Qui s’en sert prend une place dans { $title }, sans avoir besoin de compte.
  }
guest-links-note = Un lien ne sert qu’une fois, et expire { $deadline }. Si vous le perdez, `/games` en crée un autre, qui le remplace.
button-guest-links = Nouveau lien pour la nº { $number }
button-guest-game = Aller à ma partie
guest-lesson-end = Vous connaissez maintenant les règles de { $game }. Votre ami vous attend.
server-guests-unwatched = non, car `watching` est désactivé
web-guest-invited = { $player } vous invite à jouer à { $game }
web-guest-note = Vous n’avez pas besoin de compte. Ce navigateur garde votre place : revenez avec le même. Votre nom s’affiche sur le serveur Discord de votre ami, et je l’efface { $days } jours après votre dernière partie.
web-guest-note-member = Votre session est ouverte : cette partie figurera donc avec les autres. Ce nom s’affiche sur le serveur Discord de votre ami, et reste jusqu’à votre `/forget`.
page-your-name = Votre nom
page-join = Rejoindre
page-lesson-first = Suivre d’abord la leçon de cinq minutes
page-guest-no-cookies = Ce navigateur bloque le cookie qui garderait votre place. Autorisez les données de ce site, ou ouvrez le lien dans un autre navigateur.
page-erase = M’effacer
page-erase-sure = Abandonner vos parties et effacer votre nom ? C’est définitif.
page-erased = Vos données sont effacées. Les messages déjà publiés restent dans Discord.
page-sign-in-anyway = Se connecter, et perdre la place d’invité
page-guest-idle = Vous n’avez aucune partie en cours. Si vous en attendiez une, elle a expiré ou a été annulée. Demandez un nouveau lien à votre ami.
refused-guests-need-page = Un invité joue sur le plateau web, que la personne qui m’héberge n’a pas activé. Invitez plutôt votre ami sur ce serveur.
refused-guests-off = { $watching ->
    [0] Ce serveur n’accepte pas d’invités, car il n’accepte pas de spectateurs. Un responsable peut changer cela avec `/server watching: True`.
   *[1] Ce serveur n’accepte pas d’invités. Un responsable peut changer cela avec `/server guests: True`.
  }
refused-guest-unrated = Les parties avec un invité ne sont pas classées. Retirez `rated`.
refused-no-seat-for-guest = Il ne reste pas de place pour un invité. Retirez un adversaire ou `computer`.
refused-guest-link-spent = Ce lien a déjà servi, ou a expiré. Si c’est vous qui vous en êtes servi, ouvrez-le dans le même navigateur qu’alors. Sinon, demandez-en un autre à votre ami.
refused-own-guest-link = Vous avez déjà une place dans cette partie. Le lien marche toujours : envoyez-le à votre ami.
refused-no-guest-awaited = Tous les invités sont déjà là : il n’y a plus besoin de lien.
refused-guest-would-be-lost = Ce navigateur garde une place d’invité dans une partie en cours, que la connexion ferait perdre. Vous pouvez plutôt ouvrir votre lien de connexion dans un autre navigateur.
refused-guest-name-empty = Tapez le nom que verra votre adversaire.
refused-guest-name-taken = L’autre invité porte déjà ce nom. Choisissez-en un autre.
refused-guest-name-fixed = Vous jouez déjà sous le nom « { $name } ». Gardez ce nom.
refused-guest-name-long = Un nom a au plus { $limit } caractères. Raccourcissez-le.
refused-guest-name-link = Un nom ne doit pas ressembler à un lien ni à une mention. Retirez @, < et >, et mettez une espace après chaque point.
refused-not-for-guests = Un invité peut jouer sa partie et ses revanches, et faire les leçons et les problèmes. Le reste demande Discord.
refused-guests-only = C’est réservé aux invités. Pour vous effacer, utilisez `/forget` dans Discord.

## Blocages

blocked = Vous avez bloqué **{ $player }**, qui n’en saura rien.
unblocked = Ce blocage est levé.
blocks = { $count ->
    [0] Vous n’avez bloqué personne.
   *[other] Vous avez bloqué : { $players }
  }
blocks-how = Sur tous les serveurs, il n’y a ni rencontre, ni défi, ni appel entre vous et une personne que vous bloquez. Les parties en cours continuent, et une échelle ou un tournoi peut encore vous opposer.
menu-block = Bloquer un adversaire récent
menu-unblock = Débloquer quelqu’un
refused-block-gone = Ce blocage est déjà levé.
refused-block-yourself = Vous ne pouvez pas vous bloquer. Nommez quelqu’un d’autre.
refused-too-many-blocks = Vous avez bloqué { $limit } personnes, ce qui est la limite. Débloquez d’abord quelqu’un, avec `/block`.
refused-you-blocked = Vous avez bloqué un de ces joueurs. `/block` permet de lever ce blocage.
refused-cannot-invite = Je ne peux pas envoyer ce défi pour l’instant. Les défis à une même personne sont limités. Réessayez dans quelques jours, ou utilisez `/play` sans adversaire.

## L’accueil du plateau web, et Nouvelle partie

games-ladders = Mes échelles
web-offer = { $kind ->
    [undo] { $player } demande à reprendre un coup
   *[draw] { $player } propose la nulle
  }
web-rematch-title = Revanche : { $title }
web-not-started = { $count ->
    [0] pas encore commencée
   *[other] en attente de l’accord de { $players }
  }
web-seats-open = { $count ->
    [one] une place libre
   *[other] { $count } places libres
  }
web-seats-for-guests = { $count ->
    [one] un invité n’est pas encore là
   *[other] { $count } invités ne sont pas encore là
  }
web-new-link = Nouveau lien
web-new-link-sure = Créer un nouveau lien ? Ceux que vous avez envoyés ne marcheront plus.
web-withdraw-sure = Vous retirer de cette partie avant son début ?
web-resume-seeking = Reprendre
web-the-computer = L’ordinateur
web-people = Des personnes
web-friend-here = Un ami, sur cet écran
web-place = #{ $channel } sur { $server }
web-opponent-anyone = N’importe qui sur ce serveur
web-opponent-anywhere = N’importe qui, sur tout serveur
web-opponent-guest = Un ami sans compte
web-refused-seek-gone = Ce défi ne vous est plus ouvert.
web-refused-cannot-invite = Je ne peux pas envoyer ce défi pour l’instant. Les défis à une même personne sont limités : réessayez dans quelques jours.
web-refused-same-player = Personne ne peut occuper deux places. Choisissez un autre troisième joueur.
refused-no-place = Pour affronter quelqu’un depuis cette page, tapez d’abord `/open` dans un salon où son serveur laisse commencer des parties.
refused-mixed-opponents = Ces deux choix ne vont pas ensemble. Faites deux fois le même, ou prenez une personne et un autre choix de son serveur, ou l’ordinateur avec une personne ou un invité.
page-new-game = Nouvelle partie
page-game = Jeu
page-opponent = Adversaire
page-third-player = Troisième joueur
page-posted-in = La partie s’affichera dans
page-clock = Cadence
page-other-clock = Une autre…
page-typed-clock = Temps par coup, ou réserve plus incrément
page-more-options = Autres options
page-who-first = Qui commence
page-rated = Classée
page-keep = Chercher de nouveau, pour garder ce nombre de parties
page-just-once = Non, une seule fois
page-start-game = Commencer
page-next-level = Niveau suivant
page-invite = Invitation
page-link-until = Un lien ne sert qu’une fois, jusqu’au
page-near = Déjà en attente
page-near-text = Votre défi est publié. Vous pouvez aussi rejoindre plutôt l’un de ceux-ci.
