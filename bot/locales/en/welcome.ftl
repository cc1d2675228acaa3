# The welcome, the front door, and setting a server up.

welcome =
    ## Hello!
    I host three board games on hexagons: **Tritium**, **Tricouleur**, and **TriHex** for three players. Each takes five minutes to learn, and you play right here.
    Managers: **Set up** gives this server a daily puzzle, a weekly event and a league that run by themselves.
    -# `/help` brings these buttons back.
button-play = Play
button-lessons = Learn
button-puzzles = Puzzles
button-set-up = Set up
button-all-commands = All commands
button-against-computer = { $game }: the computer
button-against-anyone = { $game }: anyone
help-on-now =
    ### On in this server
    Press a name below to join it or see its standings.
menu-on-now = Also on…

## The manager's panel

set-up =
    ### Set up
    Choose the channels, language and time zone first. Then one press starts each of the four things at the bottom, and they run by themselves.
menu-channels = Channels for games: any
menu-language = Language: { $language }
menu-zone = Time zone: { $zone }
menu-set-up-game = Game for a ladder, event or league: { $game }
zone-other = Another…
box-zone = Time zone
box-zone-label = A large city, or a zone’s name
button-daily-puzzle = Daily puzzle
button-start-ladder = Ladder
button-start-series = Weekly event
button-start-league = League
usual-ladder-name = { $game } ladder
usual-series-name = { $game } night
usual-league-name = { $game } league
set-going = { $kind ->
    [ladder] The ladder is open in { $channel }, and its players challenge each other.
    [series] The sign-up is open in { $channel }, for every Friday at 20:00 by this server’s time zone. `/tournament edit` changes that.
   *[league] The league is open in { $channel }. A season starts by itself once three people have joined.
  }
refused-set-up-channel = I need { $permissions } in { $channel } to run it there. Give me that in the channel’s settings, or choose another channel.
refused-set-up-where = { $private ->
    [1] Not everyone can see this channel.
   *[0] I find no text channel in which games may start.
  } Choose the channel for games in the panel’s first menu, and press again.
