"""The table is complete, and the front ends have no way round the operations in it."""

import inspect
from typing import get_args

import pytest

import bot.text
import bot.ui
import bot.web
from bot.host.actor import Guest
from bot.host.core import Host
from tests.permissions import source
from tests.permissions.roles import GUEST
from tests.permissions.table import GUESTS_MAY, TABLE

FRONT_ENDS = pytest.mark.parametrize(
    "package", [bot.ui, bot.web, bot.text], ids=lambda p: p.__name__
)

# They need no actor: settings are no secret, and a position takes a match that an operation gave.
UNGUARDED_METHODS = {"position", "server", "settings"}


def test_every_operation_has_a_row():
    assert source.operations_for_people().keys() - TABLE.keys() == set()


def test_every_row_names_an_operation():
    assert TABLE.keys() - source.operations_for_people().keys() == set()


def test_every_row_has_a_way_and_each_is_in_its_own_column():
    for name, row in TABLE.items():
        assert row.discord or row.page, name
        assert all(way.on_page for way in row.page), name
        assert not any(way.on_page for way in row.discord), name


@pytest.mark.parametrize(("package", "column"), [(bot.ui, "discord"), (bot.web, "page")])
def test_a_front_end_uses_no_operation_that_it_is_said_not_to_offer(package, column):
    used = {source.name_of(each): place for each, place in source.host_coroutines(package).items()}
    assert "matches.play.move" in used  # or the search itself is broken
    not_offered = {name for name, row in TABLE.items() if not getattr(row, column)}
    assert {name: used[name] for name in used.keys() & not_offered} == {}


@FRONT_ENDS
def test_a_front_end_never_touches_the_database(package):
    assert [each for each in source.host_attributes(package) if each[1] in ("read", "change")] == []


@FRONT_ENDS
def test_a_front_end_awaits_nothing_of_the_host_but_operations(package):
    functions = source.host_coroutines(package)
    assert [place for each, place in functions.items() if not source.is_operation(each)] == []
    methods = dict(inspect.getmembers(Host, inspect.iscoroutinefunction)).keys() - UNGUARDED_METHODS
    assert [each for each in source.host_attributes(package) if each[1] in methods] == []


def test_a_guest_is_admitted_to_just_the_operations_that_the_table_says():
    admitted = {
        name
        for name, function in source.operations_for_people().items()
        if Guest in get_args(list(inspect.signature(function).parameters.values())[1].annotation)
    }
    assert admitted == GUESTS_MAY | {name for name, row in TABLE.items() if GUEST in row.allowed}
