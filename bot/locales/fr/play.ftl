# Défis, plateaux, listes, réglages et refus.

## Expressions communes

done = C’est fait.
dismissed = Rien n’a changé.
former-player = Ancien joueur
empty-seat = Place vide
more-unlisted = …et { $count } de plus.
computer-name = { $level ->
    [beginner] Bot débutant
    [novice] Bot novice
    [easy] Bot facile
    [casual] Bot amateur
    [keen] Bot assidu
    [steady] Bot appliqué
    [medium] Bot moyen
    [skilled] Bot confirmé
   *[hard] Bot difficile
  }
list-and = { $rest } et { $last }
match-title = { $game } nº { $number }
rated = classée
unrated = amicale
switch-on = oui
switch-off = non
clock-none = sans pendule
clock-per-move = { $base } par coup
clock-bank = { $base } chacun, plus { $increment } par coup
length-d = { $count ->
    [one] { $count } jour
   *[other] { $count } jours
  }
length-h = { $count ->
    [one] { $count } heure
   *[other] { $count } heures
  }
length-m = { $count } min
length-s = { $count } s

permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
permission-send-messages-in-threads = Envoyer des messages dans les fils
permission-attach-files = Joindre des fichiers
permission-embed-links = Intégrer des liens
permission-create-public-threads = Créer des fils publics

help =
    ## hexhost
    Trois jeux sur des hexagones. Vous débutez ? **Apprendre** en enseigne un en cinq minutes.
    ### Trouver une partie
    `/play` défie quelqu’un ou l’ordinateur. Sinon, il rejoint qui cherche la même partie, et montre qui en cherche une proche.
    Ajoutez `anywhere` pour d’autres serveurs, `guest` pour un ami sans Discord, ou `keep` pour toujours avoir des parties.
    `/games` liste les défis ouverts · `/calls` vous prévient des nouveaux · `/block` écarte quelqu’un
help-commands =
    ### Apprendre
    `/learn` enseigne un jeu · `/rules` en donne les règles · `/puzzle` propose un problème
    ### Jouer
    `/move` tape un coup · `/board` réaffiche le plateau · `/undo` reprend un coup · `/draw` propose la nulle · `/resign` abandonne · `/hint` conseille, face à l’ordinateur
    ### Parties lentes
    `/next` ouvre la plus urgente · `/games` les liste · `/away` les suspend. Cela marche aussi en message privé.
    `/settings` envoie vos tours en message privé ou en résumé quotidien, et `confirm: False` épargne un appui par coup
    ### Prévoir
    `/explore` essaie des lignes en privé · `/plan` répond pour vous · `/open` donne un plateau tactile
    ### Revoir
    `/history` · `/replay` · `/review` · `/export` · `/profile` · `/leaderboard`
    ### Ensemble
    `/tournament` organise un tournoi · `/league` une ligue · `/ladder` une échelle · `/server` et `/moderate` servent aux responsables · `/forget` vous efface

## Boutons : 80 caractères au plus, et le plus court possible pour les téléphones

button-accept = Accepter
button-decline = Refuser
button-cancel = Annuler
button-rules = Règles
button-move = Jouer
button-type = Taper
button-confirm = Confirmer
button-back = Retour
button-pass = Passer
button-end-turn = Finir le tour
button-more = Autres cases
button-start-over = Recommencer
button-next-game = Partie suivante ({ $count } en attente)
button-play-next = Jouer la plus urgente
button-call-me = 🔔 M’appeler
button-resign = Abandonner
button-keep-playing = Continuer
button-rematch = Revanche
button-replay = Revoir
button-review = Analyse
button-play-it = Le jouer
button-open = Ouvrir la partie
button-resume = Reprendre la nº { $number } ici
button-forget = M’oublier
button-previous = Précédent
button-next = Suivant
button-first-step = ⏮ Début
button-back-step = ◀ Avant
button-on-step = Après ▶
button-last-step = Fin ⏭
button-leap-back-step = −10
button-leap-on-step = +10
button-gif = GIF

## Défis

challenge = { $player } veut jouer à **{ $game }**.
challenge-rematch = { $player } veut sa revanche à **{ $game }**.
challenge-expires = Expire { $deadline }.
challenge-dropped = { $why ->
    [declined] Le défi a été refusé.
    [expired] Le défi a expiré.
    [by-manager] Un responsable du serveur a annulé le défi.
    [met] Une autre partie a pris sa place.
   *[cancelled] Le défi a été annulé.
  }
challenge-declined = { $player } a refusé le défi.
challenge-met = Quelqu’un cherchait la même partie : vous avez pris place dans { $title }.
already-started = { $title } a déjà commencé.
in-games = `/games` y mènera dans un instant.
call = 🔔 { $people } : quelqu’un cherche une partie de **{ $game }**, juste au-dessus. `/calls` coupe ces appels.
calls = { $count ->
    [0] Vous ne recevez d’appel pour aucun jeu sur ce serveur.
   *[other] Vous recevez les appels des jeux marqués 🔔.
  } Un appel vous mentionne quand quelqu’un lance ici un défi ouvert, au plus une fois en { $hours } heures. Appuyez sur un jeu pour changer.
challenge-started = { $where ->
    [thread] La partie nº { $number } commence dans son propre fil.
   *[here] La partie nº { $number } a commencé.
  }
seat-open = ▫️ Une place libre : n’importe qui peut accepter.
seat-invited = ▫️ En attente de { $player }.
seat-taken = ✅ { $player } en est.
rematch-accepted = Vous avez accepté la revanche, { $title }.
resumed-in-thread = Une partie est déjà en cours ici : la vôtre reprend dans un fil.
no-thread = { $title } a besoin d’un fil, et il me manque ici { $permissions }. Ses joueurs peuvent la reprendre depuis `/games`.

## Plateaux

start = ### { $title } : { $players }
score = { $player } ({ $side }) { $score }
turn = { $player }, à vous de jouer ({ $side }).
turn-computer = { $player } réfléchit…
turn-away = En congé : sa pendule attend jusqu’au { $until }.
turn-deadline = Le temps expire { $deadline }.
clock-paused = ⏸️ La pendule est arrêtée : { $why ->
    [locked] ce fil est verrouillé
    [event] un organisateur a suspendu le tournoi
    [homeless] la partie n’a plus de salon
    [thread] la partie attend son fil
    [gateway] j’ai perdu ma connexion à Discord et ne vous entends plus
    [discord] Discord ne répond pas
    [server] Discord a un problème avec ce serveur
    [storage] je ne peux pas enregistrer les coups pour l’instant
   *[other] je me suis absenté un instant
  }.
result-win = 🏆 { $players } { $count ->
    [one] gagne
   *[other] partagent la première place
  } { $reason }.
result-draw = 🤝 { $players } font nulle { $reason }.
result-aborted = La partie est annulée, sans résultat : { $reason }.
result-place = { $place } { $player }
already-over = La partie { $title } est terminée.
play-another = Lancez-en une autre avec `/play`, ou retrouvez les vôtres avec `/games`.
board-retired = -# La partie { $title } a avancé.
pass-result = { $count ->
    [one] { $player } gagne { $score }
   *[other] partie nulle, { $score }
  }
pass-would-end = ⚠️ Si { $player } passe maintenant, la partie s’arrête : { $result }.
pass-ends = ⚠️ Passer met fin à la partie : { $result }.

## Choisir ou taper un coup

pick-word = Posez une tuile, ou plantez un drapeau.
pick-cell = Où ?
pick-piece = Choisissez un coup dans un menu.
pick-destination = Vers où ?
pick-second = Il vous reste une action, avec une autre pièce : choisissez-la, ou envoyez-la avec `/move`. Sinon, finissez votre tour.
menu-all = Votre coup
menu-words = Tous les coups : d’abord la couleur, ou un drapeau
menu-pieces = Tous les coups : d’abord la pièce
menu-strikes = Coups qui prennent des pièces
menu-games = Choisissez une partie
which-game = De quelle partie s’agit-il ?
effect-ends = termine la partie
draft-dropped = Votre première action d’avant, `{ $move }`, ne fait pas partie de ce tour.
draft-in-box = Votre première action est déjà saisie. Effacez-la pour recommencer.
pick-preview = Aperçu de `{ $move }`. Rien n’est encore joué.
move-played = Coup joué, dans { $title }.
box-label = Votre coup
hint = L’ordinateur suggère `{ $move }`.

## Entre joueurs

resign-sure = Abandonner { $title } ?
resigned = Vous avez abandonné.
offer-undo = { $player } demande à reprendre :
undone-turn = { $move }, de { $player }
undone-pass = une passe forcée
undone-chance = un fléau ou un cataclysme
offer-draw = { $player } propose la nulle.
offer-question = { $others }, êtes-vous d’accord ?
offer-sent = Votre demande est transmise.
offer-was = { $kind ->
    [undo] { $player } a demandé une reprise.
   *[draw] { $player } a proposé la nulle.
  }
offer-closed = { $why ->
    [declined] { $player } a dit non.
    [withdrawn] La demande a été retirée.
    [moved] La demande est tombée quand { $player } a joué.
    [over] La demande est tombée avec la fin de la partie.
    [repeated] La demande est reprise plus bas.
   *[overtaken] Ce n’est plus d’actualité : la partie a avancé.
  }

## Avis, dans un salon ou en message privé

notice-turn = { $player }, c’est à vous dans { $title }.
notice-begun = { $player }, la partie { $title } est lancée.
notice-result = { $player }, la partie { $title } est finie pour vous. Ouvrez-la pour voir le résultat.
notice-offer = { $player }, une demande attend votre réponse dans { $title }.
notice-reminder = ⏰ { $player }, votre temps dans { $title } expire { $deadline }.
notice-away = { $player } est en congé jusqu’au { $until }, et sa pendule attend jusque-là.
notice-back = { $player } est de retour.
notice-was-away = -# { $player } était en congé.
digest = ### Vos parties du jour
notice-homeless = Le salon de { $title } a disparu, et sa pendule est arrêtée. Utilisez `/games` dans un salon de ce serveur pour l’y reprendre.
notice-stranded = Je ne peux pas écrire dans le salon de { $title } : { $count ->
    [0] il est verrouillé ou m’est caché
   *[other] il me manque { $permissions }
  }. Aucune pendule ne démarre avant que son plateau soit affiché, et aucune ne tourne dans un fil verrouillé. Demandez à un responsable du serveur d’y remédier, ou utilisez `/games` dans un autre salon pour l’y reprendre.

## Listes

games-yours = C’est à vous
games-stranded = Sans salon
games-theirs = C’est aux autres
games-open = Défis ouverts
games-asked = On attend votre réponse
games-ended = Terminées
games-challenge = défi
games-away = en congé jusqu’au { $until }
games-none = Vous n’avez aucune partie ici, et aucun défi n’est ouvert. Lancez-en un avec `/play`.
history-heading = Parties de { $player }
history-none = Aucune pour l’instant.
history-footer = -# Donnez le numéro d’une partie à `/replay`, `/review` ou `/export`.
history-place = place { $place }
history-result = { $rank ->
    [live] en cours
    [aborted] annulée
    [1] { $shared ->
        [1] nulle
       *[0] gagnée
      }
   *[other] perdue
  }
leader = `{ $place }` { $player } · **{ $rating }** · { $games ->
    [one] { $games } partie
   *[other] { $games } parties
  }
leaders-none = Aucune partie classée pour l’instant. Utilisez `/play` avec `rated: True`.
leaders-footer = Une cote suivie de ? est provisoire : elle se stabilise après une douzaine de parties.
profile-record = **{ $game }** : { $wins } { $wins ->
    [one] victoire
   *[other] victoires
  }, { $draws } { $draws ->
    [one] nulle
   *[other] nulles
  }, { $losses } { $losses ->
    [one] défaite
   *[other] défaites
  }
profile-none = Aucune partie terminée ici pour l’instant.
profile-away = En congé jusqu’au { $until }.

## Revoir

export-caption = La feuille de { $title }. `/replay` sait l’ouvrir.
replay-heading = **{ $title }** · étape { $done } sur { $total }
gif-working = Création du GIF… { $bar }
review-working = Analyse de { $title }… { $bar }
review-heading = ### Analyse de { $title }
review-point = { $strong }{ $number }.{ $end } Étape { $step }, estimé : { $player } a joué { $played }, qui laissait { $after } % de chances. { $better } en gardait { $before } %.
review-no-points = Aucun coup ne ressort comme un tournant.
review-footer = Ce qui est marqué « prouvé » a été calculé jusqu’à la fin de la partie. Les autres chiffres sont les estimations de l’ordinateur, qui peut se tromper.

## Réglages

settings =
    ### Vos réglages
    - `pings` : { $pings }
    - `reminders` : { $reminders }
    - `language` : { $language }
    - `confirm` : { $confirm }
    - `timezone` : { $timezone }
    -# Ils valent sur tous les serveurs. Pour en changer un, donnez cette option à `/settings`. `/calls` vous prévient quand quelqu’un cherche une partie.
settings-server-zone = celui de votre serveur
away-until = Vous êtes en congé jusqu’au { $until }. Votre pendule attend dans les parties de 12 heures ou plus. Utilisez `/away days: 0` à votre retour.
away-not = Vous n’êtes pas en congé. `/away` avec `days` suspend votre pendule dans les parties de 12 heures ou plus.
away-left = { $days ->
    [one] { $days } jour de congé restant
   *[other] { $days } jours de congé restants
  } cette année.
forget-sure = Sur tous les serveurs, cela abandonne vos parties, vous retire des tournois et des échelles, et efface votre nom, vos cotes, vos réglages et votre progression dans les leçons et les problèmes. Vos adversaires gardent leurs parties, sans votre nom. C’est définitif, et cela ne rend ni vos jours de congé ni l’accès à un tournoi en cours.
forgotten = Je vous ai oublié. Les messages déjà publiés restent dans Discord.
server =
    ### Réglages de ce serveur
    - Les parties peuvent commencer dans : { $channels }
    - `threads` : { $threads }
    - `clock` : { $clock }
    - `language` : { $language }
    - `theme` : { $theme }
    - `keep_pictures` : { $pictures }
    - `organiser_role` : { $role }
    - `watching` : { $watching }
    - `guests` : { $guests }
    - `pool` : { $pool }
    - `timezone` : { $timezone }
    - `puzzle_channel` : { $puzzle }
    -# Pour en changer un, donnez cette option à `/server`.
server-anywhere = tous les salons
server-no-role = aucun
server-aborted = La partie { $title } a été annulée.
server-cancelled = Le défi, { $title }, a été annulé.

## Refus

apology = Désolé, un problème est survenu de mon côté, et il a été consigné. `/board` montre où en est la partie.
refused-stale = Ce n’est plus d’actualité : la situation a changé depuis. `/board` montre où en est la partie.
refused-busy = Je suis débordé pour l’instant, et je n’ai rien fait. Réessayez dans un moment.
refused-discord = Discord n’a pas pris ma réponse. Réessayez.
refused-slow-down = Pas si vite : réessayez dans { $seconds } s.
refused-servers-only = Cette commande a besoin d’un serveur. Utilisez-la dans un salon du serveur voulu.
refused-dm-computer-only = En message privé, on ne joue que contre l’ordinateur : donnez l’option `computer` à `/play`. Pour affronter quelqu’un, utilisez `/play` sur un serveur.
refused-dm-busy = Vous avez déjà une partie en cours dans ces messages privés. Terminez-la, ou utilisez `/resign`.
refused-no-game-of-yours = Vous n’avez aucune partie en cours. Lancez-en une avec `/play`.
refused-not-yours-in-dm = Vous n’avez pas de partie nº { $number }. `/games` liste les vôtres.
refused-which-game = Vous avez plusieurs parties en cours. Donnez le numéro de la bonne : dans `number`, ou pour `/plan` en début de ligne, comme `#12`.
refused-nothing-waits = Aucune partie n’attend votre coup.
refused-legal-nowhere = Ce coup n’est permis dans aucune des { $count } parties qui vous attendent. Faites-le précéder du numéro de sa partie, comme `#12 …`, pour savoir pourquoi. Ou utilisez `/next`.
refused-storage = Je n’ai pas pu enregistrer, donc rien n’a changé : { $trouble ->
    [locked] un autre programme a verrouillé ma base de données
    [full] mon disque est plein
    [read-only] mon disque est en lecture seule
   *[disk] mon disque refuse d’écrire
  }. Réessayez bientôt, et prévenez la personne qui m’héberge si cela dure. Les pendules attendent.
refused-missing-permission = Il me manque { $permissions } dans ce salon. Un responsable du serveur peut y remédier dans les paramètres du salon.
refused-channel-not-allowed = Sur ce serveur, les parties commencent dans : { $channels }
refused-channel-busy = Une partie est déjà en cours ici, et je ne peux pas ouvrir de fil pour une autre. Essayez un autre salon textuel, ou faites-moi accorder **Créer des fils publics** et **Envoyer des messages dans les fils**.
refused-no-game-here = Il n’y a pas de partie dans ce salon. Lancez-en une avec `/play`, ou retrouvez les vôtres avec `/games`.
refused-no-such-game = Ce serveur n’a pas de partie nº { $number }. `/history` liste les vôtres.
refused-game-over = Cette partie est terminée.
refused-not-playing = Vous ne jouez pas dans cette partie. Lancez la vôtre avec `/play`.
refused-eliminated = Vous n’êtes plus dans cette partie.
refused-not-your-turn = Ce n’est pas à vous de jouer.
refused-same-player = Personne ne peut occuper deux places. Nommez d’autres personnes, ou omettez l’adversaire.
refused-bot-opponent = Un bot ne peut pas accepter de défi. Pour jouer contre moi, utilisez l’option `computer`.
refused-too-many-players = { $game } n’a pas autant de places. Nommez un seul adversaire.
refused-no-seat-for-computer = Les personnes nommées occupent toutes les places. Retirez `computer` ou un adversaire.
refused-computer-unrated = Les parties avec l’ordinateur sont amicales. Retirez `rated`.
refused-too-many-games = Vous avez { $limit } parties et défis en cours sur ce serveur, ce qui est la limite. Terminez-en ou annulez-en un d’abord.
refused-bad-clock = Je ne comprends pas cette cadence. Donnez un temps par coup (`3j`), une réserve plus un incrément (`10m+30s`), ou `aucune`. Chaque nombre veut son unité : j, h, m ou s.
refused-clock-out-of-range = Une cadence va de 30 secondes à 30 jours.
refused-not-invited = Ce défi n’a pas de place pour vous. Lancez le vôtre avec `/play`.
refused-already-accepted = Vous avez déjà une place dans { $title }. La partie commencera quand les autres auront accepté.
refused-not-challenger = Seule la personne qui a lancé le défi peut l’annuler.
refused-nothing-to-decline = Vous n’avez pas de place dans ce défi : il n’y a rien à refuser.
refused-challenge-closed = { $why ->
    [started] Cette partie a déjà commencé.
    [expired] Ce défi a expiré.
    [declined] Ce défi a été refusé.
   *[cancelled] Ce défi a été annulé.
  } Lancez un nouveau défi avec `/play`.
refused-rematch-gone = L’un des joueurs n’est plus là. Lancez une nouvelle partie avec `/play`.
refused-rematch-unfinished = La revanche doit attendre la fin de la partie.
refused-not-in-server = Tous les joueurs d’une partie doivent être sur ce serveur.
refused-bad-choice = `{ $option }` vaut au choix : { $allowed }.
refused-out-of-time = Trop tard : le temps de ce tour était déjà écoulé.
refused-claim-too-late = Trop tard : le délai pour réclamer cette partie est écoulé. Un organisateur peut encore vous l’attribuer.
refused-private-thread = Je ne suis pas membre de ce fil privé, et je ne pourrais donc pas y publier les plateaux suivants. Mentionnez-moi ({ $me }) dans un message ici pour m’ajouter, puis réessayez.
refused-not-stranded = Cette partie a déjà un salon. `/games` y mène.
refused-no-draws = Il n’y a pas de partie nulle à { $game }. Continuez, ou utilisez `/resign`.
refused-computer-plays-on = L’ordinateur n’accepte pas la nulle. Continuez, ou utilisez `/resign`.
refused-offer-pending = Une demande attend déjà une réponse. Son auteur peut la retirer avec **Refuser**.
refused-already-agreed = Vous avez déjà accepté. C’est aux autres de répondre.
refused-undo-rated = On ne reprend pas de coup dans une partie classée.
refused-undo-nothing = Vous n’avez aucun coup à reprendre.
refused-undo-departure = Une reprise ne peut pas remonter avant le départ d’un joueur.
refused-hint-with-people = Les conseils sont réservés aux parties contre l’ordinateur seul.
refused-review-unfinished = L’analyse doit attendre la fin de la partie.
refused-review-empty = Personne n’a joué dans cette partie : il n’y a rien à analyser.
refused-upload-too-long = Cette feuille dépasse { $limit } lignes, le plus que je puisse parcourir. `hexhost replay` la lit sur un ordinateur.
refused-upload-expired = Je n’ai plus cette feuille. Renvoyez-la avec `/replay` ou `/review`.
refused-away-too-long = Vous pouvez encore prendre au plus { $days ->
    [one] { $days } jour
   *[other] { $days } jours
  } de congé cette année.
refused-managers-only = Il faut pour cela la permission **Gérer le serveur**.
refused-too-many-channels = La liste compte au plus { $limit } salons. Retirez-en un, ou autorisez-les tous avec `reset`.
refused-last-channel = Il ne resterait aucun salon autorisé. Indiquez-en d’abord un avec `allow_channel`.
refused-timed-out = Vous faites l’objet d’une exclusion temporaire sur ce serveur. Vous pourrez y commencer des parties quand elle prendra fin.
refused-not-a-member = Vous n’êtes plus sur ce serveur, et ne pouvez donc pas y jouer. Rejoignez-le pour y commencer de nouvelles parties.
refused-directory-unavailable = Je n’ai pas pu vérifier auprès de Discord qui est sur ce serveur, et n’ai donc rien fait. Réessayez dans une minute. Si j’en ai été retiré, un responsable doit me réinviter.
refused-forgotten-meanwhile = Vous avez utilisé `/forget` entre-temps : je n’ai donc rien enregistré.
refused-competition-rematch = Une partie d’échelle ou de tournoi n’a pas de revanche. Utilisez `/play` pour une partie amicale.
refused-rematch-no-channel = Le salon de cette partie a disparu, est verrouillé ou vous est caché. Commencez une partie dans un autre avec `/play`.
refused-abort-finished = La partie nº { $number } est déjà terminée : il n’y a rien à annuler.
refused-review-suspended = Une décision d’organisateur a arrêté cette partie et peut encore être annulée : elle ne peut donc pas être analysée.
