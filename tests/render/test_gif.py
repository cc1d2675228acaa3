from dataclasses import replace

import pytest
from PIL import ImageSequence

from render import animation, gif
from tests.render.samples import ENGLISH, default_record, drawn, opened, pixels


def opening(name, lines):
    record = default_record(name)
    return replace(record, lines=record.lines[:lines])


def board(name, state):
    return pixels(drawn(name, state)).tobytes()


def frames(picture):
    return [frame.convert("RGB").tobytes() for frame in ImageSequence.Iterator(opened(picture))]


@pytest.mark.parametrize("name", ["tritium", "trihex"])
def test_each_frame_is_the_board_at_that_point(name):
    record = opening(name, 6)
    picture = animation(record, ENGLISH, max_bytes=8_000_000)
    states = [record.game.start(record.options), *(state for _, state in record.steps())]
    assert (opened(picture).format, picture.extension) == ("GIF", "gif")
    assert frames(picture) == [board(name, state) for state in states]


def test_a_long_game_is_sampled_and_still_ends_on_its_result(monkeypatch):
    monkeypatch.setattr(gif, "_MOST_FRAMES", 5)
    record = default_record("tricouleur")
    picture = animation(record, ENGLISH, max_bytes=8_000_000)
    shown = frames(picture)
    assert len(shown) == 1 + 5
    assert shown[-1] == board("tricouleur", record.replay())
    assert "winner" in picture.alt


@pytest.mark.parametrize("max_bytes", [2_000, 30_000, 200_000])
def test_the_size_limit_holds(max_bytes):
    picture = animation(opening("tricouleur", 20), ENGLISH, max_bytes=max_bytes)
    assert len(picture.data) <= max_bytes
    assert len(frames(picture)) > 1


def test_an_impossible_limit_is_refused():
    with pytest.raises(ValueError, match="100 bytes"):
        animation(opening("tritium", 1), ENGLISH, max_bytes=100)


def test_a_record_without_moves_shows_the_setup():
    record = opening("trihex", 0)
    picture = animation(record, ENGLISH, max_bytes=8_000_000)
    assert frames(picture)[-1] == board("trihex", record.game.start())
