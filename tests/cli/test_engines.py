"""`hexhost engine`, other programs in the arena, and the examples in the manual."""

import io
import os
import re
import select
import shlex
import signal
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from bot import cli
from bot.cli import programs
from games import referee
from games.catalog import GAMES
from games.protocol import IllegalMove
from tests.support.process import HEXHOST

MANUAL = Path(__file__).parents[2] / "docs" / "engines.md"
LOOP, BOT = re.findall(r"```python\n(.*?)```", MANUAL.read_text(), re.DOTALL)


@pytest.fixture
def talk(monkeypatch, capsys):
    def talk(*commands, flags=("--level", "easy")):
        monkeypatch.setattr(sys, "stdin", io.StringIO("\r\n".join(commands)))
        assert cli.main(["engine", *flags]) == 0
        return capsys.readouterr().out.splitlines()

    return talk


@pytest.fixture
def arena(tmp_path, capsys):
    def arena(game, source, *rest):
        (script := tmp_path / "my bot.py").write_text(source)
        player = f"cmd:{shlex.join([sys.executable, str(script)])}"
        assert cli.main(["arena", game, player, *rest]) == 0
        return capsys.readouterr().out

    return arena


def test_the_handshake_offers_the_games_and_their_options(talk):
    lines = talk("ugi", "", "isready")
    assert lines[0].startswith("id name hexhost") and lines[-2:] == ["ugiok", "readyok"]
    assert (
        "option name game type combo default tritium var tritium var tricouleur var trihex" in lines
    )


@pytest.mark.parametrize("name", GAMES)
def test_it_follows_a_whole_game_with_its_plagues(talk, name):
    game, random, moves = GAMES[name], Random(2), []
    state = game.start(options := game.hosted({}))
    commands = [f"setoption name {k} value {v}" for k, v in {**options, "game": name}.items()]
    questions = [
        "query gameover",
        "query result",
        *(f"query p{n + 1}turn" for n in range(game.seats)),
    ]
    expected = []
    while True:
        for line, after in referee.automatic(state, random):
            moves, state = [*moves, line.replace(" ", ":")], after
        if len(moves) % 15 == 0 or state.outcome:
            commands += [f"position startpos moves {' '.join(moves)}", *questions]
            result = f"p{state.outcome.ranks.index(1) + 1}win" if state.outcome else "none"
            expected += [bool(state.outcome), result, *(state.turn == n for n in range(game.seats))]
        if state.outcome:
            break
        line, state = state.apply(random.choice(state.legal_moves()))
        moves.append(line)
    assert talk(*commands) == [f"response {each}".lower() for each in expected]
    assert any(move.startswith("!:") for move in moves) == (name == "trihex")


@pytest.mark.parametrize(
    "limit",
    [
        ["go movetime 1"],
        ["go nodes 50"],
        ["go p1time 100 p2time 9999999 p1inc 0 p2inc 0"],
        ["go infinite", "stop"],
    ],
)
def test_each_kind_of_limit_ends_with_a_legal_move(talk, limit):
    (answer,) = talk("position startpos", *limit, flags=("--game", "tricouleur"))
    assert answer.removeprefix("bestmove ") in GAMES["tricouleur"].start().legal_moves()


def test_it_is_ready_during_an_endless_search_and_moves_only_when_stopped(talk):
    assert [line.split()[0] for line in talk("go infinite", "isready", "stop")] == [
        "readyok",
        "bestmove",
    ]


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("position startpos moves orange-a1 green-a1", "move 2 (green-a1)"),
        ("position fen x", "position startpos moves"),
        ("setoption name size value 99\nposition startpos", "4, 5, 6, 7"),
    ],
)
def test_a_bad_position_is_explained_and_never_played_from(talk, command, said):
    lines = talk(
        command, "go movetime 1", "query p1turn", "setoption name size value 4", "query p1turn"
    )
    assert lines[0].startswith("info string") and said in lines[0]
    answers = [line for line in lines if not line.startswith("info")]
    assert answers == ["bestmove none", "response none", "response true"]


def test_the_obvious_loop_is_told_what_it_lacks():
    state = GAMES["trihex"].start()
    with pytest.raises(IllegalMove, match=r"referee\.settled\(state, random\)"):
        while not state.outcome:
            state = state.play(next(iter(state.legal_moves()), "pass"))


def test_the_manuals_loop_plays_a_game():
    output = subprocess.check_output([sys.executable, "-c", LOOP], text=True)
    assert re.fullmatch(r"\(\d+, \d+, \d+\) \([123], [123], [123]\)\n", output)


@pytest.mark.parametrize("game", GAMES)
def test_the_manuals_bot_plays_our_engine(arena, game):
    ours = f"cmd:{shlex.quote(str(HEXHOST))} engine --level beginner"
    report = arena(game, BOT, ours, "--games", "1", "--turns", "30", "--seconds", "20")
    assert "games   1:" in report and "forfeit" not in report


@pytest.mark.parametrize(
    ("instead", "reason"),
    [
        ("sys.exit(3)", "exited with status 3 before its bestmove"),
        ("import time; time.sleep(600)", "gave no bestmove within 0.1 s"),
        ("print('bestmove orange-z9', flush=True)", "played 'orange-z9': "),
        ("print('bestmove resign', flush=True)", "played 'resign': "),
        ("print('x' * 200_000, flush=True)", "wrote a line of over 64 kB"),
    ],
)
def test_a_program_that_misbehaves_loses_with_the_reason(arena, monkeypatch, instead, reason):
    hangs = "sleep" in instead
    monkeypatch.setattr(programs, "GRACE", 0 if hangs else 60)
    source = BOT.replace('print("bestmove", best, flush=True)', instead)
    report = arena("tritium", source, "random", "--games", "2", "--seconds", "0.1")
    assert "0 won, 0 shared, 2 lost" in report
    assert re.search(rf"forfeit game 2: cmd:.* in seat 2 {reason}", report)


def test_in_trihex_the_others_play_on(tmp_path, capsys):
    broken = f"cmd:{shlex.quote(sys.executable)} -c pass"
    assert cli.main(["arena", "trihex", "random", broken, "--games", "1"]) == 0
    report = capsys.readouterr().out
    assert "1 won" in report and report.count("exited with status 0 before its ugiok") == 2


@pytest.mark.parametrize("player", ["cmd:", "cmd:no-such-program", "cmd:python 'x"])
def test_a_program_that_cannot_be_run_is_refused_at_once(player, capsys):
    with pytest.raises(SystemExit, match="2"):
        cli.main(["arena", "tritium", player, "hard"])
    assert repr(player) in capsys.readouterr().err


def test_a_file_that_is_no_program_loses_with_the_reason(tmp_path, capsys):
    (script := tmp_path / "mine.py").write_text("print()")
    script.chmod(0o755)
    assert cli.main(["arena", "tritium", f"cmd:{script}", "random", "--games", "1"]) == 0
    assert "could not be started (Exec format error)" in capsys.readouterr().out


def test_what_a_hung_program_has_started_ends_with_it(arena, tmp_path, monkeypatch):
    monkeypatch.setattr(programs, "TO_START", 1)
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    source = f"import subprocess; subprocess.run('exec > {pipe}; echo up; sleep 99', shell=True)"
    assert "gave no ugiok" in arena("tritium", source, "random", "--games", "1")
    assert os.read(reader, 9) == b"up\n"
    assert select.select([reader], [], [], 30)[0]  # a killed process takes a moment to go
    assert os.read(reader, 9) == b""  # so no writer is left
    os.close(reader)


def test_a_program_ends_with_an_arena_that_is_told_to_stop(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    program = f"cmd:sh -c 'read ugi; exec 3> {pipe}; sleep 99'"
    with subprocess.Popen([HEXHOST, "arena", "tritium", program, "random"]) as arena:
        with pipe.open() as held:
            arena.terminate()
            assert select.select([held], [], [], 30)[0] and held.read() == ""
        assert arena.wait(30) == -signal.SIGTERM
