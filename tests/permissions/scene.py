"""A private channel with something in it for every operation to act on."""

from dataclasses import replace
from types import SimpleNamespace

import discord

from bot.host.actor import SYSTEM, Actor
from bot.host.competitions.leagues import organising as leagues
from bot.host.competitions.series import organising as series
from bot.host.guards import RECENT
from bot.host.matches.threads import THREAD_PACE
from bot.host.people import guests
from bot.host.study import exploring
from bot.host.study import puzzles as study
from games import notation
from games.puzzles import puzzles
from tests.permissions.roles import MEMBERS, Role
from tests.support.club import HOUR, MINUTE
from tests.support.hosting import member

MOVES, FINISHED_MOVES = ("orange-a1", "orange-a2"), ("orange-c4", "orange-d4")


class Scene:
    """Its attributes are what the ways name in braces."""

    def __init__(self, club):
        self.club, self.store = club, club.host.read
        self._games = {}

    async def build(self):
        await self._people_and_channels()
        await self._friendly_games()
        await self._newcomers()
        await self._ladders()
        await self._tournaments()
        await self._seasons()
        await self._studies()
        for role in MEMBERS | Role.STRANGER:  # which gives each a channel for games from the page
            person, channel = self.place_of(role)
            await self.club.slash(person, "open", channel)
        # Nothing more is delivered, so all that a request changes is its own doing.
        await self.club.bot.jobs.close()
        await self.club.dm(self.rival, "move", move=f"#{self._games['unseen']} {MOVES[0]}")
        self.club.time += RECENT  # the bot's last word on who is a member is now too old
        for name, number in self._games.items():
            setattr(self, name, await self.store.matches.get(number))
        return self

    def place_of(self, role):
        """Who a role is, and the channel that they ask in.

        The bystander asks beside the outsider, so that only Discord's word tells them apart.
        """
        return {
            Role.PLAYER: (self.player, self.private),
            Role.ORGANISER: (self.organiser, self.private),
            Role.BYSTANDER: (self.bystander, self.lobby),
            Role.OUTSIDER: (self.outsider, self.lobby),
            Role.FORMER: (self.player.user, None),
            Role.FORMER_ABROAD: (self.player_abroad, self.abroad),
            Role.STRANGER: (self.stranger, self.abroad),
            Role.VISITOR: (self.visitor, self.abroad),
            Role.GUEST: (self.guest, None),
        }[role]

    @property
    def names(self):
        """Of what is in the private channel. Each competition's begins with "Hidden"."""
        people = [str(fact) for each in (self.player, self.rival) for fact in (each.name, each.id)]
        return [*people, "Hidden", str(self.private.id)]

    async def _people_and_channels(self):
        club, env = self.club, self.club.env
        self.key, other = club.guild.create_role("Insiders"), env.create_guild("Other club")
        self.player, self.rival, self.bystander, *self.extras = (
            club.person(name, roles=[self.key])
            for name in ("Perpetua", "Rigoberto", "Bystander", "Extra 1", "Extra 2", "Extra 3")
        )
        self.organiser = club.person("Organiser", manager=True, roles=[self.key])
        self.outsider = club.person("Outsider")
        self.stranger = club.person("Stranger", manager=True, guild=other)
        self.visitor = club.person("Visitor", guild=other)
        self.player_abroad = other.add_member(self.player.user)
        self.signed_in = [self.player, self.bystander, self.organiser, self.outsider, self.stranger]
        self.signed_in.append(self.visitor)
        await club.settle()
        shut, let_in = (discord.PermissionOverwrite(view_channel=sees) for sees in (False, True))
        overwrites = {club.guild.default_role: shut, self.key: let_in, club.bot.user: let_in}
        self.private = club.guild.create_text_channel("private", overwrites=overwrites)
        self.lobby, self.abroad = club.channel, other.create_text_channel("games")
        club.channel = self.private
        for guild in club.guild, other:  # as a server may, so that Discord stops nobody for the bot
            for name in "server", "moderate":
                command = env.backend.find_command(name, guild.id)
                guild.set_command_permissions(int(command["id"]), {guild.default_role: True})
        await club.settle()
        await club.slash(self.organiser, "server", threads=True)

    async def _friendly_games(self):
        club, player, rival = self.club, self.player, self.rival
        for name in "finished", "rematched":
            thread = await self._play(name, player, rival, FINISHED_MOVES, rated=True)
            end = await club.resign(rival, thread)
        await club.click(player, end, "Rematch")
        await self._name_newest("rematch", "open")
        await club.slash(player, "open", number=self._games["finished"])  # a link to withdraw

        thread = await self._play("game", player, rival, MOVES)
        await club.slash(player, "plan", thread, line="orange-a3; orange-a4; orange-a5")
        (self.plan,) = await self.store.plans.of(self._games["game"], 0)
        await club.slash(rival, "undo", await self._play("offered", rival, player, MOVES[:1]))
        await self._play("unseen", rival, player)
        club.env.backend.delete_channel((await self._play("stranded", player, rival)).id)
        await club.settle()

        await club.slash(player, "play", game="tricouleur", computer="beginner", first="me")
        await self._name_newest("solo", "live")
        await club.slash(rival, "play", game="tritium", opponent=player)
        await self._name_newest("invitation", "open")
        await club.slash(rival, "play", game="tritium", clock="2d")
        await self._name_newest("seek", "open")

    async def _newcomers(self):
        """The host plays a visitor and a guest, who are each on turn. Others wait for theirs."""
        club, host = self.club, self.extras[2]
        for manager, channel in (self.organiser, None), (self.stranger, self.abroad):
            await club.slash(manager, "server", channel, pool=True)
        terms = {"game": "tritium", "first": "opponent", "clock": "5d"}
        await club.slash(host, "play", anywhere=True, **terms)
        await club.slash(
            self.visitor,
            "play",
            self.abroad.guild.create_text_channel("pool"),
            game="tritium",
            clock="5d",
            anywhere=True,
        )
        await self._name_newest("across", "live")
        token = _token(await club.slash(host, "play", guest=True, **terms))
        with club.env._bot_scope():
            joined = await guests.join(club.host, SYSTEM, token, "s" * 16, "Guest", ready=True)
        await club.settle()
        self._games["guest_game"], self.guest_session = joined.match.id, joined.session
        self.guest = SimpleNamespace(name="Guest", id=joined.match.seats[0].user_id)
        self.guest_token = _token(await club.slash(self.player, "play", guest=True, **terms))
        await self._name_newest("for_guest", "open")
        await club.slash(self.player, "play", game="trihex", keep=1)
        await self._name_newest("own_seek", "open")
        (self.standing,) = await self.store.standing_seeks.of(self.player.id)
        await club.slash(self.player, "block", player=club.ada)

    async def _play(self, name, first, second, moves=(), **options):
        await self.club.start("tritium", first, second, **options)
        thread = self.club.where((await self._name_newest(name, "live")).channel_id)
        if moves:
            await self.club.moves(*moves, players=(first, second), channel=thread)
        return thread

    async def _name_newest(self, name, status):
        (match,) = await self.store.matches.in_guild(self.club.guild.id, status, 1)
        self._games[name] = match.id
        return match

    async def _ladders(self):
        club = self.club
        for name in "Hidden ladder", "Hidden and empty":
            await club.slash(self.organiser, "ladder create", name=name, game="tritium")
        self.empty_ladder, self.ladder = await self.store.ladders.in_guild(club.guild.id)
        for person in self.rival, self.player:
            await club.slash(person, "ladder join", ladder=self.ladder.name)

    async def _tournaments(self):
        club, player, rival, extras = self.club, self.player, self.rival, self.extras

        # Nobody comes to these two. One is held, and in the other the player may claim a forfeit.
        self.held = await self._start("Hidden and held", [rival, *extras], clock="5m")
        for _ in range(2):
            await club.wait(6 * MINUTE)
        await self._start("Hidden forfeit", [rival, player], clock="1h")
        await self._name_newest("forfeited", "live")
        await club.wait(HOUR + MINUTE)

        self.paused = await self._start("Hidden and paused", extras[:2])
        await self._manage(self.paused, "pause")
        self.empty_cup = await self._create("Hidden and empty", [])
        self.coming = await self._create("Hidden and coming", extras[:2], check_in=True)
        for person in player, rival:  # who have yet to check in
            await club.slash(person, "tournament join", tournament=self.coming.name)

        # The player meets the rival at table 1, and table 2 has a ruling.
        self.cup = await self._start("Hidden cup", [player, extras[0], rival, extras[1]])
        self._games["cup_game"] = (await self.store.tournaments.pairings(self.cup.id))[0].match_id
        ruling = await self._manage(self.cup, "result", table=2, winner=extras[0])
        await club.click(self.organiser, ruling, "Confirm")
        self.rule_button = await self._button("result", table=1, winner=rival)
        self.revert_button = await self._button("revert", table=2)
        self.reopen_button = await self._button("reopen", table=2)

    async def _seasons(self):
        """Two series, two leagues, a ban and a void."""
        club, organiser = self.club, self.organiser
        self.edition, self.stopped = [
            await self._create(f"Hidden {rhythm}", [], start="March 20 8pm", repeat=rhythm)
            for rhythm in ("weekly", "monthly")
        ]
        actor = member(organiser.id, club.guild.id, organiser.name, manager=True)
        actor = replace(actor, channel_id=self.private.id)
        with club.env._bot_scope():
            await series.stop(club.host, actor, self.stopped.series_id)
        fields = {
            "Hidden league": [self.rival, *self.extras[:2]],
            "Hidden too": [self.player, *self.extras[:2]],
        }
        for name, people in fields.items():
            await club.slash(organiser, "league create", name=name, game="tritium")
            for person in people:
                await club.slash(person, "league join", league=name)
        self.coming_league, self.league = await self.store.leagues.in_guild(club.guild.id)
        with club.env._bot_scope():
            await leagues.start_now(club.host, actor, self.league.id, 1)
        await club.wait(0)
        for command, options in (
            ("ban", {"player": club.cleo}),
            ("void", {"number": self._games["forfeited"]}),
        ):
            await club.confirm(
                organiser, await club.slash(organiser, f"moderate {command}", **options)
            )

    async def _create(self, name, entrants, **options):
        club = self.club
        await club.slash(
            self.organiser, "tournament create", name=name, game="tricouleur", **options
        )
        tournament = (await self.store.tournaments.in_guild(club.guild.id))[0]
        for person in entrants:
            await self._manage(tournament, "add", player=person)
        return tournament

    async def _start(self, name, entrants, **options):
        """The entrants are seeded in the order given."""
        tournament = await self._create(name, entrants, **options)
        for seed, person in enumerate(entrants, 1):
            await self._manage(tournament, "seed", player=person, seed=seed)
        await self._manage(tournament, "start")
        for _ in entrants[::2]:
            await self.club.wait(THREAD_PACE)
        return tournament

    async def _manage(self, tournament, command, **options):
        return await self.club.slash(
            self.organiser, f"tournament {command}", tournament=tournament.name, **options
        )

    async def _button(self, command, **options):
        """The id of the Confirm button that an organiser's command is answered with."""
        return (await self._manage(self.cup, command, **options)).buttons[0]["custom_id"]

    async def _studies(self):
        club = self.club
        board = await club.slash(self.player, "explore", number=self._games["game"])
        self.variation = _argument(board, "rewind:")
        finished = await club.host.read.matches.get(self._games["finished"])
        far = [f"green-{cell}" for cell in ("i1", "i3", "i5", "g7")]  # from every live game's board
        self.past = await exploring.note(
            club.host, member(self.player.id, club.guild.id), finished, 1, far
        )
        self.record = "game.txt", b"game: tritium\n\norange-e3\n"
        self.upload = _argument(
            await club.slash(self.player, "replay", record=self.record), "gif:u"
        )
        self.puzzle = puzzles("tritium")[0]
        self.puzzle_path = ".".join(notation.steps(self.puzzle.answers[0]))
        for person in (
            *self.signed_in,
            self.guest,
        ):  # a puzzle can be gone over only once it has been tried
            await study.answer(club.host, Actor(person.id), self.puzzle.id, None)


def _argument(post, prefix):
    """What follows this in the id of one of a post's buttons."""
    ids = (button["custom_id"] for button in post.buttons)
    return next(each.removeprefix(prefix).split(":")[0] for each in ids if each.startswith(prefix))


def _token(post):
    return post.text.partition("=")[2].partition(">")[0]
