"""Whether the review's chance of winning comes true as often as it says.

python -m tools.calibration [-n BOUTS] [--keep FOLDER] [--write]
"""

from argparse import ArgumentParser
from collections.abc import Sequence
from functools import partial
from math import sqrt
from pathlib import Path
from random import Random
from typing import NamedTuple

import msgspec
import numpy as np

from game.ai.arena.playout import play_out
from game.ai.arena.review import Calibrated, corrected
from game.ai.batch import play_games
from game.rules.arena.content import FighterType
from game.rules.arena.match import Match, Setup
from game.storage.tiled.layout import shipped_maps
from tools.balance.doc_tables import percent, publish, table
from tools.balance.duels import add_options, duel, roster, score
from tools.balance.ladder import UNSEEN_ARENAS
from tools.computer.random_bouts import lined_up, random_build, shipped_ground

DEFAULT, TYPES, BUILDS, TEAMS = "the default duel", "any two types", "random builds", "teams"
KINDS = {DEFAULT: 25, TYPES: 60, BUILDS: 12, TEAMS: 3}
LEVELS = {"veteran": 86, "novice": 12, "champion": 2}
"""How often each is played. Both sides are of one level, and teams are never champions, who take long."""
FITTED_ON = 500
"""The first bouts. They are left out of the check."""
BANDS = (0.5, 0.55), (0.55, 0.65), (0.65, 0.75), (0.75, 0.85), (0.85, 0.95), (0.95, 1.0)


class Figures(NamedTuple):
    kind: str
    turns: list[tuple[float, float]]
    """As each starts, for the side to move: the evaluation's own log odds, and its score in the end."""


def drawn(seed: int) -> tuple[str, str, Setup]:
    """A kind of bout, the level of both sides, and a bout of that kind."""
    content, chance = roster(), Random(seed)
    (kind,), (level,) = (chance.choices(list(it), list(it.values())) for it in (KINDS, LEVELS))
    types = list(content.types.values())
    if kind == DEFAULT:
        return kind, level, duel(("murmillo", "hoplomachus"))
    ground = shipped_ground(content, chance.choice(list(shipped_maps()) if kind == TYPES else UNSEEN_ARENAS))
    if kind == BUILDS:
        sides = [[FighterType("", "", random_build(content, chance))] for _ in range(2)]
    else:
        size = chance.choice((2, 2, 2, 3)) if kind == TEAMS else 1
        sides = [chance.choices(types, k=size) for _ in range(2)]
    return kind, "veteran" if kind == TEAMS else level, lined_up(content, ground, sides)


def figures(kind: str, match: Match) -> Figures:
    evaluation = Calibrated(match.bout, 1)
    starts = {(it.before.round, it.before.turn.fighter): it.before for it in reversed(match.decisions)}
    return Figures(kind, [(evaluation.for_mover(it), score(match, it.actor.side)) for it in starts.values()])


def _play(keep: Path | None, number: int, seed: int) -> Figures:
    kept = keep / f"{seed}.json" if keep else None
    if kept and kept.exists():
        return msgspec.json.decode(kept.read_bytes(), type=Figures)
    kind, level, setup = drawn(seed)
    found = figures(kind, play_out(setup, (level, level), seed))
    if kept:
        kept.write_bytes(msgspec.json.encode(found))
    return found


def fit(bouts: Sequence[Figures]) -> tuple[float, float]:
    """`TRUST` and `INITIATIVE`, by logistic regression."""
    log_odds, scores = np.array([turn for bout in bouts for turn in bout.turns]).T
    inputs, weights = np.stack([log_odds, np.ones_like(scores)]), np.zeros(2)
    for _ in range(20):
        said = 1 / (1 + np.exp(-weights @ inputs))
        weights += np.linalg.solve(inputs * (said * (1 - said)) @ inputs.T, inputs @ (scores - said))
    return float(weights[0]), float(weights[1])


def cells(bouts: Sequence[Figures], low: float, high: float) -> list[str]:
    """For the turns whose favourite has a chance in this band: their bouts, what is said, and what is won.

    The turns of one bout are alike, so the interval counts each bout's errors as one.
    """
    sums = []
    for bout in bouts:
        movers = ((corrected(log_odds), won) for log_odds, won in bout.turns)
        favourites = ((said, won) if said >= 0.5 else (1 - said, 1 - won) for said, won in movers)
        if within := [(1, said, won) for said, won in favourites if low <= said < high]:
            sums.append(np.sum(within, axis=0))
    if not sums:
        return ["0", "", ""]
    turns, said, won = np.array(sums).T
    errors = won - said - turns * (won - said).sum() / turns.sum()
    interval = 196 * sqrt(errors @ errors) / turns.sum()
    shares = [percent(it.sum() / turns.sum(), 1) for it in (said, won)]
    return [f"{len(sums):,}", shares[0], f"{shares[1]} ± {interval:.1f}"]


def main() -> None:
    parser = ArgumentParser(
        description="Check the review's chance of winning against bouts between computers."
    )
    add_options(parser, 2000, "in all")
    parser.add_argument(
        "--keep", type=Path, help="a folder for each bout's figures, which a later run reuses"
    )
    options = parser.parse_args()
    if options.n <= FITTED_ON:
        parser.error(f"the first {FITTED_ON} bouts are for the fit, so -n must be more")
    if options.keep:
        options.keep.mkdir(parents=True, exist_ok=True)
    bouts = list(play_games(partial(_play, options.keep), options.n, options.seed, options.jobs))
    print("The fit gives TRUST = {:.2f} and INITIATIVE = {:.2f}.".format(*fit(bouts[:FITTED_ON])))
    unseen = bouts[FITTED_ON:]
    rows = [[f"{100 * low:.0f}–{percent(high)}", *cells(unseen, low, high)] for low, high in BANDS]
    rows += [[f"any, in {kind}", *cells([it for it in unseen if it.kind == kind], 0.5, 1)] for kind in KINDS]
    method = (
        f"{len(unseen):,} bouts, after {FITTED_ON} for the fit: "
        f"`python -m tools.calibration -n {options.n} --seed {options.seed}`."
    )
    heads = ["the favourite’s chance", "bouts", "it says", "he wins"]
    publish("calibration", f"{table(heads, rows)}\n\n{method}", options.write)


if __name__ == "__main__":
    main()
