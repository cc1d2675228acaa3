"""Blocks, and the limit on invitations."""

from bot.host.matches.invitations import COUNTED_FOR, MOST_UNANSWERED
from tests.support.abroad import open_paris


async def invite(club, sender, target, **options):
    return await club.slash(sender, "play", **{"game": "tritium", "opponent": target} | options)


async def forget(club, person):
    await club.click(person, await club.slash(person, "forget"), "Forget me")


def pinged(club, person):
    return sum(person.id in post.pings for post in club.public())


async def test_unanswered_invitations_are_limited_whatever_their_sender_tries(club):
    await club.start("tritium")
    end = await club.resign(club.ben)
    await club.click(club.ben, await club.click(club.ada, end, "Rematch"), "Decline")
    await club.click(club.ada, await invite(club, club.ada, club.ben), "Cancel")
    assert (await invite(club, club.ada, club.ben)).pings == {club.ben.id}
    assert "are limited" in (await club.click(club.ada, end, "Rematch")).text
    await forget(club, club.ada)
    assert (await invite(club, club.ada, club.ben)).private
    assert not (await invite(club, club.cleo, club.ben)).private
    await club.wait(COUNTED_FOR)
    assert not (await invite(club, club.ada, club.ben)).private


async def test_friends_who_accept_are_not_limited(club):
    for _ in range(MOST_UNANSWERED + 1):
        await club.start("tritium")
    assert len(await club.host.read.matches.active_for(club.ben.id)) == MOST_UNANSWERED + 1


async def test_a_block_keeps_two_people_apart_and_looks_like_the_limit(club):
    for _ in range(MOST_UNANSWERED):
        await invite(club, club.boss, club.cleo)
    limited = (await invite(club, club.boss, club.cleo)).text
    pending = await invite(club, club.ben, club.ada)
    await club.slash(club.ben, "calls", game="tritium")
    listing = await club.slash(club.ada, "block", player=club.ben)
    assert listing.private and "You have blocked: Ben" in listing.text and not pending.labels
    await forget(club, club.ben)
    await club.slash(club.ben, "calls", game="tritium")
    assert (await invite(club, club.ben, club.ada)).text == limited
    assert (
        await invite(club, club.boss, club.ada, game="trihex", opponent2=club.ben)
    ).text == limited
    assert "You have blocked" in (await invite(club, club.ada, club.ben)).text
    hers = await club.slash(club.ada, "play", game="tritium")
    assert "Ada" not in (await club.slash(club.ben, "games")).text
    assert "no seat for you" in (await club.click(club.ben, hers, "Accept")).text
    his = await club.slash(club.ben, "play", game="tritium")
    assert "Accept" in hers.labels and "Accept" in his.labels and not pinged(club, club.ben)
    await club.click(club.ada, await club.dm(club.ada, "block"), "Former player")
    assert (await club.click(club.ben, hers, "Accept")).pictures


async def test_an_opponent_from_another_server_is_blocked_from_a_menu(club):
    paris = await open_paris(club)
    for person, channel in (club.ada, None), (club.zoe, paris):
        await club.slash(person, "play", channel, game="tritium", anywhere=True)
    listing = await club.slash(club.ada, "block")
    assert str(club.zoe.id) not in str(listing.menus)
    assert "You have blocked: Zoé" in (await club.click(club.ada, listing, "Zoé")).text
    assert (await club.host.read.matches.get(1)).status == "live"
    await club.resign(club.ada)
    assert (await club.click(club.zoe, club.last(paris), "Revanche")).private
    for person, channel in (club.ada, None), (club.zoe, paris):
        await club.slash(person, "play", channel, game="tritium", anywhere=True)
    assert [m.status for m in await club.host.read.matches.active_for(club.zoe.id)] == ["open"]


async def test_a_block_is_no_escape_from_a_ladder_but_nobody_is_drafted_across_one(club):
    dan, people = club.person("Dan"), (club.ada, club.ben, club.cleo, club.boss)
    await club.slash(club.boss, "ladder create", name="Club", game="trihex")
    for person in (*people, dan):
        await club.slash(person, "ladder join")
    for blocker, blocked in (club.ada, club.cleo), (club.ben, club.cleo), (club.ada, club.boss):
        await club.slash(blocker, "block", player=blocked)
    await club.slash(club.cleo, "ladder challenge", player=club.ada)
    seated = {seat.user_id for seat in (await club.host.read.matches.get(1)).seats}
    assert seated == {club.ada.id, club.cleo.id, dan.id}
