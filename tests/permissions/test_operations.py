"""Every row of the table, by each of its ways, as each role."""

import pytest

from bot.locales import words
from tests.permissions.asking import filled
from tests.permissions.roles import ABROAD, FORMER, SHUT_OUT, Role
from tests.permissions.scene import FINISHED_MOVES, MOVES
from tests.permissions.table import TABLE
from tests.permissions.ways import follow, get, post

# The scene takes seconds to build, so one process runs them all.
pytestmark = [pytest.mark.asyncio(loop_scope="module"), pytest.mark.xdist_group("permissions")]

# Any other refusal, such as a stale button, would show that a way never came as far as a guard.
GIVES_NOTHING_AWAY = {
    *("no-such-game", "not-your-game", "no-such-ladder", "not-your-ladder", "no-such-tournament"),
    *("exploration-gone", "upload-expired", "managers-only", "organisers-only", "not-in-server"),
    *("no-game-here", "nothing-waits", "not-yours-in-dm"),
    *("not-for-guests", "guests-only", "seek-gone", "no-place", "not-a-member"),
    *("standing-gone", "block-gone", "no-such-competition", "no-such-league"),
    *("moderators-only", "not-banned", "void-gone", "void-no-games"),
}
FOR_THOSE_WHO_SEE = GIVES_NOTHING_AWAY | {
    *("not-playing", "share-private", "not-invited", "not-challenger", "nothing-to-decline"),
    *("ladder-you-are-not-on", "not-entered", "not-your-claim"),
    *("servers-only", "dm-computer-only", "which-game"),
    *("not-your-seek", "own-guest-link", "league-you-are-not-in"),
}

CASES = [
    pytest.param(name, way, id=f"{name}: {way}")
    for name, row in TABLE.items()
    for way in (*row.discord, *row.page)
]


@pytest.mark.parametrize(("name", "way"), CASES)
async def test_those_who_are_allowed_succeed_and_the_rest_are_refused(trials, name, way):
    allowed = TABLE[name].allowed & way.only & way.roles
    assert allowed, "nobody could show that this way reaches its operation"
    faults = []
    for role in way.roles:
        trial = await trials.of(way, role)
        if any(words()(key) in trial.answer.text for key in ("apology", "web-apology")):
            found = ["got an apology"]
        elif role in allowed:
            found = [*success_faults(trials, trial, way, name)]
        else:
            found = [*refusal_faults(trials, trial, way, role)]
        found += privacy_faults(trials, trial, way, role, role in allowed)
        if found:
            faults.append(f"{role.name} {', and '.join(found)}: {trial.answer.text[:300]!r}")
    assert not faults, "\n".join(faults)


def in_game(game):
    """What a player on turn can ask for, and whether a bystander can too."""
    path, version = f"game/{{{game}.id}}", f"{{{game}.version}}"
    yield follow(path), True
    yield get(f"{path}/position?at=0&version={version}&line=orange-a1"), True
    yield get(f"{path}/thumbnail"), False
    yield post(f"{path}/move", version=version, move="orange-a1"), False
    yield post(f"{path}/plan", version=version, line="orange-a1;orange-a2;orange-a3"), False
    yield post(f"{path}/resign"), False


@pytest.mark.parametrize(("game", "seated"), [("across", Role.VISITOR), ("guest_game", Role.GUEST)])
async def test_a_visitor_and_a_guest_are_players_in_their_own_game_alone(trials, game, seated):
    """The visitor's channel is open to all of their server, and the host's is private."""
    readers = Role.BYSTANDER | (Role.STRANGER if game == "across" else Role(0))
    for way, for_readers in in_game(game):
        for role in Role.VISITOR | Role.GUEST | Role.BYSTANDER | Role.OUTSIDER | Role.STRANGER:
            trial = await trials.of(way, role)
            allowed = role is seated or (for_readers and role in readers)
            assert succeeded(trials, trial, way) == allowed, (way, role, trial.answer.text[:200])
            assert allowed or trial.rows == trials.before
            assert str(trials.scene.private.id) not in trial.answer.text
    for way, _ in in_game("game"):
        assert (await trials.of(way, seated)).answer.failed
    assert (await trials.of(post("game/{guest_game.id}/share"), Role.GUEST)).answer.failed


def succeeded(trials, trial, way):
    """Going by the answer, since an operation may run to its end only to hold something back."""
    if way.shows:
        return filled(way.shows, trials.scene) in trial.answer.text
    if way.kind == "report":
        return trial.rows != trials.before
    return not (trial.refusal or trial.answer.failed)


def success_faults(trials, trial, way, name):
    if not succeeded(trials, trial, way):
        yield "was refused"
    elif name not in trial.done:
        yield "never reached the operation"


def refusal_faults(trials, trial, way, role):
    if succeeded(trials, trial, way):
        yield "was allowed"
        return
    if trial.refusal:
        code, sentence = trial.refusal
        if sentence not in trial.answer.text or not sentence.endswith("."):
            yield "was not told why"
        if trial.answer.public:
            yield "was refused in public"
        if code not in (GIVES_NOTHING_AWAY if role in SHUT_OUT else FOR_THOSE_WHO_SEE):
            yield f"was refused for the wrong reason ({code})"
    elif trial.answer.failed:
        yield "was not told why"
    if not (role is FORMER and trial.rows == trials.cleaned_up):
        may_grow = () if trial.refusal else way.adds_to
        for table, rows in trials.before.items():
            if not (rows <= trial.rows[table] if table in may_grow else rows == trial.rows[table]):
                yield f"changed the table {table}"


def privacy_faults(trials, trial, way, role, allowed):
    """In another server, even what succeeds must neither show nor touch anything of this one."""
    scene = trials.scene
    if role in ABROAD or (not allowed and (trial.refusal or role in SHUT_OUT)):
        asked = [filled(value, scene) for value in way.options.values()]
        named = [scene.place_of(role)[0], *(each for each in asked if hasattr(each, "mention"))]
        known = f"{filled(way.target, scene)} {[(each.name, each.id) for each in named]}"
        moves = () if allowed else (*MOVES, *FINISHED_MOVES)  # a lesson may offer the same ones
        for secret in (*scene.names, *moves):
            if secret in trial.answer.text and secret not in known:
                yield f"was shown {secret!r}"
    if role is Role.STRANGER:
        for table, rows in trials.before.items():
            if any(scene.club.guild.id in row for row in rows ^ trial.rows[table]):
                yield f"changed this server's rows of {table}"
