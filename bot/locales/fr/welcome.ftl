# L’accueil, l’aide et la mise en place d’un serveur.

welcome =
    ## Bonjour !
    J’anime trois jeux de plateau sur des hexagones : **Tritium**, **Tricouleur**, et **TriHex** à trois. Chacun s’apprend en cinq minutes, et se joue ici même.
    Responsables : **Configurer** donne à ce serveur un problème du jour, un tournoi par semaine et une ligue, qui tournent seuls.
    -# `/help` réaffiche ces boutons.
button-play = Jouer
button-lessons = Apprendre
button-puzzles = Problèmes
button-set-up = Configurer
button-all-commands = Toutes les commandes
button-against-computer = { $game } : l’ordinateur
button-against-anyone = { $game } : qui veut
help-on-now =
    ### Sur ce serveur
    Appuyez sur un nom ci-dessous pour vous inscrire ou voir le classement.
menu-on-now = Autres compétitions…

## Le panneau du responsable

set-up =
    ### Configurer
    Choisissez d’abord les salons, la langue et le fuseau horaire. Un appui lance ensuite chacune des quatre activités du bas, qui tournent seules.
menu-channels = Salons de jeu : tous
menu-language = Langue : { $language }
menu-zone = Fuseau horaire : { $zone }
menu-set-up-game = Jeu de l’échelle, du tournoi ou de la ligue : { $game }
zone-other = Un autre…
box-zone = Fuseau horaire
box-zone-label = Une grande ville, ou le nom d’un fuseau
button-daily-puzzle = Problème du jour
button-start-ladder = Échelle
button-start-series = Tournoi hebdomadaire
button-start-league = Ligue
usual-ladder-name = Échelle de { $game }
usual-series-name = Soirée { $game }
usual-league-name = Ligue de { $game }
set-going = { $kind ->
    [ladder] L’échelle est ouverte dans { $channel }, et ses joueurs se défient entre eux.
    [series] Les inscriptions sont ouvertes dans { $channel }, pour chaque vendredi à 20 h dans le fuseau du serveur. `/tournament edit` change cela.
   *[league] La ligue est ouverte dans { $channel }. Une saison commence d’elle-même dès que trois personnes sont inscrites.
  }
refused-set-up-channel = Il me faut { $permissions } dans { $channel } pour l’y organiser. Accordez-le dans les paramètres du salon, ou choisissez-en un autre.
refused-set-up-where = { $private ->
    [1] Tout le monde ne voit pas ce salon.
   *[0] Je ne trouve aucun salon textuel où les parties peuvent commencer.
  } Choisissez le salon de jeu dans le premier menu du panneau, puis appuyez de nouveau.
