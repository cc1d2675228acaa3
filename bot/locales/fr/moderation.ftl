# Modération.

command-moderate = Écarter quelqu’un, ou retirer des parties des cotes
command-moderate-ban = Écarter quelqu’un des parties, compétitions et classements du serveur
command-moderate-unban = Laisser quelqu’un rejouer ici
command-moderate-void = Retirer des cotes une partie, ou toutes celles d’une personne
command-moderate-log = Ce que les modérateurs ont fait ici. Une invalidation peut être levée
option-moderate-ban-player = Qui bannir. Pour quelqu’un qui est parti, collez son identifiant
option-moderate-unban-player = Qui réadmettre
option-moderate-void-number = Une partie, par son numéro
option-moderate-void-player = Toutes les parties terminées de cette personne

button-void-all = Invalider aussi ses parties
button-take-back = Revenir dessus
menu-take-back = Lever une invalidation…

ban-sure = Bannir { $player } des parties de ce serveur ? Ses parties en cours ici sont abandonnées, et son nom quitte les tournois, échelles, ligues et classements. Lever le bannissement ne rendra ni ces parties ni ces places.
ban-done = Le bannissement de { $player } est en place. Ses parties terminées comptent toujours dans la cote des autres.
unban-sure = Laisser { $player } rejouer sur ce serveur, et rejoindre ses échelles et ses ligues ?
unban-done = { $player } peut rejouer ici.
void-sure = Invalider { $title }, entre { $names } ?
void-hidden-sure = Invalider la partie nº { $number }, jouée dans un salon que vous ne voyez pas ?
void-all-sure = Invalider { $count ->
    [one] la seule partie terminée
   *[other] les { $count } parties terminées
  } de { $player } sur ce serveur ?
void-means = Les cotes de tous sont recalculées sans ce qui est invalidé. Les places en tournoi, échelle et ligue restent. Vous pourrez revenir dessus.
void-done = { $count ->
    [one] La partie est invalidée
   *[other] { $count } parties sont invalidées
  }. Les cotes suivent dans un instant, ou d’ici une ou deux minutes sur un très grand serveur.
restore-sure = Revenir là-dessus ? Les cotes seront recalculées.
restore-done = Cette invalidation est levée. Les cotes suivent dans un instant.
voided = invalidée par un modérateur

## Le journal

decisions-none = Aucun modérateur n’a encore agi ici.
decision-take-back = Revenir sur l’entrée { $number }
decision-game = la partie nº { $number }
decision-games = { $count ->
    [one] une partie
   *[other] { $count } parties
  } de { $player }
decision-ban = { $moderator } a banni { $player }
decision-unban = { $moderator } a réadmis { $player }
decision-void = { $moderator } a invalidé { $games }
decision-restore = { $moderator } a rétabli { $games }
decision-remove-ladder = { $moderator } a exclu { $player } d’une échelle
decision-remove-league = { $moderator } a exclu { $player } d’une ligue

## Refus

refused-moderators-only = Il faut pour cela la permission **Gérer le serveur** ou **Bannir des membres**.
refused-banned = Un modérateur vous a interdit les parties et compétitions de ce serveur. Seul un modérateur peut lever cela.
refused-they-cannot-play = Une personne concernée ne peut pas jouer ici. Choisissez un autre adversaire.
refused-not-banned = Cette personne n’est pas bannie ici.
refused-banned-already = Cette personne est déjà bannie ici.
refused-ban-moderator = Un responsable ou un modérateur pourrait lever son propre bannissement. Retirez-lui d’abord cette permission.
refused-ban-bot = Un bot ne peut pas jouer : il n’y a donc rien à lui interdire.
refused-void-unclear = Donnez soit `number`, pour une partie, soit `player`, pour toutes les siennes.
refused-void-across-servers = La partie nº { $number } s’est jouée entre serveurs : un seul serveur ne peut pas l’invalider.
refused-void-no-result = La partie nº { $number } n’a pas de résultat à invalider. Si elle est en cours, `/server abort:` l’arrête sans résultat.
refused-void-already = La partie nº { $number } est déjà invalidée. `/moderate log` permet de revenir dessus.
refused-void-no-games = Je ne lui connais sur ce serveur aucune partie terminée qui compte encore. Si cette personne a utilisé `/forget`, cherchez ses parties dans le `/history` d’un adversaire, et invalidez-les par `number`.
refused-void-gone = Cette invalidation a déjà été levée.
