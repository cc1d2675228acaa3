"""The numbers that every league goes by."""

from bot.host.timing.durations import DAY

FEWEST, LARGEST_DIVISION = 3, 12  # players, in a division or a season
MOST_PLAYERS, MOST_LEAGUES, NAME_LENGTH = 500, 10, 60
SHORTEST_SEASON, LONGEST_SEASON = 14, 365  # days
GATHERING = 5 * DAY  # from there being enough players to the start
BREAK = 3 * DAY  # between seasons
WARNING = 7 * DAY  # before a season's end
CROWD = 500  # games in a season: half of the open threads that Discord allows a server
MEDALS = 3  # in the highest division. Each of the others has one
USUAL_CLOCK = "3d"
