"""How each operation is reached through Discord: by command, and by its button's raw id."""

from tests.permissions.roles import INSIDERS, ORGANISER, OWNERS, PLAYER, READERS
from tests.permissions.ways import press, slash, suggest

# Finding and reading games
EXPORT = [slash("export", number="{game.id}"), slash("export", number="{finished.id}")]
BOARD = [press("board:{game.id}"), *EXPORT]
RULES_HERE = [slash("rules").in_thread("game").showing("learn:tritium")]
EXPORT_HERE = [slash("export").in_thread("finished").showing("{rival.name}")]
OWN_LIVE = [suggest("export", "number").in_dm().showing("#{game.id} ")]
OWN_ENDED = [suggest("export", "number").in_dm().showing("#{finished.id} ")]
NEXT = [
    suggest("move", "move").in_dm().showing("#{game.id} "),
    slash("next").showing("pick:").only_for(PLAYER),
]
GAMES = [slash("games").showing("#{invitation.id}]")]
HISTORY = [
    slash("history", player="{player}").showing("{rival.name}"),
    press("history:{player.id}::0").showing("{rival.name}"),
]
LEADERS = [slash("leaderboard").showing("{rival.name}")]
PROFILE = [
    slash("profile", player="{player}").showing("2 won"),
    # Everyone in the channel reads the answer, and only these two ask in the private one.
    slash("profile", player="{player}").showing("{ladder.name}").only_for(PLAYER | ORGANISER),
]

# Starting games
_FOR_A_SEEK = "matches", "seats", "views", "members", "people", "audiences"
PLAY = [
    slash("play", game="tritium", opponent="{rival}"),
    # Anyone may seek a game, but it meets a challenge only if they can see that.
    slash("play", game="tritium", clock="2d")
    .showing("#{seek.id}", adds_to=_FOR_A_SEEK)
    .only_for(INSIDERS),
]
ACCEPT = [press("accept:{seek.id}"), press("accept:{invitation.id}").only_for(PLAYER)]
TURN_DOWN = [press("decline:{invitation.id}"), press("cancel:{rematch.id}")]
REMATCH = [press("rematch:{finished.id}")]
REMATCH_AGAIN = [press("rematch:{rematched.id}").showing("#{rematch.id}").only_for(PLAYER)]
SEEKS = [
    slash("games").showing("take:{seek.id}:").only_for(~PLAYER),
    press("games:1").showing("take:{seek.id}:").only_for(PLAYER),  # after their own games
]
NEAR = [slash("play", game="tritium", clock="4d").showing("take:{seek.id}:", adds_to=_FOR_A_SEEK)]
TAKE = [press("take:{seek.id}:0")]
TO_POOL = [press("pool:{own_seek.id}")]
GUEST_LINKS = [press("guest-links:{for_guest.id}")]
KEEP = [slash("play", game="tritium", keep=1)]
STANDING = [slash("games").showing("standing:{standing.id}:")]
STOP_KEEP = [press("standing:{standing.id}:0")]
BLOCK = [slash("block", player="{club.ben}")]
BLOCKS = [slash("block").showing("unblock:1")]
UNBLOCK = [press("unblock:1")]
OPPONENTS = [slash("block").showing("{rival.name}")]
CALLS = [slash("calls", game="tritium")]

# Playing
MOVE = [
    slash("move", move="#{game.id} orange-a3"),
    slash("move", move="#{game.id} orange-a3").in_dm(),
    press("confirm:{game.id}:{game.version}:orange-a3"),
]
PICKER = [press("move:{game.id}:{game.version}")]
TOLD = [way.only_for(PLAYER) for way in PICKER]
FIRST_PICKER = [press("move:{solo.id}:{solo.version}").showing("learn:").only_for(PLAYER)]
RESIGN = [press("resign:{game.id}")]
ABORT = [slash("server", abort="{game.id}")]
PROPOSE = [press("propose:undo:{game.id}"), press("propose:draw:{cup_game.id}")]
ANSWER = [press("answer:{offered.id}:{offered.offer_version}:undo:{offered.offered_by}:1")]
RESUME = [press("resume:{stranded.id}")]
HINT = [press("hint:{solo.id}")]
PLANS = [slash("plan", line="#{game.id}").showing("orange-a5")]
PLAN = [slash("plan", line="#{game.id} orange-b3; orange-b4; orange-b5")]
UNPLAN = [press("unplan:{game.id}:0")]

# Links
SHARE = [
    slash("open", number="{game.id}").showing("/watch/", adds_to=("sign_ins", "members")),
    press("open:{game.id}").showing("/watch/", adds_to=("sign_ins", "members")),
]
UNSHARE = [press("unshare:{finished.id}")]
OPEN = [slash("open"), slash("open", number="{game.id}").only_for(READERS)]

# Studying
EXPLORE = [slash("explore", number="{game.id}"), press("explore:{game.id}")]
REWIND = [press("rewind:{variation}:-1")]
REVIEW = [slash("review", number="{finished.id}"), press("review:{finished.id}")]
ANALYSE = [press("analyse:{past}").only_for(OWNERS)]
FROM_HERE = [press("from-here:{past}:0").only_for(OWNERS)]
EXPORT_ALL = [slash("export", all=True).showing("all your 9 games")]
HEAD_TO_HEAD = [slash("profile", player="{player}", against="{rival}").showing("Against")]
UPLOAD = [slash("replay", record="{record}")]
UPLOADED = [press("replay:u{upload}:1:on")]
LEARN = [slash("learn", game="tritium")]
ATTEMPT = [press("lesson-answer:tritium:0")]
PUZZLE = [slash("puzzle", game="tritium")]
PUZZLE_PICK = [press("puzzle-pick:{puzzle.id}:{puzzle_path}:")]
PUZZLE_TURN = [press("puzzle-turn:{puzzle.id}:{puzzle.answers[0]}:0")]

# Settings
AWAY = [slash("away", days=1)]
FORGET = [press("forget")]
SETTINGS = [slash("settings", confirm=False)]
SERVER = [slash("server", threads=False), press("set-zone:tritium:Asia/Tokyo")]

# Ladders
LADDERS = [suggest("ladder join", "ladder").showing("{ladder.name}")]
STANDINGS = [slash("ladder standings", ladder="#{ladder.id}"), press("ladder:{ladder.id}:0:0")]
NEW_LADDER = [slash("ladder create", name="New", game="tritium")]
MOVE_LADDER = [slash("ladder move", ladder="#{ladder.id}")]
ASK_TO_CLOSE = [slash("ladder close", ladder="#{ladder.id}")]
CLOSE_LADDER = [press("ladder-close:{ladder.id}")]
JOIN_LADDER = [
    slash("ladder join", ladder="#{empty_ladder.id}"),
    press("ladder-join:{empty_ladder.id}"),
]
CLIMB = [
    slash("ladder challenge", player="{rival}", ladder="#{ladder.id}"),
    press("ladder-challenge:{ladder.id}:{rival.id}"),
]
ASK_TO_LEAVE = [slash("ladder leave", ladder="#{ladder.id}")]
LEAVE_LADDER = [press("ladder-leave:{ladder.id}")]

# Tournaments, for anyone
TOURNAMENTS = [
    slash("tournament list").showing("{cup.name}"),
    press("tournaments:0").showing("{cup.name}"),
    suggest("tournament join", "tournament").showing("{cup.name}"),
]
PAIRINGS = [slash("tournament pairings", tournament="#{cup.id}"), press("overview:{cup.id}:0")]
CONTROLS = [press("overview:{cup.id}:0").showing("pause:{cup.id}")]
SHEETS = [slash("tournament export", tournament="#{cup.id}")]
ENTER = [slash("tournament join", tournament="#{empty_cup.id}"), press("join:{empty_cup.id}")]
CHECK_IN = [press("check-in:{coming.id}")]
WITHDRAW = [slash("tournament leave", tournament="#{coming.id}"), press("withdraw:{cup.id}")]
CLAIM = [press("claim:{forfeited.id}")]

# Tournaments, for organisers
NEW_CUP = [slash("tournament create", name="New", game="tritium")]
START = [slash("tournament start", tournament="#{coming.id}")]
EDIT = [slash("tournament edit", name="Renamed", tournament="#{coming.id}")]
ADD = [slash("tournament add", player="{rival}", tournament="#{empty_cup.id}")]
SEED = [slash("tournament seed", player="{rival}", seed=1, tournament="#{coming.id}")]
REMOVE = [slash("tournament remove", player="{rival}", tournament="#{coming.id}")]
ASK_TO_CANCEL = [slash("tournament cancel", tournament="#{cup.id}")]
CANCEL = [press("call-off:{cup.id}")]
PAUSE = [slash("tournament pause", tournament="#{cup.id}"), press("pause:{cup.id}")]
UNPAUSE = [slash("tournament resume", tournament="#{paused.id}"), press("unpause:{paused.id}:0")]
END_HOLD = [press("held:{held.id}:1:1")]
EXTEND = [slash("tournament extend", time="1h", table=1, tournament="#{cup.id}")]
EXTEND_HERE = [slash("tournament extend", time="1h", tournament="#{cup.id}").in_thread("cup_game")]
ASK_TO_RULE = [slash("tournament result", table=1, winner="{rival}", tournament="#{cup.id}")]
RULE = [press("{rule_button}")]
REVERT = [press("{revert_button}")]
ASK_TO_REOPEN = [slash("tournament reopen", table=2, tournament="#{cup.id}")]
REOPEN = [press("{reopen_button}")]

# Series

SERIES = [press("series:{edition.series_id}:0")]
FOLLOW = [press("follow:{edition.series_id}:1")]
STOP_SERIES = [press("stop-series:{edition.series_id}")]
RESTART = [press("restart-series:{stopped.series_id}")]

# Leagues

LEAGUES = [suggest("league join", "league").showing("{league.name}")]
DIVISION = [slash("league standings", league="#{league.id}"), press("league:{league.id}:0:0")]
JOIN_LEAGUE = [press("league-join:{league.id}")]
LEAVE_LEAGUE = [press("league-leave:{coming_league.id}")]
NEW_LEAGUE = [slash("league create", name="New", game="tritium")]
START_SEASON = [press("league-start:{coming_league.id}:1")]
END_SEASON = [press("league-end:{league.id}:1")]
MOVE_LEAGUE = [press("league-move:{league.id}")]
OFF_LEAGUE = [press("remove-player:league:{league.id}:{rival.id}")]
CLOSE_LEAGUE = [press("league-close:{league.id}:1")]

# Any competition

HELP = [slash("help").showing("more:league:{league.id}")]
MORE = [
    press("more:league:{league.id}"),
    press("more:ladder:{ladder.id}"),
    press("more:series:{edition.series_id}"),
    press("more:tournament:{cup.id}").showing("share-standings:").only_for(ORGANISER),
]
LIVE_PAGE = [press("live-page:tournament:{cup.id}")]
ASK_TO_REMOVE = [press("ask-remove:ladder:{ladder.id}:{club.ada.id}")]
OFF_LADDER = [press("remove-player:ladder:{ladder.id}:{rival.id}")]
UNSHARE_PAGE = [press("share-standings:league:{league.id}:0")]
NO_ROLE = [press("champion:league:{league.id}:0")]

# Moderators

ASK_TO_BAN = [slash("moderate ban", player="{club.ben}")]
BAN = [press("ban:{club.ben.id}")]
UNBAN = [press("unban:{club.cleo.id}")]
DECISIONS = [slash("moderate log").showing("{club.cleo.id!s}")]
ASK_TO_VOID = [slash("moderate void", number="{finished.id}"), press("ask-void:{rival.id}")]
VOID = [press("void:{finished.id}:0"), press("void:0:{rival.id}")]
ASK_RESTORE = [press("ask-restore:2")]
RESTORE = [press("restore:2")]
