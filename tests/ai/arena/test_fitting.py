"""The weights, their file, and the tool that fits them."""

import json

import numpy as np
import pytest

from game.ai.arena.features.names import FEATURES
from game.ai.arena.network import BIAS, OUTPUT, WEIGHTS_FILE, read_network, shipped_network, written
from game.ai.arena.players import Computer
from tools.computer.self_play import self_play
from tools.computer.training import error, examples, joined, trained, untrained


def test_the_shipped_weights_were_fitted_to_todays_features():
    assert list(json.loads(WEIGHTS_FILE.read_text("utf-8"))) == [*FEATURES, BIAS, OUTPUT]
    assert written(shipped_network()) == WEIGHTS_FILE.read_text("utf-8")


def test_a_new_feature_starts_at_nought_and_the_rest_keep_their_weights():
    older = json.loads(written(shipped_network()))
    del older[FEATURES[0]]
    network = read_network(json.dumps(older | {"a feature since dropped": older[BIAS]}).encode())
    assert not network.inputs[0].any()
    assert np.array_equal(network.inputs[1:], shipped_network().inputs[1:])


@pytest.fixture(scope="module")
def bouts():
    return [self_play(shipped_network(), seed) for seed in range(2)]


def test_the_fit_judges_a_position_as_the_player_does(bouts):
    for samples in bouts:
        evaluation = Computer(samples[0].bout).evaluation(1, {})
        guesses = [it._replace(chance=evaluation.chance(it.bout)) for it in samples]
        assert error(shipped_network(), examples(guesses)) < 1e-3


def test_fitting_learns_what_self_play_found(bouts):
    data, start = joined([examples(samples) for samples in bouts]), untrained()
    assert error(trained(start, data, 200, start, 1e-4), data) < error(start, data) / 2
