async def test_a_manager_picks_the_time_zone_from_suggestions(club):
    async def offered(typed):
        choices = await club.boss.autocomplete(club.channel, "server", "timezone", typed)
        assert all(choice["name"] == choice["value"] for choice in choices)
        return [choice["name"] for choice in choices]

    assert (await offered("new y")) == ["America/New_York"]
    await club.slash(club.boss, "server", timezone="America/New_York")
    assert "which time zone" in (await club.slash(club.boss, "server", timezone="Narnia")).text
    assert (await club.host.read.people.server(club.guild.id)).timezone == "America/New_York"
    assert (await offered(""))[:2] == ["America/New_York", "UTC"]
