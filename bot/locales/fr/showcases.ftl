# Le panneau Plus…, les pages en direct, les rôles de champion et les événements Discord.

button-panel = Plus…
button-live-page = Page en direct
button-share = Partager hors du serveur
button-stop-sharing = Ne plus partager
button-list = Ajouter aux événements
button-unlist = Retirer des événements
button-no-role = Aucun rôle de champion
button-grant = L’accorder
menu-role = Donner un rôle à son champion…
menu-remove = Exclure un joueur…
panel-role = { $endless ->
    [1] Cette échelle n’a pas de saisons : son champion ne recevra { $role } qu’à sa fermeture.
   *[0] Son prochain champion recevra { $role }, et le gardera jusqu’au suivant.
  }
panel-shared = Quiconque a ce lien voit son classement et ses parties, avec le nom des joueurs : { $url }
needs-permission = Il me faut pour cela la permission { $permission }, que je n’ai pas demandée en arrivant. Un responsable peut l’accorder avec ce bouton, ou dans les paramètres du serveur, sous Rôles. Réessayez ensuite.
permission-manage-roles = Gérer les rôles
permission-create-events = Créer des événements
role-withheld = Je n’ai pas pu donner le rôle de champion à { $player }. { $why }
listing-description = { $kind }. Pour jouer, appuyez sur S’inscrire dans le salon. Se dire intéressé ici ne vous inscrit pas.
listing-withheld = Sans la permission **Créer des événements**, je ne peux pas tenir { $name } à jour parmi les événements du serveur.
remove-sure = Exclure { $player } de { $name } ? { $kind ->
    [league] Toutes ses parties de la saison, finies ou non, sont perdues par forfait.
   *[ladder] Ses parties en cours y sont abandonnées.
  } Aucune réinscription ne sera possible pendant { $days } jours.

## Sur la page

page-watch = Regarder
page-tables = Parties
web-edition-on = { $name } est en cours : choisissez cette édition dans le menu.
web-in-play = en cours
web-starts = début le
web-season-ends = fin le
web-part-season = Saison
web-part-division = Division
web-part-edition = Édition
web-part-round = Ronde

## Refus

refused-no-such-competition = Cette compétition n’existe pas, ou vous ne voyez pas son salon.
refused-not-shared = Ce lien ne fonctionne pas, ou plus. Demandez-en un nouveau à son organisateur.
refused-share-unwatched = Ce serveur n’autorise pas les spectateurs : rien ne peut être partagé. Un responsable peut changer cela avec `/server watching:True`.
refused-competition-private = Tout le serveur ne voit pas son salon : impossible donc de la montrer au-delà.
refused-listing-needs-start = Un événement Discord a besoin d’une heure. Donnez-en une au tournoi avec `/tournament edit start:`.
refused-they-do-not-take-part = Cette personne n’y participe pas.
refused-removed-lately = Un organisateur a prononcé votre exclusion. Vous pourrez vous réinscrire dans { $days ->
    [one] un jour
   *[other] { $days } jours
  }.
refused-role-unusable = Ce rôle a disparu, ou ne peut pas être donné. Créez un rôle pour le champion, et choisissez-le.
refused-role-has-powers = Ce rôle a des pouvoirs de modérateur ou d’organisateur, qui ne doivent pas se gagner au jeu. Choisissez-en un sans ces pouvoirs.
refused-role-not-yours = Vous ne pourriez pas donner ce rôle vous-même : il faut **Gérer les rôles**, et un rôle placé au-dessus. Demandez à quelqu’un qui le peut.
refused-role-needs-permission = Il me faut la permission **Gérer les rôles**. Un responsable peut l’accorder dans les paramètres du serveur, sous Rôles.
refused-role-above-me = Ce rôle est au-dessus du mien. Dans les paramètres du serveur, sous Rôles, placez-le en dessous.
