"""Each temperament against the plain player: what it costs him, and what a watcher sees him do.

python -m tools.computer.temperaments [--level LEVEL] [-n BOUTS] [--write]
"""

from argparse import ArgumentParser
from collections import Counter
from functools import partial

from msgspec.structs import replace

from game.ai.arena.levels import LEVELS
from game.ai.batch import play_games
from game.rules.arena.attacks import Attack, Push
from game.rules.arena.terms import Style, Temperament
from tools.balance.doc_tables import percent, publish, table
from tools.balance.duels import add_options, fight
from tools.balance.ladder import TYPES, Result, cells, mirror, result

BLOWS = (*Style, Push.name)


def _play(level: str, temperament: Temperament, number: int, seed: int) -> tuple[Result, Counter[str]]:
    setup, seat = mirror(TYPES, number, seed), number % 2
    men = list(setup.fighters)
    men[seat] = replace(men[seat], temperament=temperament)
    match = fight(replace(setup, fighters=tuple(men)), (level, level), seed)
    his = (decision.action for decision in match.decisions if decision.before.turn.fighter == seat)
    return result(match, seat + 1), Counter(it.style if isinstance(it, Attack) else it.name for it in his)


def main() -> None:
    parser = ArgumentParser(description="Play each temperament against the plain player.")
    parser.add_argument("--level", choices=LEVELS, default="veteran")
    add_options(parser, 200, "a row")
    options = parser.parse_args()
    rows = []
    for temperament in Temperament:
        play = partial(_play, options.level, temperament)
        results, counts = zip(*play_games(play, options.n, options.seed, options.jobs), strict=True)
        used = sum(counts, Counter[str]())
        blows = sum(used[blow] for blow in BLOWS)
        rows.append([temperament, *cells(results), *(percent(used[blow] / blows) for blow in BLOWS)])
    command = (
        f"python -m tools.computer.temperaments --level {options.level} -n {options.n} --seed {options.seed}"
    )
    text = f"{table(['temperament', 'wins', 'without luck', *BLOWS], rows)}\n\n`{command}`."
    publish("temperaments", text, options.write)


if __name__ == "__main__":
    main()
