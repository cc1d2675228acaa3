import numpy as np
import pytest

from games.ai import network, train
from games.ai.jit import floats


@pytest.fixture(params=list(train.BOARDS))
def game(request):
    return request.param


def test_the_trainer_and_the_engine_compute_the_same_network(game):
    engine = train._engine(game)
    weights = np.array(engine.weights)
    samples = train.self_play(game, weights, 0, 0.9, 1)
    features, losses = floats(network.FEATURES), []
    for inputs, playing, targets in zip(*samples, strict=True):
        features[: network.INPUTS] = memoryview(inputs.tobytes()).cast("f")
        judge = getattr(network.judge, "py_func", network.judge)
        judge(engine.weights, features, int(playing @ [1, 2, 4]))
        chances = np.array(features[network.CHANCES :])
        losses.append(-(targets * playing * np.log(chances + 1e-9)).sum())
    assert train.gradient(weights, samples)[0] == pytest.approx(np.mean(losses), rel=1e-3)


def test_training_lowers_the_loss(game, monkeypatch):
    monkeypatch.setattr(train, "STEPS", 120)
    engine, lots = train._engine(game), np.random.default_rng(1)
    samples = train.self_play(game, np.array(engine.weights), 0, 0.9, 2)
    weights = lots.normal(0, 0.1, network.WEIGHTS).astype(np.float32)
    before = train.gradient(weights, samples)[0]
    train.fit(weights, samples, np.array(list(engine.symmetries())), 0.01, lots)
    assert train.gradient(weights, samples)[0] < before - 0.02
