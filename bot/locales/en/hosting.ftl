## Discord's limits

threads-delayed =
    Discord is limiting new threads here. { $count ->
        [one] This game will open { $when }
       *[other] These games will open one by one, starting { $when }
    }, and no clock runs until then: { $players }
open-link-as-text = This link signs you in. It works once, for { $minutes } minutes, so keep it to yourself: { $url }
