"""The live pages of a league and a series, for a member and for an outsider, in Chromium."""

from playwright.async_api import expect

from bot.host.competitions.leagues import organising, players
from bot.host.competitions.showcase import sharing
from bot.host.competitions.tournaments import entries
from bot.host.competitions.tournaments import organising as tournaments
from bot.host.people import settings
from bot.host.timing.rhythms import Rhythm
from bot.store.rows.leagues import League
from tests.support.browser import Screen
from tests.support.hosting import ADA, BOSS, GUILD, HERE, member, plan

ODD = "<b>**x**</b>" + "W" * 20


async def shared_link(parlour, kind):
    await sharing.share(parlour.host, BOSS, kind, 1, True)
    showcase = (await sharing.of(parlour.host, BOSS, kind, 1)).showcase
    return f"{parlour.url}/shared/{showcase.share_key}"


async def test_a_league(parlour):
    host, venue = parlour.host, parlour.venue
    await venue.keeper.jobs.close()
    where = {"guild_id": GUILD, "channel_id": 10, "organiser_id": None, "language": "en"}
    league = League(
        name="Premier", game="tritium", options={}, clock="3d", division_size=3, **where
    )
    await organising.create(host, BOSS, league, HERE)
    for person in member(7, name=ODD), *map(member, (6, 5, 4, 3, 1)):
        await players.join(host, person, 1)
    await organising.start_now(host, BOSS, 1, 1)
    await venue.run_jobs()
    for number in 1, 2:
        await venue.make_thread(number)
    friendly = await venue.start(place=HERE)

    own = await parlour.sit(ADA, "league/1")
    await own.says("Season 1 · Division 2 of 2")
    await expect(own.page.locator(".mine b")).to_have_text("P1")

    outsider = await Screen.open(parlour.browser, link := await shared_link(parlour, "league"))
    page = outsider.page
    await outsider.says(ODD)
    assert await page.evaluate("document.documentElement.scrollWidth") == 390
    await venue.concede(0, 1)
    await page.evaluate("dispatchEvent(new Event('online'))")
    await outsider.says("1 pt · 1 to finish")
    await page.get_by_role("link", name="Watch").nth(1).tap()
    await outsider.reaches(version=1)
    watch = page.url.replace("/watch/", "/api/watch/")
    assert (await page.request.get(f"{watch.rpartition('-')[0]}-{friendly.id}")).status == 404

    api = link.replace("/shared/", "/api/shared/")
    await settings.set_server(host, BOSS, watching=False)
    assert [(await page.request.get(url)).ok for url in (api, watch)] == [False, False]
    await settings.set_server(host, BOSS, watching=True)
    assert [(await page.request.get(url)).ok for url in (api, watch)] == [True, True]
    await sharing.share(host, BOSS, "league", 1, False)
    assert await shared_link(parlour, "league") != link
    assert [(await page.request.get(url)).ok for url in (api, watch)] == [False, False]


async def test_a_series_leads_to_its_editions_and_to_no_other_tournament(parlour):
    host, venue = parlour.host, parlour.venue
    await venue.keeper.jobs.close()
    start = venue.time + 60
    rhythm = Rhythm.starting("weekly", start, "UTC")
    await tournaments.create(host, BOSS, plan(starts_at=start), HERE, rhythm)
    await tournaments.create(host, BOSS, plan(name="Other"), HERE)
    for person in ADA, member(2):
        await entries.join(host, person, 1)
    venue.time = start
    await venue.run_jobs()
    await venue.make_thread(1)
    for move in "orange-a1", "orange-a2":
        await venue.move(move)
    await venue.resign(2)
    await venue.run_jobs()

    outsider = await Screen.open(parlour.browser, link := await shared_link(parlour, "series"))
    await outsider.says("2 points · 1 played · 1 won")
    await outsider.page.get_by_label("Edition").select_option(label="Cup (1)")
    await outsider.says("Swiss · finished")
    await expect(outsider.page.get_by_role("link", name="Watch")).to_have_count(1)
    api = link.replace("/shared/", "/api/shared/")
    assert (await outsider.page.request.get(f"{api}?edition=2")).status == 404
    own = await parlour.sit(ADA, "series/1?edition=1")  # signing in keeps the edition
    await own.says("Swiss · finished")
