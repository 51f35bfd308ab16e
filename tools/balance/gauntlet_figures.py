"""How far a veteran gets in the gauntlet, by how he chooses: `python -m tools.gauntlet_figures`.

Each way of choosing meets the same roads, with the types in turn. `--estimate` fights no bout, and is for
tuning: it takes the bookmaker's chance of each, and guesses the damage from that.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache, partial
from math import log, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.arena.playout import play_out
from game.ai.batch import play_games
from game.ai.ludus.bookmaker import Bookmaker
from game.rules.arena.events import TurnBegan
from game.rules.arena.fighter import Fighter
from game.rules.arena.terms import LIMBS, Harm
from game.rules.dice import Dice, SeededDice
from game.rules.gauntlet.rewards import SURGEON
from game.rules.gauntlet.road import Gauntlet, set_out
from game.rules.gauntlet.run import Outcome, Run, Stop
from game.storage.content import load_content
from game.storage.gauntlet.content import load_gauntlet

WAYS = "sensible", "random", "always surgeon", "never surgeon"
_CARRIED = 0.5
"""How much of today's hurt a sensible man expects to have still in later bouts."""


class Played(NamedTuple):
    run: Run
    reached: list[float]
    """The chance that he won each bout and all before it. Of real bouts, 1 or 0."""
    chances: list[float]
    """The bookmaker's."""
    turns: int


def _chance(bookmaker: Bookmaker, run: Run, stop: Stop, man: Fighter) -> float:
    return bookmaker.chance(run.against(stop, man), stop.foe.level)


def _prospects(bookmaker: Bookmaker, run: Run) -> float:
    """The log of his chance of finishing, were he to get no stronger. The last three foes stand for all."""
    man, later = run.man, run.road[run.wins + 1 :]
    rested = replace(man, health=round(man.full_health - _CARRIED * (man.full_health - man.health)))
    ahead = [log(_chance(bookmaker, run, it, replace(rested, wounds=()))) for it in later[-3:]]
    return log(_chance(bookmaker, run, run.stop, man)) + sum(ahead) / 2


def choose(way: str, run: Run, bookmaker: Bookmaker, dice: Dice) -> int:
    heals = {"always surgeon": {True}, "never surgeon": {False}}.get(way, {True, False})
    places = [place for place, it in enumerate(run.offer) if (it.kind == SURGEON) in heals]
    if way == "random" or len(places) == 1:
        return dice.pick(places)
    return max(places, key=lambda it: _prospects(bookmaker, run.choosing(it)))


def _guessed(run: Run, chance: float, dice: Dice) -> Run:
    """A win, at about the cost that real wins at such odds have."""
    man = run.man
    damage = min(man.health - 1, round(man.health * (1 - chance) ** 0.35 * dice.roll(20, 130) / 100))
    wounds = dict(man.wounds)
    if dice.check(min(90, 5 * damage)).passed:
        wounds[dice.pick(sorted(LIMBS))] = dice.pick((Harm.WOUNDED, Harm.GRAVE))
    won = Outcome(True, 0, man.full_health - man.health + damage, tuple(wounds.items()), False, True)
    return replace(run, outcomes=(*run.outcomes, won))


@cache
def _content() -> tuple[Gauntlet, list[Fighter]]:
    content = load_content()
    men = [content.equip("Verus", 1, (0, 0), name, it.build) for name, it in content.types.items()]
    return load_gauntlet(content), men


def play(way: str, estimate: bool, number: int, seed: int) -> Played:
    gauntlet, men = _content()
    run, dice, bookmaker = set_out(gauntlet, men[number % len(men)], seed), SeededDice(seed, way), Bookmaker()
    reached, chances, turns = [1.0], [], 0
    while not run.finished:
        if run.offer:
            run = run.choosing(choose(way, run, bookmaker, dice))
        chances.append(_chance(bookmaker, run, run.stop, run.man))
        if estimate:
            run = _guessed(run, chances[-1], dice)
        else:
            match = play_out(run.setup, ("veteran", run.stop.foe.level), run.dice_seed)
            turns += sum(isinstance(it, TurnBegan) and it.fighter == 0 for it in match.events)
            run = run.after(match.bout)
        reached.append(reached[-1] * (chances[-1] if estimate else run.outcomes[-1].won))
    return Played(run, reached[1:] + [0.0] * (len(run.road) - len(chances)), chances, turns)


def _mean(values: Iterable[float], scale: float = 1) -> str:
    """With its 95% interval."""
    found = [scale * it for it in values]
    spread = f" ± {1.96 * stdev(found) / sqrt(len(found)):.1f}" if len(found) > 1 else ""
    return f"{fmean(found):.1f}{spread}" if found else "none"


def _report(way: str, played: list[Played]) -> None:
    print(f"{way}, {len(played)} runs: {_mean(sum(it.reached) for it in played)} wins")
    print(f"  past the fifth {_mean((it.reached[4] for it in played), 100)}%", end=", ")
    print(f"freed {_mean((it.reached[-1] for it in played), 100)}%")
    print("  past each:", *(f"{fmean(it):.0%}" for it in zip(*(it.reached for it in played), strict=True)))
    if whole := [it.turns for it in played if it.turns and len(it.chances) == len(it.run.road)]:
        print(f"  his turns in a run of ten bouts: {_mean(whole)}")


def _details(played: list[Played]) -> None:
    offered = Counter(
        reward.name for it in played for stop in it.run.road[: len(it.chances)] for reward in stop.offer
    )
    taken = Counter(reward.name for it in played for reward in it.run.rewards)
    print("  taken:", ", ".join(f"{name} {taken[name]}/{count}" for name, count in sorted(offered.items())))
    foes, types = defaultdict(list), defaultdict(list)
    for it in played:
        types[it.run.recruit.type].append(sum(it.reached))
        for place, chance in enumerate(it.chances):
            foes[place + 1, it.run.road[place].foe.man.name].append(chance)
    print("  odds:", ", ".join(f"{at} {name} {fmean(it):.0%}" for (at, name), it in sorted(foes.items())))
    print("  wins:", ", ".join(f"{name} {fmean(it):.1f}" for name, it in types.items()))


def main() -> None:
    parser = argparse.ArgumentParser(description="Play the gauntlet as a veteran.")
    parser.add_argument("ways", nargs="*", metavar="WAY", help=", ".join(WAYS))
    parser.add_argument("-n", type=int, default=44, help="runs for each way of choosing")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--estimate", action="store_true", help="fight no bout")
    arguments = parser.parse_args()
    if unknown := set(arguments.ways) - set(WAYS):
        parser.error(f"unknown ways: {', '.join(sorted(unknown))}")
    for way in arguments.ways or WAYS:
        game = partial(play, way, arguments.estimate)
        _report(way, played := list(play_games(game, arguments.n, arguments.seed, arguments.jobs)))
        if way == "sensible":
            _details(played)


if __name__ == "__main__":
    main()
