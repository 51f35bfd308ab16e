import shutil

import pytest

from game.rules.arena.content import ATTRIBUTE_POINTS
from game.storage.content import load_content
from game.storage.errors import FileError
from game.storage.places import shipped
from tests.sketch import SHIPPED


@pytest.mark.parametrize("kind", SHIPPED.types.values(), ids=SHIPPED.types)
def test_every_type_spends_his_points_and_can_carry_his_kit(kind):
    man = SHIPPED.equip("Verus", 1, (0, 0), kind.name, kind.build)
    assert sum(man.attributes) == ATTRIBUTE_POINTS
    assert {item.name for item in (man.main, man.off) if item} == set(kind.build.hands)


def test_every_item_has_an_owner():
    builds = [kind.build for kind in SHIPPED.types.values()]
    assert {item for build in builds for item in build.hands + build.belt} == SHIPPED.items.keys()
    assert {piece for build in builds for piece in build.armour} == SHIPPED.armour.keys()


def test_a_bad_figure_is_named_with_its_weapon(tmp_path):
    for name in ("gear.toml", "types.toml", "wounds.toml"):
        shutil.copy(shipped("assets") / name, tmp_path)
    with (tmp_path / "gear.toml").open("a", encoding="utf-8") as gear:
        gear.write("\n[weapons.pike]\nap = 3\nreach = 5\n")
    with pytest.raises(FileError, match=r"gear\.toml: pike: .*reach"):
        load_content(tmp_path)
