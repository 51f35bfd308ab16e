"""Gradient descent on the evaluation's weights."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai.arena.features.names import FEATURES
from game.ai.arena.features.rows import Features
from game.ai.arena.network import Array, Network
from tools.computer.self_play import Sample

HIDDEN_UNITS = 47
BATCH = 256
RATE = 3e-3


class Examples(NamedTuple):
    rows: NDArray[np.float32]
    shares: Array
    """What each row counts for, toward side 1."""
    counts: NDArray[np.int_]
    """How many rows each position has."""
    chances: Array


def examples(samples: Sequence[Sample]) -> Examples:
    """The samples are of one bout."""
    features = Features(samples[0].bout.grid, samples[0].bout.unarmed)
    found = [features.rows(bout) for bout, _ in samples]
    shares = [
        (1 if bout.fighters[first].side == 1 else -1) / len(rows)
        for (bout, _), rows in zip(samples, found, strict=True)
        for first, _ in rows
    ]
    return Examples(
        np.array([row for rows in found for row in rows.values()], dtype=np.float32),
        np.array(shares),
        np.array([len(rows) for rows in found]),
        np.array([chance for _, chance in samples]),
    )


def joined(parts: Sequence[Examples]) -> Examples:
    return Examples(*map(np.concatenate, zip(*parts, strict=True)))


def untrained() -> Network:
    """It knows only that outlasting and threatening a foe are good, which is enough to start fighting."""
    inputs = np.random.default_rng(0).normal(0, 0.1, (len(FEATURES), 1 + HIDDEN_UNITS))
    inputs[:, 0] = [{"race": 2.0, "threat_share": 1.0, "kill": 1.0}.get(name, 0.0) for name in FEATURES]
    return Network(inputs, np.zeros(1 + HIDDEN_UNITS), np.eye(1 + HIDDEN_UNITS)[0])


def error(network: Network, data: Examples) -> float:
    """The root mean square of the error in the chance of winning."""
    owners = np.repeat(np.arange(len(data.counts)), data.counts)
    log_odds = np.bincount(owners, network.scores(data.rows.astype(np.float64)) * data.shares)
    return float(np.sqrt(np.mean((_chances(log_odds) - data.chances) ** 2)))


def trained(network: Network, data: Examples, steps: int, prior: Network, pull: float) -> Network:
    """Adam, on the cross-entropy. What the examples say little about is pulled toward the prior."""
    weights = Network(*(part.copy() for part in network))
    means, squares = ([np.zeros_like(part) for part in weights] for _ in range(2))
    starts, chance = np.cumsum(data.counts) - data.counts, np.random.default_rng(len(data.counts))
    for step in range(1, steps + 1):
        picked = chance.integers(0, len(data.counts), BATCH)
        counts = data.counts[picked]
        places = np.repeat(starts[picked] - (np.cumsum(counts) - counts), counts) + np.arange(counts.sum())
        batch = Examples(data.rows[places], data.shares[places], counts, data.chances[picked])
        rate = RATE * min(1, step / 50) * (1.02 - step / steps)
        for part, slope, anchor, mean, square in zip(
            weights, _slopes(weights, batch), prior, means, squares, strict=True
        ):
            slope += pull * (part - anchor)
            mean += 0.1 * (slope - mean)
            square += 0.002 * (slope**2 - square)
            part -= rate * mean / (np.sqrt(square / (1 - 0.998**step)) + 1e-8)
        weights.output[0] = 1
    return weights


def _slopes(network: Network, batch: Examples) -> Network:
    owners = np.repeat(np.arange(len(batch.counts)), batch.counts)
    units = batch.rows @ network.inputs + network.bias
    active = units > 0
    active[:, 0] = True
    units *= active
    misses = _chances(np.bincount(owners, units @ network.output * batch.shares)) - batch.chances
    blame = misses[owners] * batch.shares / len(batch.counts)
    through = np.outer(blame, network.output) * active
    return Network(batch.rows.T @ through, through.sum(axis=0), units.T @ blame)


def _chances(log_odds: NDArray[np.number]) -> Array:
    return np.asarray(1 / (1 + np.exp(-log_odds)), dtype=np.float64)
