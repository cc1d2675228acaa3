"""A new column must say what it holds, or /forget and a shift of time would miss it."""

from bot.store import schema

NOT_MOMENTS = {"bank", "rating_before", "rating_after", "mu", "sigma", "away_used", "clock_used"}
NOT_PEOPLE = {
    *("guild_id", "channel_id", "parent_id", "audience_id", "message_id"),
    *("match_id", "competition_id", "tournament_id", "ladder_id", "upload_id"),
    *("series_id", "league_id", "decision_id"),
}


def test_every_real_number_is_a_moment_or_is_known_not_to_be():
    moments = {(table, name) for table, names in schema.moments().items() for name in names}
    reals = {(each.table, each.name) for each in schema.columns() if each.type == "REAL"}
    assert {name for _, name in reals - moments - schema.FIXED} == NOT_MOMENTS


def test_every_id_is_a_persons_or_is_known_not_to_be():
    others = set(schema.columns()) - set(schema.people())
    assert {each.name for each in others if each.name.endswith("_id")} == NOT_PEOPLE
