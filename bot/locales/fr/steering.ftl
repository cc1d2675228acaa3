# Piloter un tournoi : suspensions, pauses, modifications et décisions.

command-tournament-pause = Arrêter toutes les pendules et les appariements
command-tournament-resume = Reprendre, ou lancer la ronde qui attend
command-tournament-overview = Les tables que la ronde attend
command-tournament-edit = Modifier un tournoi
command-tournament-add = Inscrire ou réintégrer un joueur
command-tournament-seed = Fixer une tête de série avant le début
command-tournament-extend = Donner plus de temps à une table
command-tournament-reopen = Faire rejouer une table
command-tournament-revert = Retirer un résultat fixé par un organisateur
option-breaks = Une pause entre les rondes, comme 10m, ou aucune
option-manual = Chaque ronde attend le signal d’un organisateur
option-minutes = Minutes de préavis (par défaut, 2)
option-time = Combien, comme 5m ou 1j
option-seed = 1 est la meilleure ; 0 revient au classement
option-tournament-add-player = Qui inscrire
option-tournament-seed-player = Quel joueur
option-tournament-extend-player = Ce joueur seul (par défaut, tous)
option-tournament-edit-start = Un nouveau début, ou aucun
option-tournament-edit-clock = La cadence des parties à venir
option-tournament-edit-format = Le mode d’appariement
option-tournament-edit-rounds = Nombre de rondes du système suisse
option-tournament-edit-capacity = Nombre de places

button-pause = Suspendre
button-unpause = Reprendre
button-refresh = Actualiser
button-again = Rejouer la ronde
button-go-on = Continuer sans eux
button-next-round = Lancer la ronde { $round }

## Réponses

start-read = J’ai compris le début comme **{ $spelled }**. Sur votre appareil, c’est le { $own }, { $soon }.
edited = C’est modifié. Les inscrits en sont prévenus.
paused = Toutes les pendules sont arrêtées. `/tournament resume` fait reprendre.
resuming = Le jeu reprend { $when }. Chaque table en est prévenue.
seeds-given = { $count ->
    [0] Toutes les têtes de série suivront le classement.
   *[other] Ces têtes de série sont fixées. Les autres suivront le classement.
  }
table-heading = { $name }, ronde { $round }, table { $table } : { $players }
result-unfinished = { $claim ->
    [1] Cette table attend encore qu’un joueur appuie sur **Je suis là**.
   *[0] **Cette partie n’est pas finie.** Elle s’arrêtera sans être classée.
  }
result-set = Ce résultat est fixé. `/tournament revert` le retire.
time-given = J’ai ajouté { $time }.
reopen-sure = Ils joueront une nouvelle partie. Celle-ci ne compte plus ici, et s’arrête si elle est en cours.
reopen-done = Une nouvelle partie arrive.
revert-sure = La table retrouve le résultat de sa partie. Si la décision avait arrêté la partie, celle-ci reprend.
revert-done = La décision est retirée.

## Ce qu’un tournoi attend

signup-breaks = Une pause de { $time } entre les rondes.
signup-manual = Chaque ronde commence au signal d’un organisateur.
waits-paused = ⏸️ Suspendu par un organisateur.
waits-resuming = ⏸️ Le jeu reprend { $when }.
waits-break = ☕ La ronde { $round } commence { $when }.
waits-word = La ronde { $round } attend un organisateur.
waits-absent = ✋ En attente : la plupart des joueurs ne sont pas venus. Sans décision d’un organisateur, il continuera sans eux { $when }.
overview-tables = { $count ->
    [0] Plus aucune partie à finir.
    [one] { $count } table reste à finir.
   *[other] { $count } tables restent à finir.
  }
table-short = R{ $round } T{ $table }
overview-no-thread = Attend son fil
overview-turn = { $doing ->
    [claim] { $player } doit appuyer sur Je suis là
    [first] { $player } n’a pas encore joué
   *[move] { $player } a le trait
  }
overview-left = ⏸️ reste { $time }
resting = Au repos : { $players }

## Annonces

bulletin-break = ☕ { $name } : la ronde { $next } commence { $when }.
bulletin-word = { $organiser }, la ronde { $round } de { $name } est finie. La ronde { $next } attend votre signal.
bulletin-absent = ✋ { $organiser }, { $absent } des { $seated } joueurs de la ronde { $round } de { $name } ne sont pas venus : j’ai mis le tournoi en attente, sans retirer personne. Si la ronde est rejouée, les parties réellement jouées restent acquises. Sans réponse, il continuera sans eux { $when }.
bulletin-demoted = { $players } : { $name } a désormais moins de places, et vous passez en tête de sa liste d’attente.
action-pause = ⏸️ { $organiser } a suspendu { $name }. Aucune pendule ne tourne avant la reprise.
action-unpause = ▶️ { $organiser } fait reprendre { $name } : le jeu repart { $when }.
action-go = { $organiser } a lancé la ronde { $round } de { $name }.
action-again = { $organiser } fait rejouer la ronde { $round } de { $name }. Chaque table non jouée reçoit un nouveau fil.
action-go-on = { $organiser } fait continuer { $name } sans les absents de la ronde { $round }.
action-add = { $organiser } a inscrit { $player } à { $name }.
action-seed = { $seed ->
    [0] { $organiser } laisse le classement décider du rang de { $player } dans { $name }.
   *[other] { $organiser } a fait de { $player } la tête de série nº { $seed } de { $name }.
  }
action-extend = { $organiser } a donné { $time } de plus à la table { $table }, ronde { $round } de { $name } : { $result }
action-extend-one = { $organiser } a donné { $time } de plus à { $player }, table { $table }, ronde { $round } de { $name }.
action-reopen = { $organiser } fait rejouer la table { $table }, ronde { $round } de { $name } : { $result }
action-revert = { $organiser } a retiré la décision sur la table { $table }, ronde { $round } de { $name } : { $result }
action-edit = { $organiser } a modifié { $name } :
edit-line = - { $term } : { $old } → **{ $new }**
edited-unset = à définir
edited-name = Nom
edited-capacity = Places
edited-clock = Cadence des parties à venir
edited-rounds = Rondes
edited-breaks = Pause entre les rondes
edited-manual = Les rondes attendent un organisateur
edited-game = Jeu
edited-options = Options
edited-format = Format
edited-rated = Classé
edited-at_once = Toutes les parties à la fois
edited-starts_at = Début
edited-check_in = Pointage
notice-paused = ⏸️ { $players } : un organisateur a suspendu le tournoi. Vos pendules sont arrêtées, et je vous préviendrai avant la reprise.
notice-resuming = ▶️ { $players } : le jeu reprend { $when }, avec vos pendules telles qu’elles étaient.
notice-extended = ⏳ { $players } : un organisateur a ajouté { $time } à votre pendule.

## Refus

refused-event-paused = Le tournoi est suspendu, et votre pendule aussi. Un message vous préviendra de la reprise.
refused-pause-before-start = Ce tournoi n’a pas commencé. Pour le reporter, utilisez `/tournament edit` avec `start`.
refused-already-paused = Il est déjà suspendu. `/tournament resume` le fait reprendre.
refused-nothing-to-resume = Ce tournoi n’est pas suspendu, et aucune ronde n’attend. `/tournament overview` montre où il en est.
refused-not-held = C’est déjà décidé. `/tournament overview` montre où l’on en est.
refused-fixed-at-start = `{ $option }` ne peut plus changer une fois le tournoi lancé : rien n’a été modifié. Restent modifiables `name`, `clock`, `rounds`, `capacity`, `breaks`, `manual` et `away_days`.
refused-nothing-edited = Cela ne change rien. Donnez une option avec une nouvelle valeur.
refused-bad-rounds = `rounds` peut désormais aller de { $least } à { $most }.
refused-bad-length = Je ne comprends pas cette durée. Donnez un nombre et son unité, comme `10m`, `1h30` ou `2j`.
refused-bad-break = Une pause dure au plus 30 jours.
refused-bad-extra-time = Le temps ajouté va de 1 seconde à 30 jours.
refused-at-once-no-breaks = Avec `at_once`, il n’y a pas d’attente entre les rondes. Désactivez soit cette option, soit `breaks` et `manual`.
refused-bot-entrant = Un bot ne peut pas participer à un tournoi.
refused-they-are-in = Cette personne participe déjà à ce tournoi.
refused-too-late-to-add = Un nouveau venu ne peut rejoindre qu’un système suisse dont une ronde reste à apparier. `/tournament edit` peut en ajouter.
refused-seeds-fixed = Les têtes de série sont figées une fois le tournoi lancé.
refused-bad-seed = Une tête de série va de 1 à { $most }, ou 0 pour suivre le classement.
refused-which-table = Indiquez `table`, ou utilisez ceci dans le fil de sa partie. `/tournament pairings` affiche les numéros.
refused-table-decided = La table { $table } de la ronde { $round } n’a pas de partie en cours. `/tournament reopen` la fait rejouer.
refused-finished-meanwhile = La table { $table } de la ronde { $round } a reçu un résultat entre-temps : je n’ai rien changé. Pour le remplacer, refaites `/tournament result`.
refused-ruling-no-draws = Il n’y a pas de nulle à { $game }. Désignez un `winner`, ou faites rejouer avec `/tournament reopen`.
refused-no-ruling = Aucun organisateur n’a fixé le résultat de la table { $table }, ronde { $round }. Indiquez `round` pour une ronde antérieure.
refused-reopen-too-few = La table { $table } de la ronde { $round } n’a plus deux joueurs dans le tournoi. `/tournament add` en réintègre un.
