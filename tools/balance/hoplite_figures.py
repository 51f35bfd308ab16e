"""Measures the hoplite's lot. These are the figures in docs/players/hoplite.md.

python -m tools.hoplite_figures [-n BATTLES] [--generals LEVEL] [--jobs N] [--front]

The battles are the default one, with the hoplite in each of his army's contingents in turn.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import product, starmap
from random import Random
from statistics import mean
from typing import NamedTuple

from game.ai.phalanx.generals import LEVELS, choose_muster, choose_orders
from game.ai.phalanx.sense import sensible
from game.rules.phalanx.battle import Kit, Man
from game.rules.phalanx.events import Event, Struck
from game.rules.phalanx.field import Field
from game.rules.phalanx.hoplite.events import Threw
from game.rules.phalanx.hoplite.joining import Recruit
from game.rules.phalanx.hoplite.lived import UndecidedError
from game.rules.phalanx.hoplite.offers import Ask, Offer, Question
from game.rules.phalanx.hoplite.prospects import chance_of_living
from game.rules.phalanx.hoplite.stakes import Stakes, stakes
from game.rules.phalanx.match import Match
from game.rules.phalanx.muster import PURSE, as_drawn_up, price
from game.rules.phalanx.positions import find
from game.rules.phalanx.terms import SIDES, Build, Choice, Cuirass, Height, Helmet
from game.rules.war.placing import placed
from game.rules.war.war import HONOUR
from game.storage.battles import read_battle
from tools.balance.doc_tables import percent, table

THUMB = "thumb"
"""Generals who keep the file's muster, and give orders by rule of thumb. They cost almost nothing."""
KITS = [it for it in starmap(Kit, product(Height, Build, Helmet, Cuirass)) if price(it) <= PURSE]
RANKS = 0, 1, 2, 3, 5, 7
_OF_A_ROUND = Ask.FRONT, Ask.BEHIND, Ask.WAITING

Measure = Callable[[Offer, Stakes], tuple[float, ...]]
"""The higher, the better the offer."""


def life(offer: Offer, odds: Stakes) -> tuple[float, ...]:
    """The least chance of death as shown, and between equals the most breath."""
    return -round(odds.dies, 9), -offer.winded


def mix(offer: Offer, odds: Stakes) -> tuple[float, ...]:
    line = 4 * odds.helps * (2 if offer.choice is Choice.STEADY else 1)
    neighbours = 40 * (odds.saves * (offer.choice is not Choice.COVER) - odds.neighbour_dies)
    return (round(-100 * odds.dies + neighbours + 2 * odds.renown + line - 2 * offer.winded, 9),)


class Player(NamedTuple):
    measure: Measure | None
    """None takes any offer."""
    shops: bool
    """He buys the safest kit and stays sober. Otherwise he buys any, and drinks half the time."""


CAREFUL, CARELESS = Player(life, shops=True), Player(None, shops=False)


class Asked(NamedTuple):
    question: Question
    odds: list[Stakes]

    def best(self, measure: Measure) -> list[Offer]:
        worths = list(map(measure, self.question.offers, self.odds))
        return [it for it, worth in zip(self.question.offers, worths, strict=True) if worth == max(worths)]


class Life(NamedTuple):
    lived: bool
    shown: float
    """His chance of living, as the shop has it."""
    risked: float
    """The sum of the chances of death that he was shown, and took."""
    asked: list[Asked]
    dice: int
    renown: int


_scenario = cache(read_battle)


def _give_orders(match: Match, generals: str, luck: Random) -> None:
    field = Field(match.battle)
    for side in match.waiting_for:
        if generals == THUMB:
            match.order(side, [sensible(field, it, luck.random) for it in field.blocks if it.side == side])
        else:
            match.order(side, choose_orders(generals, match.battle, side, match.dice.seed))


def _dice(event: Event, man: int) -> int:
    strikes = event.strikes if isinstance(event, Struck) else ()
    blows = [it.blow for it in strikes if man in (it.attacker.man, it.target.man)]
    return isinstance(event, Threw) + sum(1 + bool(it.aim_die) + bool(it.follow_up_die) for it in blows)


def _joined(player: Player, rank: int, generals: str, seed: int, luck: Random) -> tuple[Match, Recruit]:
    setup = _scenario().setup(seed)
    battle = setup.battle
    musters = [
        as_drawn_up(battle, it) if generals == THUMB else choose_muster(generals, battle, it, seed)
        for it in SIDES
    ]
    safest = max(KITS, key=lambda it: chance_of_living(it, False, rank))
    kit, drunk = (safest, False) if player.shops else (luck.choice(KITS), luck.random() < 0.5)
    recruit = Recruit(
        Man(0, "Nikias", "", kit, drunk), seed % len(battle.army(1)), rank, renown=HONOUR.get(rank, 0)
    )
    match, recruit = placed(setup, seed, musters, recruit)
    match.join(recruit)
    return match, recruit


def live(player: Player, rank: int, generals: str, seed: int) -> Life:
    luck, orders = Random(seed), Random(f"orders {seed}")
    match, recruit = _joined(player, rank, generals, seed, luck)
    risked = 0.0
    man, asked = match.battle.own_man(1) or 0, []
    while not (match.battle.over or (it := find(match.battle, man)).dead):
        if match.battle.contingents[it.contingent].fled:
            break
        _give_orders(match, generals, orders)
        try:
            match.advance()
        except UndecidedError as stop:
            offers = stop.question.offers
            asked.append(Asked(stop.question, [stakes(stop.battle, stop.question, it) for it in offers]))
            offer = luck.choice(asked[-1].best(player.measure) if player.measure else offers)
            risked += asked[-1].odds[offers.index(offer)].dies
            match.choose(offer.choice)
    assert match.battle.hoplite
    dice, shown = (
        sum(_dice(it, man) for it in match.events),
        chance_of_living(recruit.man.kit, recruit.man.drunk, rank),
    )
    return Life(not find(match.battle, man).dead, shown, risked, asked, dice, match.battle.hoplite.renown)


def best_shares(lives: Iterable[Life], measure: Measure) -> dict[Ask, dict[Choice, float]]:
    """Of each kind of question, the share in which each choice is best. Equals share a question."""
    counts: dict[Ask, Counter[Choice]] = defaultdict(Counter)
    for asked in (it for one in lives for it in one.asked):
        best = asked.best(measure)
        # Twelve divides evenly among any number of equals up to four, and the rest is rounding.
        counts[asked.question.ask].update({it.choice: 12 // len(best) for it in best})
    return {ask: {it: n / its.total() for it, n in its.most_common()} for ask, its in sorted(counts.items())}


def _row(who: str, lives: Sequence[Life]) -> list[str]:
    rounds = [it.question for one in lives for it in one.asked if it.question.ask in _OF_A_ROUND]
    return [
        who,
        str(len(lives)),
        percent(mean(it.lived for it in lives), 1),
        percent(mean(it.shown for it in lives)),
        f"{mean(sum(len(it.question.offers) > 1 for it in one.asked) for one in lives):.1f}",
        f"{mean(it.dice for it in lives):.1f}",
        percent(mean(len(it.offers) == 1 for it in rounds)),
        f"{mean(it.renown for it in lives):.1f}",
    ]


def _best_rows(name: str, measure: Measure, lives: Sequence[Life]) -> Iterator[list[str]]:
    for ask, shares in best_shares(lives, measure).items():
        yield [name, ask.word, ", ".join(f"{it.word} {percent(share)}" for it, share in shares.items())]


def report(run: Callable[[Player, int, int], list[Life]], battles: int, ranks: Sequence[int]) -> str:
    """`run` plays so many lives of a player in a rank."""

    def each(player: Player, share: int, these: Sequence[int]) -> dict[int, list[Life]]:
        return {it: run(player, it, battles // share if it else battles) for it in these}

    groups = {
        "careful": each(CAREFUL, 5, ranks),
        "careless": each(CARELESS, 10, ranks),
        "any kit, safest choices": {it: run(Player(life, False), it, battles // 5) for it in ranks[:2]},
        "any kit, best for the mix": {it: run(Player(mix, False), it, battles // 10) for it in ranks[:5]},
    }
    rows = [_row(f"{who}, rank {at + 1}", its) for who, group in groups.items() for at, its in group.items()]
    careful, careless, safest, mixed = ([it for its in g.values() for it in its] for g in groups.values())
    best = [
        *_best_rows("life, as he meets them", life, careful + safest),
        *_best_rows("life, as the careless meet them", life, careless),
        *_best_rows("the mix, as he meets them", mix, mixed),
        *_best_rows("the mix, as the careless meet them", mix, careless),
    ]
    behind = [it.question for one in careful + careless for it in one.asked if it.question.ask is Ask.BEHIND]
    offered = Counter(offer.choice for it in behind for offer in it.offers)
    heads = "who", "battles", "lived", "shop says", "choices", "dice", "rounds with one offer", "name"
    shares = ", ".join(f"{it.word} {percent(n / len(behind))}" for it, n in offered.most_common())
    everyone = careful + careless + safest + mixed
    died, risked = sum(not it.lived for it in everyone), sum(it.risked for it in everyone)
    deaths = f"In {len(everyone)} battles he died {died} times. The odds that he took add up to {risked:.0f}."
    tables = table(heads, rows), table(("best for", "where", "share of questions"), best)
    return "\n\n".join((*tables, f"Offered behind the front: {shares}", deaths))


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the hoplite's chances and choices.")
    parser.add_argument("-n", type=int, default=1000, help="battles each, careful and careless, in front")
    parser.add_argument("--generals", choices=(THUMB, *LEVELS), default=THUMB)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--front", action="store_true", help="only the careful and careless front-rankers")
    options = parser.parse_args()
    if options.n < 10:
        parser.error("-n is at least 10")
    with ProcessPoolExecutor(options.jobs) as pool:

        def run(player: Player, rank: int, battles: int) -> list[Life]:
            play = partial(live, player, rank, options.generals)
            return list(pool.map(play, range(battles), chunksize=10))

        if options.front:
            for who, player in ("careful", CAREFUL), ("careless", CARELESS):
                print(" | ".join(_row(who, run(player, 0, options.n))))
        else:
            print(report(run, options.n, RANKS))


if __name__ == "__main__":
    main()
