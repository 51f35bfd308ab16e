"""The fitted weights: one for each feature, and a small hidden layer for how they work on each other."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from game.ai.arena.features.names import FEATURES

Array = NDArray[np.float64]
WEIGHTS_FILE = files("game.ai.arena") / "weights.json"
BIAS, OUTPUT = "(bias)", "(output)"


class Network(NamedTuple):
    """Column 0 is the plain weighted sum, and each other column is a hidden unit."""

    inputs: Array
    bias: Array
    output: Array

    def scores(self, rows: Array) -> Array:
        """For each row, the log odds that it adds to its first man's side."""
        units = rows @ self.inputs + self.bias
        return np.maximum(units[:, 1:], 0) @ self.output[1:] + units[:, 0]


def read_network(text: bytes) -> Network:
    """Weights go by the feature's name, so a new feature starts at nought and the rest keep theirs."""
    named = msgspec.json.decode(text, type=dict[str, list[float]])
    unknown = [0.0] * len(named[BIAS])
    inputs = np.array([named.get(name, unknown) for name in FEATURES])
    return Network(inputs, np.array(named[BIAS]), np.array(named[OUTPUT]))


def written(network: Network) -> str:
    named = zip((*FEATURES, BIAS, OUTPUT), (*network.inputs, network.bias, network.output), strict=True)
    lines = (f'"{name}": [{", ".join(f"{it:.3f}" for it in weights)}]' for name, weights in named)
    return "{\n" + ",\n".join(lines) + "\n}\n"


@cache
def shipped_network() -> Network:
    return read_network(WEIGHTS_FILE.read_bytes())
