"""Whether one purchase or one kind of bout wins a career by itself: `python -m tools.ludus_figures`.

It also prints how often the bookmakers' words came true in those careers.
"""

import argparse
from collections import Counter, defaultdict
from functools import partial

from game.ai.batch import play_games
from game.ai.ludus.bookmaker import Bookmaker
from game.ai.ludus.careers import manage
from game.ai.ludus.sensible import Sensible
from game.narration.ludus.wording import odds
from game.rules.ludus.bill import Book, opponent_level
from game.rules.ludus.career import Career
from game.rules.ludus.circuit import Circuit
from game.rules.ludus.order import SchoolOrder
from game.rules.ludus.road import found, in_rome
from game.rules.ludus.school import Arm, Train
from game.rules.ludus.terms import Ending
from game.storage.content import load_content
from game.storage.ludus.circuit import load_circuit

NOTHING, LESSONS = "nothing", "lessons"
_PURCHASES = NOTHING, LESSONS, "sword", "one-handed hammer", "bow", "javelin", "scutum", "cuirass"


def _will(circuit: Circuit, habit: str, career: Career, order: SchoolOrder) -> bool:
    """With a kind of bout he buys as he likes. With a purchase he fights, hires and heals as he likes."""
    if habit in circuit.kinds:
        return (
            not isinstance(order, Book)
            or in_rome(circuit, career)
            or career.offers[order.offer].kind == habit
        )
    if isinstance(order, Arm):
        return order.item == habit or order.item in career.store
    return habit == LESSONS or not isinstance(order, Train)


def _play(circuit: Circuit, habit: str, _: int, seed: int) -> tuple[Ending | None, list[tuple[float, bool]]]:
    start = career = found(circuit, habit, "normal", seed)
    # Each founder is given one, or the rare things would never be tried.
    start = start.storing(*[habit] * len(start.men)) if habit in circuit.goods else start
    bookmaker, bets = Bookmaker(), []
    for career, match in manage(circuit, start, Sensible(circuit, partial(_will, circuit, habit))):
        if match:
            guess = bookmaker.chance(match.setup, opponent_level(circuit, career))
            bets.append((guess, match.bout.winner == 1))
    return career.ending, bets


def main() -> None:
    circuit = load_circuit(load_content())
    parser = argparse.ArgumentParser(description="Play careers under a manager with only one habit.")
    parser.add_argument(
        "habits", nargs="*", metavar="HABIT", help="a ware, a kind of bout, lessons or nothing"
    )
    parser.add_argument("-n", type=int, default=10, help="careers for each habit")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    billed = dict.fromkeys(kind for it in circuit.festivals[:-1] for kinds in it.bill for kind in kinds)
    if unknown := set(arguments.habits) - {NOTHING, LESSONS, *circuit.goods, *circuit.kinds}:
        parser.error(f"unknown habits: {', '.join(sorted(unknown))}")
    results: dict[str, list[bool]] = defaultdict(list)
    for habit in arguments.habits or (*_PURCHASES, *billed):
        played = list(play_games(partial(_play, circuit, habit), arguments.n, 1, arguments.jobs))
        endings = Counter(ending for ending, _ in played)
        print(f"{habit}:", ", ".join(f"{it} {endings[it]}" for it in Ending), flush=True)
        for guess, won in (bet for _, bets in played for bet in bets):
            results[odds(guess)].append(won)
    for words, wins in sorted(results.items(), key=lambda it: -sum(it[1]) / len(it[1])):
        print(f"{words}: {sum(wins) / len(wins):.0%} of {len(wins)} bouts won")


if __name__ == "__main__":
    main()
