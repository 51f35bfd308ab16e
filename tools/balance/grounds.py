"""Whether the ground changes who wins, and whether a spawn has an edge: the tables in docs/players/arenas.md.

python -m tools.grounds [--level LEVEL] [-n BOUTS] [--arena NAME] [--write]
"""

import math
import os
from argparse import ArgumentParser
from collections.abc import Iterable
from functools import cache, partial
from itertools import combinations, product
from pathlib import Path
from statistics import fmean, median, stdev
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.arena.players import PLAYERS
from game.ai.arena.playout import play_out
from game.ai.batch import play_games
from game.rules.arena.match import Setup
from game.storage.bouts import read_bout
from game.storage.content import load_content
from game.storage.tiled.layout import shipped_maps
from tools.balance.doc_tables import filled, percent, table
from tools.balance.duels import score

PAGE = Path(__file__).resolve().parents[2] / "docs" / "players" / "arenas.md"
SWINGS, REMATCHES = 4, 20
"""How many match-ups are fought again on their best and worst ground, and how many times -n on each."""

Pair = tuple[str, str]


class Duel(NamedTuple):
    arena: str
    kinds: Pair
    """On the west spawn, and on the east."""


class Record(NamedTuple):
    duel: Duel
    west: float
    """The west man's score."""
    rounds: int
    at_limit: bool


@cache
def _setup(duel: Duel) -> Setup:
    content = load_content()
    setup = read_bout("duel", content, duel.arena).setup
    fighters = tuple(
        content.equip(man.name, man.side, man.at, kind, content.types[kind].build)
        for man, kind in zip(setup.fighters, duel.kinds, strict=True)
    )
    return replace(setup, fighters=fighters)


def _play(level: str, card: list[Duel], number: int, seed: int) -> Record:
    match = play_out(_setup(card[number]), (level, level), seed)
    bout = match.bout
    return Record(card[number], score(match, 1), bout.round, all(man.fighting for man in bout.fighters))


def fought(card: list[Duel], level: str, seed: int, jobs: int) -> list[Record]:
    return list(play_games(partial(_play, level, card), len(card), seed, jobs))


def wins(records: Iterable[Record], arena: str, kind: str, foe: str | None = None) -> float:
    """A type's share from both spawns, against one other type or all of them."""
    return fmean(
        score
        for (ground, (west, east)), won, _, _ in records
        for own, other, score in ((west, east, won), (east, west, 1 - won))
        if ground == arena and own == kind != other and foe in (None, other)
    )


def _west(records: list[Record]) -> str:
    scores = [it.west for it in records]
    return f"{100 * fmean(scores):.1f} ± {196 * stdev(scores) / math.sqrt(len(scores)):.1f}"


def chart(records: list[Record], arenas: list[str], kinds: list[str]) -> str:
    rows = [[kind, *(f"{100 * wins(records, arena, kind):.0f}" for arena in arenas)] for kind in kinds]
    each = [[it for it in records if it.duel.arena == arena] for arena in arenas]
    rows += [
        ["**the west spawn**", *map(_west, each)],
        ["median rounds", *(f"{median(it.rounds for it in there):g}" for there in each)],
        ["at the round limit", *(percent(fmean(it.at_limit for it in there), 1) for there in each)],
    ]
    return table(["wins %", *arenas], rows)


def swings(records: list[Record], arenas: list[str], kinds: list[str]) -> list[tuple[Pair, str, str]]:
    """The match-ups that the ground seems to change most, each with its first type's best and worst."""
    found = []
    for pair in combinations(kinds, 2):
        (least, worst), *_, (most, best) = sorted((wins(records, arena, *pair), arena) for arena in arenas)
        found.append((most - least, (pair, best, worst)))
    return [swing for _, swing in sorted(found, reverse=True)[:SWINGS]]


def _publish(name: str, text: str, write: bool) -> None:
    print(text, end="\n\n", flush=True)
    if write:
        PAGE.write_text(filled(PAGE.read_text("utf-8"), name, text), "utf-8", newline="\n")


def main() -> None:
    parser = ArgumentParser(description="Play every type against every other, on every arena.")
    parser.add_argument("--level", choices=PLAYERS, default="veteran")
    parser.add_argument("-n", type=int, default=10, help="bouts for each pairing, each way round")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=min(os.cpu_count() or 1, 60), help="default: one a core")
    parser.add_argument("--write", action="store_true", help=f"put the tables in docs/players/{PAGE.name}")
    parser.add_argument("--arena", choices=shipped_maps(), help="print this one's column and no more")
    options = parser.parse_args()
    arenas, kinds = [options.arena] if options.arena else list(shipped_maps()), list(load_content().types)
    card = [Duel(arena, (west, east)) for arena, west, east in product(arenas, kinds, kinds)] * options.n
    records = fought(card, options.level, options.seed, options.jobs)
    run = f"{len(card):,} duels between two of the {options.level} level, from seed {options.seed}."
    _publish("grounds", f"{run}\n\n{chart(records, arenas, kinds)}", options.write and not options.arena)
    if options.arena:
        return

    # The widest of many gaps is partly luck, so the figures come from new dice.
    rows, rematches = [], REMATCHES * options.n
    for (one, other), best, worst in swings(records, arenas, kinds):
        grounds = best, worst
        card = [Duel(arena, pair) for arena in grounds for pair in ((one, other), (other, one))]
        again = fought(card * (rematches // 2), options.level, options.seed + 1, options.jobs)
        rows.append([f"{one} beats {other}", *(f"{percent(wins(again, it, one))}, {it}" for it in grounds)])
    swung = table(["match-up", "best ground", "worst ground"], rows)
    _publish("swings", f"{rematches} duels for each figure.\n\n{swung}", options.write)


if __name__ == "__main__":
    main()
