"""The engines with Numba and without it, and where their machine code is kept."""

import json
import os
import subprocess
import sys

import pytest

from games.ai import cache

# Seeded games on the largest boards, where a bitboard is fullest.
PLAY = """
import json, sys
from random import Random
from games import referee
from games.ai import LEVELS, choose, jit
from games.ai.budget import Budget
from games.ai.engines import position_of
from games.catalog import GAMES

seen = {"problem": jit.PROBLEM, "exact": [], "close": [], "levels": 0}
for game in GAMES.values():
    random = Random(1)
    state = game.start({"size": max(game.options[0].values)} if game.seats == 2 else {})
    for turn in range(60):
        state = referee.settled(state, random)
        position = position_of(game, state)
        seen["exact"].append([position.plays(), str(position.after(position.plays()[0]).key())])
        if game.name != "tritium":
            seen["close"] += position.features()[0].tolist()
        state = state.play(random.choice(state.legal_moves() or ["pass"]))
    state = referee.settled(state, random)
    best = next(position_of(game, state).search(Budget(positions=2), Random(2)))
    seen["close"] += best.chances
    seen["levels"] += sum(bool(choose(game, state, each, random, 0.01)) for each in LEVELS)
json.dump(seen, sys.stdout)
"""


def python(code, *arguments, **environment):
    command = [sys.executable, *arguments, "-c", code] if code else [sys.executable, *arguments]
    return subprocess.run(
        command, env=os.environ | environment, check=True, capture_output=True, text=True
    ).stdout


@pytest.fixture
def broken_numba(tmp_path):
    (tmp_path / "numba.py").write_text("raise OSError('no LLVM')")
    return {"PYTHONPATH": str(tmp_path)}


def test_without_numba_every_level_moves_and_the_engines_mean_the_same(broken_numba):
    compiled, plain = json.loads(python(PLAY)), json.loads(python(PLAY, **broken_numba))
    assert compiled["problem"] is None and "no LLVM" in plain["problem"]
    assert plain["levels"] == 27 and plain["exact"] == compiled["exact"]
    assert plain["close"] == pytest.approx(compiled["close"], abs=1e-3)


def test_compiling_without_numba_says_why_and_marks_nothing_as_done(broken_numba, tmp_path):
    said = python(None, "-m", "games.ai.cache", NUMBA_CACHE_DIR=str(tmp_path), **broken_numba)
    assert "no LLVM" in said and not list(tmp_path.rglob("complete"))


def test_a_complete_cache_leaves_nothing_to_compile():
    assert cache.build() is None and cache.is_complete()
    compiled = """
from random import Random
from numba.core import event
from games import puzzles
from games.ai import analysis, choose
from games.catalog import GAMES

with event.install_recorder("numba:compile") as recorder:
    for name, game in GAMES.items():
        puzzle = puzzles.puzzles(name)[0]
        puzzles.judge(puzzle, puzzle.answers[0])
        analysis.best_lines(game, puzzle.position(), 0.01)
        choose(game, game.start(), "beginner", Random(0))
print([each.data["dispatcher"] for _, each in recorder.buffer])
"""
    assert python(compiled) == "[]\n"


def test_the_cache_goes_in_the_first_place_that_can_be_written_to(tmp_path, monkeypatch):
    (shut := tmp_path / "a file").touch()
    digest = cache.folder().parts[-2:]
    monkeypatch.setattr(cache, "_HERE", shut)
    monkeypatch.setattr(cache, "_digest", lambda *_: digest[0].removeprefix("hexhost-"))
    monkeypatch.delenv(cache.SETTING, raising=False)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    assert cache.folder() == tmp_path.joinpath(".cache/hexhost", *digest)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(shut))
    assert cache.folder() is None and not cache.is_complete()
    monkeypatch.setenv(cache.SETTING, "")
    cache.fall_back_on(tmp_path)
    assert cache.folder() == tmp_path.joinpath("cache", *digest)


def test_a_cache_that_belongs_to_another_user_is_passed_over(tmp_path, monkeypatch):
    monkeypatch.setenv(cache.SETTING, str(tmp_path))
    (theirs := cache.folder()).mkdir(parents=True)
    monkeypatch.setattr(cache.os, "access", lambda path, _: path != theirs)  # root may write to all
    assert not cache.folder().is_relative_to(tmp_path)


def test_the_bot_itself_never_loads_numba():
    assert python("import sys, bot.cli.run; print('numba' in sys.modules)") == "False\n"
