"""Trying a way as a role, seeing what came of it, and putting the scene back."""

from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import wraps

import bot
from bot.host import guards
from bot.host.actor import SYSTEM, System
from bot.host.operations import operation
from bot.host.positions import PositionCache
from bot.runtime.rate_limits import RateLimits
from bot.text import refusals
from bot.ui.delivery.cleanup import Cleanup
from tests.permissions import source
from tests.permissions.asking import Answer
from tests.permissions.roles import GONE


@dataclass
class Trial:
    answer: Answer | None = None
    done: set[str] = field(default_factory=set)  # the operations that ran to their end
    refusal: tuple[str, str] | None = None  # its code, and its sentence
    rows: dict[str, set] | None = None  # the database afterwards


class Trials:
    def __init__(self, scene, site, discord, page, connection, copy):
        self.scene, self._site, self._discord, self._page = scene, site, discord, page
        self._club, self._host = scene.club, scene.club.host
        self._connection, self._copy = connection, copy
        connection.backup(self._copy)
        self._queries = _queries(connection)
        self.before = self._rows()
        self._last_word = self._host.directory.last_answer(self._club.guild.id, scene.player.id)
        self._made, self._trial = {}, Trial()

    async def of(self, way, role):
        """Made once, however many rows share the way."""
        if (way, role) not in self._made:
            trial = self._trial = Trial()
            with self._player_removed(role in GONE):
                try:
                    trial.answer = await (self._page if way.on_page else self._discord).ask(
                        way, role
                    )
                    await self._club.env.settle()
                finally:
                    trial.rows = self._restore()
            self._made[way, role] = trial
        return self._made[way, role]

    async def note_clean_up(self):
        """The one change that may come with a refusal: the bot has found that the player left."""
        await _clean_up(self._host, SYSTEM, self.scene.player.id, self._club.guild.id)
        self.cleaned_up = self._restore()

    def watch(self, patch):
        """Listen in on operations, under every name that they have, and on refusals."""
        spies = {each: self._spy(each) for each in source.operations_for_people().values()}
        for module in source.modules(bot):
            for name, value in list(vars(module).items()):
                if source.is_operation(value) and value in spies:
                    patch.setattr(module, name, spies[value])
        explain = refusals.explain

        def explaining(say, refusal, *rest):
            self._trial.refusal = refusal.code, (sentence := explain(say, refusal, *rest))
            return sentence

        patch.setattr(refusals, "explain", explaining)

    def _spy(self, function):
        @wraps(function)
        async def spy(*arguments, **named):
            result = await function(*arguments, **named)
            self._trial.done.add(source.name_of(function))
            return result

        return spy

    @contextmanager
    def _player_removed(self, removed):
        guild, player = self._club.guild, self.scene.player
        if removed:
            guild.remove_member(player)
        try:
            yield
        finally:
            if removed:
                guild.add_member(player.user, roles=[self.scene.key])

    def _rows(self):
        query = self._connection.execute
        return {table: set(query(sql)) for table, sql in self._queries.items()}

    def _restore(self):
        """The database, and all that the bot keeps in memory. Returns the rows as they were."""
        host, app = self._host, self._club.bot.app
        if (rows := self._rows()) == self.before:
            rows = self.before
        else:
            self._copy.backup(self._connection)
            host.positions, app.cleanup = PositionCache(), Cleanup(app.client)
            host._settings.clear()
            host._names.clear()
        app.rate_limits, self._site.rate_limits = RateLimits(host.now), RateLimits(host.now)
        for person in self.scene.signed_in:
            host.directory.forget(person.id)
        at, membership = self._last_word
        host.directory.remember(self._club.guild.id, self.scene.player.id, membership, at)
        return rows


def _queries(connection):
    """One for each table. A notice's nonce is random, so two like changes would differ by it."""
    tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    columns = "SELECT group_concat(name) FROM pragma_table_info(?) WHERE name != 'nonce'"
    return {
        table: f"SELECT {connection.execute(columns, [table]).fetchone()[0]} FROM {table}"
        for (table,) in connection.execute(tables).fetchall()
    }


@operation
async def _clean_up(host, system: System, user_id, guild_id):
    async with host.change(system) as change:
        await guards.leave_everything(change, user_id, guild_id)
