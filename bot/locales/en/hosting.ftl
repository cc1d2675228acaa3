## Discord's limits

threads-delayed =
    Discord is limiting new threads here. { $count ->
        [one] This game will open { $when }
       *[other] These games will open one by one, starting { $when }
    }, and no clock runs until then: { $players }
open-link-as-text = This link signs you in. It works once, for { $minutes } minutes, so keep it to yourself: { $url }

## To whoever owns the bot

alert-storage =
    ⚠️ hexhost could not save to `{ $path }`. While that lasts, moves are refused and clocks are paused.
    { $trouble ->
        [locked] Another program has the database locked. Close that program.
        [read-only] The file or its disk is read-only. Let the bot’s user write to it again.
       *[other] The disk is full or failing. Free some space on it, for example by moving old backups elsewhere.
    } Play then resumes by itself.
alert-backup =
    ⚠️ hexhost could not make its daily backup. It tries again every hour, and the earlier backups are kept.
    { $reason }
alert-ban =
    ⚠️ Discord banned hexhost’s network address for a while, for too many requests. The ban has ended, and no clock ran during it.
    If it happens again, stop any other bot that uses this address. On a shared host, ask for an address of your own.
alert-stuck =
    ⚠️ Some of hexhost’s background work has stopped moving, and starting it again has not helped.
    Restart the bot. If that does not cure it, report it as a bug, with the last `ERROR` in the bot’s log.
alert-erasure =
    hexhost will erase the games, ratings and settings of { $count ->
        [one] a server that has
       *[other] { $count } servers that have
    } removed it, in { $days ->
        [one] one day
       *[other] { $days } days
    }. Server ids: { $servers }
    You need not do anything. To keep the data, invite the bot back there, or set `HEXHOST_ERASE_AFTER_DAYS` to a longer term or to `off` and restart it.

## Privacy

page-privacy = Privacy and contact
help-contact = -# To report a problem or abuse: { $contact }
privacy-contact-in-discord = type `/help` in Discord, which names the person (a guest can ask their friend to)
privacy =
    ## Privacy and contact
    ### What this bot keeps
    - Your Discord id and name, once you play, are challenged, organise an event or sign in to the web board.
    - Your games, ratings, tournaments, leagues and ladders, what moderators have decided about you, your settings, and your progress in lessons and puzzles.
    - A record that you upload, for a day, and the variations that you explore, for a week.
    - One cookie on the web board, which keeps you signed in for 180 days. Your IP address is not stored.
    - Whom you have blocked. For a guest: the name that they typed, and a cookie, until 30 days after their last game or until they press **Erase me** in the settings.
    It cannot read your messages. It uses all this only to run your games, and passes it to no other service than Discord.
    ### Who can see it
    A game can be seen by its players, by those who can see its channel, and by anyone with its link for watching. Ratings can be seen by the whole server, and a competition’s standings by anyone to whom its organiser gives its link. If you seek or play across servers, every server in the pool can see your name and your rating there. Whoever hosts the bot can read its database.
    ### Erasing it
    `/forget` in Discord erases you at once. Your opponents keep your games, against “Former player”. So that this cannot be used to cheat, a hash of your id stays for up to a year with your away days and the events that you were in. It also stays in anyone’s block of you, and in a server’s ban. Messages already posted stay in Discord.
    { $days ->
        [0] A server’s data is kept after it removes the bot. To have it erased, ask the host.
        [one] A server’s data is erased one day after it removes the bot.
       *[other] A server’s data is erased { $days } days after it removes the bot.
    } Erased data leaves the daily backups once the bot has run for five more weeks, but the host may keep other backups.
    ### Contact
    To reach whoever hosts this bot, about your data, a problem or abuse: { $contact }
