"""How fast the arena's rules run and the champion thinks."""

import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from random import Random
from statistics import median
from time import perf_counter, process_time

import chess

from game.ai.arena.players import choose
from game.rules.arena.match import Match, Setup
from game.rules.arena.resolve import legal_actions
from game.rules.arena.turns import Yield
from game.storage.bouts import read_bout
from tools.balance.duels import duel, roster
from tools.bench.measure import Measure

SLICE = 1000
"""Steps that each game plays before the other has its go, so that both meet the same load."""


def random_play(steps: int = 40_000) -> list[Measure]:
    """Each step lists every legal action, one move to each reachable tile among them, and plays any one."""
    games, seconds = (_arena_steps(Random(0)), _chess_plies(Random(0))), [0.0, 0.0]
    for game in games:
        next(game)
    slices = max(1, steps // SLICE)
    for _ in range(slices):
        for index, game in enumerate(games):
            start = process_time()
            list(islice(game, SLICE))
            seconds[index] += process_time() - start
    ours, chess_plies = (slices * SLICE / spent for spent in seconds)
    note = f"{ours:,.0f} steps a second against {chess_plies:,.0f} plies"
    return [Measure("random play", ours / chess_plies, 0.5, "times python-chess", note, at_least=True)]


def _arena_steps(chance: Random) -> Iterator[None]:
    kinds = list(roster().types)
    while True:
        match = Match(duel((chance.choice(kinds), chance.choice(kinds))), chance.getrandbits(32))
        while not match.bout.over:
            legal = legal_actions(match.bout)
            # Nor does the chess player resign.
            while isinstance(action := chance.choice(legal), Yield):
                pass
            match.play(action)
            yield


def _chess_plies(chance: Random) -> Iterator[None]:
    while True:
        board = chess.Board()
        while not board.is_game_over():
            board.push(chance.choice(list(board.legal_moves)))
            yield


def champion_turns(duels: int = 20, melees: int = 2) -> list[Measure]:
    """All his thinking in one turn, by the clock. As in the window, he starts each turn afresh."""
    kinds = list(roster().types)
    pairs = [(kinds[it % len(kinds)], kinds[(it + it // len(kinds) + 1) % len(kinds)]) for it in range(duels)]
    single = [turn for seed, pair in enumerate(pairs) for turn in _thinking(duel(pair), seed)]
    teams = [
        turn for seed in range(melees) for turn in _thinking(read_bout("four-a-side", roster()).setup, seed)
    ]
    return [
        Measure("champion's median turn in a duel", median(single), 0.3, "s", f"{len(single)} turns"),
        Measure("champion's worst turn in a duel", max(single), 1.5, "s"),
        Measure("champion's worst turn, four a side", max(teams), 1.5, "s", f"{len(teams)} turns"),
    ]


def _thinking(setup: Setup, seed: int) -> list[float]:
    turns: dict[tuple[int, int], float] = defaultdict(float)
    match = Match(setup, seed)
    while not (bout := match.bout).over:
        start = perf_counter()
        action = choose("champion", bout, seed, match.decided)
        turns[bout.round, bout.turn.fighter] += perf_counter() - start
        match.play(action)
    return list(turns.values())


def simulation() -> list[Measure]:
    start = perf_counter()
    command = [sys.executable, "-m", "game", "sim", "-n", "200", "--jobs", "2", "--seed", "0"]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return [Measure("200 default duels between veterans, on two cores", perf_counter() - start, 45, "s")]
