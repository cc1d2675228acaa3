## Discord's limits

threads-delayed =
    Discord limite la création de fils ici. { $count ->
        [one] Cette partie s’ouvrira { $when }
       *[other] Ces parties s’ouvriront une à une, la première { $when }
    }, et aucune pendule ne tourne d’ici là : { $players }
open-link-as-text = Ce lien vous connecte. Il ne sert qu’une fois, pendant { $minutes } minutes, alors gardez-le pour vous : { $url }
