"""Other servers beside the club, in the same pool."""


async def open_server(club, name, manager, **settings):
    """Returns its channel, and its manager."""
    guild = club.env.create_guild(name)
    channel, person = (
        guild.create_text_channel("jeux"),
        club.person(manager, manager=True, guild=guild),
    )
    await club.slash(person, "server", channel, **{"pool": True} | settings)
    return channel, person


async def open_paris(club, **settings):
    """The club joins the pool, with a French server in which Zoé is. Returns her channel."""
    await club.slash(club.boss, "server", pool=True)
    channel, club.zoe = await open_server(club, "Club de Paris", "Zoé", language="fr", **settings)
    club.paris = channel.guild
    return channel
