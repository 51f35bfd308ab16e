"""Fit the evaluation's weights by self-play, starting from the last ones, and write them.

python -m tools.computer.fit [--rounds N] [-n BOUTS] [--fresh]
"""

from argparse import ArgumentParser
from functools import partial
from pathlib import Path

import numpy as np

from game.ai.arena.network import WEIGHTS_FILE, Network, shipped_network, written
from game.ai.batch import play_games
from tools.balance.duels import add_batch_options
from tools.computer.self_play import self_play
from tools.computer.training import Examples, error, examples, joined, trained, untrained

TRUST, CAUTION = 60.0, 2.5
"""How hard the weights are pulled toward the last ones, or from a fresh start toward nought, per position."""


def _bout(network: Network, _: int, seed: int) -> Examples:
    return examples(self_play(network, seed))


def fit(start: Network | None, rounds: int, bouts: int, seed: int, jobs: int) -> Network:
    network = start or untrained()
    prior = start or Network(*map(np.zeros_like, network))
    played: list[Examples] = []
    for number in range(rounds):
        played.append(joined(list(play_games(partial(_bout, network), bouts, seed * rounds + number, jobs))))
        print(f"round {number + 1}: error {error(network, played[-1]):.3f} on new positions", flush=True)
        # The oldest third was played and judged by worse weights.
        data = joined(played[len(played) // 3 :])
        positions = len(data.counts)
        pull = (TRUST if start else CAUTION) / positions
        network = trained(network, data, min(4000, 300 + positions // 10), prior, pull)
    return network


def main() -> None:
    parser = ArgumentParser(description="Fit the computer's evaluation by self-play.")
    add_batch_options(parser, 240, "a round")
    parser.add_argument("--rounds", type=int, default=3, help="of playing and then fitting (default: 3)")
    parser.add_argument("--fresh", action="store_true", help="forget the last weights")
    options = parser.parse_args()
    start = None if options.fresh else shipped_network()
    network = fit(start, options.rounds, options.n, options.seed, options.jobs)
    Path(str(WEIGHTS_FILE)).write_text(written(network), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
