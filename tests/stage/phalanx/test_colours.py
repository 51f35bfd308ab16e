import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.figures.hoplite.blazons import BLAZONS, borrowed
from game.figures.hoplite.clips import CLIPS
from game.rules.phalanx.terms import Troops
from game.stage.phalanx import colours
from game.stage.phalanx.hoplite_sprites import ClipKey, HopliteSprites, Look
from game.storage.battles import read_battle

ROOT = Path(__file__).parents[3]


@pytest.fixture(scope="module")
def battle():
    return read_battle().setup(1).battle


def between(battle, first, second):
    cities = [(1, it) for it in first] + [(2, it) for it in second]
    contingents = (replace(battle.contingents[0], side=side, city=city) for side, city in cities)
    return replace(battle, contingents=tuple(contingents))


def blazons(battle):
    return [colours.blazon(battle, it) for it in battle.contingents]


def test_invented_cities_share_a_blazon_with_nobody_and_real_ones_keep_their_own(battle):
    for number in range(50):
        invented = [f"city {number} {it}" for it in range(9)]
        real = borrowed(invented[0])
        borne = blazons(between(battle, [real, *invented[1:5]], [invented[0], *invented[5:]]))
        assert len(set(borne)) == 10 and set(borne) <= BLAZONS.keys()
        assert borne[0] == real


@pytest.mark.parametrize("city", ["sparta", "athens", "nowhere"])
def test_a_city_at_war_with_itself_has_a_blazon_for_each_side(battle, city):
    blue, also_blue, red = blazons(between(battle, [city, city], [city]))
    assert blue == also_blue != red
    assert red == (city if city in BLAZONS else borrowed(city))


def test_every_shipped_city_has_a_blazon_of_its_own():
    for path in (ROOT / "assets/battles").glob("*.toml"):
        assert {it.city for army in read_battle(path.stem).armies for it in army.levies} <= BLAZONS.keys()


def test_the_manual_lists_every_blazon():
    manual = (ROOT / "docs/modders/battles.md").read_text(encoding="utf-8")
    table = manual.split("## Blazons")[1].split("\n## ")[0].split("---|\n")[1]
    assert dict(re.findall(r"`(\w+)` \| ([^|]+) \|", table)) == {
        city: it.emblem for city, it in BLAZONS.items()
    }


class Requests(list):
    """In place of the sprite cache."""

    foresee = list.extend

    def get(self, *request):
        self.append(request)


@pytest.mark.parametrize("troops", Troops)
def test_only_the_troops_in_a_battle_are_drawn(battle, troops):
    his, requests = replace(battle.contingents[0], troops=troops), Requests()
    sprites = HopliteSprites(requests)
    sprites.numbers(Look(colours.hoplite(battle, his, his.files[0].men[0])))
    sprites.foresee(ClipKey(clip, "spear", 0) for clip in CLIPS)
    archers = troops is Troops.ARCHERS
    assert {request[-1] for request in requests} == {archers}
    assert any("shoot" in request for request in requests) == archers


def test_the_general_alone_is_dressed_as_one(battle):
    his = battle.contingents[0]
    men = his.files[0].men[:2]
    led = replace(battle, generals=(men[0].id, None))
    assert [colours.hoplite(led, his, man).general for man in men] == [True, False]
