"""Every operation that a person can ask for: who is allowed, and how each front end reaches it.

Who is allowed is what is intended, whatever the code does. Everyone else must be refused.
"""

from typing import NamedTuple

from tests.permissions import in_discord as ui
from tests.permissions import on_page as web
from tests.permissions.roles import (
    ANYONE,
    GUEST,
    IN_SERVER,
    INSIDERS,
    LEARNERS,
    MANAGERS,
    MEMBERS,
    ONESELF,
    ORGANISER,
    OWNERS,
    PLAYER,
    READERS,
    Role,
)
from tests.permissions.ways import Way


class Row(NamedTuple):
    allowed: Role
    discord: list[Way]
    page: list[Way]


NO = []  # this front end does not offer it

# fmt: off
_ROWS = [
    # In bot.host                                    Allowed    In Discord        On the page
    ("matches.lookup.numbered",                      READERS,   ui.BOARD,         web.GAME),
    ("matches.lookup.live_here",                     INSIDERS,  ui.RULES_HERE,    NO),
    ("matches.lookup.last_here",                     INSIDERS,  ui.EXPORT_HERE,   NO),
    ("matches.lookup.rematch_of",                    OWNERS,    ui.REMATCH_AGAIN, web.ASKED_AGAIN),
    ("matches.lookup.ended",                          OWNERS,    ui.OWN_ENDED,     web.OWN_ENDED),
    ("matches.lookup.own",                            OWNERS,    ui.GAMES,         web.OWN_LIVE),
    ("matches.lookup.history",                       INSIDERS,  ui.HISTORY,       NO),
    ("matches.agenda.games",                         OWNERS,    ui.OWN_LIVE,      web.OWN_LIVE),
    ("matches.agenda.waiting",                       OWNERS,    ui.NEXT,          NO),
    ("matches.agenda.next_after",                    OWNERS,    NO,               web.OWN_PART),
    ("matches.views.on_screen",                      OWNERS,    NO,               web.ON_SCREEN),
    ("matches.sharing.share",                        OWNERS,    ui.SHARE,         web.SHARE),
    ("matches.sharing.withdraw",                     OWNERS,    ui.UNSHARE,       web.UNSHARE),

    ("matches.challenges.challenge",                  MEMBERS,   ui.PLAY,          web.PLAY),
    ("matches.challenges.accept",                     INSIDERS,  ui.ACCEPT,        web.ACCEPT),
    ("matches.challenges.open_to_pool",               PLAYER,    ui.TO_POOL,       NO),
    ("matches.challenges.turn_down",                 OWNERS,    ui.TURN_DOWN,     web.UNREMATCH),
    ("matches.rematches.ask",                        PLAYER,    ui.REMATCH,       web.REMATCH),
    ("matches.seeks.joinable",                        INSIDERS,  ui.SEEKS,         web.SEEKS),
    ("matches.seeks.near",                            INSIDERS,  ui.NEAR,          web.NEAR),
    ("matches.seeks.take",                            INSIDERS,  ui.TAKE,          web.TAKE),
    ("matches.places.of",                             MEMBERS,   NO,               web.FORM),
    ("matches.places.players",                        MEMBERS,   NO,               web.FORM),
    ("standing_seeks.choosing.keep",                  IN_SERVER, ui.KEEP,          web.KEEP),
    ("standing_seeks.choosing.of",                    OWNERS,    ui.STANDING,      web.STANDING),
    ("standing_seeks.choosing.switch",                OWNERS,    ui.STOP_KEEP,     web.STOP_KEEP),
    ("matches.calls.of",                              IN_SERVER, ui.CALLS,         NO),
    ("matches.calls.choose",                          IN_SERVER, ui.CALLS,         NO),

    ("matches.play.move",                            PLAYER,    ui.MOVE,          web.MOVE),
    ("matches.play.set_draft",                       PLAYER,    ui.PICKER,        web.START_OVER),
    ("matches.play.resign",                          PLAYER,    ui.RESIGN,        web.RESIGN),
    ("matches.play.abort",                           ORGANISER, ui.ABORT,         NO),
    ("matches.offers.propose",                       PLAYER,    ui.PROPOSE,       web.PROPOSE),
    ("matches.offers.answer",                        PLAYER,    ui.ANSWER,        web.ANSWER),
    ("matches.placement.resume",                     PLAYER,    ui.RESUME,        NO),
    ("matches.plans.of",                             OWNERS,    ui.PLANS,         web.PLANS),
    ("matches.plans.save",                           PLAYER,    ui.PLAN,          web.PLAN),
    ("matches.plans.delete",                         PLAYER,    ui.UNPLAN,        web.UNPLAN),

    ("study.computer.hint",                          PLAYER,    ui.HINT,          NO),
    ("study.exploring.earlier",                      READERS,   ui.EXPLORE,       web.EARLIER),
    ("study.exploring.explore",                      READERS,   ui.EXPLORE,       web.EXPLORE),
    ("study.exploring.recap",                        READERS,   ui.TOLD,          web.TOLD),
    ("study.exploring.note",                         READERS,   ui.EXPLORE,       NO),
    ("study.exploring.recall",                       OWNERS,    ui.REWIND,        NO),
    ("study.exploring.stops",                        OWNERS,    ui.REWIND,        NO),
    ("study.records.read",                           READERS,   ui.EXPORT,        web.REVIEW),
    ("study.records.keep_upload",                    ANYONE,    ui.UPLOAD,        NO),
    ("study.records.opened",                         ONESELF,  ui.UPLOADED,      NO),
    ("study.records.archive",                        OWNERS,    ui.EXPORT_ALL,    NO),
    ("study.analysis.analyse",                       READERS,   ui.ANALYSE,       web.ANALYSE),
    ("study.analysis.opening",                       READERS,   ui.FROM_HERE,     web.FROM_HERE),
    ("study.reviews.review",                         READERS,   ui.REVIEW,        web.REVIEW),

    ("study.lessons.places",                         LEARNERS,  ui.LEARN,         web.LEARNING),
    ("study.lessons.resume",                         LEARNERS,  ui.LEARN,         web.LEARN),
    ("study.lessons.go_to",                          LEARNERS,  ui.LEARN,         web.LEARN),
    ("study.lessons.attempt",                        LEARNERS,  ui.ATTEMPT,       web.ATTEMPT),
    ("study.lessons.offer",                          OWNERS,    ui.FIRST_PICKER,  web.OFFER_LESSON),
    ("study.lessons.first_game",                     ANYONE,    NO,               web.FIRST_GAME),
    ("study.puzzles.deal",                           LEARNERS,  ui.PUZZLE,        web.PUZZLE),
    ("study.puzzles.pose",                           LEARNERS,  ui.PUZZLE_PICK,   web.PUZZLE_PICK),
    ("study.puzzles.pick",                           LEARNERS,  ui.PUZZLE_PICK,   web.PUZZLE_PICK),
    ("study.puzzles.answer",                         LEARNERS,  ui.PUZZLE_PICK,   web.PUZZLE_PICK),
    ("study.puzzles.go_over",                        LEARNERS,  ui.PUZZLE_TURN,   web.PUZZLE_TURN),
    ("study.puzzles.streaks",                        LEARNERS,  NO,               web.LEARNING),

    ("people.away.status",                           ANYONE,    ui.AWAY,          NO),
    ("people.away.go_away",                          ANYONE,    ui.AWAY,          NO),
    ("people.forgetting.forget",                     ANYONE,    ui.FORGET,        NO),
    ("people.settings.set_personal",                 LEARNERS,  ui.SETTINGS,      web.SETTINGS),
    ("people.settings.set_server",                   MANAGERS,  ui.SERVER,        NO),
    ("people.sign_ins.sign_in_link",                 ANYONE,    ui.OPEN,          NO),
    ("people.sign_ins.at_home",                       LEARNERS,  NO,               web.START),
    ("people.blocks.block",                           ANYONE,    ui.BLOCK,         NO),
    ("people.blocks.of",                              ONESELF,  ui.BLOCKS,        NO),
    ("people.blocks.unblock",                         ONESELF,  ui.UNBLOCK,       NO),
    ("people.blocks.recent_opponents",                OWNERS,    ui.OPPONENTS,     NO),
    ("people.guests.links",                           OWNERS,    ui.GUEST_LINKS,   web.GUEST_LINKS),
    ("people.guests.join",                            LEARNERS,  NO,               web.JOIN),
    ("people.guests.erase",                           GUEST,     NO,               web.ERASE),
    ("people.sign_ins.sign_out",                     ANYONE,    NO,               web.SIGN_OUT),

    ("competitions.profiles.leaders",                MEMBERS,   ui.LEADERS,       NO),
    ("competitions.profiles.head_to_head",           MEMBERS,   ui.HEAD_TO_HEAD,  NO),
    ("competitions.profiles.of",                     MEMBERS,   ui.PROFILE,       NO),

    ("competitions.ladders.lookup.numbered",         INSIDERS,  ui.STANDINGS,     web.STANDINGS),
    ("competitions.ladders.lookup.in_server",        INSIDERS,  ui.LADDERS,       NO),
    ("competitions.ladders.lookup.own_places",       PLAYER,    ui.ASK_TO_LEAVE,  web.OWN_LADDERS),
    ("competitions.ladders.standings.load",          INSIDERS,  ui.STANDINGS,     NO),
    ("competitions.ladders.players.join",            INSIDERS,  ui.JOIN_LADDER,   NO),
    ("competitions.ladders.players.challenge",       PLAYER,    ui.CLIMB,         web.CLIMB),
    ("competitions.ladders.players.leave",           PLAYER,    ui.LEAVE_LADDER,  NO),
    ("competitions.ladders.organising.create",       MANAGERS,  ui.NEW_LADDER,    NO),
    ("competitions.ladders.organising.managed",      ORGANISER, ui.ASK_TO_CLOSE,  NO),
    ("competitions.ladders.organising.move",         ORGANISER, ui.MOVE_LADDER,   NO),
    ("competitions.ladders.organising.close",        ORGANISER, ui.CLOSE_LADDER,  NO),

    ("competitions.tournaments.lookup.in_server",    INSIDERS,  ui.TOURNAMENTS,   NO),
    ("competitions.tournaments.sheet.load",          INSIDERS,  ui.PAIRINGS,      NO),
    ("competitions.tournaments.sheet.games",         INSIDERS,  ui.PAIRINGS,      NO),
    ("competitions.tournaments.sheet.export",        INSIDERS,  ui.SHEETS,        NO),
    ("competitions.tournaments.entries.join",        INSIDERS,  ui.ENTER,         NO),
    ("competitions.tournaments.entries.check_in",    PLAYER,    ui.CHECK_IN,      NO),
    ("competitions.tournaments.entries.leave",       PLAYER,    ui.WITHDRAW,      NO),
    ("competitions.tournaments.entries.claim",       PLAYER,    ui.CLAIM,         NO),

    ("competitions.tournaments.lookup.managed",      ORGANISER, ui.ASK_TO_CANCEL, NO),
    ("competitions.tournaments.lookup.may_run",      ORGANISER, ui.CONTROLS,      NO),
    ("competitions.tournaments.organising.create",   MANAGERS,  ui.NEW_CUP,       NO),
    ("competitions.tournaments.organising.start",    ORGANISER, ui.START,         NO),
    ("competitions.tournaments.organising.add",      ORGANISER, ui.ADD,           NO),
    ("competitions.tournaments.organising.set_seed", ORGANISER, ui.SEED,          NO),
    ("competitions.tournaments.organising.remove",   ORGANISER, ui.REMOVE,        NO),
    ("competitions.tournaments.organising.cancel",   ORGANISER, ui.CANCEL,        NO),
    ("competitions.tournaments.planning.edit",       ORGANISER, ui.EDIT,          NO),
    ("competitions.tournaments.pauses.pause",        ORGANISER, ui.PAUSE,         NO),
    ("competitions.tournaments.pauses.resume",       ORGANISER, ui.UNPAUSE,       NO),
    ("competitions.tournaments.attendance.decide",   ORGANISER, ui.END_HOLD,      NO),
    ("competitions.tournaments.tables.numbered",     ORGANISER, ui.EXTEND,        NO),
    ("competitions.tournaments.tables.of_match",     ORGANISER, ui.EXTEND_HERE,   NO),
    ("competitions.tournaments.tables.give_time",    ORGANISER, ui.EXTEND,        NO),
    ("competitions.tournaments.rulings.ranks_from",  ORGANISER, ui.ASK_TO_RULE,   NO),
    ("competitions.tournaments.rulings.override",    ORGANISER, ui.RULE,          NO),
    ("competitions.tournaments.rulings.take_back",   ORGANISER, ui.REVERT,        NO),
    ("competitions.tournaments.rulings.reopening",   ORGANISER, ui.ASK_TO_REOPEN, NO),
    ("competitions.tournaments.rulings.reopen",      ORGANISER, ui.REOPEN,        NO),
    ("competitions.ladders.organising.remove",       ORGANISER, ui.OFF_LADDER,    NO),
    ("competitions.venues.numbered",                 INSIDERS,  ui.LIVE_PAGE,     NO),
    ("competitions.venues.managed",                  ORGANISER, ui.ASK_TO_REMOVE, NO),
    ("competitions.venues.whats_on",                 INSIDERS,  ui.HELP,          NO),
    ("competitions.series.standings.load",           INSIDERS,  ui.SERIES,        NO),
    ("competitions.series.standings.follow",         INSIDERS,  ui.FOLLOW,        NO),
    ("competitions.series.organising.stop",          ORGANISER, ui.STOP_SERIES,   NO),
    ("competitions.series.organising.restart",       ORGANISER, ui.RESTART,       NO),
    ("competitions.leagues.standings.in_server",     INSIDERS,  ui.LEAGUES,       NO),
    ("competitions.leagues.standings.load",          INSIDERS,  ui.DIVISION,      NO),
    ("competitions.leagues.players.join",            INSIDERS,  ui.JOIN_LEAGUE,   NO),
    ("competitions.leagues.players.leave",           PLAYER,    ui.LEAVE_LEAGUE,  NO),
    ("competitions.leagues.organising.create",       MANAGERS,  ui.NEW_LEAGUE,    NO),
    ("competitions.leagues.organising.start_now",    ORGANISER, ui.START_SEASON,  NO),
    ("competitions.leagues.organising.end_now",      ORGANISER, ui.END_SEASON,    NO),
    ("competitions.leagues.organising.move",         ORGANISER, ui.MOVE_LEAGUE,   NO),
    ("competitions.leagues.organising.remove",       ORGANISER, ui.OFF_LEAGUE,    NO),
    ("competitions.leagues.organising.close",        ORGANISER, ui.CLOSE_LEAGUE,  NO),
    ("competitions.showcase.pages.look",             INSIDERS,  NO,               web.LIVE_PAGES),
    ("competitions.showcase.sharing.of",             INSIDERS,  ui.MORE,          NO),
    ("competitions.showcase.sharing.share",          ORGANISER, ui.UNSHARE_PAGE,  NO),
    ("competitions.showcase.champions.choose",       ORGANISER, ui.NO_ROLE,       NO),
    ("competitions.moderation.bans.check",           MANAGERS,  ui.ASK_TO_BAN,    NO),
    ("competitions.moderation.bans.ban",             MANAGERS,  ui.BAN,           NO),
    ("competitions.moderation.bans.unban",           ORGANISER, ui.UNBAN,         NO),
    ("competitions.moderation.bans.decisions",       ORGANISER, ui.DECISIONS,     NO),
    ("competitions.moderation.voids.count",          ORGANISER, ui.ASK_TO_VOID,   NO),
    ("competitions.moderation.voids.void",           ORGANISER, ui.VOID,          NO),
    ("competitions.moderation.voids.standing",       ORGANISER, ui.ASK_RESTORE,   NO),
    ("competitions.moderation.voids.restore",        ORGANISER, ui.RESTORE,       NO),
]
# fmt: on

TABLE = {name: Row(*cells) for name, *cells in _ROWS}
assert len(TABLE) == len(_ROWS), "an operation has two rows"


# In their own game, a visitor and a guest are players. A guest may do only this, and the above.
GUESTS_MAY = {
    *("matches.lookup." + name for name in ("numbered", "rematch_of", "ended", "own")),
    *("matches.agenda.games", "matches.agenda.next_after", "matches.views.on_screen"),
    *("matches.challenges.accept", "matches.challenges.turn_down", "matches.rematches.ask"),
    *("matches.play." + name for name in ("move", "set_draft", "resign")),
    *("matches.offers.propose", "matches.offers.answer"),
    *("matches.plans." + name for name in ("of", "save", "delete")),
    *("study.exploring." + name for name in ("earlier", "explore", "recap", "stops")),
    *(
        "study.records.read",
        "study.reviews.review",
        "study.analysis.analyse",
        "study.lessons.offer",
    ),
    "people.forgetting.forget",
}
