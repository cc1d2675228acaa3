"""The numbers that every ladder goes by."""

from bot.host.timing.durations import DAY

REACH = 3  # players above you whom you may challenge
MOST_OUT, MOST_IN = 2, 2  # games that one person has asked for, and has been called to
REST = 3 * DAY  # from the end of a pair's game to their next challenge
IDLE = 14 * DAY  # without a game, before the warning
GRACE = 7 * DAY  # from a warning to sinking, and between one sinking and the next
MEDALS = 3
USUAL_CLOCK = "3d"
MOST_LADDERS, NAME_LENGTH, LONGEST_SEASON = 10, 60, 365
