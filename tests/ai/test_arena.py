import argparse

import pytest

from bot.cli import arena


def run(command):
    parser = argparse.ArgumentParser()
    arena.add_arguments(parser)
    return arena.run(parser.parse_args(command.split()))


def test_a_match_reports_its_score_and_interval(capsys):
    assert run("tritium medium random --games 4 --seconds 60 --option size=4") == 0
    assert capsys.readouterr().out.splitlines()[:3] == [
        "tritium, size 4, form long: medium against random, seed 1",
        "games   4: 4 won, 0 shared, 0 lost",
        "score   100.0% (95% interval 51.0% to 100.0%); an even match gives 50.0%",
    ]


def test_a_seed_gives_the_same_score_in_one_process_or_several(capsys):
    scores = []
    for flags in ("--seed 3", "--seed 3 --jobs 2", "--seed 4"):
        run(f"tritium random random --games 20 --option size=4 {flags}")
        scores.append(capsys.readouterr().out.splitlines()[1])
    assert scores[0] == scores[1] != scores[2]


def test_a_game_that_runs_too_long_is_counted_as_it_stands(capsys):
    assert run("tricouleur easy easy --games 2 --turns 1") == 0
    report = capsys.readouterr().out
    assert "1 won, 0 shared, 1 lost; 2 counted as they stood at turn 1" in report


def test_the_player_takes_each_seat_in_turn(monkeypatch):
    seats = []

    def choose(game, state, name, random, *_):
        if name == "hard" and state.turn not in seats[-1]:
            seats[-1].append(state.turn)
        return random.choice(state.legal_moves())

    monkeypatch.setattr(arena, "choose", choose)
    for number in range(4):
        seats.append([])
        arena.Match("trihex", {}, "hard", "easy", 1, seed=1).play(number)
    assert seats == [[0], [1], [2], [0]]


@pytest.mark.parametrize(
    ("wins", "games", "expected"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1))],
)
def test_intervals_are_wilsons(wins, games, expected):
    assert arena.interval(wins / games, games) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("chess hard uct", "invalid choice: 'chess'"),
        ("trihex hard expert", "invalid choice: 'expert'"),
        ("trihex hard uct --games 0", "whole number from 1 up"),
        ("trihex hard uct --jobs two", "whole number from 1 up"),
        ("trihex hard uct --seconds nan", "seconds above 0"),
        ("trihex hard uct --seconds soon", "seconds above 0"),
        ("tritium hard uct --option size", "NAME=VALUE"),
    ],
)
def test_bad_arguments_are_explained(command, message, capsys):
    with pytest.raises(SystemExit, match="2"):
        run(command)
    assert message in capsys.readouterr().err


@pytest.mark.parametrize(
    ("game", "known"), [("tritium", "size=4|5|6|7; form=long|short"), ("trihex", "form=long|short")]
)
def test_a_bad_option_lists_the_good_ones(game, known, capsys):
    assert run(f"{game} hard uct --option size=9") == 2
    assert f"size=9 (its options: {known})" in capsys.readouterr().err
