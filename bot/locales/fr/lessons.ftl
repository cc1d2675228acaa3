# /learn, dans Discord et sur la page. Une étape a un titre, un texte et une consigne, puis une phrase
# pour chaque sorte d’essai que nomme games/lessons.

command-learn = Apprendre un jeu en cinq minutes, sur quelques petites positions
option-learn-game = Le jeu à apprendre

button-learn = Suivre la leçon
button-learn-again = Reprendre du début
button-previous-step = ◀ Étape précédente
button-next-step = Étape suivante ▶
button-finish-lesson = Terminer ▶
button-show-me = Voir la réponse
button-try-again = Réessayer
button-try-it = Essayer à mon tour
button-first-game = Jouer contre l’ordinateur

refused-no-such-step = Cela ne fait partie d’aucune leçon. `/learn` reprend là où vous en étiez.

lesson-place = Étape { $step } sur { $steps }
lesson-side = Vous jouez { $side }.
lesson-resumed = Vous en étiez là.
lesson-shown = Une réponse est `{ $move }`.
lesson-unstarted = Environ cinq minutes
lesson-finished = Terminée
lesson-end-title = 🎓 Leçon terminée
lesson-end-terms = Réglages de cette partie : { $terms }.
lesson-end = Vous connaissez maintenant les règles de { $game }. Une vraie partie ? L’ordinateur jouera à son niveau le plus doux, et c’est vous qui commencez.
lesson-offer = Vous découvrez { $game } ? La leçon dure cinq minutes. `/learn` l’ouvre à tout moment.
lesson-offer-clock = Votre pendule continue de tourner pendant ce temps.
pick-second-here = Il vous reste une action, avec une autre pièce : choisissez-la, ou finissez votre tour.
web-not-selectable = Ce choix n’est pas possible pour l’instant. Touchez l’une des cases marquées.

page-learn = Apprendre un jeu
page-take-lesson = Suivre la leçon
page-lesson = Leçon

## Tritium

lesson-tritium-tile-title = Tuiles et régions
lesson-tritium-tile = Les tuiles ne sont à personne : à votre tour, vous posez la couleur de votre choix sur n’importe quelle case vide. Les tuiles d’une même couleur qui se touchent forment une **région**.
lesson-tritium-tile-task = Agrandissez la région orange.
lesson-tritium-tile-right = La région compte maintenant quatre tuiles. Elle ne rapporte encore rien à personne, faute de drapeau.
lesson-tritium-tile-apart = Cette tuile ne touche pas les autres tuiles orange : elle forme une région à part. Posez-la juste à côté d’elles.
lesson-tritium-tile-flag = Ceci est un drapeau : nous y venons. Pour l’instant, posez une tuile orange.
lesson-tritium-tile-wrong = Une région n’a qu’une couleur : seule une tuile orange peut agrandir celle-ci.

lesson-tritium-flag-title = Les drapeaux rapportent
lesson-tritium-flag = Au lieu de poser une tuile, vous pouvez planter un **drapeau** dans une région qui n’en a pas. Chaque tuile de vos régions vaut un point, et le meilleur score final l’emporte.
lesson-tritium-flag-task = Prenez la plus grande région encore libre.
lesson-tritium-flag-right = Quatre points. Le contour blanc montre que la région est à vous, et elle rapportera davantage en grandissant.
lesson-tritium-flag-small = La région violette ne vaut que deux points, et Noir en a profité pour prendre les quatre tuiles orange.
lesson-tritium-flag-wrong = Une tuile ne prend rien. Choisissez le drapeau, et plantez-le sur une tuile de la plus grande région libre.

lesson-tritium-join-title = Attendre un drapeau
lesson-tritium-join = Vous avez plus de drapeaux que Noir sur le plateau : votre prochain drapeau doit attendre le sien. Mais une seule tuile peut **relier** deux régions de sa couleur.
lesson-tritium-join-task = Reliez les tuiles orange libres aux vôtres.
lesson-tritium-join-right = Une tuile vous rapporte quatre points, sans dépenser de drapeau. (Dans la forme courte, en option, on n’attend pas : chacun a trois drapeaux pour toute la partie.)
lesson-tritium-join-colour = C’est la bonne case, mais seule une tuile orange relie des régions orange. Celle-ci les sépare.
lesson-tritium-join-wrong = Les deux régions orange restent séparées. Cherchez la seule case vide qui touche les deux.

lesson-tritium-block-title = Bloquer
lesson-tritium-block = Il ne manque qu’une tuile à la région violette de Noir pour atteindre trois tuiles violettes libres. Les tuiles ne bougent jamais : une autre couleur fait un mur définitif.
lesson-tritium-block-task = Empêchez Noir de les relier d’une seule tuile.
lesson-tritium-block-right = Le passage est fermé, et il faudrait deux tuiles à Noir pour le contourner.
lesson-tritium-block-gift = Votre tuile violette les a reliées pour Noir ! Peu importe qui pose une tuile. Prenez une autre couleur.
lesson-tritium-block-wrong = Le passage en f3 est resté ouvert, et Noir l’a comblé. Devancez-le.

lesson-tritium-contest-title = Drapeaux à égalité
lesson-tritium-contest = Deux régions fusionnent même si chacune a un drapeau. Si les deux camps y ont alors autant de drapeaux, elle ne rapporte à **personne**.
lesson-tritium-contest-task = Privez Noir de ses cinq points.
lesson-tritium-contest-right = Vous cédez un point, et Noir en perd cinq. Un contour perlé signale une région disputée.
lesson-tritium-contest-colour = C’est la bonne case, mais seule une tuile verte fait fusionner des régions vertes.
lesson-tritium-contest-flag = Vous gagnez deux points, mais Noir garde les siens. Reliez votre tuile verte à sa région.
lesson-tritium-contest-wrong = Noir garde sa région pour lui seul. Trouvez la case qui touche à la fois cette région et votre tuile verte.

lesson-tritium-majority-title = La majorité prend tout
lesson-tritium-majority = Une région fusionnée revient tout entière à qui y a **le plus de drapeaux**.
lesson-tritium-majority-task = Emparez-vous de la région orange de Noir, en une tuile.
lesson-tritium-majority-right = Deux drapeaux contre un : les huit tuiles sont à vous.
lesson-tritium-majority-level = Vous n’y amenez qu’un drapeau, et à un contre un, personne ne marque. Une autre case touche les trois régions.
lesson-tritium-majority-own = Vous reliez vos deux régions, mais pas celle de Noir. Une autre case touche les trois.
lesson-tritium-majority-wrong = Noir garde sa région. Posez une tuile orange là où elle touche cette région et les deux vôtres.

lesson-tritium-end-title = La fin
lesson-tritium-end = Chaque couleur s’épuise : ici, il ne reste qu’une tuile orange. On ne passe que si l’on ne peut ni poser ni planter, et quand les deux joueurs passent, on compte les points.
lesson-tritium-end-task = Vous avez un point de retard. Gagnez la partie.
lesson-tritium-end-right = Vous prenez la dernière région libre. Noir n’avait pas le droit de passer, et a dû poser la dernière tuile pour vous : 15 à 12.
lesson-tritium-end-wrong = Un plateau plein n’arrête pas la partie tant qu’un drapeau peut être planté. Noir a pris la dernière région libre, et gagne.

lesson-tritium-tie-title = Jamais de nulle
lesson-tritium-tie = À égalité de points, qui a planté le **premier drapeau perd**. Dans cette partie, c’était Noir.
lesson-tritium-tie-task = Le score est de 11 à 12, et il reste deux tuiles. Gagnez la partie.
lesson-tritium-tie-right = 12 partout, et vous gagnez, car Noir a planté le premier. Pensez-y avant de planter le premier drapeau d’une partie.
lesson-tritium-tie-wrong = Cette tuile a créé une région libre, que Noir a prise. Il vous suffit d’égaliser : agrandissez votre région orange.

## Tricouleur

lesson-tricouleur-pass = Passer est permis, mais ne change rien au plateau. Choisissez l’une de vos pièces rouges.

lesson-tricouleur-spawn-title = La copie
lesson-tricouleur-spawn = Qui a le plus de pièces à la fin l’emporte. Une pièce peut poser une **copie** d’elle-même sur une case vide voisine.
lesson-tricouleur-spawn-task = Obtenez une deuxième pièce rouge.
lesson-tricouleur-spawn-right = Chaque copie ajoute une pièce à votre armée.
lesson-tricouleur-spawn-wrong = À deux cases, c’est un saut : la pièce s’est déplacée sans laisser de copie. Choisissez une case qui la touche.

lesson-tricouleur-leap-title = Le saut
lesson-tricouleur-leap = Une pièce peut aussi **sauter** sur une case vide à deux pas exactement, par-dessus n’importe quoi. Elle ne laisse pas de copie.
lesson-tricouleur-leap-task = Sautez par-dessus la pièce bleue, jusqu’en d4.
lesson-tricouleur-leap-right = Un saut n’ajoute pas de pièce, mais il porte plus loin. Ce que vous survolez ne subit rien.
lesson-tricouleur-leap-spawn = À un pas, c’est une copie. Un saut en fait deux : choisissez d4, derrière la pièce bleue.
lesson-tricouleur-leap-wrong = C’est bien un saut, mais vers une autre case. d4 est au milieu du plateau.

lesson-tricouleur-convert-title = Pierre, papier, ciseaux
lesson-tricouleur-convert = La pierre ● bat les ciseaux ✕, qui battent le papier ■, qui bat la pierre. Tout ennemi **plus faible** voisin de votre case d’arrivée devient une copie de votre pièce.
lesson-tricouleur-convert-task = Convertissez d’un coup les deux ciseaux de Bleu.
lesson-tricouleur-convert-right = Les voilà devenus des pierres rouges. L’effet s’arrête là : une pièce convertie ne convertit pas ses voisines.
lesson-tricouleur-convert-one = Cette case n’en touche qu’un. Votre pierre peut atteindre une case qui touche les deux.
lesson-tricouleur-convert-paper = Les ciseaux battent le papier, donc rien ne se passe : un ennemi plus fort reste en place. Prenez votre pierre.
lesson-tricouleur-convert-wrong = Seuls les ennemis voisins de la case d’arrivée sont touchés. Amenez votre pierre à côté des deux ciseaux.

lesson-tricouleur-remove-title = Entre semblables
lesson-tricouleur-remove = Un ennemi du **même type**, voisin de votre case d’arrivée, est retiré du plateau. Votre pièce, elle, reste.
lesson-tricouleur-remove-task = Retirez d’un coup les deux papiers de Bleu.
lesson-tricouleur-remove-right = Les deux ont disparu, et leurs cases sont de nouveau vides.
lesson-tricouleur-remove-one = Cette case n’en touche qu’un. Votre papier peut atteindre une case qui touche les deux.
lesson-tricouleur-remove-rock = Le papier bat la pierre, donc rien ne se passe. Prenez votre propre papier ■.
lesson-tricouleur-remove-wrong = Rien n’a été retiré. Amenez votre papier ■ à côté des deux papiers de Bleu.

lesson-tricouleur-two-title = Deux actions par tour
lesson-tricouleur-two = Seul le tout premier tour ne compte qu’une action. Ensuite, vous en avez **deux**, avec deux pièces différentes qui étaient à vous au début du tour.
lesson-tricouleur-two-task = En un tour, convertissez le papier et les ciseaux de Bleu.
lesson-tricouleur-two-right = Deux actions, deux conversions. Après la première, des cadenas montraient les pièces qui ne pouvaient plus jouer.
lesson-tricouleur-two-short = On peut s’arrêter après une action, mais il faut ici les deux : les ciseaux près du papier, et la pierre près des ciseaux.
lesson-tricouleur-two-one = Une sur deux. Vos ciseaux doivent arriver près du papier en e1, et votre pierre près des ciseaux en e6.
lesson-tricouleur-two-wrong = Aucune conversion. Les ciseaux ✕ battent le papier en e1, et la pierre ● bat les ciseaux en e6.

lesson-tricouleur-destroy-title = Détruire une armée
lesson-tricouleur-destroy = La partie s’arrête dès qu’un joueur n’a plus aucune pièce.
lesson-tricouleur-destroy-task = Prenez les trois pièces bleues en un seul tour.
lesson-tricouleur-destroy-right = Bleu n’a plus rien, et vous gagnez.
lesson-tricouleur-destroy-wrong = Bleu est toujours là. Votre papier peut se charger de la pierre, et vos ciseaux atteignent une case voisine des deux papiers.

lesson-tricouleur-full-title = Un plateau plein
lesson-tricouleur-full = La partie s’arrête aussi dès que le plateau est plein. La plus grande armée gagne ; à armées égales, c’est la nulle.
lesson-tricouleur-full-task = 18 partout, et une seule case vide. Gagnez la partie.
lesson-tricouleur-full-right = Le plateau est plein, et votre armée est la plus grande.
lesson-tricouleur-full-wrong = Le plateau n’est pas plein : un saut, comme une pièce retirée, laisse une case vide. Copiez en d4 une pièce voisine.

lesson-tricouleur-repeat-title = La troisième fois
lesson-tricouleur-repeat = Quand une même position revient pour la **troisième fois**, on s’arrête et on compte. Bleu et vous venez de faire des allers-retours, et vous menez 3 à 2.
lesson-tricouleur-repeat-task = Revenez d’un saut de d2 en b2, et finissez là votre tour.
lesson-tricouleur-repeat-right = C’est la troisième fois : la plus grande armée gagne. Qui est mené ne doit pas répéter.
lesson-tricouleur-repeat-second = Votre seconde action a créé une position nouvelle. Appuyez sur **Finir le tour** juste après le saut.
lesson-tricouleur-repeat-wrong = Cette position est nouvelle, et la partie continue. Seul le saut de d2 en b2, sans seconde action, la répète.

lesson-tricouleur-passes-title = Deux passes
lesson-tricouleur-passes = On peut toujours passer, et **deux passes de suite** terminent la partie. Bleu vient de passer, alors que vous menez 4 à 3.
lesson-tricouleur-passes-task = Gagnez tout de suite.
lesson-tricouleur-passes-right = Ne passez jamais avec moins de pièces ! Une dernière fin est notre règle maison, active sauf choix contraire : on compte après 60 tours de suite où aucune armée n’a dépassé sa plus grande taille.
lesson-tricouleur-passes-short = S’arrêter après une action n’est pas passer : la partie continue. Appuyez sur **Passer** avant de jouer quoi que ce soit.
lesson-tricouleur-passes-wrong = Vous avez joué, donc la partie continue. Appuyez sur **Passer** pour que l’on compte maintenant.

## TriHex

lesson-trihex-scout-title = Les Éclaireurs d’abord
lesson-trihex-scout = Trois armées jouent tour à tour, et la dernière en jeu gagne. L’**Éclaireur** (une goutte) s’éloigne de son coin d’un pas, et vos pièces à cadenas ne peuvent que capturer tant que les quatre Éclaireurs de tête n’ont pas quitté leur case.
lesson-trihex-scout-task = Trois sont partis. Avancez le quatrième, en j2.
lesson-trihex-scout-right = Vos cadenas ont disparu. Bleu et Or ont encore les leurs.
lesson-trihex-scout-behind = Cet Éclaireur était au deuxième rang : les cadenas restent. L’Éclaireur de tête qui n’a pas bougé est en j2.
lesson-trihex-scout-wrong = Cet Éclaireur avait déjà quitté le premier rang : les cadenas restent. Avancez celui de j2.

lesson-trihex-promote-title = La promotion
lesson-trihex-promote = Un Éclaireur qui finit son coup sur des rayures de sa couleur devient une **Sentinelle** (un carré), qui sait aussi reculer.
lesson-trihex-promote-task = Promouvez un Éclaireur sur les rayures rouges.
lesson-trihex-promote-right = Vous avez une Sentinelle. Il existe un autre moyen : sans coup possible, on passe, et au cinquième tour de suite ainsi passé, tous vos Éclaireurs deviennent Sentinelles.
lesson-trihex-promote-plain = C’est le bon Éclaireur, mais c9 n’a pas de rayures. Prenez son autre direction.
lesson-trihex-promote-wrong = Cet Éclaireur est encore loin des rayures rouges. Celui de d9 n’en est qu’à un pas.

lesson-trihex-titan-title = Le centre
lesson-trihex-titan = Une Sentinelle qui finit son coup au centre, en e5, devient un **Titan** (une étoile), qui fait un pas dans les six directions.
lesson-trihex-titan-task = Obtenez un Titan.
lesson-trihex-titan-right = Votre Sentinelle a reculé, ce qu’aucun Éclaireur ne peut faire, et la voilà Titan.
lesson-trihex-titan-scout = Le centre n’apporte rien à un Éclaireur. Amenez-y votre Sentinelle, depuis d5.
lesson-trihex-titan-wrong = Seul le centre fait un Titan. Votre Sentinelle en d5 peut reculer en e5.

lesson-trihex-empress-title = L’Impératrice
lesson-trihex-empress = L’**Impératrice** (une couronne) va sur l’une des douze cases les plus proches, quoi qu’il y ait entre les deux.
lesson-trihex-empress-task = Menez-la en f4, au-delà de vos deux Éclaireurs.
lesson-trihex-empress-right = C’est votre pièce la plus rapide, mais elle capture, et se fait capturer, comme les autres.
lesson-trihex-empress-elsewhere = Elle peut aussi aller là. Essayez maintenant f4, de l’autre côté de vos Éclaireurs.
lesson-trihex-empress-wrong = C’était un Éclaireur. L’Impératrice est la couronne, en h3.

lesson-trihex-capture-title = Capturer
lesson-trihex-capture = Toute pièce capture dans toutes les directions, en sautant un ennemi voisin vers la case vide derrière lui. La capture est **obligatoire**, et la pièce continue de sauter tant qu’elle le peut.
lesson-trihex-capture-task = Prenez deux pièces en un coup.
lesson-trihex-capture-right = Une seule rafle a pris une pièce à chaque adversaire. Eux aussi doivent capturer : une pièce offerte peut les attirer dans un piège.
lesson-trihex-capture-wrong = Le choix de la capture est libre, mais celle-ci s’arrête après une pièce. Sautez d’abord l’Éclaireur bleu en g3, puis continuez depuis f4.

lesson-trihex-plague-title = Les fléaux
lesson-trihex-plague = Avant chaque tour, un **fléau** peut frapper au hasard, et le risque monte à chaque tour épargné. Celui-ci, un fragment, a condamné f4, et aurait détruit une pièce qui s’y trouvait.
lesson-trihex-plague-task = Contournez le fragment avec votre Éclaireur en g4, et voyez ce qui frappe ensuite.
lesson-trihex-plague-right = Un **renfort** donne une Sentinelle à la plus petite armée. Les autres fléaux courants sont la **fièvre**, qui ôte un Éclaireur à la plus grande armée, et le **séisme**, qui fait glisser une pièce de chaque couleur.
lesson-trihex-plague-wrong = C’est votre autre Éclaireur. Celui de g4 n’a plus qu’un chemin, vers f5.

lesson-trihex-severe-title = Les fléaux sévères
lesson-trihex-severe = Après huit fléaux, de plus sévères peuvent frapper. Une **trahison** vient de faire passer une pièce de la plus grande armée, celle de Bleu, à la plus petite : la vôtre.
lesson-trihex-severe-task = Capturez avec votre nouveau Titan.
lesson-trihex-severe-right = Aucune avance n’est sûre. Les autres fléaux sévères sont la **pluie de feu**, qui fait tomber trois fragments, et la **peste**, qui ôte une pièce à toute armée qui en a au moins deux.
lesson-trihex-severe-wrong = Cette capture est permise aussi, mais c’était celle de votre Éclaireur. Le Titan est l’étoile, en c7.

lesson-trihex-cataclysm-title = Le cataclysme
lesson-trihex-cataclysm = Après 46 tours sans capture vient le **cataclysme** : trois fragments tombent, et toutes les cases rayées deviennent mortelles pour de bon. Il frappera juste après ce coup.
lesson-trihex-cataclysm-task = Votre Sentinelle est sur des rayures. Sauvez-la.
lesson-trihex-cataclysm-right = La vôtre est sauve, et celle de Bleu a péri sur les rayures. En partie, le compte à rebours s’affiche dès le 32e tour calme, et toute capture le remet à zéro.
lesson-trihex-cataclysm-striped = c10 est rayée elle aussi : votre Sentinelle y a été détruite. Allez sur une case unie.
lesson-trihex-cataclysm-wrong = Votre Sentinelle est restée sur les rayures, en d10, et a été détruite. Menez-la sur une case unie.

lesson-trihex-count-title = Le décompte final
lesson-trihex-count = Après le cataclysme, le centre fait de toute pièce une Impératrice, et 46 nouveaux tours sans capture **terminent la partie**. Le matériel décide alors : Éclaireur 1, Sentinelle 2, Titan 3, Impératrice 4.
lesson-trihex-count-task = C’est le dernier tour, et Bleu mène. Gagnez la partie.
lesson-trihex-count-right = Votre nouvelle Impératrice vous porte à 5, contre 3 et 2. À matériel égal, qui a capturé le plus de pièces passe devant.
lesson-trihex-count-wrong = La partie est finie, et le Titan de Bleu vaut plus que vos deux Éclaireurs. L’un d’eux était à un pas du centre, e5.

lesson-trihex-last-title = La dernière armée
lesson-trihex-last = Une couleur qui n’a plus de pièce est **éliminée**, et les deux autres continuent. Plus on sort tard, mieux on est classé.
lesson-trihex-last-task = Éliminez vos deux adversaires en un coup.
lesson-trihex-last-right = Votre armée est la dernière en jeu, et vous gagnez. La **forme courte** offre aussi une voie plus rapide : capturer 7 pièces avant les autres.
lesson-trihex-last-wrong = Bleu est éliminé, mais Or continue. Votre Sentinelle en f3 peut sauter les deux.
