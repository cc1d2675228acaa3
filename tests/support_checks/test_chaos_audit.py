"""The chaos benchmark's audit, on made-up games whose faults and truth are known."""

import asyncio
from collections import Counter

import pytest

from benchmarks.chaos import boards, limits, moves, page
from benchmarks.chaos.clocks import Clocks
from benchmarks.chaos.games import Game, Line, Press, Turn
from benchmarks.chaos.plan import FAULTS, LONG_FAULTS, SHORT, Plan, blows, event, scripts
from benchmarks.chaos.timeline import PRESSURES, Span, Timeline
from tests.support.loopback import GUILD, Interaction, Loopback

MOVE = "orange-a1"


@pytest.fixture
def discord():
    stand_in = Loopback(guilds=2)
    stand_in.gateway.shards[0].history = [(0, True)]
    stand_in.messages.shown_in[5, "tritium-1-1.png"] = 100
    return stand_in


@pytest.fixture
def clocks(discord):
    return Clocks(discord, Timeline(discord))


def first_turn(ended, line, bank_after=60):
    """A game whose first board became visible at 100."""
    game = Game(1, "tritium", "1m+2s", None, status="live", channel_id=5, seq=1, version=2)
    game.users, game.banks, game.lines = [1, 2], [bank_after, 60], [line]
    game.guilds, game.channels = [GUILD, GUILD], [5, 5]
    game.turns = [Turn(0, 0, 60, [1], began=99.5, ended=ended)]
    return game


def moved(at, bank_after=60):
    game = first_turn(at + 0.1, Line(MOVE, 0, 60), bank_after)
    sent = Interaction(5, None, sent_at=at, acknowledged=None, delivered_at=at + 0.1)
    game.turns[0].presses.append(Press(MOVE, game.turns[0], sent))
    return game


@pytest.mark.parametrize(("charged", "wrong"), [(10, False), (11.9, False), (20, True), (7, True)])
def test_a_turn_is_charged_the_time_in_which_its_player_could_answer(clocks, charged, wrong):
    clocks.timeline.spans += [
        Span("REST 503", [GUILD], 105, 115),
        Span("unavailable server", clocks.discord.guilds[1:], 100, 120),
    ]
    (charge,) = clocks.charges(moved(at=120, bank_after=62 - charged))
    assert charge.truth == 10 and charge.faults == ["REST 503"] and charge.wrong == wrong


def test_faults_that_overlap_count_once_and_last_until_the_shard_is_back(clocks):
    clocks.timeline.spans += [Span("freeze", [GUILD], 2, 6), Span("kill", [GUILD], 5, 7)]
    clocks.discord.gateway.shards[0].history += [(5, False), (12, True)]
    assert clocks.timeline.able(GUILD, 0, 20) == 10
    assert "kill" in clocks.timeline.faults(GUILD, 11, 20)


def test_a_timeout_is_right_only_after_the_whole_time_and_must_then_come(clocks):
    timeout = Line("timeout 1", None, None)
    game = first_turn(160.5, timeout)
    assert not [*clocks.wrongly_decided(game), *clocks.outlived(game)]
    assert list(clocks.outlived(first_turn(170, timeout)))
    clocks.timeline.spans.append(Span("freeze", [GUILD], 110, 120))
    assert list(clocks.wrongly_decided(game))
    assert not list(clocks.outlived(first_turn(170, timeout)))


@pytest.mark.parametrize(("kind", "truth"), [("ban", 10), *((k, 20) for k in sorted(PRESSURES))])
def test_time_is_owed_for_a_ban_and_not_for_a_rate_limit_or_a_stall(clocks, kind, truth):
    clocks.timeline.spans.append(Span(kind, [GUILD], 105, 115))
    for charged in (10, 20):
        (charge,) = clocks.charges(moved(at=120, bank_after=62 - charged))
        assert charge.wrong == (charged != truth) and kind in str(charge)


def test_rate_limits_and_stalls_do_not_widen_the_error_that_is_allowed(clocks):
    clocks.timeline.spans += [Span(kind, [GUILD], 105, 115) for kind in PRESSURES]
    (charge,) = clocks.charges(moved(at=120, bank_after=62 - 17.5))
    assert charge.wrong


@pytest.mark.parametrize(
    ("waits", "late"),
    [
        ([(150, 170)], False),
        ([(155, 165), (163, 170)], False),
        ([(130, 159)], True),  # over before the deadline
        ([(150, 165)], True),
        ([(160, 164), (160, 164)], True),
        ([(166, 190)], True),  # the flag was overdue already
    ],
)
def test_a_flag_may_be_late_only_for_as_long_as_the_bot_could_not_ask(clocks, waits, late):
    clocks.timeline.waits += waits
    assert bool([*clocks.outlived(first_turn(170, Line("timeout 1", None, None)))]) == late


def test_a_rate_limit_does_not_excuse_a_move_after_the_deadline(clocks):
    clocks.timeline.waits.append((150, 170))
    assert list(clocks.outlived(moved(at=168)))


@pytest.mark.parametrize(
    ("kind", "late"), [("ban", False), *((k, True) for k in sorted(PRESSURES))]
)
async def test_a_rate_limit_or_a_stall_does_not_excuse_a_late_answer(clocks, kind, late):
    discord, timeline = clocks.discord, clocks.timeline
    timeline.spans.append(Span(kind, [GUILD], 105, 115))
    discord.interactions["1"] = Interaction(
        discord.add_channel(), None, sent_at=106, acknowledged=asyncio.Future()
    )
    assert bool([*boards.late_acknowledgements(discord, timeline, until=120)]) == late


def test_a_ban_allows_a_few_probes_and_the_answers_to_presses():
    def hammered(seconds, requests, starts=0):
        return bool([*limits.hammered([limits.Ban(seconds, requests, starts)])])

    probe = ("GET", "users/@me")
    answers = [("POST", f"interactions/{n}/secret-{n}/callback") for n in range(50)]
    assert not hammered(7, [probe] * 4 + answers) and not hammered(40, [probe] * 7)
    assert hammered(7, [probe] * 5) and not hammered(7, [probe] * 5, starts=1)
    assert hammered(7, [("POST", f"channels/{n}/messages") for n in range(5)])
    assert hammered(7, [("POST", "webhooks/1/secret-1")] * 8)


def test_after_a_global_429_the_bot_must_do_more_than_answer_presses():
    requests = [("GET", "users/@me"), ("POST", "interactions/1/secret-1/callback")]
    assert list(limits.silenced(requests, [1]))
    assert not list(limits.silenced([*requests, ("POST", "channels/5/messages")], [1]))


@pytest.mark.parametrize(
    ("kind", "excused"), [("freeze", True), ("kill", True), ("ban", False), ("REST 503", False)]
)
def test_the_page_must_answer_during_a_stall_unless_the_bot_is_not_running(clocks, kind, excused):
    clocks.timeline.spans.append(Span(kind, [GUILD], 105, 115))

    def turned_away(at, failure):
        return bool([*page.turned_away([page.Visit(at, at + 3, failure)], clocks.timeline, GUILD)])

    assert turned_away(104, "TimeoutError") != excused
    assert turned_away(120, "status 503") and not turned_away(120, None)


def test_a_line_needs_a_press_of_its_own_and_stays_unless_undone(discord):
    game = moved(at=101)
    assert not [*moves.doubled(game), *moves.lost(game, discord)]
    game.lines.append(Line("orange-a2", 1, 60))
    game.seq, game.taken_back = 2, [Line("orange-b1", 0, 60)]
    assert list(moves.doubled(game)) and list(moves.lost(game, discord))
    game.undos = 1
    assert not list(moves.lost(game, discord))


def show(discord, version, channel_id=5):
    name = f"tritium-1-{version}.png"
    body = {
        "attachments": [{"id": 0, "filename": name, "description": "A board"}],
        "components": [{"components": [{"label": "Move"}]}],
    }
    return discord.messages.create(channel_id, body, {name: b""})


def test_an_older_board_may_not_stand_below_the_newest(discord):
    game = moved(at=101)
    assert list(boards.misplaced(game, discord))
    newest, older = show(discord, 2), show(discord, 1)
    assert list(boards.misplaced(game, discord)) and boards.old_boards([game], discord) == (1, 1)
    discord.messages.delete(older)
    assert not list(boards.misplaced(game, discord))
    discord.messages.edit(newest, {"components": []}, {})
    assert list(boards.misplaced(game, discord))


def from_another_server(game, discord):
    """The first to move is a visitor, whose own channel got the board at 104."""
    game.guilds[0], game.channels[0] = discord.guilds[1], 6
    discord.messages.shown_in[6, "tritium-1-1.png"] = 104
    return game


@pytest.mark.parametrize(("charged", "wrong"), [(11, False), (15, True), (16, True), (6, True)])
def test_a_seat_is_charged_by_its_own_server_and_channel(clocks, charged, wrong):
    discord = clocks.discord
    clocks.timeline.spans += [
        Span("unavailable server", discord.guilds[1:], 105, 110),
        Span("unavailable server", [GUILD], 110, 120),
    ]
    (charge,) = clocks.charges(from_another_server(moved(120, 62 - charged), discord))
    assert charge.truth == 11 and charge.wrong == wrong


@pytest.mark.parametrize(("server", "unfair"), [(0, False), (1, True)])
def test_only_an_outage_of_its_own_server_makes_a_seat_s_timeout_unfair(clocks, server, unfair):
    game = from_another_server(first_turn(164.5, Line("timeout 1", None, None)), clocks.discord)
    clocks.timeline.spans.append(
        Span("unavailable server", [clocks.discord.guilds[server]], 110, 120)
    )
    assert bool([*clocks.wrongly_decided(game)]) == unfair


def test_each_server_s_channel_must_end_on_the_newest_board(discord):
    game = from_another_server(moved(at=105), discord)
    show(discord, 2)
    (case,) = boards.misplaced(game, discord)
    assert "never shown in seat 0's channel" in case
    show(discord, 2, channel_id=6)
    assert not list(boards.misplaced(game, discord))
    show(discord, 1, channel_id=6)
    assert list(boards.misplaced(game, discord)) and boards.stragglers(game, discord) == 1


@pytest.mark.parametrize("plan", [Plan(), SHORT])
def test_a_quarter_of_the_games_between_people_span_servers_on_terms_of_their_own(plan):
    between_people = [script for script in scripts(plan) if not script.computer]
    across = [script for script in between_people if script.across]
    assert 0.2 < len(across) / len(between_people) < 0.3
    assert {script.people for script in across} == {2, 3}
    assert len({(script.game, script.clock) for script in across}) == len(across)


def test_the_seed_fixes_a_plan_that_has_every_fault_and_every_game():
    plan = Plan()
    assert blows(plan) == blows(Plan()) != blows(Plan(seed=2)) and scripts(plan) == scripts(Plan())
    assert len(blows(plan)) == 300 and len(scripts(plan)) + event(plan).games == 500
    kinds = Counter(blow.kind for blow in blows(plan))
    assert all(kinds[kind] >= 18 for kind in FAULTS)
    assert {blow.kind for blow in blows(plan) if blow.seconds > 30} == set(LONG_FAULTS)
