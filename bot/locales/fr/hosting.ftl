## Discord's limits

threads-delayed =
    Discord limite la création de fils ici. { $count ->
        [one] Cette partie s’ouvrira { $when }
       *[other] Ces parties s’ouvriront une à une, la première { $when }
    }, et aucune pendule ne tourne d’ici là : { $players }
open-link-as-text = Ce lien vous connecte. Il ne sert qu’une fois, pendant { $minutes } minutes, alors gardez-le pour vous : { $url }

## To whoever owns the bot

alert-storage =
    ⚠️ hexhost n’a pas pu enregistrer dans `{ $path }`. Tant que cela dure, les coups sont refusés et les pendules arrêtées.
    { $trouble ->
        [locked] Un autre programme a verrouillé la base de données. Fermez-le.
        [read-only] Le fichier ou son disque est en lecture seule. Rendez le droit d’y écrire à l’utilisateur du bot.
       *[other] Le disque est plein ou défaillant. Libérez de la place, par exemple en déplaçant d’anciennes sauvegardes.
    } Les parties reprendront alors d’elles-mêmes.
alert-backup =
    ⚠️ hexhost n’a pas pu faire sa sauvegarde quotidienne. Il réessaie toutes les heures, et garde les sauvegardes précédentes.
    La cause, en anglais : { $reason }
alert-ban =
    ⚠️ Discord a bloqué un moment l’adresse réseau de hexhost, pour excès de requêtes. C’est terminé, et aucune pendule n’a tourné entre-temps.
    Si cela se reproduit, arrêtez tout autre bot qui utilise cette adresse. Sur un hébergement partagé, demandez une adresse à vous.
alert-stuck =
    ⚠️ Une tâche de fond de hexhost n’avance plus, et la relancer n’a rien changé.
    Redémarrez le bot. Si cela ne suffit pas, signalez le bogue, avec la dernière ligne `ERROR` de son journal.
alert-erasure =
    hexhost effacera dans { $days ->
        [one] un jour
       *[other] { $days } jours
    } les parties, classements et réglages { $count ->
        [one] d’un serveur qui l’a
       *[other] de { $count } serveurs qui l’ont
    } retiré. Identifiants : { $servers }
    Vous n’avez rien à faire. Pour garder ces données, invitez-y de nouveau le bot, ou donnez à `HEXHOST_ERASE_AFTER_DAYS` un délai plus long ou la valeur `off`, puis redémarrez-le.

## Privacy

page-privacy = Confidentialité et contact
help-contact = -# Pour signaler un problème ou un abus : { $contact }
privacy-contact-in-discord = tapez `/help` dans Discord, qui vous donne son nom (un invité peut le demander à son ami)
privacy =
    ## Confidentialité et contact
    ### Ce que ce bot conserve
    - Votre identifiant et votre nom Discord, dès que vous jouez, recevez un défi, organisez un événement ou vous connectez au plateau web.
    - Vos parties, classements, tournois, ligues et échelles, les décisions des modérateurs à votre sujet, vos réglages, et votre progression dans les leçons et les problèmes.
    - Une partie que vous envoyez, pendant un jour, et les variantes que vous explorez, pendant une semaine.
    - Un seul cookie sur le plateau web, qui garde votre session ouverte 180 jours. Votre adresse IP n’est pas enregistrée.
    - Qui vous avez bloqué. Pour un invité : le nom qu’il a tapé et un cookie, jusqu’à 30 jours après sa dernière partie, ou jusqu’à ce qu’il appuie sur **M’effacer** dans les réglages.
    Il ne peut pas lire vos messages. Tout cela ne sert qu’à vos parties, et n’est transmis à aucun autre service que Discord.
    ### Qui peut le voir
    Une partie est visible de ses joueurs, de ceux qui voient son salon, et de quiconque a le lien pour la regarder. Les classements sont visibles de tout le serveur, et celui d’une compétition de quiconque en reçoit le lien. Si vous cherchez ou jouez entre serveurs, tous ceux de la salle commune peuvent voir votre nom et votre cote. La personne qui héberge le bot peut lire sa base de données.
    ### L’effacer
    `/forget`, dans Discord, vous efface aussitôt. Vos adversaires gardent vos parties, contre « Ancien joueur ». Pour éviter la triche, une empreinte de votre identifiant reste jusqu’à un an, avec vos jours d’absence et les événements auxquels vous participiez. Elle reste aussi dans tout blocage ou bannissement qui vous vise. Les messages déjà publiés restent dans Discord.
    { $days ->
        [0] Les données d’un serveur sont conservées quand il retire le bot. Pour les faire effacer, demandez-le à l’hébergeur.
        [one] Les données d’un serveur sont effacées un jour après qu’il a retiré le bot.
       *[other] Les données d’un serveur sont effacées { $days } jours après qu’il a retiré le bot.
    } Les données effacées quittent les sauvegardes quotidiennes après cinq semaines de fonctionnement du bot, mais l’hébergeur peut en garder d’autres.
    ### Contact
    Pour joindre la personne qui héberge ce bot, au sujet de vos données, d’un problème ou d’un abus : { $contact }
