# Prévoir : l’exploration et les réponses programmées.

button-explore = Explorer
button-save-plan = Programmer
button-delete-plan = Supprimer { $number }
button-delete-all = Tout supprimer

explore-heading = 🔎 Vous explorez **{ $title }** après l’étape { $step }. Personne d’autre ne le voit, et rien n’est joué.
explore-note-trihex = On suppose qu’aucun fléau ne frappe.
explore-over = Ici, la partie est finie.

plan-heading = Vos réponses programmées, que personne d’autre ne voit :
plan-none = Vous n’avez rien programmé dans cette partie. Appuyez sur **Explorer**, ou donnez à `/plan` une `line` comme `son coup; votre réponse`.
plan-saved = { $replaced ->
    [0] C’est programmé.
    [one] C’est programmé, à la place d’une ligne qui répondait autrement.
   *[other] C’est programmé, à la place de { $replaced } lignes qui répondaient autrement.
  }
plan-play-first = C’est à vous : la suite s’enclenche quand vous aurez joué `{ $move }` vous-même.

line-error = Tour { $turn } : { $reason }
illegal-fated = La suite est tirée au sort : une ligne ne peut pas aller plus loin.
refused-line-too-long = Une ligne compte au plus { $limit } tours. Arrêtez-la plus tôt.
refused-exploration-gone = Cette ligne est trop ancienne, ou la partie est revenue plus en arrière. Appuyez de nouveau sur **Explorer**.
refused-plan-fast-clock = On ne programme de réponses que dans les parties sans pendule, ou de 12 heures ou plus.
refused-plan-no-reply = Une ligne programmée part du joueur au trait et finit par votre réponse. Séparez ses tours par `;`.
refused-too-many-plans = Vous avez { $limit } lignes programmées dans cette partie, ce qui est la limite. Supprimez-en une d’abord.
refused-plans-changed = Vos lignes programmées ont changé pendant que j’enregistrais celle-ci. Envoyez-la de nouveau.
