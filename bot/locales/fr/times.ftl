option-timezone = Le fuseau dans lequel lire les heures saisies, comme Europe/Paris
time-spelled = { $weekday } { $day ->
        [1] 1er
       *[other] { $day }
    } { $month } { $year }, { $hour } h { $minute } ({ $zone })

refused-bad-timezone = Je ne reconnais pas ce fuseau horaire. Commencez à taper une grande ville proche et choisissez dans la liste, ou donnez un nom comme `Europe/Paris` ou `America/Toronto`.
refused-time-unreadable = Je ne comprends pas cette heure. Donnez un jour et une heure (`demain 20h`, `vendredi 19h30`, `5 mars 19h`, `chaque vendredi 20h`), un délai (`dans 2h`) ou un horodatage Discord.
refused-time-past = Ce moment est déjà passé. Donnez-en un à venir. Les heures sont lues dans le fuseau `{ $zone }`, sauf si vous en ajoutez un, comme `UTC+1`.
refused-time-too-far = C’est dans plus d’un an. Donnez un moment dans les 365 prochains jours.
refused-time-or-delay = Cela peut être un délai ou une heure de la journée. Tapez `dans { $time }` pour le délai, ou `à { $time }` pour l’heure.
refused-time-days-then-hours = Ces heures peuvent faire partie du délai, ou être une heure de la journée. Tapez `dans { $days }j { $time }` pour le délai, ou `dans { $days }j à { $time }` pour l’heure.
refused-time-am-or-pm = Cela peut être le matin ou plus tard dans la journée. Tapez `à { $hour }h{ $minute }` ou `à { $later }h{ $minute }`.
refused-time-or-date = `{ $typed }` peut être une heure ou une date. Écrivez une heure comme `{ $time }`, et une date avec le mois en lettres.
refused-time-day-or-month = Dans `{ $date }`, chacun des deux nombres peut être le mois. Écrivez le mois en lettres, comme dans `5 mars 19h`.
refused-time-which-day = Cela peut désigner deux jours différents. Tapez `{ $first }` ou `{ $second }`.
refused-time-midnight = Minuit peut être le début de ce jour ou sa fin. Tapez `0h00` pour son début, ou `23h59` pour sa fin.
refused-time-range = Cela ressemble à une plage horaire. Ne donnez que le début, comme dans `5 mars 19h`. S’il s’agit d’un décalage, écrivez-le sous la forme `UTC-5`.
refused-time-no-hour = Il manque l’heure. Ajoutez-la, comme dans `demain 19h` ou `5 mars 19h30`.
refused-time-no-such-hour = Cette heure n’existe pas. Donnez-en une entre `0h00` et `23h59`.
refused-time-no-such-date = Cette date n’existe pas dans l’année à venir. Vérifiez le jour et le mois, comme dans `5 mars 19h`.
refused-time-wrong-weekday = Le { $date } ne tombe pas ce jour de la semaine. Corrigez la date, ou retirez le nom du jour.
refused-time-contradictory = Ces indications se contredisent. Donnez seulement un jour et une heure, comme dans `5 mars 19h`, avec au plus un fuseau horaire.
refused-time-zone-letters = Un sigle comme CST ou CET peut désigner plusieurs fuseaux, ou la mauvaise saison. Retirez-le pour utiliser le fuseau de ce serveur, ou donnez un décalage (`UTC+1`) ou un nom (`Europe/Paris`).
refused-time-skipped = { $time } n’existe pas dans le fuseau `{ $zone }` : le changement d’heure saute ce moment. Donnez une heure avant ou après, comme `{ $later }`.
refused-time-repeated = Cette heure a lieu deux fois dans le fuseau `{ $zone }`, à cause du changement d’heure. Tapez `{ $first }` pour la première, ou `{ $second }` pour la seconde.
