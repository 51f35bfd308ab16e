"""Traits are attached by name, and act through their hooks alone."""

import pickle

import pytest
from msgspec.structs import replace

from game.rules.arena.attacks import Attack, Expose
from game.rules.arena.blow import weigh
from game.rules.arena.events import Struck
from game.rules.arena.fighter import Condition
from game.rules.arena.gear import Shield
from game.rules.arena.resolve import legal_in_place
from game.rules.arena.terms import Fate, Harm, Part, Style
from game.rules.arena.trait import TRAITS, Trait
from game.rules.arena.turns import allowance
from game.rules.arena.wound_table import WoundRow, WoundTable
from tests.sketch import CONTENT, HIT, MISS, A, b, bout, man, play, told, wounded


@pytest.mark.parametrize("trait", TRAITS.values(), ids=TRAITS)
def test_every_trait_can_be_had_and_explains_itself(trait):
    assert bool(trait.carriers) != issubclass(trait, Condition)
    assert trait(2).description
    assert bool(trait.reason) == bool(trait.why)


@pytest.mark.parametrize("weapon", ["sword", "axe", "hammer", "javelin", "net"])
def test_weighing_a_weapon_gives_the_blow_that_an_attack_strikes(weapon):
    now = bout("Ab", A=man(weapon), b="murmillo").with_turn(passed=frozenset({b}))
    (struck,) = [it for it in told(now, Attack(b, weapon), MISS) if isinstance(it, Struck)]
    assert weigh(now, A, b, CONTENT.items[weapon]) == struck.blow
    assert (struck.blow.force is None) == (weapon == "net")


def test_a_weapons_trait_does_not_touch_a_blow_with_the_other_hand():
    now = bout("Ab", A=man("axe", "sword"), b=man(armour=2))
    assert [weigh(now, A, b, it).force.defence for it in now.actor.weapons] == [7, 5]


def test_a_types_trait_goes_with_any_weapon_and_adds_to_the_weapons_own():
    now = bout("Ab", A=man("axe", "sword")).with_fighter(A, traits=(("targeted_percent", 200),))
    aimed = [weigh(now, A, b, it, Style.TARGETED, Part.HEAD) for it in now.actor.weapons]
    assert [blow.force.percent for blow in aimed] == [300, 200]


def test_a_shields_trait_acts_only_while_he_holds_it():
    door = Shield("door", 30, traits=(("dex_penalty", 2),))
    burdened = bout("Ab").with_fighter(A, off=door)
    assert burdened.actor.dexterity == 1
    assert burdened.with_fighter(A, off=None).actor.dexterity == 3


def test_fists_can_carry_a_trait_that_offers_an_action():
    now = bout("Ab", b=man(armour=1))
    claws = replace(now, unarmed=replace(now.unarmed, traits=(("exposes", 1),)))
    assert set(legal_in_place(claws)) - set(legal_in_place(now)) == {Expose(b, "unarmed")}


def test_a_wound_does_only_what_the_table_says():
    table = WoundTable((WoundRow(Part.HEAD, (("floors", 1), ("lames", 3)), ()),))
    now = bout("Ab", A=man("sword"), b=man(armour=3)).with_fighter(b, wound_table=table)
    victim = play(now, Attack(b, "sword", Style.TARGETED, Part.HEAD), HIT, 4).fighters[b]
    assert (victim.prone, allowance(victim), victim.perception) == (True, 5, 3)


def test_a_light_wound_to_a_gravely_wounded_head_leaves_it_grave():
    now = wounded(bout("Ab", A=man("sword")), b, Part.HEAD, harm=Harm.GRAVE)
    victim = play(now, Attack(b, "sword", Style.TARGETED, Part.HEAD), HIT, 4).fighters[b]
    assert (victim.fate, victim.harm(Part.HEAD)) == (Fate.FIGHTING, Harm.GRAVE)


def test_stats_that_were_looked_up_are_no_part_of_the_state():
    now = wounded(bout("Ab", A="gallus"), A, Part.LEFT_LEG)
    assert now.actor.dexterity == 1
    copy = pickle.loads(pickle.dumps(now))
    assert (copy, hash(copy)) == (now, hash(now))
    assert now.with_fighter(A, health=3).with_fighter(A, wounds=()).actor.dexterity == 2


def test_a_hook_without_its_base_class_is_refused(monkeypatch):
    monkeypatch.setattr("game.rules.arena.trait.TRAITS", {})
    with pytest.raises(AssertionError, match="adjust_attack"):

        class Idle(Trait):
            name = "idle"

            def adjust_attack(self, blow): ...
