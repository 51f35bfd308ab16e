"""Every speed and size that the manual states: `python tools/bench.py [--json] [PART ...]`."""

import argparse
import json
import os
import tempfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

from tools.bench import duel, maps, phalanx, replays, rules
from tools.bench.measure import Measure

PARTS: dict[str, Callable[[], list[Measure]]] = {
    **{f"duel-{size}": partial(duel.duel, size) for size in duel.SIZES},
    **{f"zooming-{size}": partial(duel.zooming, size) for size in duel.SIZES},
    **{f"unfocused-{screen}": partial(duel.unfocused, screen) for screen in ("title", "duel")},
    "teams": duel.teams,
    "computer-turns": duel.computer_turns,
    "many-bouts": duel.many_bouts,
    "launch": duel.launch,
    "random-play": rules.random_play,
    "champion": rules.champion_turns,
    "sim": rules.simulation,
    "phalanx": phalanx.default_battle,
    "largest-battle": phalanx.largest_battle,
    "generals": phalanx.champion,
    "resolving": phalanx.resolving,
    "replay-files": replays.files,
    "seeking": replays.seeking,
    "map-loading": maps.loading,
    "map-limits": maps.refusing,
}


def _measure(part: str) -> list[Measure]:
    """In a process and a player's folder of its own, so that no part warms a cache for another."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["HARENA_HOME"] = home
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            return process.submit(PARTS[part]).result()


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the game against its targets.")
    parser.add_argument("parts", metavar="PART", nargs="*", help=f"any of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--json", action="store_true", help="print JSON and nothing else")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - PARTS.keys():
        parser.error(f"no part is called {unknown.pop()}")
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    found = (measure for part in arguments.parts or PARTS for measure in _measure(part))
    if arguments.json:
        print(json.dumps([measure._asdict() | {"met": measure.met} for measure in found]))
        return
    for it in found:
        target = f"{'at least' if it.at_least else 'at most'} {it.limit:.4g}"
        print(
            f"{'ok' if it.met else 'MISSED':6} {it.name}: {it.value:.4g} {it.unit} ({target}). {it.note}",
            flush=True,
        )
