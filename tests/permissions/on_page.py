"""How each operation is reached through the page. Paths are under /api."""

from tests.permissions.roles import GUEST, MEMBERS, OUTSIDER, PLAYER
from tests.permissions.ways import follow, get, post, report

_GAME, _VERSION = "game/{game.id}", "{game.version}"

# The home page's lists
OWN_LIVE = [get("home").showing('"game/{game.id}"')]
OWN_LADDERS = [get("home").showing("{ladder.name}")]
LEARNING = [get("home")]
START = [get("start")]
OWN_ENDED = [get("home").showing('"game/{finished.id}"')]
SEEKS = [get("home").showing("challenge/{seek.id}/take")]
STANDING = [get("home").showing("standing/{standing.id}/").only_for(PLAYER)]

# Starting games
_NEW = {"game": "tritium", "first": "me", "options": {}, "clock": "4d", "rated": False}
FORM = [get("new").showing("{rival.name}")]
PLAY = [post("new", opponents=["{club.guild.id}:anyone"], keep=0, **_NEW)]
KEEP = [post("new", opponents=["{club.guild.id}:anyone"], keep=1, **_NEW).only_for(MEMBERS)]
NEAR = [
    way.showing("challenge/{seek.id}/take", adds_to=("matches", "seats", "outbox", "audiences"))
    for way in PLAY
]
ACCEPT = [post("challenge/{invitation.id}/accept").only_for(PLAYER)]
TAKE = [post("challenge/{seek.id}/take", server="{club.guild.id!s}", insteadOf=0)]
GUEST_LINKS = [post("challenge/{for_guest.id}/links")]
STOP_KEEP = [post("standing/{standing.id}/off")]

# Reading games
GAME = [get(_GAME), follow(_GAME)]
TOLD = [follow(_GAME)]
OWN_PART = [follow(_GAME).showing('"own"')]
PLANS = [follow(_GAME).showing("orange-a5")]
ASKED_AGAIN = [follow("game/{rematched.id}").showing('"asked"')]
ON_SCREEN = [report("game/{unseen.id}", "{unseen.version}")]
EARLIER = [get("game/{game.id}/position?at=1&version={game.version}")]
EXPLORE = [get("game/{game.id}/position?at=2&version={game.version}&line=orange-a3")]
_FAR = "green-i1;green-i3;green-i5;green-g7"  # from every live game's board
ANALYSE = [get(f"game/{{finished.id}}/analysis?at=1&version={{finished.version}}&line={_FAR}")]
_FROM = {"at": 1, "line": _FAR, "seat": 0, "clock": "4d", "opponents": ["computer:easy"]}
FROM_HERE = [post("game/{finished.id}/play-from", **_FROM)]
REVIEW = [post("game/{finished.id}/review")]

# Playing
MOVE = [
    post(f"{_GAME}/move", version=_VERSION, move="orange-a3"),
    post(f"{_GAME}/pick", version=_VERSION, move="orange-a3"),
]
START_OVER = [post(f"{_GAME}/start-over", version=_VERSION)]
RESIGN = [post(f"{_GAME}/resign")]
PROPOSE = [
    post(f"{_GAME}/undo", version=_VERSION),
    post("game/{cup_game.id}/draw", version="{cup_game.version}"),
]
ANSWER = [
    post(
        "game/{offered.id}/answer",
        version="{offered.version}",
        kind="undo",
        asker="{offered.offered_by}",
        agrees=True,
    )
]
REMATCH = [post("game/{finished.id}/rematch")]
UNREMATCH = [post("game/{rematched.id}/unrematch"), post("challenge/{invitation.id}/decline")]
PLAN = [post(f"{_GAME}/plan", version=_VERSION, line="orange-b3;orange-b4;orange-b5")]
UNPLAN = [post(f"{_GAME}/unplan", id="{plan.id}")]
SHARE = [post(f"{_GAME}/share")]
UNSHARE = [post("game/{finished.id}/unshare")]

# Competitions
STANDINGS = [get("ladder/{ladder.id}")]
LIVE_PAGES = [
    *STANDINGS,
    get("league/{league.id}"),
    get("tournament/{cup.id}"),
    get("series/{edition.series_id}?edition={edition.id}"),
]
CLIMB = [post("ladder/{ladder.id}/challenge", player="{rival.id!s}")]

# Lessons and puzzles
OFFER_LESSON = [post("game/{solo.id}/lesson").showing('"said"')]
LEARN = [post("learn/tritium")]
ATTEMPT = [post("learn/tritium/0/answer")]
FIRST_GAME = [post("learn/tritium/play")]
PUZZLE = [post("puzzles/tritium")]
PUZZLE_PICK = [post("puzzle/{puzzle.id}/pick", move="{puzzle.answers[0]}")]
PUZZLE_TURN = [post("puzzle/{puzzle.id}/turn", move="{puzzle.answers[0]}", turn=0)]

# The account
SETTINGS = [post("settings", confirm=False)]
SIGN_OUT = [post("sign-out")]
ERASE = [post("erase")]
JOIN = [
    post("join", token="{guest_token}", secret="s" * 16, name="Guest", ready=True)
    .tried_by(PLAYER | OUTSIDER | GUEST)
    .only_for(~PLAYER)
]
