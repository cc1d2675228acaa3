# Le plateau web, et son accès depuis Discord.

button-open-board = Ouvrir le plateau
button-open-games = Ouvrir mes parties
open-link = Ce bouton vous connecte. Il ne sert qu’une fois, pendant { $minutes } minutes : gardez-le pour vous.
open-watch = -# Tout le monde peut regarder sur { $url }
button-unshare = Retirer les liens
unshared = Tous les liens pour regarder { $title } ont cessé de fonctionner. `/open` en crée un nouveau.

refused-no-page = La personne qui m’héberge n’a pas activé le plateau web. Tout fonctionne ici : appuyez sur **Jouer** ou **Explorer**.
refused-watching-off = Sur ce serveur, seuls les joueurs d’une partie la voient sur le plateau web.
refused-link-spent = Ce lien a déjà servi, ou il a expiré. Pour en obtenir un autre, tapez `/open` dans Discord, ou appuyez sur **Ouvrir le plateau**.
refused-signed-out = Pour vous connecter, tapez `/open` dans Discord, ou appuyez sur **Ouvrir le plateau** sous une partie. Si vous étiez invité, demandez un nouveau lien à votre ami.
refused-not-your-game = Cette partie n’existe pas, ne vous est pas accessible, ou son lien a été retiré. Pour en regarder une, appuyez sur **Ouvrir le plateau** sous elle dans Discord.
refused-wrong-origin = Cette page ne fonctionne qu’à l’adresse { $url }.
refused-too-many-watchers = La page a atteint son nombre maximal de spectateurs. Vous entrerez dès qu’une place se libère.
refused-page-full = La page est pleine. Vous entrerez dès qu’une place se libère, et vous pouvez jouer dans Discord en attendant.
refused-too-many-pages = Trop de plateaux sont ouverts depuis votre compte ou votre réseau. Fermez-en un si vous le pouvez, ou attendez qu’une place se libère.
web-refused-stale = La partie a avancé : cela n’a pas été joué.
web-refused-rematch-gone = L’un des joueurs n’est plus là : pas de revanche possible.
refused-rematch-withdrawn = Cette proposition de revanche ne tient plus.
refused-share-private = Tout le serveur ne peut pas voir cette partie : seuls ses joueurs peuvent donc la partager.
web-refused-channel-not-allowed = Ce serveur ne laisse plus les parties commencer dans ce salon. Utilisez `/play` dans un salon autorisé.
web-refused-missing-permission = Il me manque { $permissions } dans le salon de cette partie. Un responsable peut me l’accorder dans les paramètres du salon.
web-refused-ladder-channel-shut = Il me faut { $permissions } dans le salon de cette échelle pour y créer ses fils. Un responsable peut me l’accorder, ou utiliser `/ladder move` dans un autre salon.
web-apology = Désolé, un problème est survenu de mon côté, et il a été consigné.
refused-too-late = Cela a mis trop de temps à arriver, et rien n’a été fait. Réessayez.
web-give-up = Renoncer à ce problème ? Vous verrez une solution, et votre série s’arrêtera.
web-rematch = { $why ->
    [asked] { $player } propose une revanche.
    [mine] Vous avez proposé une revanche.
    [declined] { $player } a refusé la revanche.
    [expired] La proposition de revanche a expiré.
   *[other] La proposition de revanche a été retirée.
  }
web-waiting-for = À { $player } de jouer.
web-against = contre { $players }
web-log-chance = ☠️ fléau
web-log-declared = { $kind ->
    [resign] abandon
    [timeout] temps écoulé
   *[draw] nulle
  }

## Les scripts de la page les reçoivent tels quels : aucun n’a de variable.

page-my-games = Mes parties
page-no-games = Vous n’avez aucune partie en cours.
page-settings = Réglages
page-language = Langue
page-theme = Thème
page-confirm-moves = Confirmer chaque coup
page-sign-out = Me déconnecter partout
page-menu = Menu
page-you = vous
page-signed-in = Vous jouez sous le nom de
page-default-theme = Celui du serveur
page-default-language = Automatique
page-sound = Son à mon tour et quand le temps presse
page-sending = Envoi…
page-loading = Chargement…
page-checking = Pas de réponse. La page vérifie si c’est passé…
page-still-sending = Cela n’a pas été fait, car votre dernière action est encore en route. Réessayez dans un instant.
page-in-game = Dans la partie :
page-watching = Vous regardez.
page-watching-touch = Vous regardez. Pour essayer des coups, appuyez sur **Explorer**. Si c’est votre partie, connectez-vous avec `/open` dans Discord.
page-not-your-move = Ce n’est pas à vous. Pour essayer des coups en attendant, appuyez sur **Explorer**.
page-past-touch = Ceci est une position antérieure. Pour jouer à partir d’ici, appuyez sur **Explorer**.
page-over-touch = La partie est finie. Pour essayer d’autres coups, appuyez sur **Explorer**.
page-not-played = La partie a avancé entre-temps, et votre coup n’a pas été joué.
page-no-answer = Pas de réponse : ce n’est peut-être pas passé. Vérifiez votre connexion, puis réessayez.
page-no-cookies = Ce navigateur ne garde pas le cookie qui vous connecte. Autorisez les données de site pour cette page, puis tapez `/open` dans Discord pour un nouveau lien.
page-withdraw = Retirer
page-away-until = est en congé jusqu’au
page-keep-trying = Chercher encore
page-empty = { alt-empty }
page-close = Fermer
page-offline = Hors ligne. Reconnexion…
page-unreachable = Ce n’est pas passé. Vérifiez votre connexion, puis réessayez.
page-board = Plateau
page-zoom = Zoom
page-selectable = peut être choisie
page-your-move = À vous.
page-your-move-waits = C’est à vous dans la vraie partie.
page-signed-out = { refused-signed-out }
page-choose-word = Choisissez tuile ou drapeau, puis une case.
page-choose-piece = Touchez une pièce.
page-choose-target = Touchez sa destination.
page-choose-second = Jouez une seconde action, ou finissez votre tour.
page-preview = Rien n’est joué avant votre confirmation.
page-past = Ceci est une position antérieure.
page-confirm = Confirmer
page-cancel = Annuler
page-start-over = Recommencer
page-pass = Passer
page-end-turn = Finir le tour
page-back-to-game = Revenir à la partie
page-next-game = Partie suivante
page-moves = Coups
page-first = Début
page-back = Coup précédent
page-forward = Coup suivant
page-last = Dernier coup
page-explore = Explorer
page-exploring = Exploration : rien n’est joué, et personne ne la voit.
page-line-over = Ici, la partie est finie.
page-fated = La suite est tirée au sort.
page-save-plan = Programmer
page-plans = Réponses programmées
page-delete = Supprimer
page-plan-hint = Pour programmer une réponse, explorez jusqu’à l’un de vos coups.
page-accept = Accepter
page-decline = Refuser
page-undo = Reprendre mon coup
page-draw = Proposer la nulle
page-resign = Abandonner
page-resign-sure = Abandonner cette partie ?
page-keep-playing = Continuer
page-rematch = Revanche
page-rematch-began = La revanche a commencé.
page-rematch-started = Voir la revanche
page-rules = Règles
page-replay = Revoir
page-stop = Arrêter
page-review = Analyse
page-reviewing = L’ordinateur parcourt la partie…
page-explore-here = Explorer d’ici
page-share = Partager
page-share-text = Quiconque a ce lien peut regarder la partie.
page-unshare = { button-unshare }
page-unshared = Tous les liens pour regarder cette partie ont cessé de fonctionner.
page-copy = Copier
page-copied = Copié.
page-away = en congé
page-days = j
page-hours = h
page-demo-title = Choisissez un jeu
page-demo-computer = Contre l’ordinateur
page-demo-friend = Entre amis, ici
page-demo-discord = La voir dans un Discord simulé
page-top = Sommet
page-higher = Plus haut
page-lower = Plus bas
page-challenge = Défier
page-challenge-sure = Défier cette personne ? La partie commence aussitôt.
