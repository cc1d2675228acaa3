"""A second version of Tritium, in which Black moves first, beside games of the first."""

from dataclasses import replace
from random import Random

import pytest

import render
from bot.host.competitions.tournaments import entries, organising
from bot.host.core import Host
from bot.host.matches import rematches
from bot.host.study import records
from bot.locales import words
from games import ai, catalog, record, tritium
from games.ai import engines
from render.scenes import SCENE_VERSIONS
from render.scenes.tritium import TritiumScene
from tests.support.hosting import ADA, BEN, BOSS, HERE, plan

FIRST = tritium.GAME
SECOND = replace(
    FIRST, rules_version=2, setup=lambda **given: replace(FIRST.setup(**given), turn=1)
)


@pytest.fixture
def bump(monkeypatch):
    def release_version_2():
        monkeypatch.setitem(catalog.VERSIONS, SECOND.key, SECOND)
        monkeypatch.setitem(catalog.GAMES, "tritium", SECOND)

    return release_version_2


async def test_a_stored_game_and_its_rematch_keep_their_rules(venue, host, bump):
    await venue.start()
    await venue.move("o a1")
    bump()
    restarted = Host(host._database, host.workers)  # with no position in its cache
    assert (await restarted.position(await venue.match())).state.turn == 1
    over = (await venue.resign(ADA.user_id, 1)).match
    assert "rules-version: 1" in (await records.of_match(host.read, over)).text()
    await rematches.ask(host, ADA, over)
    rematch = (await rematches.ask(host, BEN, over)).match
    assert (rematch.rules, rematch.turn) == (FIRST, 0)
    fresh = await venue.start()
    assert (fresh.rules, fresh.turn) == (SECOND, 1)


async def test_a_tournament_keeps_the_rules_that_it_was_made_with(venue, host, bump):
    await organising.create(host, BOSS, plan(), HERE)
    bump()
    for entrant in (ADA, BEN):
        await entries.join(host, entrant, 1)
    await organising.start(host, BOSS, 1, HERE)
    (match,) = await venue.until(lambda: host.read.matches.in_competition("tournament", 1))
    assert match.rules is FIRST and plan().rules is SECOND


def test_a_record_is_version_1_unless_it_says_otherwise(bump):
    bump()
    for header, game in (("", FIRST), ("rules-version: 1", FIRST), ("rules-version: 2", SECOND)):
        read = record.parse(f"game: tritium\n{header}\n\no a1")
        assert read.game is game is record.parse(read.text()).game
    with pytest.raises(record.RecordError) as raised:
        record.parse("game: tritium\nrules-version: 3")
    assert raised.value.cause.facts == {"known": "1, 2"}


def test_each_version_has_its_own_scene_and_evaluator(bump, monkeypatch):
    class LowerScene(TritiumScene):
        top = TritiumScene.top + 10

    bump()
    look = render.Look(words())
    monkeypatch.setitem(SCENE_VERSIONS, SECOND.key, LowerScene)
    old, new = (render.board(game, game.start(), look).geometry for game in (FIRST, SECOND))
    assert new.height == old.height + 10
    assert ai.choose(FIRST, FIRST.start(), "easy", Random(1)) in FIRST.start().legal_moves()
    with pytest.raises(KeyError):  # the first version's engine does not stand in for it
        ai.choose(SECOND, SECOND.start(), "easy", Random(1))


def test_every_version_that_ships_can_be_drawn_and_played():
    assert set(catalog.VERSIONS) == set(SCENE_VERSIONS) == set(engines.ENGINES)
