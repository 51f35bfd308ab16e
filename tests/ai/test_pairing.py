from msgspec.structs import replace

from game.ai.pairing import fair_pairing
from game.rules.arena.fighter import Attributes
from game.rules.dice import SeededDice
from tests.sketch import SHIPPED, drawn

GRID, MARKS = drawn("..........\n.A......b.\n..........")


def pair(content, seed):
    return fair_pairing(content, GRID, list(MARKS.values()), SeededDice(seed))


def test_the_pair_follows_from_the_seed():
    assert pair(SHIPPED, 1) == pair(SHIPPED, 1)
    assert len({pair(SHIPPED, seed) for seed in range(5)}) > 2


def test_a_weakling_is_never_matched():
    kinds = {name: SHIPPED.types[name] for name in ("murmillo", "secutor", "sicarius")}
    weak = replace(kinds["sicarius"].build, attributes=Attributes(1, 1, 1, 1), armour=())
    content = replace(SHIPPED, types=kinds | {"sicarius": replace(kinds["sicarius"], build=weak)})
    assert {kind for seed in range(6) for kind in pair(content, seed)} == {"murmillo", "secutor"}
